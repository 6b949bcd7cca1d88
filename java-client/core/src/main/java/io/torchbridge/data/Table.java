package io.torchbridge.data;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.tables.Declaration;
import io.torchbridge.internal.tables.JdbcRows;
import io.torchbridge.internal.tables.Tables;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Columns of numbers and categories, held by the worker, which needs {@code pyarrow} for them.
 *
 * <pre>{@code
 * Table table = Table.read(torch, path, o -> o.numbers("age", "income").categories("churned"));
 * Table training = table.split(0.2, 0).training();
 * Tensor x = training.tensor("age", "income");
 * Tensor y = training.tensor("churned");
 * }</pre>
 *
 * <p>A table never changes, and lives until closed or unreachable. Its methods wait for the worker.
 */
public final class Table extends Remote implements AutoCloseable {
  /** Both parts have the levels, means and scales that the training rows give. */
  public record Split(Table training, Table heldOut) {}

  private Table(Handle handle) {
    super(handle);
  }

  /** Reads CSV, TSV, Parquet or Arrow, whatever the file's name. */
  public static Table read(Torch torch, Path path, Consumer<Options> options) {
    return new Table(Tables.read(Session.of(torch), path, declared(options)));
  }

  /** Takes the remaining rows, with NULL for an empty cell. It does not close them. */
  public static Table read(Torch torch, ResultSet rows, Consumer<Options> options)
      throws SQLException {
    return new Table(JdbcRows.read(Session.of(torch), rows, declared(options)));
  }

  /** From rows by their columns' names. A name that is absent or null is an empty cell. */
  public static Table of(
      Torch torch, Iterable<? extends Map<String, ?>> rows, Consumer<Options> options) {
    return new Table(Tables.of(Session.of(torch), rows, declared(options)));
  }

  private static Declaration declared(Consumer<Options> options) {
    return Checks.configured(new Options(), options).declared;
  }

  /** The number of rows. */
  public long size() {
    return Tables.size(this);
  }

  /**
   * A new tensor on the CPU, rows by columns: float32 for numbers, and int64 codes for categories.
   * That of a single category has one dimension, as labels need.
   */
  public Tensor tensor(String... columns) {
    return Tables.tensor(this, Checks.listOf("columns", columns));
  }

  /** A category's texts, in the order of their codes: sorted, by value if all are numbers. */
  public List<String> levels(String column) {
    return Tables.levels(this, Checks.argument("column", column));
  }

  /**
   * Holds out a random share of the rows, such as 0.2. Each part keeps the rows' order. A part that
   * was held out, and a table that was read with an encoding, pass their encoding on unchanged.
   */
  public Split split(double heldOut, long seed) {
    List<Handle> parts = Tables.split(this, heldOut, seed);
    return new Split(new Table(parts.get(0)), new Table(parts.get(1)));
  }

  /** Its fills, scales and levels, for {@code torch.save} and then {@link Options#encoding}. */
  public Value encoding() {
    return Tables.encoding(this);
  }

  /** Its tensors and its parts stay. */
  @Override
  public void close() {
    Handle.of(this).close();
  }

  /** Which columns to read, and how. Any other column is passed over. */
  public static final class Options {
    private final Declaration declared = new Declaration();

    private Options() {}

    public Options numbers(String... columns) {
      declared.declare(Checks.listOf("columns", columns), false);
      return this;
    }

    public Options categories(String... columns) {
      declared.declare(Checks.listOf("columns", columns), true);
      return this;
    }

    /** The number that an empty cell stands for, which is otherwise an error. */
    public Options fill(String column, double number) {
      declared.fill(Checks.argument("column", column), number);
      return this;
    }

    /** The level that an empty cell stands for, which is otherwise an error. */
    public Options fill(String column, String level) {
      declared.fill(Checks.argument("column", column), level);
      return this;
    }

    /** An empty cell stands for the mean of the training rows. */
    public Options fillWithMean(String... columns) {
      Checks.listOf("columns", columns).forEach(declared::fillWithMean);
      return this;
    }

    /** Texts that count as an empty cell, such as "n/a" or "-999". */
    public Options missing(String... texts) {
      declared.missing.addAll(Checks.listOf("texts", texts));
      return this;
    }

    /** Gives the training rows a mean of 0 and a standard deviation of 1. */
    public Options standardize(String... columns) {
      Checks.listOf("columns", columns).forEach(declared::standardize);
      return this;
    }

    /** Adds a level for any text that the training rows lack, which is otherwise an error. */
    public Options other(String column, String level) {
      declared.other(Checks.argument("column", column), level);
      return this;
    }

    /** Fills, scales and codes these rows as the table did that gave this {@link #encoding}. */
    public Options encoding(Value encoding) {
      declared.encoding = Checks.argument("encoding", encoding);
      return this;
    }

    /** The names of all the columns of a text that has no header, in their order. */
    public Options names(String... columns) {
      declared.names = Checks.listOf("columns", columns);
      return this;
    }

    /** UTF-8 by default. */
    public Options charset(Charset charset) {
      Stream<String> name = Stream.of(Checks.argument("charset", charset).name());
      declared.charset = Stream.concat(name, charset.aliases().stream().sorted()).toList();
      return this;
    }

    /** A point, which is the default, or a comma. */
    public Options decimal(char mark) {
      declared.decimal = String.valueOf(mark);
      return this;
    }

    /** What may stand between a number's thousands. Nothing by default. */
    public Options thousands(char mark) {
      declared.thousands = String.valueOf(mark);
      return this;
    }

    /** Larger data is refused, as are Parquet and Arrow cells past it at 8 bytes each. 4 GiB. */
    public Options maxBytes(long maxBytes) {
      if (maxBytes < 1) {
        throw Checks.invalid("maxBytes is " + maxBytes + ", but must be at least 1");
      }
      declared.maxBytes = maxBytes;
      return this;
    }
  }
}
