package io.torchbridge.internal.transfer;

import io.torchbridge.DType;
import java.nio.ByteBuffer;

/** Java's primitive arrays, and how their elements lie in little-endian buffers. */
public enum ArrayKind {
  FLOAT(float[].class, DType.FLOAT32, Float.BYTES),
  DOUBLE(double[].class, DType.FLOAT64, Double.BYTES),
  LONG(long[].class, DType.INT64, Long.BYTES),
  INT(int[].class, DType.INT32, Integer.BYTES),
  SHORT(short[].class, DType.INT16, Short.BYTES),
  BYTE(byte[].class, DType.INT8, Byte.BYTES),
  BOOLEAN(boolean[].class, DType.BOOL, 1);

  final Class<?> type;
  final DType dtype;
  final int bytes;

  ArrayKind(Class<?> type, DType dtype, int bytes) {
    this.type = type;
    this.dtype = dtype;
    this.bytes = bytes;
  }

  /** Of a flat or a nested array's class. Null for any other. */
  static ArrayKind of(Class<?> type) {
    for (ArrayKind kind : values()) {
      if (kind.type == type) {
        return kind;
      }
    }
    return type.isArray() ? of(type.getComponentType()) : null;
  }

  Object allocate(int length) {
    return switch (this) {
      case FLOAT -> new float[length];
      case DOUBLE -> new double[length];
      case LONG -> new long[length];
      case INT -> new int[length];
      case SHORT -> new short[length];
      case BYTE -> new byte[length];
      case BOOLEAN -> new boolean[length];
    };
  }

  int length(Object array) {
    return switch (this) {
      case FLOAT -> ((float[]) array).length;
      case DOUBLE -> ((double[]) array).length;
      case LONG -> ((long[]) array).length;
      case INT -> ((int[]) array).length;
      case SHORT -> ((short[]) array).length;
      case BYTE -> ((byte[]) array).length;
      case BOOLEAN -> ((boolean[]) array).length;
    };
  }

  void put(Object array, int from, int count, ByteBuffer to) {
    switch (this) {
      case FLOAT -> to.asFloatBuffer().put((float[]) array, from, count);
      case DOUBLE -> to.asDoubleBuffer().put((double[]) array, from, count);
      case LONG -> to.asLongBuffer().put((long[]) array, from, count);
      case INT -> to.asIntBuffer().put((int[]) array, from, count);
      case SHORT -> to.asShortBuffer().put((short[]) array, from, count);
      case BYTE -> to.put((byte[]) array, from, count);
      case BOOLEAN -> {
        for (int i = 0; i < count; i++) {
          to.put(((boolean[]) array)[from + i] ? (byte) 1 : (byte) 0);
        }
      }
    }
  }

  void get(ByteBuffer from, Object array, int to, int count) {
    switch (this) {
      case FLOAT -> from.asFloatBuffer().get((float[]) array, to, count);
      case DOUBLE -> from.asDoubleBuffer().get((double[]) array, to, count);
      case LONG -> from.asLongBuffer().get((long[]) array, to, count);
      case INT -> from.asIntBuffer().get((int[]) array, to, count);
      case SHORT -> from.asShortBuffer().get((short[]) array, to, count);
      case BYTE -> from.get((byte[]) array, to, count);
      case BOOLEAN -> {
        for (int i = 0; i < count; i++) {
          ((boolean[]) array)[to + i] = from.get() != 0;
        }
      }
    }
  }
}
