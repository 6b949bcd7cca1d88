package torchbridge.tests.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import torchbridge.tests.support.SessionTest;

class StreamingTest extends SessionTest {
  /** Never ends, and gives less than it is asked for. */
  private static final class Noise extends InputStream {
    private final SplittableRandom random = new SplittableRandom(0);
    private final byte[] block = new byte[50_001];

    @Override
    public int read() {
      return random.nextInt(256);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
      int count = Math.min(length, block.length);
      random.nextBytes(block);
      System.arraycopy(block, 0, into, offset, count);
      return count;
    }
  }

  private Tensor assertRoundTrip(DType dtype, long elements) {
    CRC32 up = new CRC32();
    CRC32 down = new CRC32();
    Tensor tensor = torch.readTensor(new CheckedInputStream(new Noise(), up), dtype, elements);
    long bytes = tensor.writeTo(new CheckedOutputStream(OutputStream.nullOutputStream(), down));
    assertThat(bytes).isEqualTo(elements * dtype.itemsize());
    assertThat(down.getValue()).isEqualTo(up.getValue());
    return tensor;
  }

  @Test
  void streamsAreLittleEndianAndRowMajor() {
    InputStream source = new ByteArrayInputStream(new byte[] {1, 0, 2, 0, 3, 0, 0, 1, 9});
    Tensor tensor = torch.readTensor(source, DType.INT16, 2, 2);
    assertThat(tensor.toShortArray()).containsExactly(1, 2, 3, 256);
    assertThat(source).hasBinaryContent(new byte[] {9});

    ByteArrayOutputStream target = new ByteArrayOutputStream();
    tensor.t().writeTo(target);
    assertThat(target.toByteArray()).containsExactly(1, 0, 3, 0, 2, 0, 0, 1);
    assertRoundTrip(DType.BFLOAT16, 1_500_003);
    assertRoundTrip(DType.FLOAT32, 0);
  }

  @Test
  @Tag("long")
  @Timeout(600)
  void aTensorPastTwoGigabytesGoesUpAndDown() {
    assertRoundTrip(DType.INT8, 2_200_000_000L);
  }

  @Test
  void aTensorTooLongForAnArrayIsRefusedWithTheCallThatStreams() {
    Tensor huge = torch.zeros(1).to(DType.INT8).expand(2_200_000_000L);
    assertFails(ErrorCode.INVALID_ARGUMENT, huge::toByteArray, "Tensor.writeTo");
  }

  @Test
  void aStreamThatEndsEarlyOrBreaksLeavesNothingBehind() {
    holdNewHandles();
    Tensor kept = torch.ones(1 << 20);
    for (int length : new int[] {4, 3 << 20}) {
      InputStream source = new ByteArrayInputStream(new byte[length]);
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> torch.readTensor(source, DType.FLOAT32, 65536, 65536),
          "takes 17179869184 bytes, but the stream ended after " + length);
    }
    assertFails(
        ErrorCode.INVALID_ARGUMENT,
        () -> torch.readTensor(new Noise(), DType.FLOAT32, 1L << 40, 1L << 40),
        "too large");
    OutputStream full =
        new OutputStream() {
          @Override
          public void write(int one) throws IOException {
            throw new IOException("No space left");
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            write(0);
          }
        };
    TorchException thrown = assertFails(ErrorCode.FILE, () -> kept.writeTo(full), "No space left");
    assertThat(thrown.getStackTrace()[0].getFileName()).isEqualTo("StreamingTest.java");
    assertThat(liveHandles()).isEqualTo(1);
  }
}
