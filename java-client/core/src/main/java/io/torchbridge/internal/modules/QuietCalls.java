package io.torchbridge.internal.modules;

import io.torchbridge.Args;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Caller;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Digest;
import java.util.HashSet;
import java.util.Set;

/**
 * The situations in which a compiled module has run without calling Java code, so that a forward
 * need not wait. The worker has the last word: a callback that comes even so runs on the pool.
 */
final class QuietCalls {
  private static final int LIMIT = 1024;

  private final Session session;
  private final Set<Long> situations = new HashSet<>();
  private long changes;

  QuietCalls(Session session) {
    this.session = session;
  }

  void send(Request forward, Args args) {
    long situation = situation(forward.caller, args);
    boolean waits = !isQuiet(situation);
    long calls = session.callbacks.calls();
    forward.mayCallBack = waits;
    forward.send();
    if (waits && calls != session.callbacks.calls()) {
      // A recording may close what older ones use, and the worker then drops those.
      forget();
    } else if (waits && situation != 0) {
      add(situation);
    }
  }

  private synchronized void forget() {
    situations.clear();
  }

  /**
   * Equal for two calls only if their inputs' shapes and dtypes, the caller's modes and every
   * module's train mode are known to be the same. 0 if it is unknown.
   */
  private long situation(Caller caller, Args args) {
    long epoch = session.shapes.epoch();
    long digest = Digest.mix(caller.modesDigest(), epoch);
    digest = Digest.mix(digest, session.shapes.trainingSwitches.get());
    for (Object argument : Access.get().positional(args)) {
      if (!(argument instanceof Tensor tensor)) {
        return 0;
      }
      digest = Digest.mix(digest, Handle.of(tensor).digestIn(epoch));
    }
    return args.keywords().isEmpty() && session.remembersShapesFor(caller) ? digest : 0;
  }

  private synchronized boolean isQuiet(long situation) {
    long now = session.callbacks.changes();
    if (changes != now) {
      changes = now;
      situations.clear();
    }
    return situations.contains(situation);
  }

  private synchronized void add(long situation) {
    if (situations.size() == LIMIT) {
      situations.clear();
    }
    situations.add(situation);
  }
}
