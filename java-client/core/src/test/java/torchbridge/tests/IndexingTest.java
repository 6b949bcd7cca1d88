package torchbridge.tests;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.PYTHON;
import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.ELLIPSIS;
import static io.torchbridge.Index.NEW_AXIS;
import static io.torchbridge.Index.at;
import static io.torchbridge.Index.slice;
import static io.torchbridge.Index.sliceFrom;
import static io.torchbridge.Index.sliceUntil;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class IndexingTest extends SessionTest {
  private static final Oracle PYTORCH =
      new Oracle(
          """
          x = torch.arange(60).reshape(3, 4, 5)
          rows = torch.tensor([2, 0])
          for source in [
              "x[1]", "x[-1, 2, 3]", "x[:, -1]", "x[1:3, 2:]", "x[..., ::2]", "x[None, :-1]",
              "x[0, 1:4:2, None]", "x[x % 7 == 0]", "x[rows]", "x[rows, :, rows]", "x[()]",
              "x[[2, 2, 0]]", "x[:, [1, 3], [0, 4]]", "x[[True, False, True]]", "x[True]",
              "x[2:1]", "x[[[0, 1], [2, 0]],]",
          ]:
              show(source, eval(source))

          x[0] = 7
          x[:, 1, ::2] = torch.tensor([-1, -2, -3])
          x[x > 50] = 2**53 + 1
          x[rows, 3, rows] = torch.tensor([100, 200])
          x[1, 2][..., 1:] = True
          show("assigned", x)

          torch.manual_seed(0)
          x = torch.randn(50)
          for _ in range(300):
              noise = torch.randn(50)
              mask = noise > x
              x[mask] = x[mask] * 0.5 + noise[mask]
              x[x > 1.5] = -1.0
          show("masked loop", x)
          """);

  @Test
  void everyKindOfIndexReadsWhatPythonReads() {
    Tensor x = torch.arange(60).reshape(3, 4, 5);
    Tensor rows = torch.tensor(new long[] {2, 0});
    PYTORCH.assertSame("x[1]", x.get(1));
    PYTORCH.assertSame("x[-1, 2, 3]", x.get(-1, 2L, 3));
    PYTORCH.assertSame("x[:, -1]", x.get(ALL, -1));
    PYTORCH.assertSame("x[1:3, 2:]", x.get(slice(1, 3), sliceFrom(2)));
    PYTORCH.assertSame("x[..., ::2]", x.get(ELLIPSIS, ALL.step(2)));
    PYTORCH.assertSame("x[None, :-1]", x.get(NEW_AXIS, sliceUntil(-1)));
    PYTORCH.assertSame("x[0, 1:4:2, None]", x.get(at(0, slice(1, 4, 2)), NEW_AXIS));
    PYTORCH.assertSame("x[x % 7 == 0]", x.get(x.remainder(7).eq(0)));
    PYTORCH.assertSame("x[rows]", x.get(rows));
    PYTORCH.assertSame("x[rows, :, rows]", x.get(rows, ALL, rows));
    PYTORCH.assertSame("x[()]", x.get());
    PYTORCH.assertSame("x[[2, 2, 0]]", x.get(new int[] {2, 2, 0}));
    PYTORCH.assertSame("x[:, [1, 3], [0, 4]]", x.get(ALL, List.of(1, 3), new long[] {0, 4}));
    PYTORCH.assertSame("x[[True, False, True]]", x.get(new boolean[] {true, false, true}));
    PYTORCH.assertSame("x[True]", x.get(true));
    PYTORCH.assertSame("x[2:1]", x.get(slice(2, 1)));
    PYTORCH.assertSame("x[[[0, 1], [2, 0]],]", x.get(List.of(List.of(0, 1), List.of(2, 0))));
  }

  @Test
  void everyKindOfIndexAssignsWhatPythonAssigns() {
    Tensor x = torch.arange(60).reshape(3, 4, 5);
    Tensor rows = torch.tensor(new long[] {2, 0});
    x.set(0, 7);
    x.set(at(ALL, 1, ALL.step(2)), torch.tensor(new long[] {-1, -2, -3}));
    x.set(x.gt(50), (1L << 53) + 1);
    x.set(at(rows, 3, rows), torch.tensor(new long[] {100, 200}));
    x.get(1, 2).set(at(ELLIPSIS, sliceFrom(1)), true);
    PYTORCH.assertSame("assigned", x);
  }

  @Test
  void aComplexNumberCanBeAssigned() {
    Tensor z = torch.zeros(2).to(DType.COMPLEX64);
    z.set(1, new Complex(1, -2));
    assertThat(z.toComplexArray()).containsExactly(new Complex(0, 0), new Complex(1, -2));
  }

  @Test
  void aLoopThroughMasksGivesPythonsValuesAndNeverGrowsAndWaitsOnce() {
    torch.manualSeed(0);
    Tensor x = torch.randn(50);
    settledHandles();
    var before = torch.stats();
    for (int i = 0; i < 300; i++) {
      try (Scope step = torch.scope()) {
        Tensor noise = torch.randn(50);
        Tensor mask = noise.gt(x);
        x.set(mask, x.get(mask).mul(0.5).add(noise.get(mask)));
        x.set(x.gt(1.5), -1.0);
      }
    }
    var after = torch.stats();
    assertThat(after.liveHandles()).isEqualTo(before.liveHandles());
    assertThat(after.liveBytes()).isEqualTo(before.liveBytes());
    assertThat(after.roundTrips()).isEqualTo(before.roundTrips() + 1);
    PYTORCH.assertSame("masked loop", x);
  }

  @Test
  void gradientsFlowThroughReadsAndAssignments() {
    Tensor x = torch.tensor(new float[] {1, 2, 3}).requiresGrad_(true);
    Tensor y = x.mul(2);
    y.set(0, x.get(2).mul(10));
    y.sum().backward();
    assertThat(x.grad().toFloatArray()).containsExactly(0, 2, 12);
  }

  @Test
  void whatIsNoIndexIsRefusedAtOnce() {
    Tensor x = torch.zeros(2, 2);
    assertFails(INVALID_ARGUMENT, () -> x.get(0, 1.5), "index 1", "Double");
    assertFails(INVALID_ARGUMENT, () -> x.get("1:2"), "index 0", "String");
    assertFails(INVALID_ARGUMENT, () -> x.get(new float[] {0}), "index 0", "float[]");
    assertFails(INVALID_ARGUMENT, () -> x.get(0, null), "index 1", "NEW_AXIS");
    assertFails(INVALID_ARGUMENT, () -> x.set(null, 1), "index 0", "NEW_AXIS");
    assertFails(INVALID_ARGUMENT, () -> x.set(0, (Tensor) null), "'value'");
    assertFails(INVALID_ARGUMENT, () -> ALL.step(-1), "-1", "flip");
    assertFails(INVALID_ARGUMENT, () -> ELLIPSIS.step(2), "only a slice");
  }

  @Test
  void anIndexOutOfRangeFailsAtTheLineThatUsedIt() {
    Tensor x = torch.zeros(2, 2);
    int line = new Throwable().getStackTrace()[0].getLineNumber() + 1;
    x.set(at(0, 5), 1.0);
    TorchException thrown = assertFails(PYTHON, torch::sync, "index 5 is out of bounds");
    assertThat(thrown.pythonType()).isEqualTo("IndexError");
    assertThat(thrown.getStackTrace()[0].getLineNumber()).isEqualTo(line);
  }

  @Test
  void aNumberThatTheDtypeCannotHoldIsRefused() {
    Tensor bytes = torch.tensor(new byte[] {1});
    bytes.set(0, 300);
    assertFails(PYTHON, torch::sync, "overflow");
    assertThat(bytes.toByteArray()).containsExactly(1);
  }

  @Test
  void anArrayOfIndicesSelectsTheSameForReadingAndAssigning() {
    Object[] rowsAndColumns = new long[][] {{0, 1}, {1, 0}};
    Tensor x = torch.arange(6).reshape(3, 2);
    assertThat(x.get(rowsAndColumns).toLongArray()).containsExactly(1, 2);
    x.set(rowsAndColumns, -1);
    assertThat(x.toLongArray()).containsExactly(0, -1, -1, 3, 4, 5);
  }
}
