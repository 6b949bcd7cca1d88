package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.nn.Functional;
import org.junit.jupiter.api.Test;

class FailedKernelTest extends AcceleratorTest {
  @Test
  void aFailedKernelEndsTheSessionAndSaysWhy() {
    needAccelerator();
    Tensor table = torch.ones(4, 2).to(device);
    Tensor row = torch.tensor(new long[] {9}).to(device);
    TorchException error =
        assertFails(
            ErrorCode.SESSION_ENDED,
            () -> Functional.embedding(row, table).sum().item(),
            "device-side assert",
            "out of range",
            "Assertion");
    assertThat(error.getStackTrace()[0].getFileName()).isEqualTo("FailedKernelTest.java");
    assertFails(ErrorCode.SESSION_ENDED, () -> torch.ones(1).item(), "device-side assert");
  }
}
