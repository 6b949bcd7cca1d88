package io.torchbridge.optim;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.ops.Training;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@code torch.optim.Optimizer} in the worker. It lives until it is closed or unreachable, and
 * belongs to no scope.
 *
 * <pre>{@code
 * Optimizer adam = new Adam(model.parameters(), 1e-3, o -> o.weightDecay(0.01));
 * adam.zeroGrad();
 * loss.backward();
 * adam.step();
 * }</pre>
 */
public abstract class Optimizer extends Remote implements AutoCloseable {
  /** 0 until it is asked for: an optimizer has at least one group. */
  private volatile int knownGroupCount;

  Optimizer(Op constructor) {
    super(constructor.object());
  }

  /** Takes over a Python optimizer in the worker, which then belongs to no scope. */
  protected Optimizer(Value optimizer) {
    super(takeOver(Checks.argument("optimizer", optimizer)));
  }

  private static Handle takeOver(Value optimizer) {
    if (Access.get().content(optimizer.keep()) instanceof Remote remote) {
      return Handle.of(remote);
    }
    throw new TorchException(ErrorCode.WRONG_TYPE, "expected an optimizer, but got " + optimizer);
  }

  /** Sets the gradients of its parameters to none. */
  public final void zeroGrad() {
    Op.method(this, "zero_grad").run();
  }

  /** With {@code setToNone} false, fills the gradients with zeros instead. */
  public final void zeroGrad(boolean setToNone) {
    Op.method(this, "zero_grad").arg("setToNone", setToNone).run();
  }

  /** Updates the parameters from their gradients. It does not wait for the worker. */
  public final void step() {
    Training.step(this);
  }

  /**
   * Updates the parameters, with a closure that clears the gradients, computes the loss, calls
   * backward and returns the loss. {@link LBFGS} runs it several times. Waits for the worker.
   *
   * @return the loss that the closure first returned
   */
  public final Tensor step(Supplier<Tensor> closure) {
    Checks.argument("closure", closure);
    try (Value loss = Training.step(this, new JavaFunction(unused -> closure.get()))) {
      return loss.tensor();
    }
  }

  /** Starts to optimize more parameters, such as those of a layer that was frozen until now. */
  public final void addParamGroup(ParameterGroup group) {
    Checks.argument("group", group);
    Op.method(this, "add_param_group").arg("group", group.toMap()).run();
    knownGroupCount = 0;
  }

  /** The number of parameter groups. Waits for the worker the first time, and after a new group. */
  public final int paramGroupCount() {
    if (knownGroupCount == 0) {
      try (Value groups = paramGroups()) {
        List<Value> all = groups.asList();
        all.forEach(Value::close);
        knownGroupCount = all.size();
      }
    }
    return knownGroupCount;
  }

  /** The learning rate of the first group. Waits for the worker. */
  public final double learningRate() {
    return learningRate(0);
  }

  /** The learning rate of one group. Waits for the worker. */
  public final double learningRate(int group) {
    try (Value lr = option(group, "lr")) {
      return lr.asDouble();
    }
  }

  /** Sets the learning rate of every group. In a training loop it does not wait. */
  public final void setLearningRate(double lr) {
    for (int group = 0; group < paramGroupCount(); group++) {
      setLearningRate(group, lr);
    }
  }

  /** Sets the learning rate of one group. */
  public final void setLearningRate(int group, double lr) {
    setOption(group, "lr", lr);
  }

  /** Python's {@code param_groups[group][name]}, with a name such as {@code "weight_decay"}. */
  public final Value option(int group, String name) {
    try (Value groups = paramGroups();
        Value options = groups.get(group)) {
      return options.get(Checks.argument("name", name));
    }
  }

  /**
   * Python's {@code param_groups[group][name] = value}. A name that the group lacks fails, as the
   * optimizer would ignore it. The exception is {@code "initial_lr"}, which a resumed scheduler
   * reads.
   */
  public final void setOption(int group, String name, @Nullable Object value) {
    try (Value groups = paramGroups();
        Value options = groups.get(group)) {
      if (!Checks.argument("name", name).equals("initial_lr")) {
        options.get(name).close();
      }
      // Not Value.call, after which the client forgets all shapes.
      Op.method((Remote) Access.get().content(options), "update").kw(name, value).run();
    }
  }

  /** Its state and its groups' options, which {@code torch.save} can write for Python to load. */
  public final Value stateDict() {
    return Op.method(this, "state_dict").value();
  }

  /** Restores what {@link #stateDict} gave, here or in Python. */
  public final void loadStateDict(Value state) {
    Op.method(this, "load_state_dict").arg("state", state).run();
  }

  /** Releases its state in the worker. The parameters are unaffected. */
  @Override
  public final void close() {
    Handle.of(this).close();
  }

  private Value paramGroups() {
    return Op.attribute(this, "param_groups").value();
  }
}
