package torchbridge.tests.transfer;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.WRONG_TYPE;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Complex;
import io.torchbridge.DType;
import io.torchbridge.Tensor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** NIO buffers, and the arrays beyond a new flat one. */
class BufferTest extends SessionTest {
  /** Heap and direct, in both orders, each a slice that starts at an odd address. */
  private static List<ByteBuffer> everyKindOfBuffer(int bytes) {
    List<ByteBuffer> buffers = new ArrayList<>();
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      buffers.add(ByteBuffer.allocate(bytes + 3).position(3).slice().order(order));
      buffers.add(ByteBuffer.allocateDirect(bytes + 3).position(3).slice().order(order));
    }
    return buffers;
  }

  @Test
  void aTensorHasTheValuesThatItsBufferShows() {
    for (ByteBuffer bytes : everyKindOfBuffer(32)) {
      FloatBuffer floats = bytes.asFloatBuffer().put(new float[] {9, 1.5f, -2, 3, 4, 9});
      Tensor matrix = torch.tensor(floats.position(1).limit(5).asReadOnlyBuffer(), 2, 2);
      assertThat(matrix.toArray(float[][].class)).isEqualTo(new float[][] {{1.5f, -2}, {3, 4}});

      DoubleBuffer doubles = bytes.asDoubleBuffer().put(new double[] {9, 0.1, 1e300}).flip();
      assertThat(torch.tensor(doubles.position(1)).toDoubleArray()).containsExactly(0.1, 1e300);
      assertThat(doubles.position()).isEqualTo(1);

      LongBuffer longs = bytes.asLongBuffer().put(new long[] {9, Long.MIN_VALUE + 1}).flip();
      assertThat(torch.tensor(longs.position(1)).toLongArray()).containsExactly(Long.MIN_VALUE + 1);

      IntBuffer ints = bytes.asIntBuffer().put(new int[] {9, 258, -7}).flip();
      assertThat(torch.tensor(ints.position(1)).toIntArray()).containsExactly(258, -7);

      ShortBuffer shorts = bytes.asShortBuffer().put(new short[] {9, 258, -7}).flip();
      assertThat(torch.tensor(shorts.position(1)).toIntArray()).containsExactly(258, -7);

      bytes.put(new byte[] {9, -1, 2}).flip().position(1);
      assertThat(torch.tensor(bytes).toIntArray()).containsExactly(-1, 2);
      assertThat(torch.frombuffer(bytes, DType.UINT8).toIntArray()).containsExactly(255, 2);
      assertThat(bytes.position()).isEqualTo(1);
    }
  }

  @Test
  void rawBitsFollowTheBuffersOrderBothWays() {
    for (ByteBuffer bytes : everyKindOfBuffer(18)) {
      bytes.put((byte) 9).putFloat(1).putFloat(-2).flip().position(1);
      assertThat(torch.frombuffer(bytes, DType.FLOAT32).toFloatArray()).containsExactly(1, -2);
      Tensor complex = torch.frombuffer(bytes, DType.COMPLEX64);
      assertThat(complex.toComplexArray()).containsExactly(new Complex(1, -2));

      assertThat(complex.conj().copyTo(bytes.clear().position(9))).isEqualTo(8);
      assertThat(new float[] {bytes.getFloat(), bytes.getFloat()}).containsExactly(1, 2);
      assertThat(bytes.get()).isZero();
    }
  }

  @Test
  void aBufferIsFilledFromItsPositionAndWidened() {
    Tensor halves = torch.tensor(new float[] {1.5f, -2}).toHalf();
    for (ByteBuffer bytes : everyKindOfBuffer(32)) {
      DoubleBuffer doubles = bytes.asDoubleBuffer().position(1);
      assertThat(halves.copyTo(doubles)).isEqualTo(2);
      assertThat(doubles.position()).isEqualTo(1);
      assertThat(doubles.rewind()).isEqualTo(DoubleBuffer.wrap(new double[] {0, 1.5, -2, 0}));
    }
  }

  @Test
  void megabytesCrossInEveryForm() {
    int[] values = IntStream.range(0, 777 * 1001).toArray();
    for (ByteBuffer bytes : everyKindOfBuffer(values.length * Integer.BYTES)) {
      bytes.asIntBuffer().put(values);
      Tensor tensor = torch.tensor(bytes.asIntBuffer(), 777, 1001);
      assertThat(tensor.equal(torch.frombuffer(bytes, DType.INT32, 777, 1001))).isTrue();

      int[] reused = new int[values.length];
      tensor.copyTo(reused);
      assertThat(reused).isEqualTo(values);
      assertThat(torch.tensor(tensor.toArray(int[][].class)).equal(tensor)).isTrue();

      tensor.neg().copyTo(bytes);
      assertThat(torch.tensor(bytes.asIntBuffer()).neg().toIntArray()).isEqualTo(values);
      tensor.copyTo(bytes.asIntBuffer());
      assertThat(bytes.asIntBuffer()).isEqualTo(IntBuffer.wrap(values));
    }
  }

  @Test
  void eachKindOfArrayCanBeReused() {
    Tensor two = torch.tensor(new long[] {1, 200});
    float[] floats = {9, 9, 9};
    assertThat(two.toFloat().copyTo(floats)).isEqualTo(2);
    assertThat(floats).containsExactly(1, 200, 9);
    double[] doubles = new double[2];
    two.toFloat().copyTo(doubles);
    assertThat(doubles).containsExactly(1, 200);
    long[] longs = new long[2];
    two.copyTo(longs);
    assertThat(longs).containsExactly(1, 200);
    short[] shorts = new short[2];
    two.toByte().copyTo(shorts);
    assertThat(shorts).containsExactly((short) 1, (short) 200);
    byte[] bytes = new byte[2];
    two.toByte().copyTo(bytes);
    assertThat(bytes).containsExactly(1, (byte) 200);
    boolean[] flags = new boolean[2];
    two.gt(1).copyTo(flags);
    assertThat(flags).containsExactly(false, true);
  }

  @Test
  void nestedArraysKeepEveryDimension() {
    long[][][] cube = {{{1, 2}, {3, 4}, {5, 6}}, {{7, 8}, {9, 10}, {11, 12}}};
    assertThat(torch.tensor(cube).toArray(long[][][].class)).isEqualTo(cube);
    assertThat(torch.zeros(2, 0).toArray(float[][].class)).isEqualTo(new float[2][0]);
    assertThat(torch.zeros(0, 2).toArray(float[][].class)).isEmpty();
    assertThat(torch.eye(2).gt(0).toArray(boolean[][].class))
        .isEqualTo(new boolean[][] {{true, false}, {false, true}});
    assertFails(WRONG_TYPE, () -> torch.zeros(2, 3).toArray(float[].class), "float[]", "[2, 3]");
    assertFails(INVALID_ARGUMENT, () -> torch.zeros(2).toArray(Float[].class), "Float[]");
  }

  @Test
  void aTargetThatIsTooSmallIsRefusedAndLeftAlone() {
    float[] floats = {9, 9};
    assertFails(INVALID_ARGUMENT, () -> torch.ones(3).copyTo(floats), "[3]", "2");
    assertThat(floats).containsExactly(9, 9);
    assertFails(INVALID_ARGUMENT, () -> torch.ones(1).copyTo(new float[0]), "room for 0");
    ByteBuffer bytes = ByteBuffer.allocate(7);
    assertFails(INVALID_ARGUMENT, () -> torch.ones(2).copyTo(bytes), "room for 8", "room for 7");
    assertThat(bytes.array()).containsOnly(0);
    assertThat(torch.ones(0).copyTo(new float[0])).isZero();
  }

  @Test
  void aBufferThatDoesNotFitIsRefused() {
    FloatBuffer floats = FloatBuffer.allocate(4);
    assertFails(INVALID_ARGUMENT, () -> torch.tensor(floats, 5), "[5]", "has 4");
    assertFails(INVALID_ARGUMENT, () -> torch.tensor(CharBuffer.wrap("ab")), "CharBuffer");
    assertFails(INVALID_ARGUMENT, () -> torch.tensor((FloatBuffer) null), "'data'");
    assertFails(
        INVALID_ARGUMENT, () -> torch.frombuffer(ByteBuffer.allocate(6), DType.INT32), "6 bytes");
    assertFails(
        INVALID_ARGUMENT, () -> torch.ones(1).copyTo(floats.asReadOnlyBuffer()), "read-only");
    assertFails(WRONG_TYPE, () -> torch.ones(1).toDouble().copyTo(floats), "float64", "float32");
  }
}
