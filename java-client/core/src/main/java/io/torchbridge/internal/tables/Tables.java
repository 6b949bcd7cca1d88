package io.torchbridge.internal.tables;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.files.FileUploads;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.ReadTable;
import io.torchbridge.v1.UseTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The commands of a table. Each waits, so that a bad name or file fails its own line. */
public final class Tables {
  private Tables() {}

  public static Handle read(Session session, Path path, Declaration declared) {
    Request request = new Request(session).onlyMakesResults();
    String name = Checks.argument("path", path).toString();
    ReadTable.Builder read = declared.writeTo(request).setDisplayName(name);
    read.setData(FileUploads.payload(request, path, size -> checkSize(name, size, declared)));
    return request.await(request.unscopedResult());
  }

  public static Handle of(
      Session session, Iterable<? extends Map<String, ?>> rows, Declaration declared) {
    List<String> columns = declared.columns();
    try (RowWriter writer = new RowWriter(session, declared, "the list of rows")) {
      for (Map<String, ?> row : Checks.argument("rows", rows)) {
        writer.add(
            columns.stream().map(name -> cell(Checks.required("a row", row), name)).toArray());
      }
      return writer.table();
    }
  }

  private static Object cell(Map<String, ?> row, String name) {
    String key = row.containsKey(name) ? name : Declaration.labelOf(name, row.keySet(), "a row");
    return key == null ? null : row.get(key);
  }

  static void checkSize(String subject, long bytes, Declaration declared) {
    if (bytes > declared.maxBytes) {
      throw new TorchException(
          ErrorCode.LIMIT,
          "%s is past maxBytes, %d: raise that if the worker has several times that in memory"
              .formatted(subject, declared.maxBytes));
    }
  }

  public static long size(Remote table) {
    return (Long) use(table, use -> use.setSize(true)).awaitData(Expect.EXPECT_INTEGER);
  }

  public static Tensor tensor(Remote table, List<String> columns) {
    Request request = use(table, use -> use.getTensorBuilder().addAllNames(columns));
    return (Tensor) request.awaitData(Expect.EXPECT_TENSOR);
  }

  public static List<String> levels(Remote table, String column) {
    return use(table, use -> use.setLevels(column)).awaitList(String.class);
  }

  public static List<Handle> split(Remote table, double heldOut, long seed) {
    Request request = use(table, use -> use.getSplitBuilder().setHeldOut(heldOut).setSeed(seed));
    return request.awaitUnscoped().stream().map(part -> Handle.of((Remote) part)).toList();
  }

  public static Value encoding(Remote table) {
    return use(table, use -> use.setEncoding(true)).sendForValue();
  }

  private static Request use(Remote table, Consumer<UseTable.Builder> ask) {
    Request request = new Request(table).onlyMakesResults();
    ask.accept(
        request.command.getUseTableBuilder().setTable(request.encoder.id("this table", table)));
    return request;
  }
}
