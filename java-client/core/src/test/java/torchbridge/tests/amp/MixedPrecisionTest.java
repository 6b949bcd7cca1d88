package torchbridge.tests.amp;

import static io.torchbridge.Device.CPU;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.PYTHON;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class MixedPrecisionTest extends SessionTest {
  @Test
  void autocastHoldsForItsBlockAndItsThread() {
    Tensor x = torch.ones(2, 2);
    Supplier<DType> product = () -> x.matmul(x).dtype();
    try (Mode outer = torch.autocast(CPU)) {
      assertThat(product.get()).isEqualTo(DType.BFLOAT16);
      assertThat(CompletableFuture.supplyAsync(product).join()).isEqualTo(DType.FLOAT32);
      assertThat(torch.autocast(CPU, DType.FLOAT16, product)).isEqualTo(DType.FLOAT16);
      try (Mode off = torch.autocast(CPU, false)) {
        assertThat(product.get()).isEqualTo(DType.FLOAT32);
      }
      assertThat(product.get()).isEqualTo(DType.BFLOAT16);
    }
    assertThat(product.get()).isEqualTo(DType.FLOAT32);
    assertFails(INVALID_ARGUMENT, () -> torch.autocast(CPU, null, product), "'dtype'");
  }

  @Test
  void anInfiniteGradientSkipsTheStepAndHalvesTheScale() {
    Tensor weight = torch.ones(1, 1).requiresGrad_(true);
    Optimizer sgd = new SGD(List.of(weight), 0.25);
    GradScaler scaler = new GradScaler(torch, CPU);
    Runnable step =
        () -> {
          sgd.zeroGrad();
          Tensor loss = torch.autocast(CPU, DType.FLOAT16, () -> weight.matmul(torch.ones(1, 1)));
          scaler.scale(loss).backward();
          scaler.step(sgd);
          scaler.update();
        };

    // The first scale, 65536, is just past the largest float16.
    step.run();
    assertThat(weight.grad().item()).isInfinite();
    assertThat(weight.item()).isEqualTo(1);
    assertThat(scaler.getScale()).isEqualTo(32768);

    step.run();
    assertThat(weight.item()).isEqualTo(0.75);
    assertThat(scaler.getScale()).isEqualTo(32768);
  }

  @Test
  void scaledAndClippedTrainingEqualsPythonsAndWaitsOnce() {
    Oracle pytorch =
        new Oracle(
            """
            torch.manual_seed(0)
            net = nn.Sequential(nn.Linear(64, 128), nn.ReLU(), nn.Linear(128, 10))
            sgd = torch.optim.SGD(net.parameters(), 0.1)
            scaler = torch.amp.GradScaler(
                "cpu", init_scale=2.0**22, growth_factor=3, backoff_factor=0.25, growth_interval=3)
            for _ in range(12):
                with torch.autocast("cpu", torch.float16):
                    loss = net(torch.randn(4, 64)).square().sum()
                sgd.zero_grad()
                scaler.scale(loss).backward()
                scaler.unscale_(sgd)
                nn.utils.clip_grad_norm_(net.parameters(), 1.0)
                scaler.step(sgd)
                scaler.update()
            show("weight", net[2].weight)
            show("scale", scaler.get_scale())
            """);
    torch.manualSeed(0);
    Module net =
        new Sequential(
            torch, new Linear(torch, 64, 128), new ReLU(torch), new Linear(torch, 128, 10));
    List<Tensor> parameters = net.parameters();
    Optimizer sgd = new SGD(parameters, 0.1);
    GradScaler scaler =
        new GradScaler(
            torch,
            CPU,
            o -> o.initScale(1 << 22).growthFactor(3).backoffFactor(0.25).growthInterval(3));
    Tensor before = parameters.get(2).clone();
    long roundTrips = torch.stats().roundTrips();
    for (int step = 0; step < 12; step++) {
      try (Scope scope = torch.scope()) {
        Tensor loss =
            torch.autocast(
                CPU, DType.FLOAT16, () -> net.forward(torch.randn(4, 64)).square().sum());
        sgd.zeroGrad();
        scaler.scale(loss).backward();
        scaler.unscale_(sgd);
        NnUtils.clipGradNorm_(parameters, 1.0);
        scaler.step(sgd);
        scaler.update();
      }
    }
    assertThat(torch.stats().roundTrips()).isEqualTo(roundTrips + 1);
    assertThat(parameters.get(2).equal(before)).isFalse();
    pytorch.assertSame("weight", parameters.get(2));
    pytorch.assertSame("scale", torch.tensor(scaler.getScale()));
  }

  @Test
  void aScalersStateCarriesOverAndADisabledOneScalesNothing() {
    GradScaler first = new GradScaler(torch, CPU);
    first.scale(torch.ones(1));
    first.update(8);
    GradScaler second = new GradScaler(torch, CPU);
    second.loadStateDict(first.stateDict());
    assertThat(second.scale(torch.ones(1)).item()).isEqualTo(8);

    GradScaler disabled = new GradScaler(torch, CPU, o -> o.enabled(false));
    assertThat(disabled.isEnabled()).isFalse();
    assertThat(disabled.scale(torch.ones(1)).item()).isEqualTo(1);
  }

  @Test
  void aWrongOptionFailsWithPyTorchsReason() {
    assertFails(
        PYTHON,
        () -> new GradScaler(torch, CPU, o -> o.growthFactor(0.5)).getScale(),
        "growth factor");
  }
}
