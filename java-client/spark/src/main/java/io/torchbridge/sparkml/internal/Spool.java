package io.torchbridge.sparkml.internal;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Packed rows in a file, to be read in any order. The file loses its name as it is opened, so a
 * killed executor leaves none behind. It is always encrypted, as {@code spark.io.encryption} asks
 * of whatever reaches the local disks.
 */
final class Spool implements AutoCloseable {
  private static final int CHUNK_BYTES = 1 << 20;

  private final Path folder;
  private final FileChannel file;
  private final OutputStream out;
  private final SpoolCipher cipher = new SpoolCipher();

  /** Where each row starts, and then where the last one ends. */
  private long[] offsets = new long[1024];

  private int size;

  Spool(Path folder) {
    this.folder = folder;
    try {
      Path path = Files.createTempFile(folder, "torchbridge-", ".rows");
      file = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE);
      out =
          new BufferedOutputStream(cipher.encrypting(Channels.newOutputStream(file)), CHUNK_BYTES);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  void add(byte[] row) {
    try {
      out.write(row);
    } catch (IOException e) {
      throw failure(e);
    }
    if (++size == offsets.length) {
      offsets = Arrays.copyOf(offsets, Math.addExact(size, size / 2));
    }
    offsets[size] = offsets[size - 1] + row.length;
  }

  /** After the last row, and before the first read. */
  void flush() {
    try {
      out.flush();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  int size() {
    return size;
  }

  /** Neighbours are read together. */
  List<ByteBuffer> read(int[] rows) {
    List<ByteBuffer> packed = new ArrayList<>(rows.length);
    while (packed.size() < rows.length) {
      int first = packed.size();
      long start = offsets[rows[first]];
      int last = first;
      while (last + 1 < rows.length
          && rows[last + 1] == rows[last] + 1
          && offsets[rows[last + 1] + 1] - start <= CHUNK_BYTES) {
        last++;
      }
      ByteBuffer run = read(start, (int) (offsets[rows[last] + 1] - start));
      for (int row = rows[first]; row <= rows[last]; row++) {
        packed.add(
            run.slice((int) (offsets[row] - start), (int) (offsets[row + 1] - offsets[row])));
      }
    }
    return packed;
  }

  private ByteBuffer read(long start, int length) {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    try {
      while (bytes.hasRemaining()) {
        if (file.read(bytes, start + bytes.position()) < 0) {
          throw new EOFException("the file was cut short");
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
    return ByteBuffer.wrap(cipher.decrypt(start, bytes.array()));
  }

  private TorchException failure(IOException cause) {
    String message = "cannot keep the partition's rows in Spark's local folder %s: %s";
    return new TorchException(ErrorCode.FILE, message.formatted(folder, cause), cause);
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }
}
