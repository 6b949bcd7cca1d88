package io.torchbridge;

import io.torchbridge.internal.commands.Data;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Python writes between square brackets, for {@link Tensor#get} and {@link Tensor#set}.
 * Immutable.
 *
 * <pre>{@code
 * import static io.torchbridge.Index.*;
 *
 * x.get(ALL, -1)                       // x[:, -1]
 * x.get(slice(1, 4), sliceFrom(2))     // x[1:4, 2:]
 * x.get(ELLIPSIS, ALL.step(2))         // x[..., ::2]
 * x.get(NEW_AXIS, sliceUntil(-1))      // x[None, :-1]
 * x.get(x.gt(0))                       // x[x > 0]
 * x.set(at(ALL, 0), 1.5)               // x[:, 0] = 1.5
 * }</pre>
 */
public final class Index {
  /** Python's {@code :}. */
  public static final Index ALL = new Index(new Data.Slice(null, null, null));

  /** Python's {@code ...}. */
  public static final Index ELLIPSIS = new Index(Data.Constant.ELLIPSIS);

  /** Python's {@code None}: a new dimension of size 1. */
  public static final Index NEW_AXIS = new Index(null);

  /** In the normal form of {@link Data}. */
  final @Nullable Object key;

  private Index(@Nullable Object key) {
    this.key = key;
  }

  /** Python's {@code start:stop}. A negative bound counts from the end. */
  public static Index slice(long start, long stop) {
    return new Index(new Data.Slice(start, stop, null));
  }

  /** Python's {@code start:stop:step}. */
  public static Index slice(long start, long stop, long step) {
    return slice(start, stop).step(step);
  }

  /** Python's {@code start:}. */
  public static Index sliceFrom(long start) {
    return new Index(new Data.Slice(start, null, null));
  }

  /** Python's {@code :stop}. */
  public static Index sliceUntil(long stop) {
    return new Index(new Data.Slice(null, stop, null));
  }

  /** As {@link #slice(long, long)}. Here and below, a captured model keeps the size dynamic. */
  public static Index slice(SymInt start, SymInt stop) {
    return new Index(new Data.Slice(bound(start), bound(stop), null));
  }

  public static Index slice(long start, SymInt stop) {
    return new Index(new Data.Slice(start, bound(stop), null));
  }

  public static Index slice(SymInt start, long stop) {
    return new Index(new Data.Slice(bound(start), stop, null));
  }

  public static Index sliceFrom(SymInt start) {
    return new Index(new Data.Slice(bound(start), null, null));
  }

  public static Index sliceUntil(SymInt stop) {
    return new Index(new Data.Slice(null, bound(stop), null));
  }

  private static SymInt bound(SymInt size) {
    return Checks.required("a slice's bound", size);
  }

  /** This slice with a step, which PyTorch wants positive. */
  public Index step(long step) {
    if (!(key instanceof Data.Slice slice)) {
      throw Checks.invalid("only a slice can have a step");
    }
    if (step <= 0) {
      throw Checks.invalid(
          "the step is " + step + ", but must be positive: flip reverses a dimension");
    }
    return new Index(new Data.Slice(slice.start(), slice.stop(), step));
  }

  /**
   * One index for each dimension in turn: an integer, an {@code Index}, a mask or a tensor of
   * indices, or an array or list of integers or booleans. Anything else is refused at once.
   */
  public static Index at(Object... indices) {
    if (indices == null) {
      throw nullAt(0);
    }
    List<@Nullable Object> keys = new ArrayList<>();
    for (int position = 0; position < indices.length; position++) {
      Object index = indices[position];
      if (index instanceof Index own && own.key instanceof Data.Tuple several) {
        keys.addAll(several.items());
      } else {
        keys.add(index instanceof Index own ? own.key : plain(position, index));
      }
    }
    return new Index(new Data.Tuple(keys));
  }

  private static Object plain(int position, @Nullable Object index) {
    if (index == null) {
      throw nullAt(position);
    }
    Object key = Data.normalize("index " + position, index);
    // A Value may be a size that stays in the worker, so only PyTorch can judge it.
    if (!(index instanceof Value) && !selects(key)) {
      throw Checks.invalid(
          "index %d is a %s, but must be an integer, an Index, a tensor, or integers or booleans"
                  .formatted(position, index.getClass().getSimpleName())
              + " in an array or list");
    }
    return key;
  }

  private static boolean selects(Object key) {
    return key instanceof Long
        || key instanceof Boolean
        || key instanceof Tensor
        || key instanceof SymInt
        || (key instanceof List<?> items && items.stream().allMatch(Index::selects));
  }

  private static TorchException nullAt(int position) {
    return Checks.invalid(
        "index " + position + " must not be null: Python's None is Index.NEW_AXIS");
  }
}
