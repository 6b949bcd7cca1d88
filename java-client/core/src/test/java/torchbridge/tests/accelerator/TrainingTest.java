package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.torchbridge.CompileOptions;
import io.torchbridge.DType;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.data.DataLoader;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import io.torchbridge.profiler.EventAverage;
import io.torchbridge.profiler.Profile;
import io.torchbridge.training.Epoch;
import io.torchbridge.training.Trainer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Compiling;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Oracle;

class TrainingTest extends AcceleratorTest {
  private static final int STEPS = 8;

  private static final String TWIN =
      """
      device = "%s"
      torch.manual_seed(0)
      net = nn.Sequential(nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 10)).to(device)
      adam = torch.optim.Adam(net.parameters(), 1e-2)
      dtype, scaled = %s, %s
      scaler = torch.amp.GradScaler(torch.device(device).type, enabled=scaled)
      for step in range(%d):
          x = torch.randn(32, 64).to(device)
          with torch.autocast(torch.device(device).type, dtype, enabled=dtype is not None):
              logits = net(x)
          loss = nn.functional.cross_entropy(logits.float(), x[:, :10].argmax(1))
          adam.zero_grad()
          scaler.scale(loss).backward()
          scaler.step(adam)
          scaler.update()
      show("weights", torch.cat([one.flatten() for one in net.parameters()]))
      """;

  @Test
  void aTrainerFindsTheDeviceAndGivesThePlainLoopsWeights() {
    Tensor x = torch.randn(40, 64);
    var data = DataLoader.of(List.of(x, x.narrow(1, 0, 10).argmax(1)), o -> o.batchSize(8));
    torch.manualSeed(1);
    Net trained = new Net(torch);
    torch.manualSeed(1);
    Module plain = new Net(torch).to(device);
    Optimizer adam = new Adam(plain.parameters(), 1e-2);
    double total = 0;
    for (List<Tensor> batch : data) {
      Tensor loss =
          Functional.crossEntropy(plain.forward(batch.get(0).to(device)), batch.get(1).to(device));
      adam.zeroGrad();
      loss.backward();
      adam.step();
      total += loss.item();
    }

    List<Epoch> epochs =
        Trainer.of(trained, p -> new Adam(p, 1e-2), Functional::crossEntropy, o -> o.progress(null))
            .fit(data, data);

    assertThat(weightsOf(trained).device()).isEqualTo(device);
    assertClose(weightsOf(trained), weightsOf(plain));
    assertThat(epochs.get(0).trainingLoss()).isCloseTo(total / 5, within(1e-5));
  }

  private Tensor train(Module net, DType precision, UnaryOperator<Tensor> forward) {
    Optimizer adam = new Adam(net.parameters(), 1e-2);
    GradScaler scaler = new GradScaler(torch, device, o -> o.enabled(precision == DType.FLOAT16));
    for (int step = 0; step < STEPS; step++) {
      try (Scope scope = torch.scope()) {
        Tensor x = torch.tensor(torch.randn(32, 64).toFloatArray(), 32, 64).to(device);
        Tensor logits =
            precision == null
                ? forward.apply(x)
                : torch.autocast(device, precision, () -> forward.apply(x));
        assertThat(logits.dtype()).isEqualTo(precision == null ? DType.FLOAT32 : precision);
        adam.zeroGrad();
        scaler.scale(loss(logits.toFloat(), x)).backward();
        scaler.step(adam);
        scaler.update();
      }
    }
    return weightsOf(net);
  }

  private static Tensor loss(Tensor logits, Tensor x) {
    return Functional.crossEntropy(logits, x.narrow(1, 0, 10).argmax(1));
  }

  private Module net() {
    torch.manualSeed(0);
    return new Net(torch).to(device);
  }

  @ParameterizedTest
  @ValueSource(strings = {"None", "torch.bfloat16", "torch.float16"})
  void aJavaModuleTrainsToPythonsWeightsWithAndWithoutCheckpointing(String dtype) {
    DType precision =
        dtype.equals("None") ? null : DType.valueOf(dtype.substring(6).toUpperCase(Locale.ROOT));
    String scaled = precision == DType.FLOAT16 ? "True" : "False";
    Oracle python = new Oracle(TWIN.formatted(device, dtype, scaled, STEPS));

    Module plain = net();
    python.assertSame("weights", train(plain, precision, plain::forward));
    Module recomputed = net();
    python.assertSame(
        "weights", train(recomputed, precision, x -> torch.autograd().checkpoint(recomputed, x)));
  }

  @Test
  void aSteadyStepIsSentAsAPlan() {
    Module net = net();
    Optimizer adam = new Adam(net.parameters(), 1e-2);
    List<Long> sent = new ArrayList<>();
    for (int step = 0; step < STEPS; step++) {
      long before = torch.stats().bytesSent();
      try (Scope scope = torch.scope()) {
        Tensor x = torch.tensor(new float[32 * 64], 32, 64).to(device);
        Tensor loss = loss(net.forward(x), x);
        adam.zeroGrad();
        loss.backward();
        adam.step();
        assertThat(loss.item()).isPositive();
      }
      sent.add(torch.stats().bytesSent() - before);
    }
    assertThat(Collections.min(sent)).as("%s", sent).isLessThan(sent.get(0) / 4);
  }

  @Test
  void aCompiledStepLearnsWhatTheEagerOneDoes() {
    // Inductor writes no code for the stand-in.
    assertCompiledStepLearns(o -> o.backend(KIND.equals("standin") ? "aot_eager" : "inductor"));
  }

  @Test
  void soDoesOneThatAsksForCudaGraphs() {
    needCuda();
    assertCompiledStepLearns(o -> o.mode("reduce-overhead"));
  }

  private void assertCompiledStepLearns(Consumer<CompileOptions> options) {
    List<Tensor> weights = new ArrayList<>();
    for (boolean compiles : new boolean[] {false, true}) {
      Module net = net();
      Optimizer sgd = new SGD(net.parameters(), 0.1);
      Function<Tensor[], Tensor> step =
          inputs -> {
            Tensor x = inputs[0].to(torch.accelerator());
            Tensor loss = loss(net.forward(x), x);
            sgd.zeroGrad();
            loss.backward();
            sgd.step();
            return loss;
          };
      Function<Tensor[], Tensor> run = compiles ? torch.compileStep(step, options)::run : step;
      for (int i = 0; i < STEPS; i++) {
        try (Scope scope = torch.scope()) {
          assertThat(run.apply(new Tensor[] {torch.randn(32, 64)}).device()).isEqualTo(device);
        }
      }
      weights.add(weightsOf(net));
    }
    assertClose(weights.get(1), weights.get(0));
    assertThat(Compiling.graphs(torch)).isPositive();
  }

  @Test
  void theProfilerSeesTheOpsAndOnAGpuTheirKernels() {
    Tensor x = torch.randn(512, 512).to(device);
    Profile profile = torch.profiler().profile(() -> x.matmul(x).sum().item());
    EventAverage product =
        profile.keyAverages().stream()
            .filter(event -> event.name().equals("aten::mm"))
            .findFirst()
            .orElseThrow();
    assertThat(KIND.equals("cuda") ? product.deviceTime() : product.cpuTime()).isPositive();
  }
}
