package io.torchbridge.internal;

import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Refusal;
import io.torchbridge.v1.Release;
import io.torchbridge.v1.Value;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** One open worker: its queue, its threads' streams, and its end. Thread-safe. */
public final class Session {
  /** How long the lane and the service may take to agree that the worker is gone. */
  private static final Duration LAST_WORDS = Duration.ofSeconds(2);

  /** How long {@code close} waits for a worker that other threads are waiting for. */
  private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(2);

  static final Fault CLOSED = new Fault(ErrorCode.SESSION_ENDED, "this Torch is closed");

  final WorkerControl connection;
  final Lane lane;
  final Outbox outbox;
  final Shapes shapes;
  final Origins origins = new Origins();
  final PassedForms passedForms = new PassedForms();
  final Dependents dependents = new Dependents(task -> Threads.daemon("work", task));
  final ExecutorService writers = SinkThread.newPool();

  /** The traces, scripts and exports that are under way. */
  final AtomicInteger captures = new AtomicInteger();

  final Gate gate = new Gate();
  final FlowControl flow = new FlowControl(this);
  final Waiter waiter = new Waiter(this);
  final Callbacks callbacks = new Callbacks(this);
  final Queue<StreamState> unseenFailures = new ConcurrentLinkedQueue<>();

  /** Completes with the first reason for the session's end. */
  final CompletableFuture<Fault> ending = new CompletableFuture<>();

  volatile boolean hasPeers;
  volatile DeviceCommands.Best bestDevice;

  /** Why the worker is about to exit, if it has said. */
  volatile Fault fatal;

  private final AtomicLong lastHandle = new AtomicLong();
  private final AtomicLong lastStream = new AtomicLong();
  private final ThreadStreams streams = new ThreadStreams(() -> newStream(true));
  private final CompletableFuture<Void> cleanedUp = new CompletableFuture<>();
  private final Runnable afterEnd;
  private volatile boolean endingSeen;
  private Torch torch;

  Session(WorkerControl connection, Lane lane, boolean usesPlans, Runnable afterEnd) {
    this.connection = connection;
    this.lane = lane;
    this.afterEnd = afterEnd;
    outbox = new Outbox(new Batcher(lane, usesPlans));
    shapes = new Shapes(this, usesPlans);
  }

  /** Takes over the connection. {@code afterEnd} runs once the worker is gone. */
  static Session open(WorkerControl connection, Runnable afterEnd) {
    boolean usesPlans;
    try {
      usesPlans = Settings.usesPlans();
    } catch (TorchException e) {
      connection.close();
      throw e;
    }
    Session session = new Session(connection, connection.openLane(), usesPlans, afterEnd);
    session.torch = Access.get().newTorch(session);
    Log.debug(
        "opened a session on the worker "
            + connection.workerPid()
            + ", by the "
            + session.lane.name()
            + " lane");
    session.outbox.start();
    CompletableFuture<String> laneEnd = session.lane.start(new Dispatcher(session)::onMessage);
    Threads.daemon("session", () -> session.watch(laneEnd)).start();
    return session;
  }

  public Torch torch() {
    return torch;
  }

  StreamState stream() {
    return streams.get();
  }

  void setStream(StreamState stream) {
    streams.set(stream);
  }

  StreamState newStream(boolean reportsFailures) {
    return new StreamState(lastStream.incrementAndGet(), reportsFailures);
  }

  long newId() {
    return lastHandle.incrementAndGet();
  }

  /** For what must not throw or wait: releases, the ends of modes and bodies. */
  void sendAlways(StreamState stream, Command.Builder command) {
    sendAlways(stream, command, new CallSite());
  }

  void sendAlways(StreamState stream, Command.Builder command, CallSite site) {
    outbox.add(command, stream, site, null, null);
    if (command.hasResume()) {
      // The failure may have lost tensors whose shapes are remembered.
      shapes.forget();
    }
  }

  void release(List<Long> ids) {
    if (!ids.isEmpty()) {
      release(Release.newBuilder().addAllHandles(ids), new CallSite());
    }
  }

  void release(Release.Builder release, CallSite site) {
    if (release.getHandlesCount() > 0) {
      sendAlways(stream(), Command.newBuilder().setRelease(release), site);
    }
  }

  /** The exception for a call that is not sent. Skipping it may leave other ranks waiting. */
  public TorchException refuse(ErrorCode code, String message) {
    if (hasPeers) {
      sendAlways(
          stream(), Command.newBuilder().setRefusal(Refusal.newBuilder().setMessage(message)));
    }
    return new TorchException(code, message);
  }

  /** The other ranks are waiting for a collective that this one will not send. */
  void missCollective(String why) {
    Refusal.Builder refusal = Refusal.newBuilder().setMessage(why).setCollective(true);
    sendAlways(stream(), Command.newBuilder().setRefusal(refusal));
    outbox.flush();
  }

  void checkOpen() {
    if (ending.isDone()) {
      throw ended();
    }
  }

  TorchException ended() {
    endingSeen = true;
    return ending.join().toException();
  }

  public void sync() {
    Request request = new Request(this);
    request.command.setEvaluate(Value.getDefaultInstance());
    request.await();
  }

  /** Ends the session, unless it has ended. Never blocks. */
  void fail(Fault why) {
    ending.complete(why);
    outbox.close();
  }

  /** Waits for what is queued, and throws a failure that nobody has seen, on any thread. */
  void finishWork(boolean mayCutOthersShort) {
    if (!ending.isDone()) {
      boolean inUse =
          mayCutOthersShort && (gate.isHeldByAnotherThread() || waiter.othersAreWaiting());
      Command.Builder last = Command.newBuilder().setEvaluate(Value.getDefaultInstance());
      waiter.ask(last, stream(), inUse ? CLOSE_PATIENCE : null);
    }
    TorchException unseen = null;
    for (StreamState stream; (stream = unseenFailures.poll()) != null; ) {
      Fault failure = stream.failure;
      if (failure != null && unseen == null) {
        unseen = failure.toException();
      } else if (failure != null) {
        unseen.addSuppressed(failure.toException());
      }
    }
    if (unseen != null) {
      throw unseen;
    }
    if (ending.isDone() && !endingSeen && !CLOSED.equals(ending.join())) {
      throw ended();
    }
  }

  public void close() {
    if (connection.isHosted()) {
      // The host may still hold Java modules, and the next Torch.start() gives this session again.
      if (!ending.isDone()) {
        sync();
      }
      finishWork(true);
      return;
    }
    try {
      finishWork(true);
    } finally {
      Groups.leave(this);
      abandon(CLOSED);
    }
  }

  /** Ends the session at once, and returns when its worker is gone. */
  void abandon(Fault why) {
    fail(why);
    endingSeen = true;
    Threads.awaitBriefly(cleanedUp, Duration.ofSeconds(20));
  }

  private void watch(CompletableFuture<String> laneEnd) {
    CompletableFuture<String> workerEnd = connection.workerEnd();
    CompletableFuture.anyOf(ending, laneEnd, workerEnd).join();
    // The lane may still hold the worker's own reason, and the service knows its exit status.
    CompletableFuture<?> both = CompletableFuture.allOf(laneEnd, workerEnd);
    Threads.awaitBriefly(CompletableFuture.anyOf(ending, both), LAST_WORDS);
    String reason = workerEnd.getNow("the lane to the worker broke: " + laneEnd.getNow(""));
    fail(fatal == null ? new Fault(ErrorCode.SESSION_ENDED, reason) : fatal.ending(reason));
    Log.debug("worker " + connection.workerPid() + ": " + ending.join().message());
    try {
      lane.close();
      connection.close();
      if (lane.memory() != null) {
        lane.memory().release(!connection.isHosted());
      }
      callbacks.close();
      afterEnd.run();
    } finally {
      leaveJvm();
      cleanedUp.complete(null);
    }
  }

  /** After it, no thread holds anything of ours. */
  void leaveJvm() {
    dependents.close();
    writers.shutdown();
    origins.close();
    streams.close();
  }
}
