package io.torchbridge.internal.queue;

import io.torchbridge.v1.Reply;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/** The reply that a command asked for. The lane's thread fills it, and the stream's waits. */
public final class Wait {
  /**
   * Takes the bytes of a tensor or a file, on the lane's thread, so a slow one slows the worker.
   */
  public interface Sink {
    void accept(Reply part, ByteBuffer bytes) throws IOException;

    /** No more will come. From any thread; an {@code accept} that is blocked must then return. */
    default void close() {}
  }

  public final StreamState stream;
  private final Sink sink;
  private volatile boolean over;
  private Reply reply;
  private Throwable sinkFailure;
  private boolean abandoned;

  /** Whether the command may write to the shared download window, until its reply comes. */
  public boolean holdsWindow;

  /** No thread waits for it, and the worker is not idle after it. */
  public boolean detached;

  /** Gets the last reply, or null if the session ended. It runs on the lane's thread. */
  public Consumer<Reply> onEnd = last -> {};

  public Wait(StreamState stream, Sink sink) {
    this.stream = stream;
    this.sink = sink;
  }

  boolean isOver() {
    return over;
  }

  /** Null if the session ended first. */
  public synchronized Reply reply() {
    return reply;
  }

  public synchronized Throwable sinkFailure() {
    return sinkFailure;
  }

  public synchronized void accept(Reply part, ByteBuffer bytes) {
    if (sink == null || abandoned || sinkFailure != null) {
      return;
    }
    try {
      sink.accept(part, bytes);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      sinkFailure = e;
    }
  }

  /** Returns false if nobody will read the reply. */
  public boolean end(Reply last) {
    closeSink();
    boolean wanted;
    synchronized (this) {
      reply = last;
      over = true;
      wanted = !abandoned;
    }
    if (!detached) {
      stream.wake();
    }
    onEnd.accept(last);
    return wanted;
  }

  /** Returns the reply if it came meanwhile. The sink is not called again. */
  Reply abandon() {
    closeSink();
    synchronized (this) {
      abandoned = true;
      return reply;
    }
  }

  private void closeSink() {
    if (sink != null) {
      sink.close();
    }
  }
}
