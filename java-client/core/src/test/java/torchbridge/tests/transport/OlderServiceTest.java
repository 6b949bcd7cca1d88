package torchbridge.tests.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.v1.HoldSessionRequest;
import io.torchbridge.v1.SessionEvent;
import io.torchbridge.v1.SessionOpened;
import io.torchbridge.v1.TorchBridgeGrpc;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SharedService;

/** No older release exists to run, so a stand-in gives the answers that one would. */
@Tag("no-lane")
class OlderServiceTest {
  private Server server;

  private String serve(BiConsumer<HoldSessionRequest, StreamObserver<SessionEvent>> hold)
      throws IOException {
    System.setProperty("torchbridge.lane", "grpc");
    server =
        NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
            .addService(
                new TorchBridgeGrpc.TorchBridgeImplBase() {
                  @Override
                  public void holdSession(
                      HoldSessionRequest request, StreamObserver<SessionEvent> events) {
                    hold.accept(request, events);
                  }
                })
            .build()
            .start();
    return "127.0.0.1:" + server.getPort();
  }

  @AfterEach
  void stop() {
    System.clearProperty("torchbridge.lane");
    if (server != null) {
      server.shutdownNow();
    }
  }

  @Test
  void aCommandThatTheServiceLacksIsNamedAtItsCall() throws IOException {
    SessionOpened old = SessionOpened.newBuilder().setServiceVersion("0.0.1").build();
    String target =
        serve((request, events) -> events.onNext(SessionEvent.newBuilder().setOpened(old).build()));
    Torch torch = Torch.connect(target, "token");
    assertFails(
        ErrorCode.UNSUPPORTED,
        () -> torch.tensor(new float[1]),
        "torchbridge 0.0.1, which does not know the command create_tensor: upgrade it");
    server.shutdownNow();
    assertFails(ErrorCode.SESSION_ENDED, torch::close);
  }

  @Test
  void aServiceThatRefusesTheClientsVersionIsQuoted() throws IOException {
    String target =
        serve(
            (request, events) ->
                events.onError(
                    Status.FAILED_PRECONDITION
                        .withDescription(
                            "upgrade for protocol %d of %s"
                                .formatted(request.getProtocol(), request.getClientVersion()))
                        .asException()));
    assertFails(
        ErrorCode.UNSUPPORTED,
        () -> Torch.connect(target, "token"),
        "refused: upgrade for protocol 1 of 0.");
  }

  @Test
  void aCallPastTheMessageLimitIsRefusedAndTheSessionGoesOn() {
    try (Torch torch = SharedService.connect()) {
      Args large = Args.of(new byte[64 << 20]);
      assertFails(ErrorCode.LIMIT, () -> torch.call("torch.tensor", large), "--max-message");
      assertThat(torch.ones(3).sum().item()).isEqualTo(3);
    }
  }
}
