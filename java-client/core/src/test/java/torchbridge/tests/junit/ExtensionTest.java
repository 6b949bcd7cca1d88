package torchbridge.tests.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.torchbridge.Args;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.data.DataLoader;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.junit.TorchExtension;
import io.torchbridge.nn.Linear;
import io.torchbridge.optim.SGD;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.SharedService;

/** Runs a user's test classes, which Surefire passes over as nested ones. */
@Tag("no-lane")
class ExtensionTest {
  /** The message of each test or class that failed, by its name. */
  private static Map<String, String> failuresOf(Class<?> tests, int count) {
    var results = EngineTestKit.engine("junit-jupiter").selectors(selectClass(tests)).execute();
    results.testEvents().assertStatistics(tally -> tally.started(count));
    Map<String, String> failures = new TreeMap<>();
    for (var event : results.allEvents().failed().list()) {
      Throwable thrown = event.getRequiredPayload(TestExecutionResult.class).getThrowable().get();
      String name = event.getTestDescriptor().getDisplayName().replaceFirst("\\(.*", "");
      failures.put(name, thrown.getMessage() + List.of(thrown.getSuppressed()));
    }
    return failures;
  }

  static class Habits {
    @RegisterExtension
    static final TorchExtension TORCH =
        new TorchExtension().seed(7).sessions(SharedService::connect);

    private Torch earlier;

    @BeforeEach
    void take(Torch torch) {
      earlier = torch;
    }

    @Test
    void tidy(Torch torch) {
      assertThat(torch).isSameAs(earlier);
      new Oracle("torch.manual_seed(7); show('x', torch.rand(3))").assertSame("x", torch.rand(3));
      torch.ones(1).keep().close();
      new SGD(new Linear(torch, 1, 1).parameters(), 0.1).step();
      assertThat(DataLoader.of(List.of(torch.ones(4)), o -> o.batchSize(2))).hasSize(2);
    }

    @Test
    void leavesAFailure(Torch torch) {
      Tensor unused = torch.ones(2).add(torch.ones(3));
    }

    @Test
    void keeps(Torch torch) {
      torch.ones(1).keep();
      torch.call("torch.ones", Args.of(1)).keep();
    }

    @Test
    @SuppressWarnings("MustBeClosedChecker")
    void leavesAScopeOpen(Torch torch) {
      Scope unused = torch.scope();
      torch.ones(1);
    }

    @Test
    @MayLeak
    void isAllowedTo(Torch torch) {
      torch.ones(1).keep();
    }

    @Test
    void failsBeforeItsCleanUp(Torch torch) {
      torch.ones(1).keep();
      throw new IllegalStateException("its own");
    }
  }

  @Test
  void onlyTheTestThatFailedOrLeakedFails() {
    Map<String, String> failures = failuresOf(Habits.class, 6);
    assertThat(failures)
        .containsOnlyKeys("leavesAFailure", "keeps", "leavesAScopeOpen", "failsBeforeItsCleanUp");
    assertThat(failures.get("leavesAFailure")).contains("must match the size");
    assertThat(failures.get("keeps").lines())
        .filteredOn(l -> l.contains("Habits.keeps"))
        .hasSize(2);
    assertThat(failures.get("leavesAScopeOpen")).contains("still open", "Habits.leavesAScopeOpen");
    assertThat(failures.get("failsBeforeItsCleanUp")).isEqualTo("its own[]");
  }

  static class Several {
    @RegisterExtension
    static final TorchExtension TORCH = new TorchExtension().sessions(SharedService::connect);

    @TestFactory
    List<DynamicTest> dynamic(Torch torch) {
      return List.of(
          dynamicTest("careless", () -> torch.ones(2).add(torch.ones(3))),
          dynamicTest("next", () -> assertThat(torch.ones(1).item()).isOne()));
    }

    static List<Tensor> tensors(Torch torch) {
      return List.of(torch.ones(1));
    }

    @ParameterizedTest
    @MethodSource("tensors")
    void parameterized(Tensor tensor) {}
  }

  @Test
  void testsThatComeFromOneMethodDoNotShareAFailure() {
    Map<String, String> failures = failuresOf(Several.class, 2);
    assertThat(failures).containsOnlyKeys("careless", "parameterized");
    assertThat(failures.get("parameterized")).contains("belongs to one test");
  }

  static class Stuck {
    @RegisterExtension
    static final TorchExtension TORCH = new TorchExtension().sessions(SharedService::connect);

    @Test
    @Timeout(2)
    void waits(Torch torch) throws Exception {
      new ProcessBuilder("sh", "-c", "kill -STOP " + torch.stats().workerPid()).start().waitFor();
      torch.sync();
    }
  }

  @Test
  @Tag("long")
  void aStuckWorkerDoesNotHoldUpTheRun() {
    assertThat(failuresOf(Stuck.class, 1).get("waits")).contains("timed out");
  }

  @ExtendWith(TorchExtension.class)
  static class TooEarly {
    @BeforeAll
    static void take(Torch torch) {}

    @Test
    void never() {}
  }

  @Test
  void aTorchForAWholeClassIsRefused() {
    assertThat(failuresOf(TooEarly.class, 0).values())
        .singleElement()
        .asString()
        .contains("belongs to one test");
  }

  @ExtendWith(TorchExtension.class)
  static class OnItsOwn {
    static final Set<Long> WORKERS = ConcurrentHashMap.newKeySet();
    static final Set<ProcessHandle> FORKERS = ConcurrentHashMap.newKeySet();

    @RepeatedTest(3)
    void note(Torch torch) {
      long worker = torch.stats().workerPid();
      WORKERS.add(worker);
      FORKERS.add(ProcessHandle.of(worker).orElseThrow().parent().orElseThrow());
    }
  }

  @Test
  @Tag("long")
  void theRunSharesOneServiceWhichEndsWithIt() {
    assertThat(failuresOf(OnItsOwn.class, 3)).isEmpty();
    assertThat(OnItsOwn.WORKERS).hasSize(3);
    assertThat(OnItsOwn.FORKERS).singleElement().matches(forker -> !forker.isAlive());
  }
}
