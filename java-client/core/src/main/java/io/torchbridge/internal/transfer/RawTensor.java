package io.torchbridge.internal.transfer;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Decoder;
import io.torchbridge.internal.session.Session;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A tensor's bytes in the JVM. They lie in pages, so that no array limits its size. */
public final class RawTensor {
  private static final int PAGE_BYTES = 1 << 20;

  private DType dtype;
  private long[] shape;

  /** All but the last are full, however the bytes arrived, so equal tensors have equal pages. */
  private final List<ByteBuffer> pages = new ArrayList<>();

  private RawTensor() {}

  public static RawTensor of(Tensor tensor) {
    RawTensor raw = new RawTensor();
    Downloads.read(
        tensor,
        null,
        0,
        new Downloads.Target() {
          @Override
          public void begin(DType dtype, long[] shape) {
            raw.dtype = dtype;
            raw.shape = shape;
          }

          @Override
          public void accept(ByteBuffer bytes) {
            // A part is the whole tensor, or a chunk of the page's size.
            while (bytes.hasRemaining()) {
              byte[] page = new byte[Math.min(PAGE_BYTES, bytes.remaining())];
              bytes.get(page);
              raw.pages.add(ByteBuffer.wrap(page));
            }
          }
        });
    return raw;
  }

  public Tensor upload(Session session) {
    Uploads.Source source =
        new Uploads.Source() {
          private long offset;

          @Override
          public void fill(ByteBuffer buffer) {
            while (buffer.hasRemaining()) {
              byte[] page = pages.get((int) (offset / PAGE_BYTES)).array();
              int from = (int) (offset % PAGE_BYTES);
              int count = Math.min(page.length - from, buffer.remaining());
              buffer.put(page, from, count);
              offset += count;
            }
          }
        };
    return Uploads.tensor(session, dtype, shape, byteCount(), source);
  }

  private long byteCount() {
    return pages.stream().mapToLong(ByteBuffer::capacity).sum();
  }

  @SuppressWarnings("ByteBufferBackingArray") // Each page wraps a whole array.
  public void writeTo(DataOutput out) throws IOException {
    out.writeUTF(dtype.name());
    out.writeInt(shape.length);
    for (long size : shape) {
      out.writeLong(size);
    }
    out.writeLong(byteCount());
    for (ByteBuffer page : pages) {
      out.write(page.array());
    }
  }

  public static RawTensor readFrom(DataInput in) throws IOException {
    RawTensor raw = new RawTensor();
    raw.dtype = Decoder.dtype(in.readUTF());
    raw.shape = new long[in.readInt()];
    for (int i = 0; i < raw.shape.length; i++) {
      raw.shape[i] = in.readLong();
    }
    for (long left = in.readLong(); left > 0; left -= PAGE_BYTES) {
      byte[] page = new byte[(int) Math.min(PAGE_BYTES, left)];
      in.readFully(page);
      raw.pages.add(ByteBuffer.wrap(page));
    }
    return raw;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof RawTensor raw
        && dtype == raw.dtype
        && Arrays.equals(shape, raw.shape)
        && pages.equals(raw.pages);
  }

  @Override
  public int hashCode() {
    return Objects.hash(dtype.name(), Arrays.hashCode(shape), pages);
  }

  @Override
  public String toString() {
    return dtype + Arrays.toString(shape);
  }
}
