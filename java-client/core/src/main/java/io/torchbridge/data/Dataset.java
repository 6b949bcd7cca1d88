package io.torchbridge.data;

import io.torchbridge.internal.support.Checks;
import java.util.List;

/**
 * Samples that can be read in any order. A sample should be Java data, such as arrays and numbers:
 * the loader's collate function makes the tensors.
 *
 * @param <T> the type of a sample
 */
public interface Dataset<T> {
  /** Reads one sample. */
  @FunctionalInterface
  interface Reader<T> {
    T get(int index) throws Exception;
  }

  int size();

  /** A loader that has workers calls it from several threads at once. */
  T get(int index) throws Exception;

  static <T> Dataset<T> of(int size, Reader<? extends T> reader) {
    Checks.argument("reader", reader);
    if (size < 0) {
      throw Checks.invalid("size is " + size + ", but must not be negative");
    }
    return new Dataset<>() {
      @Override
      public int size() {
        return size;
      }

      @Override
      public T get(int index) throws Exception {
        return reader.get(index);
      }
    };
  }

  /** The list is not copied, and must keep its size. */
  static <T> Dataset<T> of(List<? extends T> samples) {
    return of(Checks.argument("samples", samples).size(), samples::get);
  }

  /** Python's {@code Subset}: the samples at those indices, as for a validation split. */
  default Dataset<T> subset(int... indices) {
    int[] chosen = Checks.argument("indices", indices).clone();
    for (int index : chosen) {
      if (index < 0 || index >= size()) {
        throw Checks.invalid(index + " is no index into " + size() + " samples");
      }
    }
    return of(chosen.length, index -> get(chosen[index]));
  }
}
