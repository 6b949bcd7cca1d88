package io.torchbridge.internal.transport;

import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.Version;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.v1.Acknowledgement;
import io.torchbridge.v1.HoldSessionRequest;
import io.torchbridge.v1.Placement;
import io.torchbridge.v1.SessionEnded;
import io.torchbridge.v1.SessionEvent;
import io.torchbridge.v1.SessionName;
import io.torchbridge.v1.SessionOpened;
import io.torchbridge.v1.TorchBridgeGrpc.TorchBridgeStub;
import java.io.IOException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The call to a service that keeps one worker alive. */
public final class Connection {
  /** A service may still be loading PyTorch from a cold disk. */
  private static final Duration OPEN_TIMEOUT = Duration.ofMinutes(3);

  private static final int PROTOCOL = 1;
  private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(5);

  /** The session's end shows in its events, whatever these calls answer. */
  private static final StreamObserver<Acknowledgement> UNHEEDED =
      new StreamObserver<>() {
        @Override
        public void onNext(Acknowledgement acknowledgement) {}

        @Override
        public void onError(Throwable error) {}

        @Override
        public void onCompleted() {}
      };

  private final String target;
  private final boolean encrypted;
  private final ServiceChannel channel;
  private final TorchBridgeStub stub;
  private final CompletableFuture<SessionOpened> opened = new CompletableFuture<>();
  private final CompletableFuture<String> workerEnd = new CompletableFuture<>();
  private volatile Fault refusal;

  private Connection(String target, String token, TlsFiles tls) {
    this.target = target;
    encrypted = tls != null;
    channel = new ServiceChannel(target, token, tls);
    stub = channel.stub;
  }

  /** Returns when the worker is ready. The TLS files and the placement may be null. */
  public static Worker open(
      String target, String token, TlsFiles tls, Placement placement, boolean isPrivate) {
    Connection connection = new Connection(target, token, tls);
    HoldSessionRequest.Builder request =
        HoldSessionRequest.newBuilder().setClientVersion(Version.get()).setProtocol(PROTOCOL);
    if (placement != null) {
      request.setPlacement(placement);
    }
    connection.stub.holdSession(request.build(), connection.new Events());
    try {
      Threads.await(CompletableFuture.anyOf(connection.opened, connection.workerEnd), OPEN_TIMEOUT);
    } catch (InterruptedException e) {
      connection.channel.shutdownNow();
      throw Threads.interrupted(e);
    }
    if (!connection.opened.isDone()) {
      Fault why = connection.refusal;
      connection.channel.shutdownNow();
      throw why != null
          ? why.toException()
          : new TorchException(
              ErrorCode.UNAVAILABLE, "no session came from " + target + " in time");
    }
    SessionOpened opened = connection.opened.join();
    Lane lane = connection.openLane();
    return new Worker(
        lane,
        opened.getWorkerPid(),
        Abilities.of(opened),
        false,
        isPrivate || lane instanceof SocketLane,
        connection.workerEnd,
        connection::interrupt,
        connection::close);
  }

  private Lane openLane() {
    String wanted = Settings.get(Settings.LANE);
    try {
      if (!List.of("", SocketLane.NAME, GrpcLane.NAME).contains(wanted)) {
        throw Checks.invalid(
            Settings.LANE + " is '" + wanted + "', but must be socket, grpc or unset");
      }
      Lane local = wanted.equals(GrpcLane.NAME) ? null : localLane(!wanted.isEmpty());
      String session = opened.join().getSession();
      return local != null ? local : new GrpcLane(channel.stubFor(session));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private Lane localLane(boolean required) {
    try {
      return SocketLane.connect(opened.join().getLocalLane());
    } catch (IOException e) {
      if (required) {
        String reason = " is socket, but the worker's socket is out of reach: " + e.getMessage();
        throw new TorchException(ErrorCode.UNAVAILABLE, Settings.LANE + reason, e);
      }
      return null;
    }
  }

  private void interrupt(long stream, long after, long through) {
    var request = name().toBuilder().setCancelStream(stream).setCancelAfter(after);
    stub.interruptSession(request.setCancelThrough(through).build(), UNHEEDED);
  }

  private void close() {
    if (!workerEnd.isDone()) {
      stub.closeSession(name(), UNHEEDED);
      Threads.awaitBriefly(workerEnd, CLOSE_TIMEOUT);
    }
    channel.shutdownNow();
  }

  private SessionName name() {
    return SessionName.newBuilder().setSession(opened.join().getSession()).build();
  }

  static String describe(Status status) {
    Throwable cause = status.getCause();
    if (cause != null && cause.getMessage() != null) {
      return cause.getMessage();
    }
    return status.getDescription() == null ? status.getCode().name() : status.getDescription();
  }

  /** A peer that disagrees about TLS only hangs up, or sends bytes that make no sense. */
  private String tlsHint(Status status) {
    Throwable cause = status.getCause();
    boolean nobodyThere =
        cause instanceof ConnectException
            || String.valueOf(status.getDescription()).contains("Unable to resolve");
    if (nobodyThere || describe(status).contains("shutting down")) {
      return "";
    }
    return encrypted
        ? "; check that it uses TLS, who signed its certificate, and whether it asks for yours"
        : "; if it uses TLS, pass a Tls to Torch.connect";
  }

  private final class Events implements StreamObserver<SessionEvent> {
    @Override
    public void onNext(SessionEvent event) {
      if (event.hasOpened()) {
        opened.complete(event.getOpened());
      } else if (event.hasEnded()) {
        SessionEnded ended = event.getEnded();
        String log = String.join("\n  ", ended.getLogTailList());
        String tail = log.isEmpty() ? "" : "\nThe last lines of its log:\n  " + log;
        refusal = new Fault(ErrorCode.UNAVAILABLE, "no worker started: " + ended.getReason());
        workerEnd.complete("the session has ended: its worker " + ended.getReason() + tail);
      }
    }

    @Override
    public void onError(Throwable error) {
      Status status = Status.fromThrowable(error);
      String reason = describe(status);
      String service = "the service at " + target;
      refusal =
          switch (status.getCode()) {
            case UNAUTHENTICATED ->
                new Fault(ErrorCode.UNAUTHENTICATED, service + " refused: " + reason);
            case INVALID_ARGUMENT ->
                new Fault(ErrorCode.INVALID_ARGUMENT, service + " refused: " + reason);
            case RESOURCE_EXHAUSTED -> new Fault(ErrorCode.LIMIT, service + " refused: " + reason);
            case FAILED_PRECONDITION ->
                new Fault(ErrorCode.UNSUPPORTED, service + " refused: " + reason);
            case UNIMPLEMENTED ->
                new Fault(ErrorCode.UNAVAILABLE, target + " is no torchbridge service: " + reason);
            default ->
                new Fault(
                    ErrorCode.UNAVAILABLE,
                    "cannot reach " + service + ": " + reason + tlsHint(status));
          };
      workerEnd.complete("the session has ended: " + service + " is gone: " + reason);
    }

    @Override
    public void onCompleted() {
      workerEnd.complete("the session has ended: the service at " + target + " closed it");
    }
  }
}
