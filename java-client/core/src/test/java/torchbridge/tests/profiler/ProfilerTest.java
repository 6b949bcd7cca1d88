package torchbridge.tests.profiler;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.Strictness;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.profiler.Activity;
import io.torchbridge.profiler.EventAverage;
import io.torchbridge.profiler.Profile;
import io.torchbridge.profiler.SortBy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class ProfilerTest extends SessionTest {
  private static final String BACKWARD = "autograd::engine::evaluate_function: AddmmBackward0";
  private static final String STEP = "Optimizer.step#Adam.step";

  @TempDir private Path folder;

  private record Event(String name, double ts, double dur) {
    boolean contains(Event other) {
      return ts <= other.ts && other.ts + other.dur <= ts + dur;
    }
  }

  private record Trace(List<Event> traceEvents) {
    static Trace read(Path path) throws IOException {
      return new GsonBuilder()
          .setStrictness(Strictness.STRICT)
          .create()
          .fromJson(Files.readString(path), Trace.class);
    }

    List<Event> named(String name) {
      return traceEvents.stream().filter(event -> name.equals(event.name())).toList();
    }
  }

  private Trace traceOf(Profile profile) throws IOException {
    Path path = folder.resolve("trace.json");
    profile.exportChromeTrace(path);
    return Trace.read(path);
  }

  private static EventAverage average(Profile profile, String name) {
    return profile.keyAverages().stream()
        .filter(average -> average.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError(name + " is not in\n" + profile.table()));
  }

  @Test
  void eachRanksTraceHasTheJavaRangeAroundForwardBackwardAllreduceAndTheStep() throws Exception {
    Ranks.inWorld(
        2,
        (rank, world) -> {
          Module model = DistributedDataParallel.wrap(new Net(rank), world);
          Optimizer adam = new Adam(model.parameters(), 1e-3);
          Runnable step =
              () -> {
                Net.step(model, adam, 64);
                // Gloo's thread ends its event after it hands over the sum. A barrier waits for it.
                world.barrier();
              };
          rank.profiler()
              .profile(() -> rank.profiler().recordFunction("my step", step))
              .exportChromeTrace(folder.resolve(world.rank() + ".json"));
        });

    for (int rank = 0; rank < 2; rank++) {
      Trace trace = Trace.read(folder.resolve(rank + ".json"));
      assertThat(trace.named("my step")).hasSize(1);
      Event range = trace.named("my step").get(0);
      List<String> inOrder =
          List.of(
              "DistributedDataParallel.forward", "Net.forward", BACKWARD, "gloo:all_reduce", STEP);
      assertThat(inOrder)
          .allSatisfy(name -> assertThat(trace.named(name)).as(name).anyMatch(range::contains));
      assertThat(inOrder.stream().map(name -> trace.named(name).get(0).ts())).isSorted();
    }
  }

  @Test
  void startStepsAndStopAsSeparateCallsRecordEveryCycleOfTheSchedule() throws IOException {
    Net net = new Net(torch);
    Optimizer adam = new Adam(net.parameters(), 1e-3);
    try (Profile profile = torch.profiler().start(o -> o.schedule(1, 1, 2, 2, 1))) {
      for (int step = 0; step < 11; step++) {
        Net.step(net, adam, 64);
        torch.sync();
        profile.step();
      }
      Trace trace = traceOf(profile.stop());

      assertThat(trace.named("Net.forward")).hasSize(4);
      assertThat(trace.named(BACKWARD)).hasSize(8);
      assertThat(trace.named(STEP)).hasSize(4);
      assertThat(trace.traceEvents().stream().map(Event::name))
          .filteredOn(name -> name.startsWith("ProfilerStep#"))
          .containsExactly("ProfilerStep#3", "ProfilerStep#4", "ProfilerStep#7", "ProfilerStep#8");
      assertThat(average(profile, STEP).count()).isEqualTo(4);
      assertThat(traceOf(profile)).isEqualTo(trace);
    }
  }

  @Test
  void aProfileThatRecordedNothingSaysSoAndWritesNoFile() {
    Profile profile = torch.profiler().profile(o -> o.schedule(2, 1, 1, 1), Profile::step);

    Path path = folder.resolve("trace.json");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> profile.exportChromeTrace(path), "first 3");
    assertFails(ErrorCode.INVALID_ARGUMENT, profile::keyAverages, "called 1 times");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void averagesHaveShapesMemoryAndFlopsAndComeAsATableToo() {
    Net net = new Net(torch);
    Tensor x = torch.randn(32, 64);
    Profile profile =
        torch
            .profiler()
            .profile(
                o ->
                    o.activities(Activity.CPU)
                        .recordShapes(true)
                        .profileMemory(true)
                        .withFlops(true),
                running -> torch.cat(List.of(net.forward(x), net.forward(x))));

    assertThat(profile.keyAverages(o -> o.groupByInputShape(true)))
        .filteredOn(row -> row.name().equals("aten::addmm"))
        .hasSize(2)
        .anySatisfy(
            row -> {
              assertThat(row.inputShapes())
                  .startsWith(List.of(128L), List.of(32L, 64L), List.of(64L, 128L));
              assertThat(row.count()).isEqualTo(2);
              assertThat(row.flops()).isEqualTo(2 * 2L * 32 * 64 * 128);
              assertThat(row.cpuMemory()).isEqualTo(2L * 32 * 128 * Float.BYTES);
            });
    EventAverage forward = average(profile, "Net.forward");
    assertThat(forward.cpuTime()).isGreaterThan(average(profile, "aten::linear").cpuTime());
    assertThat(forward.cpuTimePerCall()).isEqualTo(forward.cpuTime().dividedBy(2));
    for (SortBy column : SortBy.values()) {
      assertThat(profile.keyAverages(o -> o.sortBy(column).rowLimit(3))).hasSize(3);
      assertThat(profile.table(o -> o.sortBy(column))).contains("Self CPU", "Self CPU Mem");
    }
    assertThat(profile.keyAverages())
        .isSortedAccordingTo(Comparator.comparing(EventAverage::selfCpuTime).reversed());
    assertThat(profile.table(o -> o.rowLimit(0))).contains("Net.forward", "aten::cat");
  }

  @Test
  void timeInJavaShowsAsWaitingForTheJvmInsideItsRange() throws Exception {
    try (Profile profile = torch.profiler().start()) {
      try (var range = torch.profiler().recordFunction("loading")) {
        torch.sync();
        Thread.sleep(200);
      }
      Trace trace = traceOf(profile.stop());

      assertThat(average(profile, Profile.WAITING_FOR_JVM).selfCpuTime())
          .isGreaterThan(Duration.ofMillis(100));
      assertThat(trace.named(Profile.WAITING_FOR_JVM))
          .anyMatch(wait -> wait.dur() > 100_000 && trace.named("loading").get(0).contains(wait));
    }
  }

  @Test
  void aRangesNameStaysText() throws IOException {
    String name = "a\", \"ph\": \\ %u41; é 😀\n\t";
    Profile profile =
        torch.profiler().profile(() -> torch.profiler().recordFunction(name, () -> torch.ones(1)));

    assertThat(traceOf(profile).named(name)).hasSize(1);
    assertThat(average(profile, name).count()).isEqualTo(1);
  }

  @Test
  void aFailureInsideStopsTheProfileAndKeepsWhatRanBefore() {
    Net net = new Net(torch);
    try (Profile profile = torch.profiler().start()) {
      torch.ones(1).cos();
      torch.profiler().recordFunction("bad", () -> net.forward(torch.ones(1, 63)));
      assertFails(ErrorCode.PYTHON, profile::stop, "shapes cannot be multiplied");

      assertThat(average(profile, "aten::cos").count()).isEqualTo(1);
      assertThat(average(profile, "bad").count()).isEqualTo(1);
    }
    assertThat(average(torch.profiler().profile(() -> torch.ones(1)), "aten::ones").count())
        .isOne();
  }

  @Test
  void misuseIsNamed() {
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    try (Profile profile = torch.profiler().start()) {
      assertFails(invalid, () -> torch.profiler().profile(() -> {}), "running already");
      assertFails(invalid, profile::table, "stop it first");
      profile.stop();
      assertFails(invalid, () -> profile.table(o -> o.groupByInputShape(true)), "no shapes");
      assertFails(
          invalid,
          () -> {
            profile.step();
            torch.sync();
          },
          "has stopped");
    }
    assertFails(
        invalid, () -> torch.profiler().profile(o -> o.schedule(1, 1, 0, 1), p -> {}), "active 0");
    if (!torch.cuda().isAvailable()) {
      assertFails(
          ErrorCode.UNSUPPORTED,
          () -> torch.profiler().profile(o -> o.activities(Activity.CUDA), p -> {}),
          "cannot profile CUDA");
    }
  }

  @Test
  void aRangeLeavesNothingInAModelThatIsTracedUnderTheProfiler() {
    Module ranged =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return torch.profiler().recordFunction("inside", () -> x.cos());
          }
        };
    try (Profile profile = torch.profiler().start()) {
      assertThat(torch.jit().trace(ranged, torch.ones(1)).code())
          .contains("cos")
          .doesNotContain("profiler");
    }
  }
}
