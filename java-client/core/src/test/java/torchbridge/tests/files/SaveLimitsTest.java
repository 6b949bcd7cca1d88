package torchbridge.tests.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static torchbridge.tests.support.Processes.eventually;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

/** Saves that meet a full disk, a dead worker or a small heap. */
@Tag("no-lane")
class SaveLimitsTest extends SessionTest {
  @TempDir private Path folder;
  @TempDir private Path disk;

  private static String runSmallJvm(String lane, String limits, String task, Path path)
      throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder(
                "bash",
                "-c",
                limits + " \"$@\"",
                "bash",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SmallJvm.class.getName(),
                task,
                path.toString())
            .redirectErrorStream(true);
    builder.environment().put("TARGET", SharedService.get().target());
    builder.environment().put("TOKEN", SharedService.get().token());
    builder.environment().put("TORCHBRIDGE_LANE", lane);
    Process jvm = builder.start();
    try {
      int status = jvm.waitFor();
      String output = String.join("\n", jvm.inputReader().lines().toList());
      assertThat(status).as(output).isZero();
      return output;
    } finally {
      jvm.destroyForcibly();
    }
  }

  @Test
  void aSaveThatOutgrowsTheDiskLeavesTheEarlierFileAndTheSessionWhole() throws Exception {
    Path path = folder.resolve("net.pt");
    torch.save(7, path);

    assertThat(runSmallJvm("grpc", "ulimit -f 2048 && exec", "overflow", path))
        .contains("FILE cannot save " + path + ": File too large", "earlier 7");
    assertThat(folder.toFile().list()).containsExactly("net.pt");
  }

  /** As a container has it: the file is mounted from a disk of 1 MiB, which only that JVM sees. */
  private String mounting(Path file, String more) throws Exception {
    assumeTrue(
        new ProcessBuilder("bash", "-c", "unshare -rm true").start().waitFor() == 0,
        "it needs a mount namespace");
    return """
    exec unshare -rm bash -ec 'mount -t tmpfs -o size=1m none %1$s; touch %1$s/file %2$s
    mount --bind %1$s/file %2$s; %3$s exec "$@"' bash\
    """
        .formatted(disk, file, more);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aMountedFileIsReplacedOrLeftWhole(boolean inAReadOnlyFolder) throws Exception {
    Path path = folder.resolve("net.pt");
    String readOnly = "mount --rbind %1$s %1$s; mount -o remount,bind,ro %1$s;".formatted(folder);

    assertThat(
            runSmallJvm("grpc", mounting(path, inAReadOnlyFolder ? readOnly : ""), "replace", path))
        .contains("FILE cannot save " + path + ": No space left", "earlier 7");
    assertThat(folder.toFile().list()).containsExactly("net.pt");
  }

  @Tag("long")
  @Timeout(600)
  @ParameterizedTest
  @ValueSource(strings = {"net.onnx", "net.onnx.data"})
  void anOnnxModelAndItsWeightsBothStayWhenEitherCannotBeReplaced(String mounted) throws Exception {
    Path path = folder.resolve("net.onnx");

    assertThat(runSmallJvm("grpc", mounting(folder.resolve(mounted), ""), "onnx", path))
        .contains("No space left", "width 4 matches true");
    assertThat(folder.toFile().list()).containsOnly("net.onnx", "net.onnx.data", "copy");
  }

  @Test
  void aWorkerThatIsKilledWhileItSavesLeavesTheEarlierFileWhole() throws Exception {
    Path path = folder.resolve("net.pt");
    torch.save(7, path);
    byte[] earlier = Files.readAllBytes(path);
    Tensor large = torch.empty(1 << 27);
    long worker = torch.stats().workerPid();

    CompletableFuture<?> save =
        CompletableFuture.runAsync(
            () -> assertFails(ErrorCode.SESSION_ENDED, () -> torch.save(large, path)));
    eventually(
        "a megabyte was written",
        () -> Arrays.stream(folder.toFile().listFiles()).mapToLong(File::length).sum() > 1 << 20);
    ProcessHandle.of(worker).orElseThrow().destroyForcibly();
    save.get();

    assertThat(path).hasBinaryContent(earlier);
    assertThat(folder.toFile().list()).containsExactly("net.pt");
  }

  @Tag("long")
  @Timeout(600)
  @ParameterizedTest
  @CsvSource({"socket, net.pt", "grpc, net.pt", "socket, net.safetensors"})
  void twoGigabytesPassThroughAHeapOf256Megabytes(String lane, String name) throws Exception {
    Path path = folder.resolve(name);

    assertThat(runSmallJvm(lane, "exec", "roundTrip", path)).contains("same true");
    assertThat(Files.size(path)).isGreaterThan(2L << 30);
  }
}
