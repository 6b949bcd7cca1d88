package io.torchbridge.internal.distributed;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import java.util.List;
import java.util.function.Function;

/** Runs Java code on every rank, so that if it throws on one, it throws on all. */
public final class Together {
  private Together() {}

  /** The subject is what the other ranks' errors call the work. */
  public static void run(Function<Object, List<Value>> allGather, String subject, Runnable work) {
    RuntimeException own = null;
    try {
      work.run();
    } catch (RuntimeException e) {
      own = e;
    }
    ErrorCode code = own instanceof TorchException ours ? ours.code() : ErrorCode.CALLBACK;
    List<Value> failures;
    try {
      failures = allGather.apply(own == null ? "" : code + " " + own);
    } catch (RuntimeException e) {
      throw own != null ? own : e;
    }
    if (own != null) {
      throw own;
    }
    for (int rank = 0; rank < failures.size(); rank++) {
      String[] failure = failures.get(rank).asString().split(" ", 2);
      if (failure.length > 1) {
        boolean isNotFinite = failure[0].equals(ErrorCode.NOT_FINITE.name());
        throw new TorchException(
            isNotFinite ? ErrorCode.NOT_FINITE : ErrorCode.CALLBACK,
            subject + " threw on rank " + rank + ": " + failure[1]);
      }
    }
  }
}
