package torchbridge.tests.data;

import static io.torchbridge.ErrorCode.FILE;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static io.torchbridge.ErrorCode.LIMIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.Dataset;
import io.torchbridge.data.Table;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.SessionTest;

/** tests/features/test_tables.py has the ways in which a file may be written. */
class TableTest extends SessionTest {
  private static final String PEOPLE =
      """
      age,income,city,churned,grade
      34,52000.5,Zürich,no,10
      51,1200,"Paris, FR",yes,9
      28,-0.25,Oslo,no,10
      """;

  @TempDir Path folder;

  private Table read(String text, Consumer<Table.Options> options) throws IOException {
    return Table.read(torch, Files.writeString(folder.resolve("people.csv"), text), options);
  }

  @Test
  void itGivesNumbersAndCodes() throws IOException {
    Table table =
        read(PEOPLE, o -> o.numbers("age", "income").categories("city", "churned", "grade"));
    assertThat(table.size()).isEqualTo(3);
    Tensor x = table.tensor("income", "age");
    assertThat(x.dtype()).isEqualTo(DType.FLOAT32);
    assertThat(x.shape()).containsExactly(3, 2);
    assertThat(x.toFloatArray()).containsExactly(52000.5f, 34, 1200, 51, -0.25f, 28);
    assertThat(table.levels("city")).containsExactly("Oslo", "Paris, FR", "Zürich");
    assertThat(table.levels("grade")).containsExactly("9", "10");
    table.tensor("churned").zero_();
    assertThat(table.tensor("churned").shape()).containsExactly(3);
    assertThat(table.tensor("city", "churned").toLongArray()).containsExactly(2, 0, 1, 1, 0, 0);

    assertFails(INVALID_ARGUMENT, () -> table.tensor("age", "city"), "['city']");
    assertFails(INVALID_ARGUMENT, () -> table.tensor("name"), "'name'", "'income'");
    assertFails(INVALID_ARGUMENT, () -> table.levels("age"), "no levels");
    assertFails(INVALID_ARGUMENT, () -> table.split(0.01, 0), "one part empty");
  }

  @Test
  void itsOptionsReachTheReaderAndItsErrorsTheProgram() throws IOException {
    Charset western = Charset.forName("x-MacRoman");
    Path file = Files.writeString(folder.resolve("a.txt"), "1.200,5;Zürich\nn/a;\n", western);
    Consumer<Table.Options> columns = o -> o.numbers("x").categories("y").names("x", "y");
    Table table =
        Table.read(
            torch,
            file,
            columns
                .andThen(o -> o.charset(western).decimal(',').thousands('.').missing("n/a"))
                .andThen(o -> o.fill("x", -1).fill("y", "none")));
    assertThat(table.tensor("x").toFloatArray()).containsExactly(1200.5f, -1);
    assertThat(table.levels("y")).containsExactly("Zürich", "none");

    assertFails(FILE, () -> Table.read(torch, file, columns), file.toString(), "charset");
    assertFails(FILE, () -> read(PEOPLE, o -> o.numbers("city")), "line 2", "'city'", "'Zürich'");
    assertFails(FILE, () -> Table.read(torch, folder.resolve("none"), columns), "no such file");
    assertFails(INVALID_ARGUMENT, () -> read(PEOPLE, o -> {}), "declare each column");
    assertFails(INVALID_ARGUMENT, () -> read(PEOPLE, o -> o.numbers("age", "age")), "twice");
    assertFails(
        INVALID_ARGUMENT,
        () -> read(PEOPLE, o -> o.categories("city").standardize("city")),
        "standardize needs 'city'");
  }

  @Test
  void aFilePastTheLimitIsRefusedUnread() throws IOException {
    Path huge = folder.resolve("huge.csv");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(5L << 30);
    }
    long sent = torch.stats().bytesSent();
    assertFails(LIMIT, () -> Table.read(torch, huge, o -> o.numbers("x")), "maxBytes");
    assertThat(torch.stats().bytesSent() - sent).isLessThan(100);
  }

  /** Row 0 has a gap, and a city of its own. */
  private static String numbered(int rows) {
    StringBuilder text = new StringBuilder("id,x,city\n0,,Rare\n");
    IntStream.range(1, rows).forEach(i -> text.append("%d,%d,c%d\n".formatted(i, i * i, i % 2)));
    return text.toString();
  }

  private long seedThatHoldsOutRowZero(Table table) {
    for (long seed = 0; ; seed++) {
      if (table.split(0.25, seed).heldOut().tensor("id").toFloatArray()[0] == 0) {
        return seed;
      }
    }
  }

  @Test
  void theTrainingPartAloneDecidesTheEncodingAndNewRowsGetItFromAFile() throws IOException {
    Consumer<Table.Options> columns = o -> o.numbers("id", "x").categories("city");
    Consumer<Table.Options> scaled = columns.andThen(o -> o.fillWithMean("x").standardize("x"));
    Table table = read(numbered(20), scaled.andThen(o -> o.other("city", "other")));
    long seed = seedThatHoldsOutRowZero(table);
    Table.Split parts = table.split(0.25, seed);

    Tensor ids = parts.training().tensor("id").flatten();
    Tensor heldOutIds = parts.heldOut().tensor("id").flatten();
    Tensor order = torch.randperm(20, o -> o.generator(torch.generator().manualSeed(seed)));
    assertThat(heldOutIds.toFloatArray())
        .isSorted()
        .containsExactlyInAnyOrder(order.narrow(0, 0, 5).toFloat().toFloatArray());
    assertThat(torch.cat(List.of(ids, heldOutIds)).toFloatArray())
        .hasSize(20)
        .doesNotHaveDuplicates();
    double mean = ids.square().mean().item();
    double deviation = ids.square().sub(mean).square().mean().sqrt().item();
    float[] expected = heldOutIds.square().sub(mean).div(deviation).toFloatArray();
    expected[0] = 0;
    assertThat(parts.heldOut().tensor("x").toFloatArray()).containsExactly(expected, within(1e-5f));
    assertThat(parts.heldOut().levels("city")).containsExactly("c0", "c1", "other");
    assertThat(parts.heldOut().tensor("city").toLongArray()[0]).isEqualTo(2);
    assertThat(parts.heldOut().split(0.5, 0).training().levels("city")).hasSize(3);

    Path saved = folder.resolve("model.pt");
    torch.save(Map.of("table", parts.training().encoding()), saved);
    Value encoding = torch.load(saved).get("table");
    Consumer<Table.Options> asTrained = o -> o.numbers("x").categories("city").encoding(encoding);
    Table fresh =
        Table.of(torch, List.of(Map.of("X", 9, "city", "c1"), Map.of("city", "New")), asTrained);
    assertThat(fresh.tensor("x").toFloatArray())
        .containsExactly(new float[] {(float) ((9 - mean) / deviation), 0}, within(1e-5f));
    assertThat(fresh.tensor("city").toLongArray()).containsExactly(1, 2);
    assertFails(
        INVALID_ARGUMENT,
        () -> read(numbered(3), scaled.andThen(o -> o.encoding(encoding))),
        "the encoding decides");

    Table strict = read(numbered(20), scaled);
    assertFails(INVALID_ARGUMENT, () -> strict.split(0.25, seed), "'Rare'", "the option other");
    assertFails(
        FILE,
        () -> read("city\nc0\nNew", o -> o.categories("city").encoding(strict.encoding())),
        "line 3",
        "'New'");
    Value weights = Value.of(Args.tuple(1));
    assertFails(
        INVALID_ARGUMENT,
        () -> read(PEOPLE, o -> o.numbers("age").encoding(weights)),
        "encoding() gave");
  }

  @Test
  void aResultSetGivesItsRowsAndAFailedOneLeavesNothing() throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:h2:mem:");
        Statement query = database.createStatement()) {
      String select =
          "select x / 4.0 as part, mod(x, 2) = 0 as even, cast(mod(x, 3) as numeric(3, 1)) as kind,"
              + " cast(nullif(concat('a \"', mod(x, 2), char(10)), concat('a \"0', char(10)))"
              + " as clob) as note from system_range(1, 9000)";
      Consumer<Table.Options> columns = o -> o.numbers("part", "even").categories("kind", "note");
      Table table =
          Table.read(torch, query.executeQuery(select), columns.andThen(o -> o.fill("note", "-")));
      assertThat(table.size()).isEqualTo(9000);
      assertThat(table.tensor("part", "even").toFloatArray())
          .startsWith(0.25f, 0, 0.5f, 1)
          .endsWith(2250, 1);
      assertThat(table.levels("kind")).containsExactly("0.0", "1.0", "2.0");
      assertThat(table.levels("note")).containsExactly("-", "a \"1");

      long before = settledHandles();
      assertFails(
          INVALID_ARGUMENT,
          () -> Table.read(torch, query.executeQuery(select), o -> o.categories("note")),
          "row 2, column 'note'");
      assertFails(
          INVALID_ARGUMENT,
          () -> Table.read(torch, query.executeQuery(select), o -> o.numbers("age")),
          "no column 'age'",
          "PART");
      assertFails(
          LIMIT,
          () ->
              Table.read(
                  torch, query.executeQuery(select), columns.andThen(o -> o.maxBytes(100_000))));
      ResultSet closed = query.executeQuery(select);
      closed.close();
      assertThatThrownBy(() -> Table.read(torch, closed, columns)).isInstanceOf(SQLException.class);
      assertThat(liveHandles()).isLessThanOrEqualTo(before);
    }
  }

  private List<float[]> batches(DataLoader<List<Tensor>> loader) {
    torch.manualSeed(3);
    List<float[]> seen = new ArrayList<>();
    loader.forEach(batch -> batch.forEach(field -> seen.add(field.toFloat().toFloatArray())));
    return seen;
  }

  @Test
  void aLoaderOfItsTensorsOutlastsTheirScopeAndGivesAnyLoadersBatches() throws IOException {
    Consumer<DataLoader.Options> options = o -> o.batchSize(3).shuffle(true).distributed(1, 2, 5);
    Dataset<List<?>> inJava = Dataset.of(11, i -> List.of(new float[] {i}, i == 0 ? 0 : 1 + i % 2));
    List<float[]> expected;
    try (var loader = DataLoader.of(torch, inJava, options)) {
      expected = torch.scope(() -> batches(loader));
    }
    long before = settledHandles();
    List<DataLoader<List<Tensor>>> made = new ArrayList<>();
    try (Table table = read(numbered(11), o -> o.numbers("id").categories("city"));
        var scope = torch.scope()) {
      made.add(DataLoader.of(List.of(table.tensor("id"), table.tensor("city")), options));
      assertFails(
          INVALID_ARGUMENT,
          () -> DataLoader.of(List.of(table.tensor("id"), torch.ones(2)), options),
          "[11, 2]");
    }
    try (var loader = made.get(0);
        var scope = torch.scope()) {
      assertThat(batches(loader)).hasSize(4).containsExactlyElementsOf(expected);
    }
    assertThat(liveHandles()).isLessThanOrEqualTo(before);
  }
}
