package io.torchbridge.internal.transport;

import static java.util.concurrent.CompletableFuture.runAsync;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import io.torchbridge.v1.LocalLane;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("no-lane")
class SocketLaneTest {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final CompletableFuture<Void> released = new CompletableFuture<>();
  private Socket worker;
  private SocketLane lane;

  @BeforeEach
  void connect(@TempDir Path folder) throws Exception {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Path file = Files.createDirectory(folder.resolve("torchbridge-a")).resolve("b.sock");
      Files.writeString(file, Integer.toString(server.getLocalPort()));
      var offer = LocalLane.newBuilder().setPortPath(file.toString());
      offer.setSecret(ByteString.copyFrom(new byte[32]));
      var connecting = new FutureTask<>(() -> SocketLane.connect(offer.build()));
      new Thread(connecting).start();
      worker = server.accept();
      sendEmpty(1);
      lane = connecting.get();
    }
  }

  @AfterEach
  void close() throws IOException {
    released.complete(null);
    lane.close();
    worker.close();
  }

  private void sendEmpty(int messages) throws IOException {
    worker.getOutputStream().write(new byte[messages * Integer.BYTES]);
  }

  /** Or it would see neither an interrupt nor its deadline, as when a program's stream stalls. */
  @Test
  void aWaiterIsNotHeldByADeliveryOnTheLanesThread() throws Exception {
    CompletableFuture<Void> delivering = new CompletableFuture<>();
    var unused =
        lane.start(
            message -> {
              delivering.complete(null);
              released.join();
            });
    sendEmpty(1);
    assertThat(delivering).succeedsWithin(PATIENCE);
    assertThat(runAsync(() -> lane.sleepUntil(() -> false))).succeedsWithin(PATIENCE);
    assertThat(runAsync(() -> lane.pollUntil(() -> false))).succeedsWithin(PATIENCE);
  }

  @Test
  void aWaiterThatHasItsAnswerLeavesTheNextMessageToTheLanesThread() throws Exception {
    AtomicInteger delivered = new AtomicInteger();
    BlockingQueue<Thread> readers = new LinkedBlockingQueue<>();
    var unused =
        lane.start(
            message -> {
              delivered.incrementAndGet();
              readers.add(Thread.currentThread());
            });
    // Either thread may get to a pair first.
    for (boolean waiterWasFirst = false; !waiterWasFirst; ) {
      lane.pollUntil(() -> true);
      delivered.set(0);
      sendEmpty(2);
      lane.pollUntil(() -> delivered.get() > 0);
      waiterWasFirst = readers.take() == Thread.currentThread();
      assertThat(readers.take()).isNotSameAs(Thread.currentThread());
    }
  }
}
