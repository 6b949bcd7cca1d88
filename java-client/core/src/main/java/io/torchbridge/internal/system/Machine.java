package io.torchbridge.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;

/**
 * A system and its processor, and whether PyTorch has a build for them.
 *
 * @param processor as {@code os.arch} names it
 */
public record Machine(Platform platform, String processor) {
  private static final Set<String> OF_32_BITS =
      Set.of("x86", "i386", "i486", "i586", "i686", "arm", "aarch32", "ppc", "s390", "riscv32");
  private static final String ELSEWHERE =
      "run `torchbridge serve` on another machine and reach it with Torch.connect.";

  public static Machine here() {
    String processor = System.getProperty("os.arch");
    // An Intel JVM runs on Apple silicon too, and can start a native Python there.
    boolean translated =
        Platform.CURRENT == Platform.MACOS && processor.equals("x86_64") && isAppleSilicon();
    return new Machine(Platform.CURRENT, translated ? "aarch64" : processor);
  }

  /** Why PyTorch cannot be installed, and the way out. */
  public Optional<String> refusal() {
    if (OF_32_BITS.contains(processor)) {
      return Optional.of(
          "this Java is 32-bit, and PyTorch has only 64-bit builds. Use a 64-bit Java on a 64-bit"
              + " system, or "
              + ELSEWHERE);
    }
    if (platform == Platform.MACOS && isIntel()) {
      return Optional.of(
          "this is an Intel Mac, and PyTorch has no recent build for it. Use a Linux container, or "
              + ELSEWHERE);
    }
    if (platform == Platform.OTHER) {
      return Optional.of(
          "PyTorch has builds only for Linux, macOS and Windows. Use one of those, or "
              + ELSEWHERE);
    }
    return Optional.empty();
  }

  /** Its target triple, by which builds of Python are named. */
  public String triple() {
    String system =
        switch (platform) {
          case LINUX -> "unknown-linux-gnu";
          case MACOS -> "apple-darwin";
          case WINDOWS -> "pc-windows-msvc";
          case OTHER -> "unknown";
        };
    return (isIntel() ? "x86_64" : processor) + "-" + system;
  }

  private boolean isIntel() {
    return processor.equals("amd64") || processor.equals("x86_64");
  }

  private static boolean isAppleSilicon() {
    ProcessBuilder sysctl = new ProcessBuilder("/usr/sbin/sysctl", "-n", "hw.optional.arm64");
    try (InputStream answer = sysctl.start().getInputStream()) {
      return new String(answer.readAllBytes(), UTF_8).strip().equals("1");
    } catch (IOException e) {
      return false;
    }
  }
}
