package io.torchbridge.internal.transfer;

import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.Reply;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Runs a sink that may block, such as the program's stream, on a thread of its own. The lane still
 * waits for it, which slows the worker to its pace, but not past an interrupt or the session's end.
 */
public final class SinkThread implements Wait.Sink {
  private final Wait.Sink sink;
  private final ExecutorService threads;
  private ByteBuffer copy = ByteBuffer.allocate(0);
  private Future<?> running;
  private boolean closed;

  /** Its threads last until it is shut down, since a pipe breaks when its last writer has died. */
  private static final class Pool extends ThreadPoolExecutor {
    Pool(Session session) {
      super(0, Integer.MAX_VALUE, Long.MAX_VALUE, TimeUnit.NANOSECONDS, new SynchronousQueue<>());
      setThreadFactory(task -> Threads.daemon("writer", task));
      var unused = session.ending.why.thenRun(this::shutdown);
    }
  }

  public SinkThread(Session session, Wait.Sink sink) {
    threads = session.feature(Pool.class, Pool::new);
    this.sink = sink;
  }

  @Override
  public void accept(Reply part, ByteBuffer bytes) throws IOException {
    // The bytes may be shared memory, which a sink that is left behind must not touch.
    if (copy.capacity() < bytes.remaining()) {
      copy = ByteBuffer.allocate(bytes.remaining());
    }
    copy.clear().put(bytes).flip();
    try {
      start(part).get();
    } catch (InterruptedException e) {
      // The waiting thread reads the lane itself while it polls.
      throw Threads.interrupted(e);
    } catch (CancellationException | RejectedExecutionException e) {
      throw new InterruptedIOException("the wait for it has ended");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException thrown) {
        throw thrown;
      }
      throw e.getCause() instanceof IOException thrown ? thrown : new IOException(e.getCause());
    }
  }

  private synchronized Future<?> start(Reply part) {
    if (closed) {
      throw new CancellationException();
    }
    running =
        threads.submit(
            () -> {
              sink.accept(part, copy);
              return null;
            });
    return running;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      running.cancel(true);
    }
  }
}
