package io.torchbridge.internal.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.transfer.Chunks;
import io.torchbridge.v1.ReadTable;
import java.util.List;

/** Sends rows from Java as they come, in the CSV of {@code ReadTable.is_rows}. */
public final class RowWriter implements AutoCloseable {
  private final Request request;
  private final ReadTable.Builder read;
  private final Declaration declared;
  private final List<String> columns;
  private final Chunks chunks;
  private final StringBuilder line = new StringBuilder();
  private long rows;

  public RowWriter(Session session, Declaration declared, String subject) {
    this.declared = declared;
    columns = declared.columns();
    request = new Request(session).onlyMakesResults();
    read = declared.writeTo(request).setIsRows(true).setDisplayName(subject);
    chunks = new Chunks(session);
  }

  /** In the order of the declared columns. Null is an empty cell. */
  public void add(Object[] cells) {
    line.setLength(0);
    line.append(++rows);
    for (int i = 0; i < cells.length; i++) {
      line.append(",\"").append(text(cells[i], columns.get(i)).replace("\"", "\"\"")).append('"');
    }
    chunks.write(line.append('\n').toString().getBytes(UTF_8));
    Tables.checkSize(read.getDisplayName(), chunks.byteCount(), declared);
  }

  private String text(Object cell, String column) {
    boolean isNumber = !declared.isCategory(column);
    if (cell instanceof Boolean flag && isNumber) {
      return flag ? "1" : "0";
    }
    if (cell instanceof Number && isNumber) {
      return cell.toString().replace(".", declared.decimal.isEmpty() ? "." : declared.decimal);
    }
    return cell == null ? "" : cell.toString();
  }

  public Handle table() {
    read.setData(chunks.finish(request));
    return request.await(request.unscopedResult());
  }

  @Override
  public void close() {
    chunks.close();
  }
}
