package io.torchbridge.sparkml.internal;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.types.UserDefinedType;

/**
 * A DataFrame's column that can become a tensor.
 *
 * @param position its place in a row
 * @param stored the dtype that holds its values
 * @param dimensions those of one row's value
 */
public record Column(String name, int position, DType stored, int dimensions, boolean isVector)
    implements Serializable {
  private static final Map<DataType, DType> NUMBERS =
      Map.of(
          DataTypes.FloatType, DType.FLOAT32,
          DataTypes.DoubleType, DType.FLOAT64,
          DataTypes.LongType, DType.INT64,
          DataTypes.IntegerType, DType.INT32,
          DataTypes.ShortType, DType.INT16,
          DataTypes.ByteType, DType.INT8,
          DataTypes.BooleanType, DType.BOOL);

  public static List<Column> allOf(StructType schema) {
    if (schema.isEmpty()) {
      throw Checks.invalid("the DataFrame has no columns");
    }
    return Arrays.stream(schema.fieldNames()).map(name -> of(schema, name)).toList();
  }

  static Column of(StructType schema, String name) {
    List<String> names = List.of(schema.fieldNames());
    int position = names.indexOf(name);
    if (position < 0) {
      throw missing(name, names);
    }
    if (position != names.lastIndexOf(name)) {
      throw Checks.invalid(
          "several columns have the name '" + name + "': drop or rename all but one");
    }
    DataType whole = schema.fields()[position].dataType();
    if (isVector(whole)) {
      return new Column(name, position, DType.FLOAT64, 1, true);
    }
    if (whole.equals(DataTypes.BinaryType)) {
      return new Column(name, position, DType.UINT8, 1, false);
    }
    DataType element = whole;
    int dimensions = 0;
    for (; element instanceof ArrayType array; dimensions++) {
      element = array.elementType();
    }
    DType stored = element instanceof DecimalType ? DType.FLOAT64 : NUMBERS.get(element);
    if (stored == null) {
      throw new TorchException(
          ErrorCode.WRONG_TYPE,
          "the column '%s' has the type %s, but a tensor needs numbers, booleans, arrays of those,"
                  .formatted(name, describe(whole))
              + " binary or ML vectors: cast it, encode it or drop it");
    }
    return new Column(name, position, stored, dimensions, false);
  }

  /** By name, so that a program with no vectors needs no MLlib. */
  static boolean isVector(DataType type) {
    return type instanceof UserDefinedType<?> custom
        && custom.userClass().getName().equals("org.apache.spark.ml.linalg.Vector");
  }

  /** The older MLlib's vector has the same short name as the one that we take. */
  static String describe(DataType type) {
    return type instanceof UserDefinedType<?> custom
        ? custom.userClass().getName()
        : type.simpleString();
  }

  static TorchException missing(String name, List<String> names) {
    return Checks.invalid("there is no column '" + name + "' among " + names);
  }

  /** What PyTorch's layers and losses expect. */
  DType usual() {
    return switch (stored) {
      case FLOAT64 -> DType.FLOAT32;
      case INT32, INT16, INT8 -> DType.INT64;
      default -> stored;
    };
  }
}
