package torchbridge.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.SessionTest;

class TransferTest extends SessionTest {
  @Test
  void theSessionUsesTheLaneThatTheEnvironmentNames() {
    assertThat(torch.stats().lane()).isEqualTo(System.getenv("TORCHBRIDGE_LANE"));
  }

  @Test
  void eachKindOfArrayKeepsItsValuesAndGivesItsDtype() {
    float[] floats = {1.5f, -0f, Float.NaN, Float.MIN_VALUE};
    double[] doubles = {Math.PI, Double.NEGATIVE_INFINITY};
    long[] longs = {Long.MIN_VALUE, Long.MAX_VALUE};
    int[] ints = {Integer.MIN_VALUE, 3};
    short[] shorts = {-300, 300};
    byte[] bytes = {-128, 127};
    boolean[] booleans = {true, false, true};
    List<Tensor> tensors =
        List.of(
            torch.tensor(floats),
            torch.tensor(doubles),
            torch.tensor(longs),
            torch.tensor(ints),
            torch.tensor(shorts),
            torch.tensor(bytes),
            torch.tensor(booleans));

    assertThat(tensors)
        .extracting(tensor -> tensor.dtype().name())
        .containsExactly("FLOAT32", "FLOAT64", "INT64", "INT32", "INT16", "INT8", "BOOL");
    assertThat(tensors.get(0).toFloatArray()).isEqualTo(floats);
    assertThat(tensors.get(1).toDoubleArray()).isEqualTo(doubles);
    assertThat(tensors.get(2).toLongArray()).isEqualTo(longs);
    assertThat(tensors.get(3).toIntArray()).isEqualTo(ints);
    assertThat(tensors.get(4).toShortArray()).isEqualTo(shorts);
    assertThat(tensors.get(5).toByteArray()).isEqualTo(bytes);
    assertThat(tensors.get(6).toBooleanArray()).isEqualTo(booleans);
  }

  @Test
  void scalarsNestedArraysAndEmptyTensorsHaveTheirShapes() {
    assertThat(torch.tensor(2.5).shape()).isEmpty();
    assertThat(torch.tensor(2.5).dtype()).isEqualTo(DType.FLOAT32);
    assertThat(torch.tensor(7).toLongArray()).containsExactly(7);
    assertThat(torch.tensor(true).device()).isEqualTo(Device.CPU);
    Tensor nested = torch.tensor(new int[][][] {{{1, 2}, {3, 4}}, {{5, 6}, {7, 8}}});
    assertThat(nested.shape()).containsExactly(2, 2, 2);
    assertThat(nested.toIntArray()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    Tensor empty = torch.tensor(new float[0], 0, 3);
    assertThat(empty.size(-1)).isEqualTo(3);
    assertThat(empty.toFloatArray()).isEmpty();
  }

  @Test
  void viewsAreReadInRowMajorOrder() {
    Tensor matrix = torch.tensor(new float[] {1, 2, 3, 4, 5, 6}, 2, 3).requiresGrad_(true);
    assertThat(matrix.t().toFloatArray()).containsExactly(1, 4, 2, 5, 3, 6);
    assertThat(matrix.select(0, 1).toFloatArray()).containsExactly(4, 5, 6);
    assertThat(matrix.select(1, 2).narrow(0, 1, 1).toFloatArray()).containsExactly(6);
    assertThat(matrix.sum().expand(3).toDoubleArray()).containsExactly(21, 21, 21);
  }

  /** The sizes go inline, through shared memory, and on gRPC in chunks. */
  @ParameterizedTest
  @ValueSource(ints = {4, 5_000, 600_000})
  void theArrayMayBeOverwrittenAtOnce(int length) {
    float[] source = new float[length];
    List<Tensor> tensors = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      Arrays.fill(source, i);
      tensors.add(torch.tensor(source));
    }
    for (int i = 0; i < 20; i++) {
      assertThat(tensors.get(i).eq(i).sum().itemLong()).isEqualTo(length);
    }
  }

  /** The largest is more than the shared memory holds. */
  @ParameterizedTest
  @ValueSource(ints = {5, 64, 260})
  void largeTensorsArriveBothWays(int megabytes) {
    int[] data = new Random(megabytes).ints((long) megabytes << 18).toArray();
    long handles = settledHandles();
    try (Scope scope = torch.scope()) {
      Tensor tensor = torch.tensor(data);
      assertThat(tensor.sum().itemLong()).isEqualTo(Arrays.stream(data).asLongStream().sum());
      assertThat(Arrays.mismatch(tensor.toIntArray(), data)).isEqualTo(-1);
    }
    assertThat(liveHandles()).isEqualTo(handles);
  }

  @Test
  @Tag("long")
  void aStateDictOfFiveThousandTensorsArrives(@TempDir Path folder) {
    Module module = torch.call("torch.nn.Module", Args.of()).module();
    Map<String, Tensor> state = new LinkedHashMap<>();
    for (int i = 0; i < 5000; i++) {
      module.registerBuffer("b" + i, torch.zeros(3));
      state.put("b" + i, torch.tensor(new float[] {i, i, i}));
    }
    torch.save(state, folder.resolve("state.pt"));
    module.loadStateDict(torch.load(folder.resolve("state.pt")));

    Map<String, Tensor> loaded = module.stateDict();
    assertThat(List.copyOf(loaded.keySet())).isEqualTo(List.copyOf(state.keySet()));
    Tensor all = torch.stack(List.copyOf(loaded.values()));
    assertThat(all.select(1, 2).toLong().toLongArray()).isEqualTo(torch.arange(5000).toLongArray());
  }

  @Test
  void anArrayThatDoesNotFitItsShapeIsRefused() {
    ErrorCode code = ErrorCode.INVALID_ARGUMENT;
    assertFails(code, () -> torch.tensor(new float[5], 2, 3), "[2, 3]", "takes 6", "has 5");
    assertFails(code, () -> torch.tensor(new float[6], -2, -3), "[-2, -3]", "negative");
    assertFails(code, () -> torch.tensor(new byte[0], 1L << 32, 1L << 32), "has 0");
    assertFails(code, () -> torch.tensor(new float[][] {{1, 2}, {3}}), "data[1] has length 1");
    assertFails(code, () -> torch.tensor(new float[][] {{1}, null}), "data[1] must not be null");
    assertFails(code, () -> torch.tensor(new String[] {"1"}), "java.lang.String[]");
    assertFails(code, () -> torch.tensor((float[]) null), "'data'");
    assertThat(torch.ones(2).sum().item()).isEqualTo(2);
  }

  @Test
  void aReadWidensButNeverNarrows() {
    assertThat(torch.tensor(new byte[] {-1}).toByte().toIntArray()).containsExactly(255);
    assertThat(torch.tensor(1.5).toBfloat16().toFloatArray()).containsExactly(1.5f);
    ErrorCode code = ErrorCode.WRONG_TYPE;
    assertFails(code, () -> torch.tensor(new long[3]).toFloatArray(), "int64", "float32");
    assertFails(code, () -> torch.tensor(new double[3]).toFloatArray(), "float64", "float32");
    assertFails(code, () -> torch.tensor(new long[3]).toIntArray(), "int64", "int32");
    assertFails(code, () -> torch.tensor(1.5).itemLong(), "1.5");
    assertFails(code, () -> torch.tensor(Long.MAX_VALUE).item(), "9223372036854775807");
    assertFails(code, () -> torch.ones(2).item(), "one element", "[2]");
    assertThat(torch.tensor(Long.MAX_VALUE).itemLong()).isEqualTo(Long.MAX_VALUE);
  }
}
