package io.torchbridge.internal.tables;

import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Apart from the other sources, since a runtime may lack the module java.sql. */
public final class JdbcRows {
  private static final String SUBJECT = "the ResultSet";

  private JdbcRows() {}

  public static Handle read(Session session, ResultSet rows, Declaration declared)
      throws SQLException {
    List<String> labels = new ArrayList<>();
    for (int i = 1; i <= Checks.argument("rows", rows).getMetaData().getColumnCount(); i++) {
      labels.add(rows.getMetaData().getColumnLabel(i));
    }
    int[] places = declared.columns().stream().mapToInt(name -> place(labels, name)).toArray();
    try (RowWriter writer = new RowWriter(session, declared, SUBJECT)) {
      Object[] cells = new Object[places.length];
      while (rows.next()) {
        for (int i = 0; i < places.length; i++) {
          Object cell = rows.getObject(places[i]);
          boolean isPlain = cell == null || cell instanceof Number || cell instanceof Boolean;
          // A driver's own class, such as a Clob, may not print as its content.
          cells[i] = isPlain || cell instanceof String ? cell : rows.getString(places[i]);
        }
        writer.add(cells);
      }
      return writer.table();
    }
  }

  private static int place(List<String> labels, String name) {
    String label = Declaration.labelOf(name, labels, SUBJECT);
    if (label == null) {
      throw Checks.invalid("%s has no column '%s', only %s".formatted(SUBJECT, name, labels));
    }
    return labels.indexOf(label) + 1;
  }
}
