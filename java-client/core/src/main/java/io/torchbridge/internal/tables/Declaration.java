package io.torchbridge.internal.tables;

import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.ReadTable;
import io.torchbridge.v1.TableColumn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a program has said of a table's columns, in any order. */
public final class Declaration {
  public final List<String> missing = new ArrayList<>();
  public List<String> names = List.of();
  public List<String> charset = List.of();
  public String decimal = "";
  public String thousands = "";
  public long maxBytes = 4L << 30;

  /** May be null. */
  public Value encoding;

  private final Map<String, Boolean> areCategories = new LinkedHashMap<>();
  private final List<Detail> details = new ArrayList<>();

  private record Detail(
      String option, String column, boolean isOfCategory, Consumer<TableColumn.Builder> set) {}

  public void declare(List<String> columns, boolean isCategory) {
    for (String column : columns) {
      if (column.isBlank() || areCategories.putIfAbsent(column, isCategory) != null) {
        throw Checks.invalid("the column '" + column + "' is blank or declared twice");
      }
    }
  }

  public void fill(String column, double number) {
    if (!Float.isFinite((float) number)) {
      throw Checks.invalid("the fill of '" + column + "' is " + number + ", no finite float32");
    }
    details.add(new Detail("a fill with a number", column, false, c -> c.setFillNumber(number)));
  }

  public void fill(String column, String level) {
    String text = level(level);
    details.add(new Detail("a fill with a level", column, true, c -> c.setFillLevel(text)));
  }

  public void fillWithMean(String column) {
    details.add(new Detail("fillWithMean", column, false, c -> c.setFillMean(true)));
  }

  public void standardize(String column) {
    details.add(new Detail("standardize", column, false, c -> c.setStandardize(true)));
  }

  public void other(String column, String level) {
    String text = level(level);
    details.add(new Detail("other", column, true, c -> c.setOtherLevel(text)));
  }

  private static String level(String text) {
    if (Checks.argument("level", text).isBlank()) {
      throw Checks.invalid("a level must not be blank");
    }
    return text.strip();
  }

  public List<String> columns() {
    return List.copyOf(areCategories.keySet());
  }

  /** The label for a column: its very name, or else that in another case. Null if there is none. */
  static String labelOf(String column, Collection<String> labels, String subject) {
    Predicate<String> matches = labels.contains(column) ? column::equals : column::equalsIgnoreCase;
    List<String> found = labels.stream().filter(matches).toList();
    if (found.size() > 1) {
      throw Checks.invalid("%s has more than one column '%s'".formatted(subject, column));
    }
    return found.isEmpty() ? null : found.get(0);
  }

  boolean isCategory(String column) {
    return areCategories.get(column);
  }

  /** Refuses what does not fit together, before any data is sent. */
  ReadTable.Builder writeTo(Request request) {
    if (areCategories.isEmpty()) {
      throw Checks.invalid("declare each column to read, with numbers or categories");
    }
    ReadTable.Builder read = request.command.getReadTableBuilder();
    Map<String, TableColumn.Builder> columns = new LinkedHashMap<>();
    areCategories.forEach(
        (name, is) -> columns.put(name, read.addColumnsBuilder().setName(name).setIsCategory(is)));
    for (Detail detail : details) {
      TableColumn.Builder column = columns.get(detail.column);
      if (column == null || column.getIsCategory() != detail.isOfCategory) {
        throw Checks.invalid(
            "%s needs '%s' to be among the declared %s"
                .formatted(
                    detail.option, detail.column, detail.isOfCategory ? "categories" : "numbers"));
      }
      detail.set.accept(column);
    }
    if (encoding != null) {
      read.setEncoding(request.encoder.unchecked("the encoding", encoding));
    }
    read.addAllMissing(missing).addAllNames(names).setMaxBytes(maxBytes);
    return read.addAllCharset(charset).setDecimal(decimal).setThousands(thousands);
  }
}
