package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.LeakReport;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.nn.Embedding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** A long loop stops noting its stacks, and no line may then pass for surer than it is. */
class RepeatedCallSiteTest extends SessionTest {
  private static final int STEPS = 80;
  private static final long[] GOOD = {1};
  private static final long[] BAD = {7};

  private Tensor table;

  /** Of the last call that went through {@link #noted}. */
  private String line;

  @BeforeEach
  void makeTable() {
    torch.setNumThreads(1);
    table = torch.ones(3);
  }

  private Tensor noted(Tensor result) {
    line = new Throwable().getStackTrace()[1].toString();
    return result;
  }

  private Tensor pick(Tensor index) {
    return noted(table.indexSelect(0, index));
  }

  private Tensor pickElsewhere(Tensor index) {
    return noted(table.indexSelect(0, index));
  }

  private void step(long[] index, UnaryOperator<Tensor> last) {
    try (Scope scope = torch.scope()) {
      Tensor x = torch.tensor(index);
      for (int i = 0; i < 20; i++) {
        x = x.neg();
      }
      last.apply(x).sum().item();
    }
  }

  /** Its last step has this index. */
  private void loop(int steps, long[] lastIndex, IntFunction<UnaryOperator<Tensor>> ofStep) {
    for (int step = 1; step <= steps; step++) {
      step(step == steps ? lastIndex : GOOD, ofStep.apply(step));
    }
  }

  private TorchException failure(int steps, IntFunction<UnaryOperator<Tensor>> ofStep) {
    return failure(() -> loop(steps, BAD, ofStep));
  }

  private static TorchException failure(Runnable program) {
    return assertFails(ErrorCode.PYTHON, program::run, "out of range");
  }

  private static boolean saysItIsRecalled(TorchException thrown) {
    return Arrays.stream(thrown.getSuppressed())
        .anyMatch(note -> note.getMessage().contains("the loop's earlier steps"));
  }

  private void assertNamesItsLine(TorchException thrown, boolean isRecalled) {
    assertThat(thrown.getStackTrace()[0]).hasToString(line);
    assertThat(saysItIsRecalled(thrown)).isEqualTo(isRecalled);
  }

  @Test
  void aFailureLateInALoopNamesTheLineOfTheEarlierSteps() {
    assertNamesItsLine(failure(STEPS, step -> this::pick), true);
  }

  @Test
  void soDoesALayerInAJavaModule() {
    Module net =
        new Module(torch) {
          private final Embedding rows = register("rows", new Embedding(torch(), 3, 2));

          @Override
          protected Tensor compute(Tensor index) {
            return noted(rows.forward(index));
          }
        };
    assertNamesItsLine(failure(STEPS, step -> net::forward), true);
  }

  @Test
  void aShortLoopNotesEveryStack() {
    assertNamesItsLine(failure(40, step -> this::pick), false);
  }

  @Test
  void theSameCallsFromAnotherPlaceHaveTheirOwnLines() {
    loop(STEPS, GOOD, step -> this::pick);
    assertNamesItsLine(failure(1, step -> this::pickElsewhere), false);
    assertNamesItsLine(failure(STEPS, step -> this::pickElsewhere), true);
  }

  @Test
  void branchesThatTakeTurnsAreToldApart() {
    for (int steps : List.of(STEPS, STEPS + 1)) {
      assertNamesItsLine(
          failure(steps, step -> step % 2 == 0 ? this::pick : this::pickElsewhere), false);
    }
  }

  @Test
  void aRareBranchWithOtherCallsHasItsOwnLine() {
    UnaryOperator<Tensor> rare = index -> pickElsewhere(index.abs());
    assertNamesItsLine(failure(STEPS, step -> step < STEPS ? this::pick : rare), false);
  }

  @Test
  void aRareBranchWithTheSameCallsIsSaidToBePossible() {
    TorchException thrown = failure(STEPS, step -> step < STEPS ? this::pick : this::pickElsewhere);
    assertThat(saysItIsRecalled(thrown)).isTrue();
  }

  @Test
  void anUploadOfAnotherShapeNotesEveryStack() {
    assertNamesItsLine(failure(() -> loop(STEPS, new long[] {1, 7}, step -> this::pick)), false);
  }

  @Test
  void threadsThatRunOneLoopKeepOneCopyOfEachStack() throws InterruptedException {
    Tensor[] last = new Tensor[1];
    List<Throwable> sites = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      Thread thread = new Thread(() -> loop(STEPS, GOOD, step -> index -> last[0] = pick(index)));
      thread.start();
      thread.join();
      sites.add(Handle.of(last[0]).origin);
    }
    assertThat(sites.get(1)).isSameAs(sites.get(0));
  }

  @Test
  @MayLeak
  void aLeakIsCountedByItsTrueLine() {
    List<Tensor> leaked = new ArrayList<>();
    UnaryOperator<Tensor> leak =
        index -> {
          leaked.add(pick(index).keep());
          return index;
        };
    loop(STEPS, GOOD, step -> leak);
    assertThat(torch.leakReport().entries()).contains(new LeakReport.Entry(line, STEPS));
    assertThat(leaked).hasSize(STEPS);
  }

  @Test
  @MayLeak
  void aLeakThatBeginsLateSaysWhichLineIsRecalled() {
    List<Tensor> leaked = new ArrayList<>();
    UnaryOperator<Tensor> leak =
        index -> {
          leaked.add(pickElsewhere(index).keep());
          return index;
        };
    loop(STEPS + 5, GOOD, step -> step < STEPS ? this::pick : leak);
    List<LeakReport.Entry> entries = torch.leakReport().entries();
    assertThat(entries).contains(new LeakReport.Entry(line, leaked.size() - 1));
    assertThat(entries.toString()).containsOnlyOnce("going by the loop's earlier steps");
  }

  @Test
  void aHandleThatAModuleReleasedNamesTheForwardThatRan() {
    Tensor[] stale = new Tensor[1];
    Module net =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            stale[0] = x.neg();
            return x.abs();
          }
        };
    UnaryOperator<Tensor> usual = x -> noted(net.forward(x));
    UnaryOperator<Tensor> rare = x -> noted(net.forward(x));
    loop(STEPS, GOOD, step -> step < STEPS ? usual : rare);
    assertThat(assertFails(ErrorCode.RELEASED_HANDLE, stale[0]::neg)).hasMessageEndingWith(line);
  }
}
