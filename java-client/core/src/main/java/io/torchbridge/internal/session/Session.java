package io.torchbridge.internal.session;

import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.TorchOps;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.plans.Batcher;
import io.torchbridge.internal.plans.Shapes;
import io.torchbridge.internal.queue.Collector;
import io.torchbridge.internal.queue.Ending;
import io.torchbridge.internal.queue.Failures;
import io.torchbridge.internal.queue.FlowControl;
import io.torchbridge.internal.queue.Gate;
import io.torchbridge.internal.queue.Outbox;
import io.torchbridge.internal.queue.Pause;
import io.torchbridge.internal.queue.StreamState;
import io.torchbridge.internal.queue.Waiter;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Dependents;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.transport.Worker;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** One open worker. It hands out ids, and holds the parts that each do one job. Thread-safe. */
public final class Session {
  public final Worker worker;
  public final Outbox outbox;
  public final Gate gate = new Gate();
  public final FlowControl flow;
  public final Waiter waiter;
  public final Failures failures;
  public final Ending ending;
  public final Collector collector;
  public final Shapes shapes;
  public final Callbacks callbacks = new Callbacks();
  public final Dependents dependents = new Dependents(task -> Threads.daemon("work", task));
  public final AtomicLong roundTrips = new AtomicLong();

  /** They have the handles that the collector does not watch. */
  public final Set<ScopeFrame> openScopes = ConcurrentHashMap.newKeySet();

  /** The traces, scripts and exports that are under way. */
  public final AtomicInteger captures = new AtomicInteger();

  /**
   * The DDP wrappers that have run since the last optimizer step. One that was collected before its
   * backward pass would exchange nothing.
   */
  public final Set<ModuleNode> replicasInStep = ConcurrentHashMap.newKeySet();

  public volatile boolean hasPeers;

  /** An exchange has failed for another rank's fault, and the session has outlived that. */
  public volatile boolean hasLostPeer;

  /** Whether a failed exchange is for a healing world to mend. */
  public volatile boolean heals;

  /** It has been in a healing world, so its launcher does not tie the ranks' fates together. */
  public volatile boolean isOnItsOwn;

  /** Null but in a test that looks for leaks. */
  public volatile KeptHandles kept;

  final Trail.Sites recalledSites = new Trail.Sites();

  private final AtomicLong lastHandle = new AtomicLong();
  private final Caller.PerThread callers = new Caller.PerThread();
  private final Map<Class<?>, Object> features = new ConcurrentHashMap<>();
  private final Torch torch;

  public Session(Worker worker, boolean usesPlans) {
    this.worker = worker;
    outbox = new Outbox(new Batcher(worker.lane(), usesPlans));
    shapes = new Shapes(usesPlans);
    ending = new Ending(outbox);
    failures = new Failures(outbox, shapes, ending);
    waiter = new Waiter(worker, outbox);
    collector = new Collector(outbox);
    flow = new FlowControl(outbox, waiter, collector);
    torch = Access.get().newTorch(this);
  }

  public static Session of(TorchOps torch) {
    return Access.get().session(Checks.argument("torch", torch));
  }

  public static Session of(Remote remote) {
    return remote.handle.session;
  }

  public Torch torch() {
    return torch;
  }

  /** What a feature keeps for this session, made when it is first needed. */
  public <T> T feature(Class<T> type, Function<Session, T> create) {
    return type.cast(features.computeIfAbsent(type, absent -> create.apply(this)));
  }

  /** This thread's, or that of the callback which it is running. */
  public Caller caller() {
    Caller caller = callers.get();
    return caller != null ? caller : callers.set(new Caller(outbox.newStream(true)));
  }

  public void setCaller(Caller caller) {
    callers.set(caller);
  }

  public StreamState stream() {
    return caller().stream;
  }

  /** A callback runs in Python's modes, maybe under a trace that must see every read. */
  public boolean remembersShapesFor(Caller caller) {
    return shapes.isEnabled && !caller.stream.isCallback();
  }

  public long newId() {
    return lastHandle.incrementAndGet();
  }

  public void release(List<Long> ids) {
    outbox.release(stream(), ids);
  }

  /** Sends the queue, and throws a failure of this thread's that is known by now. */
  public void flush() {
    outbox.flush();
    failures.throwIfAny(stream());
  }

  /** As {@link #flush}, but keeps the queue where the next send has lately followed at once. */
  public void flushAt(Pause pause) {
    outbox.offer(pause);
    failures.throwIfAny(stream());
  }

  /** The exception for a call that is not sent. Skipping it may leave other ranks waiting. */
  public TorchException refuse(ErrorCode code, String message) {
    if (hasPeers) {
      tell(Refusal.newBuilder().setMessage(message));
    }
    return new TorchException(code, message);
  }

  public TorchException refuse(String message) {
    return refuse(ErrorCode.INVALID_ARGUMENT, message);
  }

  /** The other ranks are waiting for a collective that this one will not send. */
  public void missCollective(String why) {
    tell(Refusal.newBuilder().setMessage(why).setCollective(true));
    outbox.flush();
  }

  private void tell(Refusal.Builder refusal) {
    outbox.add(Command.newBuilder().setRefusal(refusal), stream(), new CallSite(), null);
  }

  /** After it, no thread holds anything of ours. */
  public void leaveJvm() {
    dependents.close();
    collector.close();
    callers.close();
  }
}
