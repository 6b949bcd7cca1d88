package io.torchbridge.internal.transfer;

import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Reply;
import io.torchbridge.v1.Value;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** Reads that nobody waits for: the reply completes a future. */
public final class AsyncReads {
  /** A class of ours, so that a scope that returns one knows that it holds no tensor. */
  private static final class Read<T> extends CompletableFuture<T> {}

  private AsyncReads() {}

  public static CompletableFuture<Double> item(Tensor tensor) {
    return element(tensor, Expect.EXPECT_REAL, Value::getReal);
  }

  public static CompletableFuture<Long> itemLong(Tensor tensor) {
    return element(tensor, Expect.EXPECT_INTEGER, Value::getInteger);
  }

  public static CompletableFuture<Boolean> itemBoolean(Tensor tensor) {
    return element(tensor, Expect.EXPECT_BOOLEAN, Value::getBoolean);
  }

  private static <T> CompletableFuture<T> element(
      Tensor tensor, Expect expect, Function<Value, T> unwrap) {
    Request request = new Request(tensor).onlyMakesResults();
    request.command.setEvaluate(request.encoder.receiver("this tensor", tensor)).setExpect(expect);
    return send(
        request, new Wait(request.caller.stream, null), reply -> unwrap.apply(reply.getValue()));
  }

  /** The future reports a failure and leaves it with the stream, whose thread must still learn. */
  static <T> CompletableFuture<T> send(Request request, Wait wait, Function<Reply, T> result) {
    Session session = request.session;
    CallSite site = request.site();
    CompletableFuture<T> future = new Read<>();
    Executor dependents = session.dependents.executor();
    wait.onEnd =
        reply -> {
          Fault failure = session.failures.behind(reply, wait.stream);
          dependents.execute(
              () -> {
                try {
                  if (failure != null) {
                    future.completeExceptionally(failure.toException(site));
                  } else if (wait.sinkFailure() != null) {
                    future.completeExceptionally(wait.sinkFailure());
                  } else {
                    future.complete(result.apply(reply));
                  }
                } catch (RuntimeException | Error e) {
                  future.completeExceptionally(e);
                }
              });
        };
    request.queue(wait);
    return future;
  }
}
