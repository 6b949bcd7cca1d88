package torchbridge.tests.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.LeakReport;
import io.torchbridge.Tensor;
import io.torchbridge.junit.MayLeak;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.Processes;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class LeakReportTest extends SessionTest {
  private static String here() {
    return new Throwable().getStackTrace()[1].toString();
  }

  @Test
  @MayLeak
  void liveHandlesAreGroupedByTheLineThatMadeThem() throws InterruptedException {
    List<Tensor> leaked = new ArrayList<>();
    String[] lines = new String[2];
    for (int step = 0; step < 5; step++) {
      torch.scope(
          () -> {
            Tensor loss = torch.ones(2).sum();
            lines[0] = leaked.add(loss.detach().keep()) ? here() : "";
          });
    }
    Tensor pair = torch.ones(2);
    lines[1] = leaked.addAll(pair.unbind()) ? here() : "";
    pair.close();

    LeakReport report = torch.leakReport();

    assertThat(report.entries())
        .containsExactly(new LeakReport.Entry(lines[0], 5), new LeakReport.Entry(lines[1], 2));
    assertThat(report.toString()).startsWith("Live handles: 7").contains("5  " + lines[0]);
    assertThat(liveHandles()).isEqualTo(leaked.size());

    leaked.clear();
    Processes.eventually(
        "an empty report",
        () -> {
          System.gc();
          return torch.leakReport().entries().isEmpty();
        });
  }
}
