package io.torchbridge.sparkml.internal;

import io.torchbridge.internal.support.Checks;
import java.util.List;

/** The columns of packed rows, with the shape of one row's value in each. */
public record RowLayout(List<Column> columns, List<long[]> shapes) {
  public long[] shape(String name) {
    return shapes.get(indexOf(name));
  }

  int indexOf(String name) {
    List<String> names = columns.stream().map(Column::name).toList();
    int index = names.indexOf(Checks.argument("column", name));
    if (index < 0) {
      throw Column.missing(name, names);
    }
    return index;
  }
}
