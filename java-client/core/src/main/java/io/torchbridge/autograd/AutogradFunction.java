package io.torchbridge.autograd;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.modules.Hooks;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.TensorCommands;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code torch.autograd.Function}: an op whose backward pass is written in Java. Override
 * one {@code forward} and one {@code backward}. What is not a tensor goes in a field.
 *
 * <pre>{@code
 * final class Cube extends AutogradFunction {
 *   protected Tensor forward(FunctionContext ctx, Tensor x) {
 *     ctx.saveForBackward(x);
 *     return x.pow(3);
 *   }
 *
 *   protected Tensor backward(FunctionContext ctx, Tensor grad) {
 *     return grad.mul(ctx.savedTensors().get(0).square()).mul(3);
 *   }
 * }
 *
 * Tensor y = new Cube().apply(x);
 * }</pre>
 *
 * <p>Each half runs on the thread that caused it, in a scope that only its result escapes, and that
 * thread waits. What a half throws is the cause of a {@link TorchException} there.
 */
public abstract class AutogradFunction {
  protected AutogradFunction() {}

  /** For a function with one output. An input that is left out may be null. */
  public final Tensor apply(@Nullable Tensor... inputs) {
    List<Tensor> outputs = applyAll(inputs);
    if (outputs.size() != 1) {
      throw new TorchException(
          ErrorCode.WRONG_TYPE, name() + " has " + outputs.size() + " outputs: use applyAll");
    }
    return outputs.get(0);
  }

  /** As {@link #apply}, for any number of outputs. */
  public final List<Tensor> applyAll(@Nullable Tensor... inputs) {
    Tensor first =
        Arrays.stream(Checks.argument("inputs", inputs))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow(() -> Checks.invalid(name() + " needs an input"));
    return TensorCommands.applyFunction(
        Session.of(first),
        name(),
        new JavaFunction(this::runForward),
        Hooks.inBackward(this::runBackward),
        inputs);
  }

  /** Override this for one input and one output. No gradients are recorded in it. */
  protected Tensor forward(FunctionContext ctx, Tensor input) {
    throw new TorchException(ErrorCode.UNSUPPORTED, name() + " overrides no forward method");
  }

  /** Override this for several inputs or outputs. */
  protected Tensor[] forward(FunctionContext ctx, @Nullable Tensor[] inputs) {
    return new Tensor[] {forward(ctx, Objects.requireNonNull(only(inputs, "inputs", "forward")))};
  }

  /** Override this for one input and one output. Returns the input's gradient. */
  protected @Nullable Tensor backward(FunctionContext ctx, @Nullable Tensor gradOutput) {
    throw new TorchException(ErrorCode.UNSUPPORTED, name() + " overrides no backward method");
  }

  /** Override this for several. Returns a gradient for each input, or null where it needs none. */
  protected @Nullable Tensor[] backward(FunctionContext ctx, @Nullable Tensor[] gradOutputs) {
    return new @Nullable Tensor[] {backward(ctx, only(gradOutputs, "outputs", "backward"))};
  }

  private Object runForward(Args args) {
    Tensor[] outputs = forward(new FunctionContext(args.get(0)), Conversions.heldTensors(args, 1));
    if (outputs == null || Arrays.asList(outputs).contains(null)) {
      throw new TorchException(ErrorCode.WRONG_TYPE, name() + ".forward returned null");
    }
    return outputs;
  }

  private Object runBackward(Args args) {
    return backward(new FunctionContext(args.get(0)), Conversions.heldTensors(args, 1));
  }

  private @Nullable Tensor only(@Nullable Tensor[] tensors, String what, String method) {
    if (tensors.length != 1) {
      throw Checks.invalid(
          "%s has %d %s, but does not override %s(FunctionContext, Tensor[])"
              .formatted(name(), tensors.length, what, method));
    }
    return tensors[0];
  }

  private String name() {
    String simple = getClass().getSimpleName();
    return simple.isEmpty() ? "AutogradFunction" : simple;
  }
}
