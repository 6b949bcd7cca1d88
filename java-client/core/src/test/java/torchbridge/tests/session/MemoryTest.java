package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.Processes.eventually;
import static torchbridge.tests.support.Processes.residentBytes;

import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

class MemoryTest extends SessionTest {
  private static final long MEGABYTE = 1 << 20;

  @Test
  @Timeout(400)
  @Tag("long")
  void twentyThousandStepsLeaveHandlesAndMemoryLevel() throws IOException {
    torch.setNumThreads(1);
    Net net = new Net(torch);
    Optimizer sgd = new SGD(net.parameters(), 1e-3);
    long handles = settledHandles();
    long worker = torch.stats().workerPid();
    long resident = 0;
    long heap = 0;
    for (int step = 0; step < 20_000; step++) {
      Net.step(net, sgd, 64);
      assertThat(liveHandles()).isEqualTo(handles);
      if (step == 2_000) {
        resident = residentBytes(worker);
        heap = usedHeap();
      }
    }
    assertThat(residentBytes(worker) - resident).isLessThan(4 * MEGABYTE);
    assertThat(usedHeap() - heap).isLessThan(2 * MEGABYTE);
  }

  private static long usedHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  @Test
  void aTotalMadeOutsideSurvivesEveryStepsScope() {
    Tensor running = torch.zeros(1);
    for (int step = 1; step <= 10; step++) {
      try (Scope scope = torch.scope()) {
        Tensor loss = torch.ones(step).requiresGrad_(true).sum();
        assertThat(running.add_(loss.detach())).isSameAs(running);
      }
    }
    assertThat(running.item()).isEqualTo(55);
    assertThat(liveHandles()).isEqualTo(1);
  }

  @Test
  void escapeReachesTheEnclosingScopeAndKeepLeavesThemAll() {
    Tensor escaped;
    Tensor kept;
    try (Scope outer = torch.scope()) {
      Tensor operand = torch.ones(1);
      Tensor derived;
      try (Scope inner = torch.scope()) {
        derived = operand.add(1);
        escaped = inner.escape(operand.add(2));
        kept = inner.escape(operand.add(3).keep());
      }
      assertFails(ErrorCode.RELEASED_HANDLE, derived::item, "scope closed", "MemoryTest.java:");
      assertThat(escaped.item()).isEqualTo(3);
    }
    assertFails(ErrorCode.RELEASED_HANDLE, escaped::relu, "scope closed");
    assertThat(kept.item()).isEqualTo(4);
    assertThat(liveHandles()).isEqualTo(1);
    kept.close();
    kept.close();
    assertThat(kept.toString()).contains("released by close()");
    assertThat(liveHandles()).isZero();
  }

  @Test
  void whatAScopesLambdaReturnsEscapes() {
    List<Tensor> pair = torch.scope(() -> List.of(torch.ones(1).add(1), torch.ones(1).add(2)));
    assertThat(liveHandles()).isEqualTo(2);
    assertThat(pair).extracting(Tensor::item).containsExactly(2.0, 3.0);
  }

  @Test
  void modulesAndParametersOutliveAScopeButGradientsAndStateDoNot() {
    Net net;
    List<Tensor> parameters;
    Map<String, Tensor> state;
    Tensor gradient;
    try (Scope scope = torch.scope()) {
      net = new Net(torch);
      parameters = net.parameters();
      net.forward(torch.ones(64)).sum().backward();
      state = net.stateDict();
      gradient = parameters.get(3).grad();
    }
    assertFails(ErrorCode.RELEASED_HANDLE, gradient::shape);
    assertFails(ErrorCode.RELEASED_HANDLE, state.get("out.bias")::shape);
    assertThat(torch.scope(() -> parameters.get(3).grad().sum().item())).isEqualTo(10);
    assertThat(torch.stats().liveBytes()).isEqualTo(2L * 4 * (64 * 128 + 128 + 128 * 10 + 10));

    net.close();
    assertFails(ErrorCode.RELEASED_HANDLE, parameters.get(0)::shape, "close()");
    assertFails(ErrorCode.RELEASED_HANDLE, net::eval, "close()");
    assertThat(liveHandles()).isZero();
  }

  @Test
  void collectingTheLayersReferencesChangesNothing() throws InterruptedException {
    Module model = new Sequential(torch, new Net(torch), new ReLU(torch), new Linear(torch, 10, 2));
    Module bare = new Sequential(torch, new Linear(torch, 2, 2));
    Tensor weight = new Linear(torch, 3, 3).parameters().get(0);
    Tensor x = torch.randn(4, 64);
    float[] output = torch.scope(() -> bare.forward(model.forward(x)).toFloatArray());
    float[] weights = weight.toFloatArray();

    eventually(
        "only the two models, their six layers and the two tensors are left",
        () -> {
          System.gc();
          return liveHandles() == 10;
        });

    assertThat(bare.forward(model.forward(x)).toFloatArray()).isEqualTo(output);
    assertThat(weight.toFloatArray()).isEqualTo(weights);
    assertThat(model.parameters()).hasSize(6);
  }

  @Test
  void aProgramWithNoScopesStaysBounded() throws IOException {
    long worker = torch.stats().workerPid();
    long start = residentBytes(worker);
    long peak = 0;
    Tensor x = torch.zeros(2 * MEGABYTE);
    // 8 MB each, and 4 GB in all.
    for (int i = 0; i < 500; i++) {
      x = x.add(1);
      peak = Math.max(peak, residentBytes(worker));
    }
    assertThat(x.max().item()).isEqualTo(500);
    assertThat(peak - start).isLessThan(1024 * MEGABYTE);
  }
}
