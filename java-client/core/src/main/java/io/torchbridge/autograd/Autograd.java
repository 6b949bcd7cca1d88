package io.torchbridge.autograd;

import com.google.errorprone.annotations.MustBeClosed;
import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.Gradchecks;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Blocks;
import io.torchbridge.internal.support.Checks;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code torch.autograd} and {@code torch.utils.checkpoint}, for one session.
 *
 * <pre>{@code
 * Tensor slope = torch.autograd().grad(y, x, o -> o.createGraph(true));
 * Tensor curvature = torch.autograd().grad(slope, x);
 * }</pre>
 *
 * <p>A method that takes a Java function waits for the worker, and runs the function on the calling
 * thread, in a scope of its own that only the result escapes.
 */
public final class Autograd {
  private final Session session;

  /** Not API: use {@code torch.autograd()}. */
  public Autograd(Torch torch) {
    session = Session.of(torch);
  }

  /** The gradient of a one-element output with respect to the input. No {@code grad()} changes. */
  public Tensor grad(Tensor output, Tensor input) {
    return Objects.requireNonNull(grad(output, input, o -> {}));
  }

  /** As {@link #grad(List, List, Consumer)}, for one input. It waits only with allowUnused. */
  public @Nullable Tensor grad(Tensor output, Tensor input, Consumer<GradOptions> options) {
    return gradients(output, input, 1, options).get(0);
  }

  /** One gradient for each input. */
  public List<Tensor> grad(Tensor output, List<Tensor> inputs) {
    return grad(output, inputs, o -> {}).stream().map(Objects::requireNonNull).toList();
  }

  /** As {@link #grad(List, List, Consumer)}, for one output. */
  public List<@Nullable Tensor> grad(
      Tensor output, List<Tensor> inputs, Consumer<GradOptions> options) {
    return gradients(output, inputs, Checks.argument("inputs", inputs).size(), options);
  }

  /** The gradient of the outputs' sum for each input, or null for one that was allowed unused. */
  public List<@Nullable Tensor> grad(
      List<Tensor> outputs, List<Tensor> inputs, Consumer<GradOptions> options) {
    return gradients(outputs, inputs, Checks.argument("inputs", inputs).size(), options);
  }

  private List<@Nullable Tensor> gradients(
      Object outputs, Object inputs, int count, Consumer<GradOptions> options) {
    Map<String, Object> keywords = Conversions.keywords(new GradOptions(), options);
    Op call = Op.function(session.torch(), "torch.autograd.grad");
    call.arg("outputs", outputs).arg("inputs", inputs).kws(keywords);
    if (Boolean.TRUE.equals(keywords.get("allow_unused"))) {
      return call.sequence().stream().<@Nullable Tensor>map(Tensor.class::cast).toList();
    }
    return Collections.unmodifiableList(
        List.of(Hooks.runningBackward(session, call).tensors(count)));
  }

  /** The derivative of each element of the function's result by each element of the input. */
  public Tensor jacobian(UnaryOperator<Tensor> function, Tensor input) {
    return calling("torch.autograd.functional.jacobian", function, input).tensor();
  }

  /** The second derivatives of a function whose result has one element. */
  public Tensor hessian(UnaryOperator<Tensor> function, Tensor input) {
    return calling("torch.autograd.functional.hessian", function, input).tensor();
  }

  /**
   * Compares the function's gradients with finite differences, and throws PyTorch's report if they
   * differ. The inputs should be float64, and at least one must require a gradient. For sparse
   * tensors, see {@link io.torchbridge.Gradcheck}.
   */
  public void gradcheck(Function<Tensor[], Tensor> function, Tensor... inputs) {
    Gradchecks.run(Op.function(session.torch(), "torch.autograd.gradcheck"), function, inputs);
  }

  private Op calling(String name, UnaryOperator<Tensor> function, Tensor input) {
    Checks.argument("function", function);
    return Op.function(session.torch(), name)
        .arg("function", new JavaFunction(args -> function.apply(args.get(0).tensor())))
        .arg("input", input)
        .mayCallBack();
  }

  /**
   * Runs the function without keeping its activations, and again during the backward pass, with the
   * same random numbers. So a tensor that the lambda captures must be live then too: pass it as an
   * input instead.
   */
  public Value checkpoint(Function<Args, Value> function, Args inputs) {
    Checks.argument("function", function);
    return checkpointOp(function::apply, inputs).value();
  }

  /** As {@link #checkpoint(Function, Args)}, for one tensor in and one out. */
  public Tensor checkpoint(UnaryOperator<Tensor> function, Tensor input) {
    Checks.argument("function", function);
    Args inputs = Args.of(Checks.argument("input", input));
    return checkpointOp(args -> function.apply(args.get(0).tensor()), inputs).tensor();
  }

  /** As {@link #checkpoint(Function, Args)}, for a module's forward. */
  public Tensor checkpoint(Module module, Tensor... inputs) {
    Checks.argument("module", module);
    return checkpointOp(module::forward, Conversions.spread("inputs", inputs)).tensor();
  }

  private Op checkpointOp(Function<Args, Object> body, Args inputs) {
    return Op.function(session.torch(), "torch.utils.checkpoint.checkpoint")
        .arg("function", Hooks.inBackward(body))
        .with(inputs)
        .kw("use_reentrant", false)
        // Stopping early is an exception in mid-function, which the program's code would see.
        .kw("early_stop", false)
        .mayCallBack();
  }

  /**
   * Makes this thread's backward passes fail at the first function that returns NaN, with the line
   * of its forward op if that ran in the block too. Slow.
   */
  @MustBeClosed
  public Mode detectAnomaly() {
    return Modes.detectAnomaly(session);
  }

  public void detectAnomaly(Runnable block) {
    detectAnomaly(Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T detectAnomaly(Supplier<T> block) {
    try (Mode mode = detectAnomaly()) {
      return Blocks.run(block);
    }
  }

  /** As {@link #detectAnomaly()}, for the whole session and until it is set again. */
  public void setDetectAnomaly(boolean enabled) {
    Modes.setDetectAnomaly(session, enabled);
  }
}
