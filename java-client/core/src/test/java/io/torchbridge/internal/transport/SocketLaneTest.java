package io.torchbridge.internal.transport;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import io.torchbridge.v1.LocalLane;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("no-lane")
class SocketLaneTest {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final byte[] EMPTY_MESSAGE = new byte[Integer.BYTES];

  @TempDir Path folder;

  private LocalLane offerOf(ServerSocket server) throws Exception {
    Path file = Files.createDirectory(folder.resolve("torchbridge-a")).resolve("b.sock");
    Files.writeString(file, Integer.toString(server.getLocalPort()));
    return LocalLane.newBuilder()
        .setPortPath(file.toString())
        .setSecret(ByteString.copyFrom(new byte[32]))
        .build();
  }

  /** Or it would see neither an interrupt nor its deadline, as when a program's stream stalls. */
  @Test
  void aWaiterIsNotHeldByADeliveryOnTheLanesThread() throws Exception {
    CompletableFuture<Thread> delivering = new CompletableFuture<>();
    CompletableFuture<Void> released = new CompletableFuture<>();
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      LocalLane offer = offerOf(server);
      var connecting = new FutureTask<>(() -> SocketLane.connect(offer));
      new Thread(connecting).start();
      try (Socket worker = server.accept()) {
        worker.getOutputStream().write(EMPTY_MESSAGE);
        SocketLane lane = connecting.get();
        try {
          var unused =
              lane.start(
                  message -> {
                    delivering.complete(Thread.currentThread());
                    released.join();
                  });
          worker.getOutputStream().write(EMPTY_MESSAGE);
          assertThat(delivering).succeedsWithin(PATIENCE).isNotSameAs(Thread.currentThread());
          assertThat(CompletableFuture.runAsync(() -> lane.sleepUntil(() -> false)))
              .succeedsWithin(PATIENCE);
          assertThat(CompletableFuture.runAsync(() -> lane.pollUntil(() -> false)))
              .succeedsWithin(PATIENCE);
        } finally {
          released.complete(null);
          lane.close();
        }
      }
    }
  }
}
