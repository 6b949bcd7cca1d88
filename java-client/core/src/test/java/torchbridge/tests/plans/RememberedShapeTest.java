package torchbridge.tests.plans;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.nn.TransformerEncoderLayer;
import java.util.List;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

class RememberedShapeTest extends SessionTest {
  private long roundTrips() {
    return torch.stats().roundTrips();
  }

  private void assertIsTwoByThree(Tensor tensor) {
    assertThat(tensor.shape()).containsExactly(2, 3);
    assertThat(tensor.size(-1)).isEqualTo(3);
    assertThat(tensor.dim()).isEqualTo(2);
    assertThat(tensor.numel()).isEqualTo(6);
    assertThat(tensor.dtype()).isEqualTo(DType.INT64);
    assertThat(tensor.device()).isEqualTo(Device.CPU);
  }

  @Test
  void anUploadIsAskedOnlyForItsDeviceAndAnyOtherTensorOnce() {
    Tensor upload = torch.tensor(new long[] {1, 0, 2, 3, 0, 0}, 2, 3);
    assertThat(upload.shape()).containsExactly(2, 3);
    assertThat(upload.dtype()).isEqualTo(DType.INT64);
    assertThat(roundTrips()).isZero();
    assertIsTwoByThree(upload);
    assertIsTwoByThree(torch.tensor(new long[6], 2, 3));
    assertThat(roundTrips()).isEqualTo(1);
    assertIsTwoByThree(upload.nonzero().t());
    assertThat(roundTrips()).isEqualTo(2);
    assertFails(ErrorCode.PYTHON, () -> upload.size(2), "Dimension out of range");
  }

  @Test
  void anOpWhoseShapeDependsOnDataIsAlwaysAsked() {
    for (long most = 1; most < 6; most++) {
      Tensor counts = torch.tensor(new long[] {1, most});
      Tensor mask = torch.arange(6).lt(counts.get(1));
      assertThat(Functional.oneHot(counts).size(1)).isEqualTo(most + 1);
      assertThat(counts.repeatInterleave(counts).numel()).isEqualTo(most + 1);
      assertThat(counts.bincount().neg().numel()).isEqualTo(most + 1);
      assertThat(torch.where(mask).get(0).size(0)).isEqualTo(most);
      assertThat(torch.ones(6).get(mask).numel()).isEqualTo(most);
      assertThat(torch.ones(6).get(Value.of(mask)).numel()).isEqualTo(most);
      assertThat(torch.ones(6).maskedSelect(mask).numel()).isEqualTo(most);
    }
  }

  @Test
  void anOpThatChangesItsOperandsShapeOrDtypeIsSeen() {
    Tensor broadcast = torch.zeros(1);
    assertThat(broadcast.shape()).containsExactly(1);
    assertThat(broadcast.addbmm_(torch.ones(2, 3, 4), torch.ones(2, 4, 5)).shape())
        .containsExactly(3, 5);

    Tensor sparse = torch.ones(2).toSparse();
    assertThat(sparse.shape()).containsExactly(2);
    assertThat(sparse.copy_(torch.ones(3).toSparse()).shape()).containsExactly(3);

    Tensor parameter = torch.ones(2);
    assertThat(parameter.dtype()).isEqualTo(DType.FLOAT32);
    NnUtils.vectorToParameters(torch.ones(2).toDouble(), List.of(parameter));
    assertThat(parameter.dtype()).isEqualTo(DType.FLOAT64);
  }

  @Test
  void aFastPathThatGivesAnotherDtypeIsSeen() {
    Module layer = new TransformerEncoderLayer(torch, 8, 2, o -> o.batchFirst(true));
    Tensor x = torch.ones(1, 3, 8);
    try (Mode noGrad = torch.noGrad();
        Mode autocast = torch.autocast(Device.CPU, DType.BFLOAT16)) {
      for (boolean training : new boolean[] {true, false, true, false}) {
        Tensor output = layer.train(training).forward(x);
        assertThat(output.dtype()).isEqualTo(Value.of(output).attr("dtype").asDType());
      }
    }
  }

  @Test
  void theWorkerRefutesAShapeThatPythonChangedUnseen() {
    Tensor victim = torch.zeros(2);
    Tensor weight = torch.ones(1).requiresGrad_(true);
    torch.call("models_by_name.grow_on_backward", Args.of(weight, victim));
    assertThat(victim.size(0)).isEqualTo(2);
    weight.sum().backward();
    assertFails(
        ErrorCode.WRONG_TYPE,
        () -> torch.ones(victim.size(0)).sum().item(),
        "remembered shape [2]",
        "shape [3]",
        "TORCHBRIDGE_PLANS=off");
    assertThat(victim.size(0)).isEqualTo(3);
  }
}
