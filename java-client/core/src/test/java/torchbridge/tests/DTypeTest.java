package torchbridge.tests;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.WRONG_TYPE;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class DTypeTest extends SessionTest {
  private static final Oracle PYTORCH =
      new Oracle(
          """
          every = torch.arange(2**16).to(torch.int16)
          for name in ["FLOAT16", "BFLOAT16"]:
              show(name, every.view(getattr(torch, name.lower())).float())
          """);

  @Test
  void eachDtypeDescribesItselfAsPyTorchDoes() {
    for (DType dtype : dtypesOfThisPyTorch()) {
      Value python = torch.call("copy.copy", Args.of(dtype));
      assertThat(List.of((long) dtype.itemsize(), dtype.isFloatingPoint(), dtype.isComplex()))
          .as("%s", dtype)
          .containsExactly(
              python.attr("itemsize").asLong(),
              python.attr("is_floating_point").asBoolean(),
              python.attr("is_complex").asBoolean());
    }
  }

  @Test
  void theBitsOfEveryUnquantizedDtypeComeBack() {
    for (DType dtype : dtypesOfThisPyTorch()) {
      if (dtype.name().startsWith("Q")) {
        continue;
      }
      byte[] sent = new byte[6 * dtype.itemsize()];
      new Random(0).nextBytes(sent);
      if (dtype == DType.BOOL) {
        sent = new byte[] {1, 0, 0, 1, 1, 0};
      }
      Tensor tensor = torch.frombuffer(ByteBuffer.wrap(sent), dtype, 2, 3);
      ByteBuffer back = ByteBuffer.allocate(sent.length);
      tensor.copyTo(back);
      assertThat(tensor.dtype()).isEqualTo(dtype);
      assertThat(back.array()).as("%s", dtype).isEqualTo(sent);
    }
  }

  /** All 65,536 patterns, so each NaN, both infinities, minus zero and every subnormal. */
  @ParameterizedTest
  @EnumSource(names = {"FLOAT16", "BFLOAT16"})
  void sixteenBitFloatsKeepTheirBitsAndWidenAsInPython(DType dtype) {
    ByteBuffer sent = ByteBuffer.allocate(2 << 16);
    ShortBuffer patterns = sent.asShortBuffer();
    while (patterns.hasRemaining()) {
      patterns.put((short) patterns.position());
    }
    Tensor tensor = torch.frombuffer(sent, dtype);
    ByteBuffer back = ByteBuffer.allocate(sent.capacity());
    tensor.clone().copyTo(back);
    assertThat(Arrays.mismatch(back.array(), sent.array())).isEqualTo(-1);
    PYTORCH.assertSame(dtype.name(), torch.tensor(tensor.toFloatArray()));
  }

  @Test
  void unsignedIntegersWidenAndNeverTurnNegative() {
    ByteBuffer ones = ByteBuffer.allocate(8).putLong(-1).flip();
    assertThat(torch.frombuffer(ones, DType.UINT16).toIntArray()).containsOnly(65_535);
    assertThat(torch.frombuffer(ones, DType.UINT32).toLongArray()).containsOnly(4_294_967_295L);
    assertFails(WRONG_TYPE, () -> torch.frombuffer(ones, DType.UINT32).toIntArray(), "uint32");
    Tensor largest = torch.frombuffer(ones, DType.UINT64);
    assertFails(WRONG_TYPE, largest::toLongArray, "uint64");
    assertFails(WRONG_TYPE, largest::itemLong, "18446744073709551615");
  }

  @Test
  void complexNumbersGoBothWays() {
    Tensor z = torch.tensor(new Complex[] {new Complex(1, 2), new Complex(0.1, -0.0)});
    assertThat(z.dtype()).isEqualTo(DType.COMPLEX128);
    assertThat(z.toComplexArray()).containsExactly(new Complex(1, 2), new Complex(0.1, -0.0));
    Tensor i = torch.tensor(new Complex(0, 1));
    assertThat(i.dtype()).isEqualTo(DType.COMPLEX64);
    assertThat(i.mul(i).toComplexArray()).containsExactly(new Complex(-1, 0));
    assertFails(WRONG_TYPE, i::item, "complex");
    assertFails(WRONG_TYPE, z::toDoubleArray, "complex128");
  }

  @Test
  void aQuantizedTensorIsReadThroughItsIntegersOrDequantized() {
    Tensor quantized =
        torch.quantizePerTensor(torch.tensor(new float[] {1, 2}), 0.5, 0, DType.QINT8);
    assertThat(quantized.dtype()).isEqualTo(DType.QINT8);
    assertThat(quantized.intRepr().toByteArray()).containsExactly(2, 4);
    assertThat(quantized.dequantize().toFloatArray()).containsExactly(1, 2);
    assertFails(WRONG_TYPE, quantized::toLongArray, "qint8", "dequantize");
    assertFails(
        INVALID_ARGUMENT,
        () -> torch.frombuffer(ByteBuffer.allocate(1), DType.QINT8).intRepr().numel(),
        "quantize a float one");
  }

  @Test
  void onlyABoolTensorGivesABoolean() {
    assertThat(torch.ones(3).gt(0).all().itemBoolean()).isTrue();
    assertFails(WRONG_TYPE, () -> torch.tensor(0.5).itemBoolean(), "a bool", "0.5");
  }
}
