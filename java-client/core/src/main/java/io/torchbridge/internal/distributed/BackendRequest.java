package io.torchbridge.internal.distributed;

import com.google.protobuf.ByteString;
import io.torchbridge.v1.BackendCall;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** One call of a Java backend, with the bytes that have come for it. */
final class BackendRequest {
  private static final int MAX_BUFFER_BYTES = Integer.MAX_VALUE - 8;

  final BackendCall call;
  private final List<ByteBuffer> buffers = new ArrayList<>();
  private int filling;
  private OutOfMemoryError tooLarge;

  BackendRequest(BackendCall first) {
    call = first;
    try {
      for (long size : first.getSizesList()) {
        if (size > MAX_BUFFER_BYTES) {
          throw new OutOfMemoryError("a ByteBuffer cannot hold a tensor of " + size + " bytes");
        }
        buffers.add(ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN));
      }
    } catch (OutOfMemoryError e) {
      // It fails the call, and must not end the lane's thread.
      buffers.clear();
      tooLarge = e;
    }
  }

  void append(ByteString data) {
    for (int done = 0; done < data.size() && filling < buffers.size(); ) {
      ByteBuffer buffer = buffers.get(filling);
      int count = Math.min(buffer.remaining(), data.size() - done);
      data.substring(done, done + count).copyTo(buffer);
      done += count;
      if (!buffer.hasRemaining()) {
        filling++;
      }
    }
  }

  /** A new view of a buffer, from its start. */
  ByteBuffer buffer(int index) {
    if (tooLarge != null) {
      throw tooLarge;
    }
    return buffers.get(index).duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
  }
}
