package torchbridge.tests.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param name its page and line, such as {@code memory.md:12}
 */
public record Snippet(String name, String code) {
  private static final Pattern CLAIM = Pattern.compile("(?m)(?://|#) prints (.*)$");

  public static List<Snippet> of(Path page, String language) throws IOException {
    String text = Files.readString(page);
    return Pattern.compile("(?ms)^( *)```" + language + "\\b(?! from=).*?\n(.*?)^ *```")
        .matcher(text)
        .results()
        .map(
            block -> {
              long line = text.substring(0, block.start()).lines().count() + 1;
              String code = block.group(2).indent(-block.group(1).length());
              return new Snippet(page.getFileName() + ":" + line, code);
            })
        .toList();
  }

  /** The line that a runner prints before it. */
  public String begin() {
    return "<" + name + ">";
  }

  /** The line that a runner prints after it, unless it threw. */
  public String end() {
    return "</" + name + ">";
  }

  /** Asserts that it ran to its end and printed what it claims, given the output of a whole run. */
  public void check(String output) {
    assertThat(output).contains(begin());
    String rest = output.substring(output.indexOf(begin()));
    assertThat(rest).as("the output from %s on", name).contains(end());
    List<String> printed = rest.substring(0, rest.indexOf(end())).lines().toList();
    List<String> claims = CLAIM.matcher(code).results().map(claim -> claim.group(1)).toList();
    if (!claims.isEmpty()) {
      assertThat(printed).as("the output of %s", name).containsSubsequence(claims);
    }
  }
}
