package torchbridge.tests.compiling;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Compiling.QUICK;
import static torchbridge.tests.support.Compiling.counting;
import static torchbridge.tests.support.Compiling.graphRuns;
import static torchbridge.tests.support.Compiling.graphs;

import io.torchbridge.Args;
import io.torchbridge.CompileOptions;
import io.torchbridge.CompiledStep;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ModuleDict;
import io.torchbridge.nn.ModuleList;
import io.torchbridge.nn.ParameterList;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Compiling.Lambda;
import torchbridge.tests.support.SessionTest;

/** After any change, compiled code gives what the uncompiled code would. */
@Tag("no-lane")
class NothingFrozenTest extends SessionTest {
  private Module compile(UnaryOperator<Tensor> function) {
    return torch.compile(new Lambda(torch, function), QUICK);
  }

  /** Enough calls to see a form, to compile it and to run its graph again. */
  private void assertFollows(Module compiled, UnaryOperator<Tensor> function) {
    for (int i = 0; i < 4; i++) {
      Tensor x = torch.randn(2);
      assertClose(compiled.forward(x), function.apply(x));
    }
  }

  @Test
  void aFieldABranchAndAnUploadAreThoseOfThisCall() {
    int[] weight = {0};
    List<UnaryOperator<Tensor>> functions =
        List.of(
            x -> x.mul(weight[0]),
            x -> weight[0] <= 4 ? x.abs() : x.neg(),
            x -> x.mul(torch.tensor(new float[] {weight[0]})));
    Consumer<CompileOptions> options = counting(torch);
    for (UnaryOperator<Tensor> function : functions) {
      Module module = torch.compile(new Lambda(torch, function), options);
      CompiledStep step = torch.compileStep(inputs -> function.apply(inputs[0]), options);
      long runs = graphRuns(torch);
      for (weight[0] = 1; weight[0] <= 8; weight[0]++) {
        Tensor x = torch.ones(1);
        assertThat(List.of(module.forward(x).item(), step.run(x).item()))
            .containsOnly(function.apply(x).item());
      }
      assertThat(graphRuns(torch) - runs).isGreaterThanOrEqualTo(8);
    }
  }

  @Test
  @Tag("long")
  void aChangedContainerIsFollowed() {
    for (boolean registers : new boolean[] {true, false}) {
      ModuleList<Linear> blocks = new ModuleList<>(torch);
      ModuleDict<Linear> heads = new ModuleDict<>(torch, Map.of("a", new Linear(torch, 2, 2)));
      ParameterList shifts = new ParameterList(torch);
      UnaryOperator<Tensor> function =
          x -> {
            for (Linear block : blocks) {
              x = block.forward(x);
            }
            for (Tensor shift : shifts) {
              x = x.add(shift);
            }
            return heads.get("a").forward(x);
          };
      Lambda model = new Lambda(torch, function);
      if (registers) {
        model.register("parts", new ModuleList<>(torch, List.of(blocks, heads, shifts)));
      }
      Module compiled = torch.compile(model, QUICK);
      List<Runnable> changes =
          List.of(
              () -> {},
              () -> blocks.append(new Linear(torch, 2, 2)),
              () -> blocks.append(new Linear(torch, 2, 2)),
              () -> blocks.set(0, new Linear(torch, 2, 2)),
              () -> heads.put("a", new Linear(torch, 2, 2)),
              () -> shifts.append(torch.randn(2)),
              () -> shifts.append(torch.randn(2)));
      for (Runnable change : changes) {
        change.run();
        assertFollows(compiled, function);
      }
      assertThat(model.runs).isEqualTo(4 * changes.size());
    }
  }

  @Test
  @Tag("long")
  @MayLeak
  void stateMayBeKeptAtEachCall() {
    Tensor[] state = {torch.zeros(1), torch.zeros(1)};
    Value[] pair = {Value.of(torch.zeros(2)).call("chunk", Args.of(2))};
    Tensor weight = torch.zeros(1).requiresGrad_(true);
    List<UnaryOperator<Tensor>> counters =
        List.of(
            x -> state[0] = state[0].add(x).keep(),
            x -> {
              try (Tensor old = state[1]) {
                state[1] = old.add(x).keep();
              }
              return state[1].clone();
            },
            x -> {
              Tensor sum = pair[0].get(0).tensor().add(x);
              pair[0] = Value.of(sum.repeat(2)).call("chunk", Args.of(2)).keep();
              return sum;
            },
            x -> {
              weight.mul(x).sum().backward();
              return weight.grad().keep();
            });
    for (UnaryOperator<Tensor> counter : counters) {
      Module compiled = compile(counter);
      long before = graphs(torch);
      for (int i = 1; i <= 6; i++) {
        assertThat(compiled.forward(torch.ones(1)).item()).isEqualTo(i);
      }
      assertThat(graphs(torch) - before).isBetween(1L, 3L);
    }
  }

  @Test
  @Tag("long")
  @MayLeak
  void whatIsKeptAtItsFirstUseIsFollowed() {
    Tensor[] total = new Tensor[1];
    Lambda model =
        new Lambda(
            torch,
            x -> {
              if (total[0] == null || total[0].size(0) < x.size(0)) {
                if (total[0] != null) {
                  total[0].close();
                }
                total[0] = torch.zerosLike(x).keep();
              }
              return total[0].add_(x.mean()).mean();
            });
    Module compiled = torch.compile(model, QUICK);
    List<Double> totals = new ArrayList<>();
    for (long size : new long[] {1, 1, 1, 1, 2, 1, 1, 2, 2, 1}) {
      totals.add(compiled.forward(torch.ones(size)).item());
    }
    assertThat(totals).containsExactly(1.0, 2.0, 3.0, 4.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
  }

  @Test
  @Tag("long")
  void aPythonParentMayCallItSeveralTimesInOneCommand() {
    Lambda model = new Lambda(torch, x -> x.mul(2));
    Module twice =
        torch.call("models_by_name.Twice", Args.of(torch.compile(model, QUICK))).module();
    Module fourTimes = torch.call("models_by_name.Twice", Args.of(twice)).module();
    assertFollows(fourTimes, x -> x.mul(16));
    assertThat(model.runs).isEqualTo(16);
    assertThat(graphs(torch)).isEqualTo(1);
  }

  @Test
  @Tag("long")
  void aPythonModulesAttributesAreReadAtEachCall() {
    Module router = torch.call("models_by_name.Router", Args.of()).module();
    UnaryOperator<Tensor> function =
        x -> {
          Tensor out = router.forward(Args.of(x)).get("out").tensor();
          Value losses = router.attr("losses");
          out = out.add(router.attr("aux_loss").tensor()).add(losses.get(0).tensor());
          losses.call("clear", Args.of());
          assertThat(router.attr("nothing").asList()).isEmpty();
          return torch.call("torch.mul", Args.of(out, router.attr("scale"))).tensor().neg();
        };
    Module compiled = compile(function);
    Module reading = compile(x -> x.mul(router.attr("scale").asDouble()));
    assertFollows(compiled, function);
    assertFollows(reading, x -> x.mul(2));
    Value.of(router).setAttr("scale", 3.0);
    assertFollows(compiled, function);
    assertFollows(reading, x -> x.mul(3));
  }

  @Test
  @Tag("long")
  void aComputedWeightIsComputedAtEachCall() {
    Linear pruned = new Linear(torch, 2, 2);
    Linear normed = new Linear(torch, 2, 2);
    torch.call("models_by_name.compute_weights", Args.of(pruned, normed));
    for (Linear layer : List.of(pruned, normed)) {
      UnaryOperator<Tensor> function = x -> layer.forward(x).matmul(layer.weight());
      Module compiled = compile(function);
      Module returning = compile(x -> layer.weight());
      Optimizer sgd = new SGD(layer.parameters(), 0.1);
      for (int i = 0; i < 4; i++) {
        Tensor x = torch.randn(2);
        Tensor out = compiled.forward(x);
        assertClose(out, function.apply(x));
        assertClose(returning.forward(x), layer.weight());
        out.sum().backward();
        sgd.step();
      }
    }
  }

  @Test
  @Tag("long")
  void membersThatShareATensorMayPartLater() {
    Lambda holder = new Lambda(torch, x -> x);
    Tensor shared = torch.ones(2);
    Tensor first = holder.registerBuffer("first", shared);
    Tensor second = holder.registerBuffer("second", shared);
    List<UnaryOperator<Tensor>> functions =
        List.of(x -> x.mul(first).add(second).sub(shared), x -> first.sub(second).add(x));
    List<Module> compiled = functions.stream().map(this::compile).toList();
    for (int round = 0; round < 2; round++) {
      for (int i = 0; i < functions.size(); i++) {
        assertFollows(compiled.get(i), functions.get(i));
      }
      holder.to(DType.FLOAT64).to(DType.FLOAT32);
      first.add_(1);
      second.add_(5);
    }
    Module byName = compile(x -> x.add(holder.namedBuffers().get("first")));
    assertFollows(byName, x -> x.add(first));
    holder.registerBuffer("first", torch.randn(2));
    first.close();
    assertFollows(byName, x -> x.add(holder.namedBuffers().get("first")));
  }

  @Test
  @Tag("long")
  void aMemberThatIsNullIsNotTakenForClosed() {
    Linear layer = new Linear(torch, 2, 2, o -> o.bias(false));
    UnaryOperator<Tensor> function = x -> layer.bias() == null ? layer.weight().mv(x) : x;
    assertFollows(compile(function), function);
  }

  @Test
  @Tag("long")
  void aReplacedTensorModuleOrOptimizerIsFollowed() {
    for (boolean closes : new boolean[] {false, true}) {
      Tensor[] mask = {torch.ones(2)};
      Linear[] layer = {new Linear(torch, 2, 1)};
      Optimizer[] sgd = {new SGD(layer[0].parameters(), 0.25)};
      CompiledStep step =
          torch.compileStep(
              inputs -> {
                sgd[0].zeroGrad();
                layer[0].forward(inputs[0].mul(mask[0])).sum().backward();
                sgd[0].step();
                return mask[0];
              },
              QUICK);
      for (int round = 1; round <= 3; round++) {
        for (int i = 0; i < 4; i++) {
          Tensor expected = layer[0].weight().detach().sub(mask[0].mul(0.25 * round));
          assertClose(step.run(torch.ones(2)), mask[0]);
          assertClose(layer[0].weight(), expected);
        }
        if (closes) {
          mask[0].close();
          sgd[0].close();
        }
        mask[0] = torch.randn(2);
        layer[0] = round == 1 ? layer[0] : new Linear(torch, 2, 1);
        sgd[0] = new SGD(layer[0].parameters(), 0.25 * (round + 1));
      }
      mask[0].close();
      assertFails(ErrorCode.RELEASED_HANDLE, () -> step.run(torch.ones(2)));
    }
  }

  @Test
  @Tag("long")
  void aLeafMayBeBothAnInputAndCaptured() {
    Tensor anchor = torch.ones(2).requiresGrad_(true);
    Tensor other = torch.randn(2).requiresGrad_(true);
    for (UnaryOperator<Tensor> function :
        List.<UnaryOperator<Tensor>>of(x -> x.sub(anchor), x -> anchor)) {
      Lambda model = new Lambda(torch, function);
      Module compiled = torch.compile(model, QUICK);
      for (Tensor x : List.of(anchor, anchor, anchor, other, other, other, anchor, other)) {
        assertClose(compiled.forward(x), function.apply(x));
      }
    }
  }

  @Test
  @Tag("long")
  void theItemsOfAMixedContainerAreFollowed() {
    Module router = torch.call("models_by_name.Router", Args.of()).module();
    Module counting = compile(x -> x.mul(router.forward(Args.of(x)).asMap().get("count").asLong()));
    Module nested =
        compile(x -> x.mul(router.forward(Args.of(x)).asMap().get("sizes").get(0).asLong()));
    Module following =
        compile(
            x -> {
              Value options = router.attr("options").asMap().get("sizes");
              return x.mul(torch.call("torch.tensor", Args.of(options)).tensor());
            });
    for (Module compiled : List.of(counting, nested, following)) {
      assertFollows(compiled, x -> x.mul(7));
    }
    router.call("recount", Args.of(8));
    for (Module compiled : List.of(counting, nested, following)) {
      assertFollows(compiled, x -> x.mul(8));
    }
  }

  @Test
  @Tag("long")
  void aChangeOfRequiresGradIsFollowedOnTheCallersThread() {
    List<Thread> threads = new ArrayList<>();
    UnaryOperator<Tensor> function =
        x -> {
          threads.add(Thread.currentThread());
          return x.neg();
        };
    for (boolean requiresGrad : new boolean[] {false, true}) {
      Module compiled = compile(function);
      Tensor x = torch.ones(2).requiresGrad_(requiresGrad);
      for (int i = 0; i < 3; i++) {
        compiled.forward(x);
      }
      Tensor flipped = requiresGrad ? x.detach_() : x.requiresGrad_(true);
      assertThat(compiled.forward(flipped).requiresGrad()).isEqualTo(!requiresGrad);
    }
    assertThat(threads).hasSize(8).containsOnly(Thread.currentThread());
  }
}
