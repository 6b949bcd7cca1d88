package torchbridge.tests.exporting;

import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.exporting.ScriptModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.SessionTest;

/** DJL, with its own libtorch from Maven Central, runs our TorchScript in another JVM. */
@Tag("no-lane")
@Tag("long")
class DjlTest extends SessionTest {
  private static final Path PROJECT = Path.of("..", "..", "tests", "djl");
  private static final long[][] SHAPES = {{1, 3, 9}, {5, 3, 4}};

  @TempDir private Path folder;

  private List<String> run(Map<String, String> environment, Object... command) throws Exception {
    Path output = folder.resolve("output.txt");
    Path errors = folder.resolve("errors.txt");
    ProcessBuilder builder =
        new ProcessBuilder(Arrays.stream(command).map(Object::toString).toList())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile());
    builder.environment().putAll(environment);
    Process process = builder.start();
    try {
      int status = process.waitFor();
      assertThat(status).as("%s%s", Files.readString(output), Files.readString(errors)).isZero();
    } finally {
      process.destroyForcibly();
    }
    return Files.readAllLines(output);
  }

  @Test
  @Timeout(900)
  void djlGivesOurOutputsFromATracedAScriptedAndAFrozenFile() throws Exception {
    assumeTrue(System.getProperty("os.arch").equals("amd64"), "the test's libtorch is for x86-64");
    Module model = Models.Signal.trained(torch);
    Tensor example = torch.randn(2, 3, 6);
    ScriptModule script = torch.jit().script(model, example);
    torch.jit().trace(model, example).save(folder.resolve("traced.pt"));
    script.save(folder.resolve("scripted.pt"));
    torch.jit().freeze(script).save(folder.resolve("frozen.pt"));

    Path jars = folder.resolve("jars.txt");
    Path pom = PROJECT.resolve("pom.xml");
    run(
        Map.of(),
        "mvn",
        "-B",
        "-q",
        "-f",
        pom,
        "dependency:build-classpath",
        "-Dmdep.outputFile=" + jars);
    // Otherwise DJL may download libraries, and reports its use over the network.
    Map<String, String> offline =
        Map.of(
            "DJL_OFFLINE", "true",
            "OPT_OUT_TRACKING", "true",
            "DJL_CACHE_DIR", folder.resolve("cache").toString());
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path program = PROJECT.resolve("RunInDjl.java");
    String classPath = Files.readString(jars);
    List<String> lines =
        run(offline, java, "-cp", classPath, program, folder, "traced", "scripted", "frozen");

    assertThat(lines).hasSize(3 * SHAPES.length);
    for (int i = 0; i < lines.size(); i++) {
      long[] shape = SHAPES[i % SHAPES.length];
      Tensor x = torch.arange(shape[0] * shape[1] * shape[2]).sin().reshape(shape);
      double[] theirs =
          Arrays.stream(lines.get(i).split(" ")).mapToDouble(Double::parseDouble).toArray();
      assertClose(torch.tensor(theirs, shape[0], 4).toFloat(), model.forward(x));
    }
  }
}
