package io.torchbridge.internal.distributed;

import com.google.protobuf.ByteString;
import io.torchbridge.DType;
import io.torchbridge.internal.commands.Decoder;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.internal.support.Log;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.BackendCall;
import io.torchbridge.v1.BackendResult;
import io.torchbridge.v1.Error;
import io.torchbridge.v1.ErrorCode;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs one group's calls of a Java backend in order, and sends each result when it is ready. */
public final class BackendChannel {
  private static final int CHUNK_BYTES = 1 << 20;

  /** A program's backend. Each result is the list of buffers that the wire contract asks for. */
  public interface Endpoint {
    CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing) throws Exception;

    CompletableFuture<List<ByteBuffer>> allReduce(ByteBuffer data, DType dtype, String op)
        throws Exception;

    CompletableFuture<List<ByteBuffer>> send(ByteBuffer data, int destination, int tag)
        throws Exception;

    CompletableFuture<List<ByteBuffer>> receive(int source, int tag) throws Exception;

    void close() throws Exception;
  }

  private final Session session;
  private final String name;
  private final Endpoint endpoint;
  private final Duration timeout;
  private final AtomicBoolean closed = new AtomicBoolean();
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(task -> Threads.daemon("backend", task));

  /** The JDK's own timer is never ended, and keeps the class loader of whoever started it. */
  private final ScheduledThreadPoolExecutor clock =
      new ScheduledThreadPoolExecutor(1, task -> Threads.daemon("backend-clock", task));

  BackendChannel(Session session, String name, Endpoint endpoint, Duration timeout) {
    this.session = session;
    this.name = "the backend '" + name + "'";
    this.endpoint = endpoint;
    this.timeout = timeout;
    clock.setRemoveOnCancelPolicy(true);
    // So that its thread ends once no call is open.
    clock.setKeepAliveTime(1, TimeUnit.SECONDS);
    clock.allowCoreThreadTimeOut(true);
  }

  static void refuse(Session session, BackendCall call, String message) {
    fail(session, call.getCall(), ErrorCode.ERROR_CODE_UNSUPPORTED, message);
  }

  /** The timeout starts now, so it also ends a call that blocks, or waits behind one that does. */
  void submit(BackendRequest request) {
    long call = request.call.getCall();
    CompletableFuture<List<ByteBuffer>> result = new CompletableFuture<>();
    Future<?> alarm =
        clock.schedule(
            () -> result.completeExceptionally(new TimeoutException()),
            timeout.toMillis(),
            TimeUnit.MILLISECONDS);
    var unused =
        result
            .whenComplete((buffers, thrown) -> alarm.cancel(false))
            .thenAccept(buffers -> deliver(call, buffers))
            .exceptionally(thrown -> report(call, thrown));
    try {
      thread.execute(() -> begin(request, result));
    } catch (RejectedExecutionException e) {
      result.completeExceptionally(new UnsupportedOperationException("its group was destroyed"));
    }
  }

  void closeAfterCalls(Runnable afterwards) {
    if (!thread.isShutdown()) {
      thread.execute(
          () -> {
            closeEndpoint();
            afterwards.run();
          });
      thread.shutdown();
    }
  }

  /** On another thread, since the backend's own may be blocked in a call. */
  void closeNow() {
    thread.shutdownNow();
    clock.getQueue().clear();
    Threads.daemon("backend", this::closeEndpoint).start();
  }

  private void begin(BackendRequest request, CompletableFuture<List<ByteBuffer>> result) {
    try {
      var unused =
          dispatch(request)
              .whenComplete(
                  (buffers, thrown) -> {
                    if (thrown == null) {
                      result.complete(buffers);
                    } else {
                      result.completeExceptionally(thrown);
                    }
                  });
    } catch (Throwable thrown) {
      result.completeExceptionally(thrown);
    }
  }

  private CompletableFuture<List<ByteBuffer>> dispatch(BackendRequest request) throws Exception {
    BackendCall call = request.call;
    return switch (call.getKind()) {
      case KIND_ALL_TO_ALL ->
          endpoint.allToAll(call.getRoutesList().stream().map(request::buffer).toList());
      case KIND_ALL_REDUCE ->
          endpoint.allReduce(
              request.buffer(0),
              Decoder.dtype(call.getDtype()),
              call.getOp().name().substring("OP_".length()));
      case KIND_SEND -> endpoint.send(request.buffer(0), call.getPeer(), call.getTag());
      case KIND_RECEIVE -> endpoint.receive(call.getPeer(), call.getTag());
      case KIND_CLOSE, UNRECOGNIZED ->
          throw new UnsupportedOperationException("this client does not know the call");
    };
  }

  private void deliver(long call, List<ByteBuffer> buffers) {
    BackendResult.Builder part = BackendResult.newBuilder().setCall(call);
    long left = 0;
    for (ByteBuffer buffer : buffers) {
      part.addSizes(buffer.remaining());
      left += buffer.remaining();
    }
    if (left == 0) {
      session.outbox.bypass(part.build());
    }
    for (ByteBuffer buffer : buffers) {
      for (ByteBuffer rest = buffer.duplicate(); rest.hasRemaining(); part.clearSizes()) {
        int count = Math.min(CHUNK_BYTES, rest.remaining());
        left -= count;
        session.outbox.bypass(
            part.setData(ByteString.copyFrom(rest, count)).setMore(left > 0).build());
      }
    }
  }

  private Void report(long call, Throwable wrapped) {
    Throwable thrown = wrapped;
    while (thrown instanceof CompletionException && thrown.getCause() != null) {
      thrown = thrown.getCause();
    }
    if (thrown instanceof TimeoutException) {
      String message = name + " did not end it within " + Durations.spelled(timeout);
      fail(session, call, ErrorCode.ERROR_CODE_TIMEOUT, message);
    } else if (thrown instanceof UnsupportedOperationException) {
      String message = name + " cannot do it: " + thrown.getMessage();
      fail(session, call, ErrorCode.ERROR_CODE_UNSUPPORTED, message);
    } else {
      String message = name + " threw " + thrown;
      JavaBackends.of(session).remember(message, thrown);
      fail(session, call, ErrorCode.ERROR_CODE_CALLBACK, message);
    }
    return null;
  }

  private static void fail(Session session, long call, ErrorCode code, String message) {
    Error.Builder error = Error.newBuilder().setCode(code).setMessage(message);
    session.outbox.bypass(BackendResult.newBuilder().setCall(call).setError(error).build());
  }

  private void closeEndpoint() {
    try {
      if (!closed.getAndSet(true)) {
        endpoint.close();
      }
    } catch (Exception e) {
      Log.warning(name + " threw " + e + " as it was closed");
    }
  }
}
