package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.nn.Functional;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Net;

class TransferTest extends AcceleratorTest {
  private static final int ROWS = 96;

  @Test
  void theBitsOfEveryDtypeGoToTheDeviceAndComeBack() {
    int tried = 0;
    for (DType dtype : dtypesOfThisPyTorch()) {
      if (dtype.name().startsWith("Q")) {
        continue;
      }
      // The larger one becomes a tensor's storage without a copy.
      for (int elements : new int[] {0, 6, 1 << 20}) {
        byte[] sent = new byte[elements * dtype.itemsize()];
        new Random(0).nextBytes(sent);
        for (int i = 0; dtype == DType.BOOL && i < elements; i++) {
          sent[i] = (byte) (sent[i] & 1);
        }
        try (Scope scope = torch.scope()) {
          Tensor there = torch.frombuffer(ByteBuffer.wrap(sent), dtype, elements).to(device);
          assertThat(List.of(there.device(), there.dtype())).containsExactly(device, dtype);
          ByteBuffer back = ByteBuffer.allocate(sent.length);
          there.copyTo(back);
          assertThat(Arrays.mismatch(back.array(), sent)).as("%s", dtype).isEqualTo(-1);
        }
      }
      tried++;
    }
    assertThat(tried).isGreaterThan(20);
  }

  @Test
  void aMoveKeepsWhatPyTorchsOwnKeeps() {
    needAccelerator();
    Tensor source = torch.arange(6).reshape(2, 3).toFloat();
    Tensor turned = source.t().to(device, DType.FLOAT64);
    Tensor spread = source.select(0, 1).expand(2, 3).to(turned);
    Tensor pinned = source.pinMemory();
    Tensor fromPinned = pinned.to(device);
    // A copy that is still under way must not see these.
    source.zero_();
    pinned.zero_();
    assertThat(turned.toDoubleArray()).containsExactly(0, 3, 1, 4, 2, 5);
    assertThat(turned.isContiguous()).isFalse();
    assertThat(spread.toDoubleArray()).containsExactly(3, 4, 5, 3, 4, 5);
    assertThat(fromPinned.toFloatArray()).containsExactly(0, 1, 2, 3, 4, 5);

    Tensor leaf = torch.ones(2).requiresGrad_(true);
    leaf.to(device).mul(3).sum().backward();
    assertThat(leaf.grad().toFloatArray()).containsExactly(3, 3);
  }

  @Test
  void everyUploadFollowsTheDefaultDeviceAlsoOnceItIsPlanned() {
    for (Device place : List.of(device, Device.CPU, device)) {
      torch.setDefaultDevice(place);
      for (int step = 0; step < 6; step++) {
        try (Scope scope = torch.scope()) {
          List<Tensor> uploads =
              List.of(
                  torch.tensor(new float[] {step, 1}),
                  torch.tensor(new long[][] {{step}, {1}}),
                  torch.tensor(new float[1 << 19]).add(1).narrow(0, 0, step + 1),
                  torch.tensor(step + 1.0));
          for (Tensor upload : uploads) {
            assertThat(upload.device()).isEqualTo(place);
            assertThat(upload.sum().item()).isEqualTo(step + 1);
          }
        }
      }
    }
  }

  @Test
  void aLoaderDeliversToTheDeviceWhateverItsSamplesAndItsBatches() {
    record Batch(Tensor values) {}
    Tensor onCpu = torch.arange(4);
    Dataset<List<?>> data = Dataset.of(4, i -> List.of(new float[] {i}, i, onCpu.get(i)));
    Consumer<DataLoader.Options> options = o -> o.batchSize(2).shuffle(true).device(device);
    try (var plain = DataLoader.of(torch, data, options);
        var own =
            DataLoader.of(torch, data, rows -> new Batch(torch.tensor(new int[2])), options)) {
      for (List<Tensor> batch : plain) {
        assertThat(batch).extracting(Tensor::device).containsExactly(device, device, device);
        assertThat(batch.get(1).equal(batch.get(2))).isTrue();
        assertThat(torch.tensor(new int[2]).device()).as("in the loop").isEqualTo(Device.CPU);
      }
      assertThat(own.iterator().next().values().device()).isEqualTo(device);
      torch.setDefaultDevice(device);
      assertThat(plain).hasSize(2);
    }
  }

  @Test
  void onlyAReadMakesTheWorkerWaitForTheDevice() {
    needAccelerator();
    Module net = new Net(torch).to(device);
    Optimizer adam = new Adam(net.parameters(), 1e-3);
    Dataset<List<?>> data = Dataset.of(ROWS, i -> List.of(new float[64], i % 10));
    Tensor total = torch.zeros(1).to(device);
    long before = probe(torch, "waits").asLong();
    try (var loader = DataLoader.of(torch, data, o -> o.batchSize(8).device(device))) {
      for (List<Tensor> batch : loader) {
        try (Scope step = torch.scope()) {
          Tensor noise = torch.tensor(new float[64]).to(device);
          Tensor loss = Functional.crossEntropy(net.forward(batch.get(0).add(noise)), batch.get(1));
          adam.zeroGrad();
          loss.backward();
          adam.step();
          total.add_(loss.detach());
          assertThat(noise.size(0)).isEqualTo(64);
        }
      }
    }
    torch.stats();
    assertFails(ErrorCode.PYTHON, () -> total.view(7).shape());
    assertThat(probe(torch, "waits").asLong()).isEqualTo(before);
    assertThat(total.item()).isPositive();
    assertThat(probe(torch, "waits").asLong()).isGreaterThan(before);
  }
}
