package torchbridge.tests.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.torchbridge.sparkml.internal.Placement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlacementTest {
  private static final List<String> TWO_HOSTS =
      List.of("127.0.0.2:7001", "127.0.0.3:7001", "127.0.0.2:7002");

  @Test
  void ranksAreCountedWithinTheirHost() {
    assertThat(new Placement(TWO_HOSTS, 2).environment(2, 29500, false, Map.of()))
        .contains(
            entry("RANK", "2"),
            entry("WORLD_SIZE", "3"),
            entry("LOCAL_RANK", "1"),
            entry("LOCAL_WORLD_SIZE", "2"),
            entry("MASTER_ADDR", "127.0.0.2"),
            entry("MASTER_PORT", "29500"),
            entry("GLOO_SOCKET_IFNAME", "lo"));
  }

  @Test
  void aTaskWithItsOwnGpuSeesItAsTheFirst() {
    assertThat(new Placement(TWO_HOSTS, 2).environment(0, 1, true, Map.of()))
        .contains(entry("LOCAL_RANK", "0"), entry("LOCAL_WORLD_SIZE", "1"));
  }

  @Test
  void aGpusAddressCountsWithinThoseThatTheExecutorSees() {
    assertThat(visible(List.of("2", "0"), "4, 5,GPU-7f")).isEqualTo("GPU-7f,4");
    assertThat(visible(List.of("GPU-7f"), "4,GPU-7f")).isEqualTo("GPU-7f");
    assertThat(Placement.visibleGpus(List.of("3", "1"), Map.of())).containsValue("3,1");
    for (String listed : List.of("4", "")) {
      assertThatThrownBy(() -> visible(List.of("1"), listed))
          .hasMessageContainingAll("GPU 1", "CUDA_VISIBLE_DEVICES='" + listed + "'");
    }
  }

  private static String visible(List<String> addresses, String listed) {
    String variable = "CUDA_VISIBLE_DEVICES";
    return Placement.visibleGpus(addresses, Map.of(variable, listed)).get(variable);
  }

  @Test
  void theExecutorsOwnChoiceOfInterfaceStands() {
    Map<String, String> inherited = Map.of("GLOO_SOCKET_IFNAME", "ib0");
    assertThat(new Placement(TWO_HOSTS, 0).environment(0, 1, false, inherited))
        .doesNotContainKey("GLOO_SOCKET_IFNAME");
  }

  @Test
  void theStoreLeavesLoopbackOnlyForSeveralHosts() {
    assertThat(new Placement(List.of("node_a:1", "node_a:2"), 0).storeHost())
        .isEqualTo("127.0.0.1");
    for (String host : List.of("node_a", "node_a:7001")) {
      assertThat(new Placement(List.of(host, "node_b:1"), 0).storeHost()).isEqualTo("node_a");
    }
    for (String host : List.of("::1", "[::1]", "[::1]:7001")) {
      assertThat(new Placement(List.of(host, "node_b:1"), 0).storeHost()).isEqualTo("::1");
    }
  }
}
