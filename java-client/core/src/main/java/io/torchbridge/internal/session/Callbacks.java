package io.torchbridge.internal.session;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.queue.Ledger;
import io.torchbridge.internal.session.JavaFunction.Trigger;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.support.WeakValues;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The Java code that Python can call. */
public final class Callbacks {
  private static final List<Trigger> MODULE_TRIGGERS = List.of(Trigger.BACKWARD, Trigger.CALL);

  private final Map<Long, JavaFunction> functions = new HashMap<>();
  private final WeakValues<ModuleNode> modules = new WeakValues<>();

  /** Modules that Python may hold. They stay until closed, since only Python knows if it does. */
  private final Set<ModuleNode> lent = new HashSet<>();

  private final Map<Trigger, Integer> triggers = new ConcurrentHashMap<>();

  /** Whether a call of this kind may reach Java code that Python holds. */
  public boolean mayFire(Trigger trigger) {
    return triggers.getOrDefault(trigger, 0) > 0;
  }

  public void define(long target, ModuleNode module) {
    modules.put(target, module);
  }

  public synchronized void lend(ModuleNode module) {
    if (lent.add(module)) {
      count(MODULE_TRIGGERS, 1);
    }
  }

  public synchronized void forget(ModuleNode module) {
    if (lent.remove(module)) {
      count(MODULE_TRIGGERS, -1);
    }
  }

  public synchronized void lend(long target, JavaFunction function) {
    functions.put(target, function);
    count(function, 1);
  }

  public synchronized void drop(List<Long> targets) {
    for (long target : targets) {
      JavaFunction function = functions.remove(target);
      if (function != null) {
        count(function, -1);
      }
    }
  }

  public synchronized void close() {
    functions.clear();
    lent.clear();
  }

  private void count(JavaFunction function, int change) {
    count(function.triggers, change);
    if (function.forwardHooks != null) {
      function.forwardHooks.addAndGet(change);
    }
  }

  private void count(List<Trigger> which, int change) {
    which.forEach(trigger -> triggers.merge(trigger, change, Integer::sum));
  }

  /** Runs it on the thread whose command caused it, if that waits. The cause may be null. */
  public void dispatch(Runnable task, Ledger.Entry cause) {
    if (cause == null || !cause.stream().offer(task)) {
      Threads.runCallback(task);
    }
  }

  public synchronized Function<Args, Object> find(long target) {
    if (functions.containsKey(target)) {
      return functions.get(target).body;
    }
    ModuleNode module = modules.get(target);
    if (module != null) {
      return module.body;
    }
    return args -> {
      throw new TorchException(
          ErrorCode.RELEASED_HANDLE,
          "Python called a Java module that the program no longer holds a reference to");
    };
  }
}
