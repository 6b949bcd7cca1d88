package torchbridge.tests.exporting;

import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.sliceUntil;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.SymInt;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Conv1d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Java modules for the tests to capture. */
final class Models {
  static final int WIDTH = 8;
  static final int MAX_LENGTH = 32;

  private Models() {}

  /** Causal, with two heads. */
  static final class Attention extends Module {
    private final Linear qkv;

    Attention(Torch torch) {
      super(torch);
      qkv = register("qkv", new Linear(torch, WIDTH, 3 * WIDTH));
    }

    @Override
    protected Tensor compute(Tensor x) {
      SymInt batch = x.symSize(0);
      SymInt length = x.symSize(1);
      Tensor heads = qkv.forward(x).view(SymShape.of(batch, length, 3, 2, WIDTH / 2));
      heads = heads.permute(2, 0, 3, 1, 4);
      Tensor future = torch().ones(SymShape.of(length, length)).triu(1).toBool();
      Tensor scores = heads.get(0).matmul(heads.get(1).mT()).div(2.0);
      Tensor weights = scores.maskedFill(future, Double.NEGATIVE_INFINITY).softmax(-1);
      Tensor mixed = weights.matmul(heads.get(2)).transpose(1, 2);
      return mixed.reshape(SymShape.of(batch, length, WIDTH));
    }
  }

  /** From [batch, 3, length] to [batch, 4]: convolution, BatchNorm, attention and reshapes. */
  static final class Signal extends Module {
    private final Module convolve;
    private final Tensor positions;
    private final Module attend;
    private final Linear out;

    Signal(Torch torch) {
      super(torch);
      Conv1d convolution = new Conv1d(torch, 3, WIDTH, 3, o -> o.padding(1));
      convolve =
          register("convolve", new Sequential(torch, convolution, new BatchNorm1d(torch, WIDTH)));
      positions = registerParameter("positions", torch.randn(MAX_LENGTH, WIDTH));
      attend =
          register("attend", new Sequential(torch, new Attention(torch), new Dropout(torch, 0.5)));
      out = register("out", new Linear(torch, WIDTH, 4));
    }

    /** In eval mode, with running statistics that are not the defaults. */
    static Module trained(Torch torch) {
      torch.manualSeed(0);
      Signal model = new Signal(torch);
      model.forward(torch.randn(8, 3, 6).add(2));
      return model.eval();
    }

    @Override
    protected Tensor compute(Tensor x) {
      SymInt batch = x.symSize(0);
      SymInt length = x.symSize(2);
      Tensor steps = convolve.forward(x).relu().transpose(1, 2);
      Tensor attended = attend.forward(steps.add(positions.get(sliceUntil(length))));
      Tensor rows = attended.reshape(SymShape.of(batch.mul(length), WIDTH));
      Tensor logits = out.forward(rows).view(SymShape.of(batch, length, 4));
      return logits.sum(1).div(length).add(torch().tensor(new float[] {0, 1, 2, 3}));
    }
  }

  /** Sums over the length with a Java loop, so it must read that size. */
  static final class Looping extends Module {
    Looping(Torch torch) {
      super(torch);
    }

    @Override
    protected Tensor compute(Tensor x) {
      long length = x.size(1);
      Tensor sum = x.get(ALL, 0);
      for (int i = 1; i < length; i++) {
        sum = sum.add(x.get(ALL, i));
      }
      return sum;
    }
  }

  static Module of(Torch torch, UnaryOperator<Tensor> body) {
    return new Module(torch) {
      @Override
      protected Tensor compute(Tensor x) {
        return body.apply(x);
      }
    };
  }

  static Module ofArgs(Torch torch, Function<Args, Object> body) {
    return new Module(torch) {
      @Override
      protected Value compute(Args args) {
        return Value.of(body.apply(args));
      }
    };
  }
}
