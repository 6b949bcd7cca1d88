package torchbridge.tests.support;

import io.torchbridge.Torch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One real {@code torchbridge serve} for the whole test run, so that a session opens quickly. */
public record SharedService(String target, String token) {
  /** Only what tests call by name, so that they all show that the typed API is in the table. */
  private static final String ALLOWED =
      """
      accelerator_probes.* lifecycle_models.* models_by_name.* no_such_package.* peft.* transformers.*
      builtins.getattr builtins.list builtins.print builtins.setattr builtins.str
      builtins.sum builtins.tuple builtins.type builtins.object.__class__ builtins.type.__name__
      collections.Counter copy.copy copy.deepcopy fractions.Fraction gc.set_threshold
      importlib.import_module os.abort os.getpid threading.active_count time.sleep warnings.warn
      torch.distributions.* torch.from_file torch.nn.Module torch.testing.assert_close
      torch.nn.Sequential.append torch.optim.Optimizer.state builtins.module.__dir__
      builtins.dict.__len__ builtins.list.__contains__ loading_models.*
      torch.nn.Module.load_state_dict torchvision.* torchmetrics.*
      """;

  private static SharedService running;

  public static synchronized SharedService get() {
    if (running == null) {
      try {
        running = start();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return running;
  }

  public static Torch connect() {
    return Torch.connect(get().target(), get().token());
  }

  private static SharedService start() throws IOException {
    // The checkout may be in the temporary folder, and the service refuses a token in its root.
    Path tokens = Files.createTempDirectory(Path.of("/dev/shm"), "test-tokens");
    Path tokenFile = tokens.resolve("token");
    List<Object> command = new ArrayList<>(List.of("-m", "torchbridge", "serve", "--port", 0));
    command.addAll(List.of("--token-file", tokenFile, "--drain", 0, "--allow-code"));
    command.addAll(List.of("--root", System.getProperty("java.io.tmpdir")));
    ALLOWED
        .lines()
        .flatMap(line -> Stream.of(line.split(" ")))
        .forEach(name -> command.addAll(List.of("--allow", name)));
    Process service =
        Python.process(command.toArray())
            .redirectError(Path.of("target", "test-service.log").toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(service::destroy));
    String line = service.inputReader(StandardCharsets.UTF_8).readLine();
    Matcher address = Pattern.compile("listening on (\\S+);").matcher(String.valueOf(line));
    if (!address.find()) {
      throw new IOException("see target/test-service.log; torchbridge serve printed: " + line);
    }
    String token = Files.readString(tokenFile);
    for (Path path : List.of(tokenFile, tokens.resolve("token.operator"), tokens)) {
      Files.delete(path);
    }
    return new SharedService(address.group(1), token);
  }
}
