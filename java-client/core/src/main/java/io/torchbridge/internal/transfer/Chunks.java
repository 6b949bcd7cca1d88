package io.torchbridge.internal.transfer;

import com.google.protobuf.ByteString;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Payload;
import java.nio.ByteBuffer;
import java.util.List;

/** Sends a payload whose length is not known ahead. */
public final class Chunks implements AutoCloseable {
  private final Session session;
  private final long buffer;
  private final ByteBuffer pending = ByteBuffer.allocate(Uploads.CHUNK_BYTES / 16);
  private long byteCount;
  private boolean isHeldByWorker;

  public Chunks(Session session) {
    this.session = session;
    buffer = session.newId();
  }

  public long byteCount() {
    return byteCount;
  }

  public void write(byte[] bytes) {
    byteCount += bytes.length;
    for (int start = 0, count; start < bytes.length; start += count) {
      count = Math.min(bytes.length - start, pending.remaining());
      if (!pending.put(bytes, start, count).hasRemaining()) {
        sendPending();
      }
    }
  }

  private void sendPending() {
    isHeldByWorker = true;
    Uploads.sendChunk(session, buffer, ByteString.copyFrom(pending.flip()));
    pending.clear();
  }

  /** The request must be sent next, and frees the chunks. */
  public Payload finish(Request request) {
    sendPending();
    isHeldByWorker = false;
    request.ifNotSent = this::release;
    return Payload.newBuilder().setChunks(buffer).build();
  }

  private void release() {
    session.release(List.of(buffer));
  }

  @Override
  public void close() {
    if (isHeldByWorker) {
      release();
    }
  }
}
