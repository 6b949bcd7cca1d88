package torchbridge.tests.programs;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.CompileOptions;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.support.Compiling;
import torchbridge.tests.support.SharedService;
import torchbridge.tests.support.Warnings;

/**
 * Runs random programs op by op, as plans and compiled. Plans give the same bits and the same
 * failures at the same lines, and compiled code gives close values and those failures.
 *
 * <p>{@code -Dseeds=7,12} or {@code -Dseeds=100-200} gives the long tests other programs.
 */
@Tag("no-lane")
class RandomProgramsTest {
  private static final String SETTING = "torchbridge.plans";

  private static Torch oneByOne;
  private static Torch unguarded;
  private static Torch guarded;

  // Over all programs, since a few change so often that little of them repeats.
  private static long bytesOneByOne;
  private static long bytesWithPlans;

  private record Run(Program program, Trace trace, long bytesSent) {}

  @BeforeAll
  static void open() {
    System.setProperty(SETTING, "off");
    try {
      oneByOne = SharedService.connect();
    } finally {
      System.clearProperty(SETTING);
    }
    guarded = SharedService.connect();
    unguarded = Compiling.startPrivate();
  }

  @AfterAll
  static void close() {
    List.of(oneByOne, guarded, unguarded).forEach(Torch::close);
    assertThat(bytesWithPlans)
        .as("the bytes sent with plans")
        .isLessThanOrEqualTo(bytesOneByOne * 3 / 4);
  }

  static LongStream manySeeds() {
    return Arrays.stream(System.getProperty("seeds", "100-159").split(","))
        .map(range -> Arrays.stream(range.split("-")).mapToLong(Long::parseLong).toArray())
        .flatMapToLong(ends -> LongStream.rangeClosed(ends[0], ends[ends.length - 1]));
  }

  @ParameterizedTest
  @ValueSource(longs = {2, 29, 36, 39})
  void everyWayAgrees(long seed) {
    Run expected = reference(seed, true);
    assertPlansAgree(unguarded, seed, expected);
    assertGraphsAgree(unguarded, seed, expected, Program.STEPS / 2);
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("manySeeds")
  void plansGiveTheSameBits(long seed) {
    Run expected = reference(seed, true);
    assertPlansAgree(unguarded, seed, expected);
    assertPlansAgree(guarded, seed, expected);
  }

  @Tag("long")
  @ParameterizedTest
  @MethodSource("manySeeds")
  void graphsGiveCloseValues(long seed) {
    // Some programs change so often that few of their forms come twice.
    assertGraphsAgree(seed % 4 == 0 ? guarded : unguarded, seed, reference(seed, true), 3);
  }

  /**
   * With no random ops, since a failed graph may draw twice. Not any seed will do: under autocast,
   * the last bit of one weight changes a gradient of seed 3 by a tenth, with nothing compiled.
   */
  @Tag("long")
  @Timeout(900)
  @ParameterizedTest
  @ValueSource(longs = {2, 29, 32, 36, 50})
  void inductorGivesCloseValues(long seed) {
    Run expected = reference(seed, false);
    long before = Compiling.graphs(unguarded);
    Run actual = runCompiled(unguarded, seed, false, o -> o.backend("inductor"));
    String who = describe("inductor", seed, expected.program);
    actual.trace.assertClose(expected.trace, expected.program.tolerance(), who);
    assertThat(Compiling.graphs(unguarded)).as("%s: graphs", who).isGreaterThan(before);
  }

  private static Run reference(long seed, boolean mayDraw) {
    Run run = run(oneByOne, seed, mayDraw, null);
    assertThat(run.trace.isFinite()).as(describe("finite", seed, run.program)).isTrue();
    return run;
  }

  private static void assertPlansAgree(Torch torch, long seed, Run expected) {
    Run actual = run(torch, seed, true, null);
    String who = describe(torch == guarded ? "guarded plans" : "plans", seed, expected.program);
    actual.trace.assertSameBits(expected.trace, who);
    bytesOneByOne += expected.bytesSent;
    bytesWithPlans += actual.bytesSent;
  }

  private static void assertGraphsAgree(Torch torch, long seed, Run expected, int leastRuns) {
    long before = Compiling.graphRuns(torch);
    Run actual = runCompiled(torch, seed, true, Compiling.counting(torch));
    String who = describe("compiled", seed, expected.program);
    actual.trace.assertClose(expected.trace, expected.program.tolerance(), who);
    assertThat(Compiling.graphRuns(torch) - before)
        .as("%s: runs of graphs", who)
        .isGreaterThanOrEqualTo(leastRuns);
  }

  /** A graph that fails to compile gives right results too, so its warning must be looked for. */
  private static Run runCompiled(
      Torch torch, long seed, boolean mayDraw, Consumer<CompileOptions> backend) {
    Run[] run = new Run[1];
    List<String> warnings = Warnings.during("", () -> run[0] = run(torch, seed, mayDraw, backend));
    assertThat(warnings)
        .as(describe("warnings", seed, run[0].program))
        .noneMatch(warning -> warning.contains("uncompiled"));
    return run[0];
  }

  private static String describe(String way, long seed, Program program) {
    return way + ", seed " + seed + " (" + program + ")";
  }

  private static Run run(
      Torch torch, long seed, boolean mayDraw, Consumer<CompileOptions> backend) {
    torch.setNumThreads(1);
    try (Scope all = torch.scope()) {
      Program program = new Program(torch, seed, mayDraw);
      long before = torch.stats().bytesSent();
      try {
        return new Run(program, program.run(backend), torch.stats().bytesSent() - before);
      } catch (RuntimeException e) {
        throw new AssertionError(describe("an unplanned failure", seed, program), e);
      }
    }
  }
}
