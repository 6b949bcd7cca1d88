import io.torchbridge.*;
import io.torchbridge.nn.ReLU;
import java.util.*;
import mine.*;

/** Calls what is generated from awkward.py, and prints each result. */
public final class UseAwkward {
  public static void main(String[] args) {
    try (Torch torch = Torch.start();
        Scope scope = torch.scope()) {
      Options config = new Options(torch, 3, o -> o.pooling(Pooling.default_).names(List.of("a")));
      show(config.width(), config.names(), config.rate(), config.pooling());
      torch.manualSeed(0);
      Encoder encoder = new Encoder(torch, config, o -> o.gain(2));
      Scores scores = torch.scope(() -> encoder.forward(torch.ones(3), 0.5));
      show(Arrays.toString(scores.logits().toDoubleArray()), scores.best());
      show(encoder.config().width(), encoder.gain(), encoder.projection().parameters().size());
      show(Encoder.small(torch).pyClose(), encoder.pyRegister("x", Args.of(encoder, encoder)));
      show(encoder.pyCompute(torch.ones(1)).item());

      PyString text = new PyString(torch, Value.of("猫"));
      try (text) {
        show(text.call(2).length(), text.lengths().get("猫"), text.pyWait(1, o -> o.宽(2).torch_(4)));
      }
      show(text.asValue().attr("is_closed").asBoolean(), torch.lookUp("awkward.LIMIT").asLong());
      PyString it = new PyString(torch, Value.of("it"));
      show(Awkward.describe(torch, it, o -> o.mode("long").kw("more", null)));
      show(Awkward.kinds(torch, new long[] {1}, List.of(Pooling.MEAN), Value.of(0.5)));
      Tensor one = torch.ones(1);
      show(Awkward.total(torch, one).item(), Awkward.total(torch, one, List.of(one, one)).item());
      ReLU relu = new ReLU(torch);
      show(Awkward.apply(torch, relu, one.neg()).item(), Awkward.apply(torch, relu, torch.ones(0)));
      Recent recent = new Recent(torch, new long[] {1, 2, 3});
      show(recent.len(), recent.twice(4), recent.share());
      show(Awkward.prune(torch, 1, 0.9, List.of(1, 0.5), Map.of("a", Pooling.MEAN)).asString());
      try {
        Awkward.describe(torch, null);
      } catch (TorchException e) {
        show(e.getMessage());
      }
    }
  }

  private static void show(Object... results) {
    System.out.println(Arrays.asList(results));
  }
}
