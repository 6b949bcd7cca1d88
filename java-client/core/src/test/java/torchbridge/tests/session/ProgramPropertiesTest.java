package torchbridge.tests.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SharedService;

/** Runs random programs here and, with {@code random_programs.py}, in plain PyTorch. */
class ProgramPropertiesTest {
  private static final int REGISTERS = 3;

  /**
   * Works on the registers {@code a} and {@code b}. A block runs its body; "try" stops it at the
   * first failure, which Java may learn of much later than Python does.
   */
  record Step(String op, int a, int b, List<Step> body) {
    @Override
    public String toString() {
      return "[\"%s\", %d, %d, %s]".formatted(op, a, b, body);
    }
  }

  private Torch torch;
  private Process python;
  private Writer questions;
  private BufferedReader answers;
  private Tensor weight;
  private Tensor[] registers;
  private int failures;

  @BeforeProperty
  void start() throws IOException {
    python = Python.process("-m", "random_programs").start();
    questions = python.outputWriter(UTF_8);
    answers = python.inputReader(UTF_8);
    torch = SharedService.connect();
  }

  @AfterProperty
  void stop() {
    python.destroy();
    torch.close();
  }

  @Provide
  Arbitrary<List<Step>> programs() {
    return steps(3);
  }

  private static Arbitrary<List<Step>> steps(int depth) {
    Arbitrary<Integer> register = Arbitraries.integers().between(0, REGISTERS - 1);
    Arbitrary<String> ops = Arbitraries.of("add", "mul", "sin", "roll", "learn", "read", "fail");
    Arbitrary<Step> step =
        Combinators.combine(ops, register, register)
            .as((op, a, b) -> new Step(op, a, b, List.of()));
    if (depth > 0) {
      Arbitrary<Step> block =
          Combinators.combine(Arbitraries.of("scope", "noGrad", "thread", "try"), steps(depth - 1))
              .as((op, body) -> new Step(op, 0, 0, body));
      step = Arbitraries.oneOf(step, block);
    }
    return step.list().ofMaxSize(6);
  }

  @Property(tries = 120, seed = "3")
  void aProgramEndsAsInPlainPyTorchWithNoHandleLeft(@ForAll("programs") List<Step> steps)
      throws Exception {
    Step program = new Step("try", 0, 0, steps);
    questions.write(program + "\n");
    questions.flush();

    String state = onAnotherThread(() -> runWhole(program));

    assertThat(state).isEqualTo(answers.readLine());
    assertThat(torch.stats().liveHandles()).isZero();
  }

  private static <T> T onAnotherThread(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, runnable -> new Thread(runnable).start())
        .orTimeout(60, TimeUnit.SECONDS)
        .join();
  }

  private String runWhole(Step program) {
    try (Scope all = torch.scope()) {
      failures = 0;
      weight = torch.tensor(new float[] {0.5f, -1, 2}).requiresGrad_(true);
      registers =
          IntStream.range(0, REGISTERS)
              .mapToObj(i -> torch.tensor(new float[] {i, 0.25f, -1.5f}))
              .toArray(Tensor[]::new);
      run(program);
      Tensor grad = weight.grad();
      return Arrays.stream(registers).map(ProgramPropertiesTest::bits).collect(Collectors.joining())
          + (grad == null ? "None" : bits(grad))
          + failures;
    }
  }

  private static String bits(Tensor tensor) {
    float[] values = tensor.toFloatArray();
    return IntStream.range(0, values.length)
        .mapToObj(i -> Float.floatToIntBits(values[i]))
        .toList()
        .toString();
  }

  private void run(Step step) {
    Tensor a = registers[step.a()];
    Tensor b = registers[step.b()];
    switch (step.op()) {
      case "add" -> a.add_(b);
      case "mul" -> a.copy_(a.mul(b).tanh());
      case "sin" -> a.copy_(b.sin());
      case "roll" -> a.copy_(b.roll(new long[] {1}));
      case "learn" -> weight.mul(a.mul(1)).sum().backward();
      case "read" -> a.add_(b.max().item());
      case "fail" -> a.add_(torch.ones(2));
      case "scope" -> torch.scope(() -> step.body().forEach(this::run));
      case "noGrad" -> {
        try (Mode mode = torch.noGrad()) {
          step.body().forEach(this::run);
        }
      }
      case "thread" -> {
        torch.sync();
        Step guarded = new Step("try", 0, 0, step.body());
        Object unused =
            onAnotherThread(
                () ->
                    torch.scope(
                        () -> {
                          run(guarded);
                          return null;
                        }));
      }
      case "try" -> {
        torch.sync();
        try {
          step.body().forEach(this::run);
          torch.sync();
        } catch (TorchException e) {
          assertThat(e.code()).isEqualTo(ErrorCode.PYTHON);
          failures++;
        }
      }
      default -> throw new AssertionError("there is no step " + step.op());
    }
  }
}
