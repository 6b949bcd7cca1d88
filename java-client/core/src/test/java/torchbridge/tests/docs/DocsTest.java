package torchbridge.tests.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SharedService;

/**
 * Compiles and runs every fenced {@code java} block of README.md and docs/*.md, in one JVM whose
 * working directory is an empty folder. None can opt out. How to write one:
 *
 * <ul>
 *   <li>A block with {@code static void main(} is a whole file with its own imports. It is run with
 *       no arguments, and must not call {@code System.exit}.
 *   <li>Any other block is statements, which may throw. They find a new session in {@code torch},
 *       and a running service in {@code target} and {@code token}. A variable may hide those.
 *   <li>They need no imports for io.torchbridge and its packages, {@code Index}'s static members,
 *       java.nio, java.nio.file, java.time, java.util and java.util.function, but may have some.
 *   <li>A class, a record or a {@code static} method that starts in the first column, and ends with
 *       a brace there or on the same line, serves every block of its page. Variables do not.
 *   <li>A comment {@code // prints TEXT} claims that the block prints the line TEXT. A block's
 *       claims are checked in order.
 *   <li>A block whose fence says {@code java from=FILE} needs more than the client, and is instead
 *       part of that tested file: tests/examples/test_excerpts.py checks it.
 * </ul>
 */
@Tag("no-lane")
class DocsTest {
  private static final Path ROOT = Path.of("..", "..");
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TestFactory
  @Timeout(300)
  Stream<DynamicTest> everyJavaSnippetRuns(@TempDir Path classes, @TempDir Path workingDirectory)
      throws IOException, InterruptedException {
    SnippetSources sources = new SnippetSources(classes);
    List<Snippet> snippets = new ArrayList<>();
    for (Path page : pages()) {
      List<Snippet> own = Snippet.of(page, "java");
      sources.addPage(own);
      snippets.addAll(own);
    }
    assertThat(snippets).isNotEmpty();
    compile(sources.finish(), classes);
    String output = run(classes, workingDirectory);
    return snippets.stream().map(each -> dynamicTest(each.name(), () -> each.check(output)));
  }

  /** So that the two columns of that page say the same. */
  @Test
  void thePythonBesideTheJavaPrintsWhatItClaims() throws IOException {
    List<Snippet> snippets = Snippet.of(ROOT.resolve("docs/from-python-to-java.md"), "python");
    assertThat(snippets).isNotEmpty();
    String script =
        snippets.stream()
            .map(s -> "print('%s')\n%s\nprint('%s')\n".formatted(s.begin(), s.code(), s.end()))
            .collect(Collectors.joining());
    String output = Python.run(script);
    snippets.forEach(snippet -> snippet.check(output));
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      Stream<Path> markdown = docs.filter(page -> page.toString().endsWith(".md")).sorted();
      return Stream.concat(Stream.of(ROOT.resolve("README.md")), markdown).toList();
    }
  }

  private static void compile(List<Path> files, Path classes) {
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8"));
    arguments.addAll(List.of("-cp", CLASS_PATH, "-d", classes.toString()));
    files.forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).as("%s", errors.toString(UTF_8)).isZero();
  }

  private static String run(Path classes, Path workingDirectory)
      throws IOException, InterruptedException {
    Path log = classes.resolve("output.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                CLASS_PATH + ":" + classes,
                SnippetSources.MAIN_CLASS)
            .directory(workingDirectory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("SNIPPET_TARGET", SharedService.get().target());
    builder.environment().put("SNIPPET_TOKEN", SharedService.get().token());
    Process jvm = builder.start();
    try {
      int status = jvm.waitFor();
      assertThat(status).as("%s", Files.readString(log)).isZero();
    } finally {
      jvm.destroyForcibly();
    }
    return Files.readString(log);
  }
}
