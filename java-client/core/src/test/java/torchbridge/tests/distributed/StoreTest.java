package torchbridge.tests.distributed;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Distributed;
import io.torchbridge.distributed.Store;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SessionTest;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class StoreTest extends SessionTest {
  @TempDir Path folder;

  @Test
  void aHashStoreKeepsTheContract() throws Exception {
    Store store = torch.distributed().hashStore();
    checkContract(store, store);
    assertThat(store.numKeys()).isEqualTo(6);
    assertFails(ErrorCode.UNSUPPORTED, store::port, "TCP");
  }

  @Test
  void aFileStoreKeepsTheContractBetweenSessions() throws Exception {
    Path file = folder.resolve("a store");
    try (Torch other = SharedService.connect()) {
      checkContract(torch.distributed().fileStore(file), other.distributed().fileStore(file));
    }
  }

  @Test
  void aTcpStoreKeepsTheContractAndListensOnItsAddressAlone() throws Exception {
    Store server = torch.distributed().serveTcpStore("127.0.0.1", 0);
    assertThat(listeners(server.port())).containsExactly("0100007F");
    try (Torch other = SharedService.connect()) {
      checkContract(server, other.distributed().tcpStore("127.0.0.1", server.port()));
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> other.distributed().serveTcpStore("127.0.0.1", server.port()),
          ":" + server.port(),
          "in use");
    }
    server.close();
    torch.sync();
    assertThat(listeners(server.port())).isEmpty();
  }

  @Test
  void aPrefixKeepsTheContractAndKeysApart() throws Exception {
    Store store = torch.distributed().hashStore();
    checkContract(store.withPrefix("a").withPrefix("b"), store.withPrefix("a/b"));
    assertThat(store.getString("a/b/text")).isEqualTo("é\n");
    assertThat(store.withPrefix("c").check("text")).isFalse();
  }

  @Test
  void aPlaceThatCannotBeAStoreIsRefusedAndLeftAlone() throws IOException {
    Distributed distributed = torch.distributed();
    Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
    assertFails(ErrorCode.FILE, () -> distributed.fileStore(notes), "notes.txt", "something else");
    assertThat(notes).hasContent("my notes");
    assertFails(ErrorCode.FILE, () -> distributed.fileStore(folder), "not a plain file");
    assertFails(
        ErrorCode.FILE, () -> distributed.fileStore(folder.resolve("no/x")), "No such file");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> distributed.serveTcpStore("127.0.0.1", -1), "-1");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> distributed.tcpStore("127.0.0.1", 0), "is 0");
    try (Socket deaf = new Socket()) {
      deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      assertFails(
          ErrorCode.TIMEOUT,
          () -> distributed.tcpStore("127.0.0.1", deaf.getLocalPort(), Duration.ofMillis(100)),
          "127.0.0.1:" + deaf.getLocalPort());
    }
  }

  /** What one writes, the other reads. */
  private static void checkContract(Store one, Store other) throws Exception {
    byte[] bytes = {0, -1, 10};
    one.set("bytes", bytes);
    one.set("text", "é\n");
    one.set("empty", "");
    assertThat(other.get("bytes")).isEqualTo(bytes);
    assertThat(other.getString("text")).isEqualTo("é\n");
    assertThat(other.get("empty")).isEmpty();

    assertThat(List.of(one.add("n", 5), other.add("n", -7))).containsExactly(5L, -2L);
    assertThat(one.getString("n")).isEqualTo("-2");
    assertFails(ErrorCode.WRONG_TYPE, () -> other.add("text", 1), "'text'", "no counter");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> other.add("n", Long.MIN_VALUE), "overflow");

    assertThat(one.compareSet("leader", "nobody", "a")).isEqualTo("nobody");
    assertThat(other.check("leader")).isFalse();
    assertThat(one.compareSet("leader", "", "a")).isEqualTo("a");
    assertThat(other.compareSet("leader", "", "b")).isEqualTo("a");
    assertThat(other.compareSet("leader", "a", "b")).isEqualTo("b");

    assertThat(List.of(one.deleteKey("bytes"), other.deleteKey("bytes")))
        .containsExactly(true, false);
    assertThat(List.of(other.check("text", "n"), other.check("text", "bytes")))
        .containsExactly(true, false);

    other.setTimeout(Duration.ofMillis(30));
    assertFails(ErrorCode.TIMEOUT, () -> other.get("bytes"), "[bytes]", "30 ms");
    assertFails(ErrorCode.TIMEOUT, () -> other.await("text", "x", "y"), "[x, y]");
    CompletableFuture<Void> waiting =
        CompletableFuture.runAsync(() -> other.await(List.of("late"), Ranks.PATIENCE));
    assertThat(Stream.generate(() -> one.check("late")).limit(20)).containsOnly(false);
    assertThat(waiting).isNotDone();
    one.set("late", "1");
    waiting.get();

    one.set("large", new byte[8 << 20]);
    assertThat(other.get("large", Ranks.PATIENCE)).hasSize(8 << 20);
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> one.set("x", new byte[(8 << 20) + 1]), "at most");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> one.set(null, "x"), "'key'");
  }

  /** The kernel's spelling of each address that listens on the port. */
  static List<String> listeners(int port) throws IOException {
    List<String> addresses = new ArrayList<>();
    for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] fields = line.strip().split("[ :]+", -1);
        if (fields[2].equals("%04X".formatted(port)) && fields[5].equals("0A")) {
          addresses.add(fields[1]);
        }
      }
    }
    return addresses;
  }
}
