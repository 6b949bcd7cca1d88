package io.torchbridge.optim;

import io.torchbridge.Value;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.util.List;

/**
 * A {@code torch.optim.lr_scheduler.LRScheduler} in the worker. It lives until it is closed or
 * unreachable, and belongs to no scope.
 *
 * <pre>{@code
 * LRScheduler warmup = new LambdaLR(adam, step -> Math.min(1, (step + 1) / 100.0));
 * adam.step();
 * warmup.step();
 * }</pre>
 */
public abstract class LRScheduler extends Remote implements AutoCloseable {
  private final boolean callsBack;

  LRScheduler(boolean callsBack, Op constructor) {
    super((callsBack ? constructor.mayCallBack() : constructor).object());
    this.callsBack = callsBack;
  }

  static boolean anyCallsBack(List<? extends LRScheduler> schedulers) {
    return Checks.argument("schedulers", schedulers).stream()
        .anyMatch(each -> Checks.<LRScheduler>argument("scheduler", each).callsBack);
  }

  /**
   * Sets the optimizer's next learning rates. Call it after the optimizer's step. It waits for the
   * worker only where the schedule can run a Java lambda.
   */
  public final void step() {
    stepOp().run();
  }

  /** The learning rate that it last set, for each parameter group. Waits for the worker. */
  public final double[] getLastLr() {
    return Op.method(this, "get_last_lr").read().asList().stream()
        .mapToDouble(Value::asDouble)
        .toArray();
  }

  /** Its progress, which {@code torch.save} can write. As in Python, a lambda is not part of it. */
  public final Value stateDict() {
    return Op.method(this, "state_dict").value();
  }

  /** Restores what {@link #stateDict} gave, here or in Python. */
  public final void loadStateDict(Value state) {
    Op.method(this, "load_state_dict").arg("state", state).run();
  }

  /** Releases it in the worker. The optimizer keeps its last learning rates. */
  @Override
  public final void close() {
    Handle.of(this).close();
  }

  final void stepWith(String name, Object value) {
    stepOp().arg(name, value).run();
  }

  private Op stepOp() {
    Op step = Op.method(this, "step");
    return callsBack ? step.mayCallBack() : step;
  }
}
