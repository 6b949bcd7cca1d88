package torchbridge.tests.programs;

import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** What the parts of one run of a program share. */
final class Context {
  enum Fault {
    NONE,
    LABEL,
    COLUMN,
    WIDTH,
    JAVA
  }

  final Torch torch;
  final Dice dice;
  final Trace trace = new Trace();
  final DType dtype;

  /** Most programs are tame: they hold nothing that splits a graph or bars a direct call. */
  final boolean isWild;

  final boolean mayDraw;
  boolean autocasts;
  int step;
  Fault fault = Fault.NONE;

  /** How often Java code has run: a module's, a hook's or a step's. */
  volatile int javaRuns;

  Context(Torch torch, long seed, boolean mayDraw) {
    this.torch = torch;
    this.mayDraw = mayDraw;
    dice = new Dice(seed);
    dtype = dice.pick(List.of(DType.FLOAT32, DType.FLOAT64));
    isWild = dice.chance(40, "wild");
  }

  synchronized void countRun() {
    javaRuns++;
  }

  /** Data depend on the step alone, since a failure cuts a step's Java code short anywhere. */
  Tensor reals(long... shape) {
    int count = (int) Arrays.stream(shape).reduce(1, Math::multiplyExact);
    double[] doubles = new Random(1009L * step + count).doubles(count, -1, 1).toArray();
    if (dtype == DType.FLOAT64) {
      return torch.tensor(doubles, shape);
    }
    float[] floats = new float[count];
    for (int i = 0; i < count; i++) {
      floats[i] = (float) doubles[i];
    }
    return torch.tensor(floats, shape);
  }

  /** Below the width, but for the first if it is to be bad. That is just out of range. */
  Tensor indices(long count, boolean isBad) {
    long[] indices = new Random(1013L * step + count).longs(count, 0, Model.WIDTH).toArray();
    if (isBad) {
      indices[0] = step % 2 == 0 ? Model.WIDTH : -1;
    }
    return torch.tensor(indices);
  }

  String at(String what) {
    return "step " + step + ": " + what;
  }
}
