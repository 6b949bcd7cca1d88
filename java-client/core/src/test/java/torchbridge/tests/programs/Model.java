package torchbridge.tests.programs;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.autograd.AutogradFunction;
import io.torchbridge.autograd.FunctionContext;
import io.torchbridge.nn.BatchNorm1d;
import io.torchbridge.nn.Conv1d;
import io.torchbridge.nn.Dropout;
import io.torchbridge.nn.Embedding;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.GELU;
import io.torchbridge.nn.LayerNorm;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import torchbridge.tests.programs.Context.Fault;

/**
 * A random model. Each of its parts takes rows of one width and gives such rows, so any may nest.
 */
final class Model {
  static final int WIDTH = 6;

  private interface Part extends UnaryOperator<Tensor> {}

  private enum Kind {
    OP,
    IN_PLACE,
    LAYER,
    TIED,
    NUMBER,
    UPLOAD,
    STATE,
    RANDOM,
    SPLIT,
    BLOCK,
    RESIDUAL,
    TWICE,
    BRANCH,
    MODE
  }

  final Module root;

  /** Those that run at every step or at some, for hooks to go on. */
  final List<Module> layers = new ArrayList<>();

  /** One for each part that keeps a new tensor at each call. */
  final List<Tensor> kept = new ArrayList<>();

  private final Context context;
  private final Torch torch;
  private final Dice dice;
  private final Linear first;

  Model(Context context, boolean mayFail) {
    this.context = context;
    torch = context.torch;
    dice = context.dice;
    Block block = new Block();
    first = block.own(new Linear(torch, WIDTH, WIDTH));
    block.parts.add(first::forward);
    block.addParts(dice.between(2, 5), 2);
    if (mayFail) {
      Block failing = block.own(new Block());
      failing.parts.add(this::failable);
      block.parts.add(failing::forward);
    }
    block.parts.add(block.own(new Linear(torch, WIDTH, WIDTH))::forward);
    if (dice.chance(20, "an unused parameter")) {
      block.registerParameter("unused", torch.ones(2));
    }
    root = block;
  }

  private Tensor failable(Tensor x) {
    if (context.fault == Fault.JAVA) {
      throw new IllegalStateException("the program's own");
    }
    return x.add(x.indexSelect(1, context.indices(WIDTH, context.fault == Fault.COLUMN)));
  }

  private final class Block extends Module {
    final List<Part> parts = new ArrayList<>();
    private int members;

    Block() {
      super(context.torch);
    }

    <M extends Module> M own(M layer) {
      layers.add(layer);
      return register(newName(), layer);
    }

    String newName() {
      return "m" + members++;
    }

    void addParts(int count, int depth) {
      for (int i = 0; i < count; i++) {
        parts.add(part(this, depth));
      }
    }

    @Override
    protected Tensor compute(Tensor x) {
      context.countRun();
      Tensor result = x;
      for (Part part : parts) {
        result = part.apply(result);
      }
      return result;
    }
  }

  private Part part(Block owner, int depth) {
    List<Kind> kinds = new ArrayList<>(List.of(Kind.values()));
    kinds.addAll(List.of(Kind.OP, Kind.LAYER, Kind.LAYER));
    kinds.removeIf(kind -> depth == 0 && kind.compareTo(Kind.BLOCK) >= 0);
    if (context.isWild) {
      kinds.addAll(List.of(Kind.SPLIT, Kind.SPLIT, Kind.SPLIT));
    } else {
      kinds.remove(Kind.SPLIT);
    }
    return switch (dice.pick(kinds)) {
      case OP -> op();
      case IN_PLACE -> inPlace();
      case LAYER -> layer(owner);
      case TIED -> tied(owner);
      case NUMBER -> changingNumber();
      case UPLOAD -> upload(owner);
      case STATE -> state(owner);
      case RANDOM -> context.mayDraw ? random(owner) : op();
      case SPLIT -> split(owner);
      case BLOCK -> {
        Block block = owner.own(new Block());
        block.addParts(dice.between(1, 3), depth - 1);
        dice.note("end of block");
        yield block::forward;
      }
      case RESIDUAL -> {
        Part inner = part(owner, depth - 1);
        yield x -> x.add(inner.apply(x));
      }
      case TWICE -> {
        Part inner = part(owner, depth - 1);
        yield x -> inner.apply(inner.apply(x));
      }
      case BRANCH -> {
        IntPredicate when = dice.someSteps();
        Part one = part(owner, depth - 1);
        Part other = part(owner, depth - 1);
        yield x -> (when.test(context.step) ? one : other).apply(x);
      }
      case MODE -> mode(owner, depth);
    };
  }

  private int which(int count) {
    int index = dice.between(0, count - 1);
    dice.note("#" + index);
    return index;
  }

  private Part oneOf(Part... parts) {
    return parts[which(parts.length)];
  }

  private Part op() {
    return oneOf(
        Tensor::tanh,
        Tensor::relu,
        x -> x.mul(x.sigmoid()),
        x -> x.softmax(1).mul(3),
        x -> x.sub(x.mean(1, true).mul(0.5)),
        x -> x.where(x.gt(0), x.sin()),
        x -> x.clamp(-0.7, 0.7).add(x.detach()),
        x -> x.t().contiguous().cos().t(),
        x -> x.view(x.size(0), 2, -1).flip(1).reshape(x.size(0), WIDTH),
        x -> x.reshape(SymShape.of(x.symSize(0), 2, -1)).cumsum(2).flatten(1),
        x -> x.matmul(x.t()).softmax(1).matmul(x).add(x),
        x -> {
          List<Tensor> halves = x.chunk(2, 1);
          return torch.cat(List.of(halves.get(1), halves.get(0).neg()), 1);
        },
        x -> {
          Tensor heads = x.reshape(1, -1, 2, WIDTH / 2).transpose(1, 2);
          Tensor seen =
              Functional.scaledDotProductAttention(heads, heads, heads, o -> o.isCausal(true));
          return seen.transpose(1, 2).reshape(-1, WIDTH);
        });
  }

  private Part inPlace() {
    return oneOf(
        x -> x.add(0.25).relu_(),
        x -> x.clone().add_(x.sin()).mul_(0.5),
        x -> {
          Tensor copy = x.clone();
          copy.narrow(1, 1, 2).mul_(-0.5);
          return copy;
        },
        x -> {
          Tensor copy = x.clone();
          copy.set(0, 0.5);
          return copy;
        });
  }

  private Part layer(Block owner) {
    String kind = dice.pick(List.of("linear", "no bias", "norm", "batch norm", "stack", "conv"));
    if (kind.equals("conv")) {
      Module conv = owner.own(new Conv1d(torch, 1, 2, 4));
      return x -> conv.forward(x.unsqueeze(1)).flatten(1);
    }
    Module layer =
        switch (kind) {
          case "linear" -> new Linear(torch, WIDTH, WIDTH);
          case "no bias" -> new Linear(torch, WIDTH, WIDTH, o -> o.bias(false));
          case "norm" -> new LayerNorm(torch, WIDTH);
          case "batch norm" -> new BatchNorm1d(torch, WIDTH, o -> o.eps(0.01));
          default ->
              new Sequential(
                  torch,
                  new Linear(torch, WIDTH, 9),
                  dice.chance(50, "in place")
                      ? new ReLU(torch, o -> o.inplace(true))
                      : new GELU(torch),
                  new Linear(torch, 9, WIDTH));
        };
    return owner.own(layer)::forward;
  }

  private Part tied(Block owner) {
    Tensor weight = owner.registerParameter(owner.newName(), first.weight());
    return oneOf(first::forward, x -> x.matmul(weight), x -> Functional.linear(x, first.weight()));
  }

  /** Some pass through 0 and 1, which a compiler likes to fold. */
  private Part changingNumber() {
    return oneOf(
        x -> x.mul(1 + context.step / 50.0),
        x -> x.add(x.sin().mul((context.step % 4) * 0.5)),
        x -> x.add(context.step % 3).tanh(),
        x -> x.clamp(-9.0, 0.1 + context.step / 20.0),
        x -> x.roll(context.step % 3, 1),
        x -> x.add(x.select(1, context.step % WIDTH).unsqueeze(1)));
  }

  private Part upload(Block owner) {
    if (dice.chance(50, "embedding")) {
      Module embedding = owner.own(new Embedding(torch, WIDTH, WIDTH));
      return x -> x.add(embedding.forward(context.indices(x.size(0), false)));
    }
    return oneOf(x -> x.add(context.reals(WIDTH)), x -> x.mul(context.reals(x.size(0), 1).add(1)));
  }

  private Part state(Block owner) {
    if (dice.chance(50, "in a buffer")) {
      Tensor average = owner.registerBuffer(owner.newName(), torch.zeros(WIDTH));
      return x -> x.sub(average.mul_(0.75).add_(x.detach().mean(0).mul(0.125)));
    }
    int index = kept.size();
    kept.add(torch.zeros(WIDTH).keep());
    return x -> {
      try (Tensor old = kept.get(index)) {
        kept.set(index, old.mul(0.5).add(x.detach().mean(0)).tanh().keep());
      }
      return x.add(kept.get(index));
    };
  }

  private Part random(Block owner) {
    if (dice.chance(50, "dropout")) {
      return owner.own(new Dropout(torch, 0.25))::forward;
    }
    return x -> x.add(torch.randn(WIDTH).mul(0.1));
  }

  private Part mode(Block owner, int depth) {
    if (context.dtype == DType.FLOAT32 && dice.chance(50, "autocast")) {
      context.autocasts = true;
      Module layer = owner.own(new Linear(torch, WIDTH, WIDTH));
      return x -> torch.autocast(Device.CPU, DType.BFLOAT16, () -> layer.forward(x)).toFloat();
    }
    Part inner = part(owner, depth - 1);
    return x -> x.add(torch.noGrad(() -> inner.apply(x).tanh()));
  }

  private Part split(Block owner) {
    if (dice.chance(25, "a Python module")) {
      return owner.own(torch.call("models_by_name.Scale", Args.of(0.75)).module())::forward;
    }
    return oneOf(
        x -> {
          double mean = x.mean().item();
          context.trace.add(context.at("a read"), mean);
          // Far from any mean, so that rounding picks no other branch.
          return mean < 50 ? x.tanh() : x.neg();
        },
        x -> x.mul(1 / (1 + x.abs().max().item())),
        x -> x.add(x.maskedSelect(x.gt(0)).sum().mul(0.05)),
        x -> x.mul(context.indices(WIDTH, false).nonzero().size(0) * 0.25),
        x -> torch.call("torch.tanh", Args.of(x)).tensor(),
        x -> torch.autograd().checkpoint(y -> y.sin().mul(y), x),
        x -> new Reversal().apply(x));
  }

  private static final class Reversal extends AutogradFunction {
    @Override
    protected Tensor forward(FunctionContext saved, Tensor x) {
      return x.clone();
    }

    @Override
    protected Tensor backward(FunctionContext saved, Tensor gradient) {
      return gradient.mul(-0.5);
    }
  }
}
