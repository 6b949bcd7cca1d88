package torchbridge.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TensorBuffer;
import io.torchbridge.Torch;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.Fsdp;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.NotPortable;

/** Large uploads stay in the shared memory that they came by. */
@Tag("no-lane")
class SharedStorageTest {
  private static final int LENGTH = 300_001;

  private static Torch torch;
  private Scope scope;

  @BeforeAll
  static void start() {
    torch = Torch.start();
  }

  @AfterAll
  static void stop() {
    torch.close();
  }

  @BeforeEach
  @SuppressWarnings("MustBeClosedChecker")
  void openScope() {
    scope = torch.scope();
  }

  @AfterEach
  void closeScope() {
    scope.close();
    // A storage that died in the next test would move the addresses that it expects.
    torch.call("gc.collect", Args.of()).close();
    torch.sync();
  }

  private static Tensor upload(float value) {
    float[] data = new float[LENGTH];
    Arrays.fill(data, value);
    return torch.tensor(data);
  }

  private static void python(String code, Tensor x) {
    torch.call("builtins.exec", Args.of("import torch\n" + code, Map.of("x", x))).close();
    torch.sync();
  }

  private static long address(Tensor x) {
    return torch.call("torch.Tensor.data_ptr", Args.of(x)).asLong();
  }

  private static boolean isShared(Tensor x) {
    String code =
        "any('memfd:torchbridge' in line and int(line.split('-')[0], 16) <= at"
            + " < int(line.split()[0].split('-')[1], 16) for line in open('/proc/self/maps'))";
    return torch.call("builtins.eval", Args.of(code, Map.of("at", address(x)))).asBoolean();
  }

  private static void assertAll(Tensor x, double value) {
    assertThat(x.eq(value).all().itemBoolean()).isTrue();
  }

  @Test
  @NotPortable
  void aLargeArrayIsNotCopiedAgainAndALentBufferNotAtAll() {
    assertThat(isShared(upload(1))).isTrue();
    assertThat(isShared(torch.tensor(new float[5_000]))).isFalse();
    try (TensorBuffer buffer = TensorBuffer.allocate(torch, DType.FLOAT32, LENGTH)) {
      ByteBuffer view = buffer.bytes();
      buffer.toTensor().fill_(7);
      torch.sync();
      assertThat(view.getFloat(4 * (LENGTH - 1))).isEqualTo(7);
    }
  }

  @Test
  @NotPortable
  void theMemoryIsReusedOnlyOnceViewsAndGraphsAreGone() {
    Tensor viewed = upload(1);
    Tensor saved = upload(2);
    List<Long> addresses = List.of(address(viewed), address(saved));
    Tensor view = viewed.narrow(0, 5, 10);
    Tensor weight = torch.ones(LENGTH).requiresGrad_(true);
    Tensor loss = weight.dot(saved);
    viewed.close();
    saved.close();
    torch.sync();

    assertThat(address(upload(3))).isNotIn(addresses);
    loss.backward();
    assertAll(view, 1);
    assertAll(weight.grad(), 2);
    view.close();
    torch.sync();
    assertThat(List.of(address(upload(4)), address(upload(5)))).isEqualTo(addresses);
  }

  @Test
  @NotPortable
  void aDiscardedUploadAndAnUnusedBufferGiveTheirMemoryBack() {
    Tensor first = upload(1);
    long address = address(first);
    first.close();
    torch.sync();
    Tensor unused = torch.ones(2).add(torch.ones(3));
    unused = upload(2);
    assertFails(ErrorCode.PYTHON, torch::sync);
    try (TensorBuffer buffer = TensorBuffer.allocate(torch, DType.FLOAT32, LENGTH)) {
      buffer.bytes().putFloat(1);
    }
    assertThat(address(upload(3))).isEqualTo(address);
  }

  @Test
  @NotPortable
  void aResizeMovesTheStorageWithItsViewsAndGivesTheMemoryBack() {
    Tensor x = upload(1);
    long address = address(x);
    Tensor view = x.narrow(0, 0, LENGTH);
    x.resize_(2L * LENGTH).narrow(0, LENGTH, LENGTH).fill_(1);
    x.add_(1);
    torch.sync();

    assertThat(address(upload(5))).isEqualTo(address);
    assertAll(x, 2);
    assertAll(view, 2);
  }

  @Test
  void itActsAsAnyTensorDoes(@TempDir Path folder) {
    torch.save(upload(1), folder.resolve("x.pt"));
    assertAll(torch.load(folder.resolve("x.pt")).tensor(), 1);
    for (String code :
        List.of(
            "assert x._base is None and x.is_leaf and not x.is_shared() and x.data_ptr() % 64 == 0",
            "x.untyped_storage().resize_(0); x.untyped_storage().resize_(4 * len(x)); x.fill_(1)",
            "assert x.share_memory_().is_shared()",
            "x.set_(x.untyped_storage(), 0, (2 * len(x),)).fill_(1)",
            "import copy; copy.deepcopy(x).add_(1)",
            "assert x.numpy().min() == 1",
            "torch.nn.Parameter(x).square().sum().backward()")) {
      Tensor x = upload(1);
      python(code, x);
      assertAll(upload(2), 2);
      assertAll(x, 1);
    }
  }

  @Test
  @NotPortable
  void aForkedLoaderHasACopyOfItsOwn() {
    Tensor x = upload(1);
    long address = address(x);
    python(
        """
        class Rows:
            def __len__(self): return 1
            def __getitem__(self, index):
                changed.wait()
                return x.add_(1).max()
        context = torch.multiprocessing.get_context("fork")
        changed = context.Event()
        batches = iter(torch.utils.data.DataLoader(Rows(), num_workers=1, multiprocessing_context=context))
        x.fill_(5)
        changed.set()
        assert [batch.item() for batch in batches] == [2]
        globals().clear()
        """,
        x);
    assertAll(x, 5);
    assertThat(address(x)).isEqualTo(address);

    x.close();
    torch.sync();
    Tensor next = upload(3);
    assertThat(address(next)).isEqualTo(address);
    assertAll(next, 3);
  }

  @Test
  void aChildThatDropsItsCopyFreesNoPageOfTheParents() {
    // Longer than the other tests' tensors together, since only pages in their first use are freed.
    float[] threes = new float[30 * LENGTH];
    Arrays.fill(threes, 3);
    Tensor x = torch.tensor(threes);
    long address = address(x);
    String code =
        """
        import os
        (go, tell), child = os.pipe(), os.fork()
        if child == 0:
            try:
                os.close(tell)
                os.read(go, 1)
                x.untyped_storage().resize_(0)
            finally:
                os._exit(0)
        os.close(go)
        os.environ["TEST_CHILD"] = f"{tell} {child}"
        """;
    python(code, x);
    x.close();
    torch.sync();
    Tensor next = torch.tensor(threes);
    python(
        """
        import os
        tell, child = map(int, os.environ.pop("TEST_CHILD").split())
        os.close(tell)
        os.waitpid(child, 0)
        """,
        next);

    assertThat(address(next)).isEqualTo(address);
    assertAll(next, 3);
  }

  @Test
  @Tag("long")
  void fsdpTrainsAnUploadedParameter() {
    final class Scale extends Module {
      final Tensor weight;

      Scale() {
        super(torch);
        weight = registerParameter("weight", upload(1));
      }

      @Override
      protected Tensor compute(Tensor x) {
        return weight.mul(x);
      }
    }
    Module model = Fsdp.fullyShard(new Scale(), DeviceMesh.of(torch.distributed().init()));
    Optimizer sgd = new SGD(model.parameters(), 0.25);
    for (int step = 0; step < 2; step++) {
      sgd.zeroGrad();
      model.forward(upload(3)).sum().backward();
      sgd.step();
    }
    assertAll(Fsdp.fullStateDict(model).get("weight"), -0.5);
    sgd.close();
    model.close();
  }

  @Test
  @Tag("long")
  void uploadsGoOnOnceLiveTensorsFillTheMemory() {
    byte[] data = new byte[100 << 20];
    List<Tensor> tensors = new ArrayList<>();
    for (int i = 0; i < 7; i++) {
      Arrays.fill(data, (byte) i);
      tensors.add(torch.tensor(data));
    }
    assertThat(tensors.stream().map(SharedStorageTest::isShared))
        .containsExactly(true, true, true, true, true, false, false);
    for (int i = 0; i < 7; i++) {
      assertAll(tensors.get(i), i);
    }
  }
}
