package torchbridge.tests.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the Java snippets of the docs as source files, with one main class that runs them all. */
public final class SnippetSources {
  public static final String MAIN_CLASS = "snippets.Main";

  private static final String TYPE =
      "(?:(?:public|final|abstract) )*(?:class|record|enum|interface)";
  private static final Pattern IMPORT = Pattern.compile("(?m)^import .*\n");
  private static final Pattern MEMBER =
      Pattern.compile("(?m)^(?:@.*\n)*(?:static|" + TYPE + ") (?:.*\\}$|(?s:.*?)^\\})");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public (?:final )?class (\\w+)");
  private static final Pattern ANY_CLASS = Pattern.compile("(?m)^" + TYPE + " (\\w+)");

  private static final String IMPORTS =
      """
      import static io.torchbridge.Index.*;
      import static snippets.Main.*;
      import io.torchbridge.*;
      import io.torchbridge.Module;
      import io.torchbridge.amp.*;
      import io.torchbridge.autograd.*;
      import io.torchbridge.data.*;
      import io.torchbridge.distributed.*;
      import io.torchbridge.exporting.*;
      import io.torchbridge.nn.*;
      import io.torchbridge.optim.*;
      import io.torchbridge.profiler.*;
      import io.torchbridge.serving.*;
      import io.torchbridge.training.*;
      import java.nio.*;
      import java.nio.file.*;
      import java.time.*;
      import java.util.*;
      import java.util.function.*;
      """;

  private static final String MAIN =
      """
      import io.torchbridge.Torch;

      public class Main {
        public static final String target = System.getenv("SNIPPET_TARGET");
        public static final String token = System.getenv("SNIPPET_TOKEN");
        public static Torch torch;

        interface Body {
          void run() throws Exception;
        }

        static void check(String begin, Body body, String end) {
          System.out.println(begin);
          try (Torch session = Torch.connect(target, token)) {
            torch = session;
            torch.manualSeed(0);
            body.run();
          } catch (Exception e) {
            e.printStackTrace();
            return;
          }
          System.out.println(end);
        }

        public static void main(String[] args) {
          %s
        }
      }
      """;

  private final Path folder;
  private final List<Path> files = new ArrayList<>();
  private final StringBuilder checks = new StringBuilder();

  public SnippetSources(Path folder) {
    this.folder = folder;
  }

  public void addPage(List<Snippet> snippets) throws IOException {
    if (snippets.isEmpty()) {
      return;
    }
    String page = "page_" + identifier(snippets.get(0));
    StringBuilder imports = new StringBuilder(IMPORTS);
    StringBuilder members = new StringBuilder();
    for (Snippet snippet : snippets) {
      if (snippet.code().contains("static void main(")) {
        addProgram(snippet);
        continue;
      }
      IMPORT.matcher(snippet.code()).results().forEach(line -> imports.append(line.group()));
      String code = IMPORT.matcher(snippet.code()).replaceAll("");
      for (Matcher member = MEMBER.matcher(code); member.find(); ) {
        members.append(member.group().replaceFirst("^(static )?", "static ")).append('\n');
      }
      members.append(
          "public static void %s() throws Exception {\n%s}\n"
              .formatted(identifier(snippet), MEMBER.matcher(code).replaceAll("")));
      addCheck(snippet, page + ".Page::" + identifier(snippet));
    }
    write(page, "Page", imports + "public class Page {\n" + members + "}\n");
  }

  /** Returns every source file. */
  public List<Path> finish() throws IOException {
    write("snippets", "Main", MAIN.replace("%s", checks));
    return files;
  }

  /** Its main class is the public one, or else the first, as for {@code java File.java}. */
  private void addProgram(Snippet snippet) throws IOException {
    String mainClass =
        PUBLIC_CLASS
            .matcher(snippet.code())
            .results()
            .findFirst()
            .or(() -> ANY_CLASS.matcher(snippet.code()).results().findFirst())
            .orElseThrow(() -> new AssertionError(snippet.name() + " has a main but no class"))
            .group(1);
    String name = identifier(snippet);
    write(name, mainClass, snippet.code());
    String start = "public static void run() throws Exception { %s.main(new String[0]); }";
    write(name, "Start", "public class Start { " + start.replace("%s", mainClass) + " }");
    addCheck(snippet, name + ".Start::run");
  }

  private void addCheck(Snippet snippet, String body) {
    checks.append("check(\"%s\", %s, \"%s\");\n".formatted(snippet.begin(), body, snippet.end()));
  }

  private void write(String packageName, String className, String source) throws IOException {
    Path file = Files.createDirectories(folder.resolve(packageName)).resolve(className + ".java");
    files.add(Files.writeString(file, "package " + packageName + "; " + source));
  }

  private static String identifier(Snippet snippet) {
    return snippet.name().replaceAll("\\W", "_");
  }
}
