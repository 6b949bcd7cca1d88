package io.torchbridge.internal.distributed;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs a communication hook that starts each bucket's exchange when it is ready, and finishes them
 * all after the last. A bucket's tensors outlive the callback that made them until then.
 */
public final class OpenBuckets implements Function<Args, Object> {
  private static final int CLOSING = 5;

  private final Session session;
  private final Function<Args, Supplier<Tensor>> start;
  private final List<Supplier<Tensor>> unfinished = new ArrayList<>();

  /** Owns the open buckets' handles. It is never opened, so no callback's end closes it. */
  private ScopeFrame holder;

  public OpenBuckets(Session session, Function<Args, Supplier<Tensor>> start) {
    this.session = session;
    this.start = start;
  }

  @Override
  public synchronized Object apply(Args python) {
    ScopeFrame scope = session.caller().scope;
    boolean staysOpen = false;
    try {
      unfinished.add(present(start.apply(python)));
      if (python.get(CLOSING).asBoolean()) {
        return unfinished.stream().map(finish -> present(finish.get())).toList();
      }
      holder = holder == null ? ScopeFrame.holder(session) : holder;
      scope.owned().forEach(handle -> handle.moveTo(holder, false));
      staysOpen = true;
      return List.of();
    } finally {
      if (!staysOpen) {
        handOver(scope);
      }
    }
  }

  /** Lets this callback's scope release what the earlier ones left. */
  private void handOver(ScopeFrame scope) {
    unfinished.clear();
    if (holder != null) {
      holder.owned().forEach(handle -> handle.moveTo(scope, false));
      holder = null;
    }
  }

  /** Returns what a hook returned, unless that is null. */
  public static <T> T present(T returned) {
    if (returned == null) {
      throw new TorchException(ErrorCode.WRONG_TYPE, "the communication hook returned null");
    }
    return returned;
  }
}
