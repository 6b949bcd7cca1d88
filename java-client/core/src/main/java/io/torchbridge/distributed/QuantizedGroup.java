package io.torchbridge.distributed;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.internal.distributed.Collectives.Pieces;
import java.util.List;

/**
 * The all-gathers and all-to-alls of a {@link ProcessGroup}, with float32 tensors that travel in 16
 * bits. Every part is rounded, this rank's own too, as by PyTorch's {@code auto_quantize}.
 */
public final class QuantizedGroup {
  private final ProcessGroup group;
  private final DType dtype;

  QuantizedGroup(ProcessGroup group, DType dtype) {
    this.group = group;
    this.dtype = dtype;
  }

  public List<Tensor> allGather(Tensor input) {
    return allGather(group.alike(input), input);
  }

  public List<Tensor> allGather(List<Tensor> outputs, Tensor input) {
    return group.run(call -> call.allGather(Pieces.of(outputs), input, dtype));
  }

  public Work allGatherAsync(List<Tensor> outputs, Tensor input) {
    return group.start(call -> call.allGather(Pieces.of(outputs), input, dtype));
  }

  public Tensor allGatherSingle(Tensor output, Tensor input) {
    group.run(call -> call.allGather(Pieces.of(output), input, dtype));
    return output;
  }

  public Work allGatherSingleAsync(Tensor output, Tensor input) {
    return group.start(call -> call.allGather(Pieces.of(output), input, dtype));
  }

  public List<Tensor> allToAll(List<Tensor> outputs, List<Tensor> inputs) {
    return group.run(call -> call.allToAll(Pieces.of(outputs), Pieces.of(inputs), dtype));
  }

  public Work allToAllAsync(List<Tensor> outputs, List<Tensor> inputs) {
    return group.start(call -> call.allToAll(Pieces.of(outputs), Pieces.of(inputs), dtype));
  }

  public Tensor allToAllSingle(Tensor output, Tensor input) {
    return allToAllSingle(output, input, new long[0], new long[0]);
  }

  public Tensor allToAllSingle(
      Tensor output, Tensor input, long[] outputSplits, long[] inputSplits) {
    group.run(
        call ->
            call.allToAll(Pieces.of(output, outputSplits), Pieces.of(input, inputSplits), dtype));
    return output;
  }

  public Work allToAllSingleAsync(Tensor output, Tensor input) {
    return allToAllSingleAsync(output, input, new long[0], new long[0]);
  }

  public Work allToAllSingleAsync(
      Tensor output, Tensor input, long[] outputSplits, long[] inputSplits) {
    return group.start(
        call ->
            call.allToAll(Pieces.of(output, outputSplits), Pieces.of(input, inputSplits), dtype));
  }
}
