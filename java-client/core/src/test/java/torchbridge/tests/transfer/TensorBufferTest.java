package torchbridge.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TensorBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.SessionTest;

class TensorBufferTest extends SessionTest {
  /** The sizes go inline, are copied out of shared memory, and stay in it. */
  @ParameterizedTest
  @ValueSource(ints = {0, 3, 5_000, 300_001})
  void whatIsWrittenArrivesWhileOtherUploadsGoOn(int rows) {
    int[] data = new Random(rows).ints(2L * rows).toArray();
    Tensor tensor;
    try (TensorBuffer buffer = TensorBuffer.allocate(torch, DType.INT32, rows, 2)) {
      IntBuffer view = buffer.bytes().asIntBuffer().put(data);
      assertThat(view.remaining()).isZero();
      torch.tensor(new int[data.length]).close();
      tensor = buffer.toTensor();
    }
    torch.sync();
    torch.tensor(new int[data.length]).close();

    assertThat(tensor.shape()).containsExactly(rows, 2);
    assertThat(Arrays.mismatch(tensor.toIntArray(), data)).isEqualTo(-1);
  }

  @Test
  void aBufferMakesOneTensor() {
    try (TensorBuffer used = TensorBuffer.allocate(torch, DType.FLOAT64);
        TensorBuffer closed = TensorBuffer.allocate(torch, DType.UINT8, 1 << 20)) {
      used.bytes().putDouble(2.5);
      assertThat(used.toTensor().item()).isEqualTo(2.5);
      closed.close();

      ErrorCode code = ErrorCode.RELEASED_HANDLE;
      assertFails(code, used::toTensor, "by toTensor()", "TensorBufferTest.java");
      assertFails(code, closed::bytes, "by close()", "TensorBufferTest.java");
    }
  }

  @Test
  @SuppressWarnings("MustBeClosedChecker")
  void aBadShapeIsRefused() {
    ErrorCode code = ErrorCode.INVALID_ARGUMENT;
    assertFails(code, () -> TensorBuffer.allocate(torch, DType.INT8, 2, -1), "negative");
    assertFails(code, () -> TensorBuffer.allocate(torch, DType.INT32, 1 << 29), "2147483648 bytes");
    assertFails(code, () -> TensorBuffer.allocate(torch, DType.INT8, 1L << 32, 1L << 32), "bytes");
    assertFails(code, () -> TensorBuffer.allocate(torch, null, 1), "'dtype'");
    assertFails(code, () -> TensorBuffer.allocate(null, DType.INT8, 1), "'torch'");
  }

  @Test
  void aViewIsSafeToTouchAfterTheSessionAndTheBufferHaveClosed() {
    byte[] ones = new byte[1 << 20];
    Arrays.fill(ones, (byte) 1);
    ByteBuffer view;
    try (TensorBuffer buffer = TensorBuffer.allocate(torch, DType.UINT8, ones.length)) {
      view = buffer.bytes().put(0, ones);
      torch.close();
      assertThat(view.get(ones.length - 1)).isEqualTo((byte) 1);
      assertFails(ErrorCode.SESSION_ENDED, buffer::toTensor);
    }
    assertThat(view.put(0, ones).get(ones.length - 1)).isEqualTo((byte) 1);
  }
}
