package torchbridge.tests.junit;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static io.torchbridge.junit.TorchAssertions.assertNoLeaks;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class AssertionsTest extends SessionTest {
  @Test
  void theTolerancesAndTheMessageArePyTorchs() {
    String message =
        Python.run(
            """
            import torch
            one = torch.ones(2, dtype=torch.float64)
            try:
                torch.testing.assert_close(one + 1e-6, one)
            except AssertionError as error:
                print(error)
            """);
    Tensor single = torch.ones(2);
    Tensor twice = single.toDouble();

    assertClose(single.add(1e-6), single);
    assertClose(twice.add(1e-6), twice, o -> o.tolerance(0, 1e-5));
    assertClose(single, twice, o -> o.checkDtype(false));
    assertThatThrownBy(() -> assertClose(twice.add(1e-6), twice))
        .isInstanceOf(AssertionFailedError.class)
        .hasMessage(message);
  }

  @Test
  void listsAndMapsNameTheItemThatDiffers() {
    Tensor one = torch.ones(1);
    Tensor nan = one.mul(Double.NaN);
    assertClose(List.of(one, nan), List.of(one, nan), o -> o.equalNan(true));
    assertThatThrownBy(() -> assertClose(List.of(), List.of(one))).hasMessageContaining("0 != 1");
    assertThatThrownBy(() -> assertClose(Map.of("w", nan), Map.of("w", nan)))
        .hasMessageContaining("item ['w']");
  }

  @Test
  void anAbsentGradientEqualsOnlyAnother() {
    Tensor one = torch.ones(1);
    assertClose(one.grad(), one.grad());
    assertThatThrownBy(() -> assertClose(one.grad(), one)).isInstanceOf(AssertionFailedError.class);
  }

  @Test
  void anEarlierFailureIsThrownAsItself() {
    Tensor one = torch.ones(2);
    assertFails(ErrorCode.PYTHON, () -> assertClose(one.add(torch.ones(3)), one), "must match");
  }

  @Test
  void aBlockWithNoScopeIsNamedAsALeak() {
    Tensor total = torch.zeros(2);
    Runnable step = () -> total.add_(torch.ones(2));
    assertNoLeaks(torch, () -> torch.scope(step));
    assertThatThrownBy(() -> assertNoLeaks(torch, step))
        .hasMessageMatching("(?s)The block left handles:\\s+1  \\S+AssertionsTest.java:\\d+\\)");
  }
}
