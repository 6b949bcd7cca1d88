package torchbridge.tests.autograd;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.torchbridge.Gradcheck;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

class SparseGradcheckTest extends SessionTest {
  @Test
  void theWrappedCheckerTellsRightGradientsOfSparseTensorsFromWrongOnes() {
    holdNewHandles();
    Tensor sparse = torch.tensor(new double[][] {{0, 1}, {2, 3}}).toSparse().requiresGrad_(true);
    Tensor dense = torch.tensor(new double[][] {{4}, {5}}).requiresGrad_(true);
    Function<Tensor[], Tensor> product = x -> torch.sparse().mm(x[0], x[1]);
    // The plain checker raises a false alarm.
    assertThatThrownBy(() -> torch.autograd().gradcheck(product, sparse, dense))
        .hasMessageContaining("Jacobian mismatch");

    Gradcheck checker = torch.sparse().asSparseGradcheck(torch.autograd()::gradcheck);
    long handles = settledHandles();
    checker.check(product, sparse, dense);
    assertThat(liveHandles()).isEqualTo(handles);

    assertThatThrownBy(() -> checker.check(x -> x[0].mul(x[0].detach()), sparse))
        .isInstanceOf(TorchException.class)
        .hasMessageContaining("Jacobian mismatch");
    assertFails(INVALID_ARGUMENT, () -> torch.sparse().asSparseGradcheck(null), "'gradcheck'");
  }
}
