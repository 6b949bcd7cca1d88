package io.torchbridge.internal.commands;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.plans.Shapes;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Caller;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.session.Trail;
import io.torchbridge.internal.support.Digest;
import io.torchbridge.internal.transport.Abilities;
import io.torchbridge.internal.transport.SharedMemory;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Reply;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * One command on its way into the queue, from the calling thread. Its sender fills in {@link
 * #command} through the {@link #encoder}, and then sends or awaits it.
 *
 * <p>The sender also says what the command means. One that says nothing is taken to reshape tensors
 * and to change the worker's state, which is always safe and costs a later wait.
 */
public final class Request {
  public final Session session;
  public final Caller caller;
  public final Command.Builder command = Command.newBuilder();
  public final Encoder encoder;
  public Effect effect = Effect.RESHAPING;

  /** Whether it does more than make its results: see {@link ProgramScope}. */
  public boolean changesState = true;

  /** Python may run Java code during the command, so the call returns only when it has ended. */
  public boolean mayCallBack;

  public long payloadBytes;
  public SharedMemory.Slot slot;

  /** Gives back what was set aside for the command, if a wait before it is interrupted. */
  public Runnable ifNotSent = () -> {};

  private CallSite site;
  private final List<Handle> results = new ArrayList<>(1);

  public Request(Session session) {
    this(session, new CallSite());
  }

  private Request(Session session, CallSite site) {
    session.ending.checkOpen();
    this.site = site;
    this.session = session;
    caller = session.caller();
    encoder = new Encoder(session);
  }

  /** In the session of this object. */
  public Request(Remote subject) {
    this(Session.of(subject));
  }

  /** For a command that is sent within the same call, and may not need its stack. */
  public static Request withoutSite(Session session) {
    return new Request(session, null);
  }

  /** For a command that every rank must send. If this one cannot, the others must not go on. */
  public static Request onEveryRank(Remote subject, Consumer<Request> fill) {
    Request request = new Request(subject);
    try {
      fill.accept(request);
    } catch (RuntimeException e) {
      request.session.missCollective(String.valueOf(e.getMessage()));
      throw e;
    }
    return request;
  }

  /** Waits for what this thread has queued, and throws its failure. */
  public static void sync(Session session) {
    Request request = new Request(session).onlyMakesResults();
    request.command.getEvaluateBuilder();
    request.await();
  }

  public CallSite site() {
    if (site == null) {
      site = new CallSite();
    }
    return site;
  }

  /** For a command that seldom fails once it has passed: see {@link Trail}. It must be encoded. */
  public void mayRecallSite() {
    Trail trail = caller.scope == null ? null : caller.scope.trail;
    if (trail != null && session.remembersShapesFor(caller)) {
      site = trail.next(encoder.form());
    }
  }

  /** It changes no tensor's shape. */
  public Request harmless() {
    effect = Effect.HARMLESS;
    return this;
  }

  /** It changes nothing that was there before. */
  public Request onlyMakesResults() {
    changesState = false;
    return harmless();
  }

  public Handle scopedResult() {
    return result(new Handle(session, session.newId(), caller.scope, site()));
  }

  public Handle unscopedResult() {
    return result(new Handle(session, session.newId(), null, site()));
  }

  public Handle result(Handle handle) {
    command.addResults(handle.id);
    results.add(handle);
    return handle;
  }

  /** Queues the command. A failure surfaces at a later wait or flush. */
  public void send() {
    if (mayCallBack) {
      session.waiter.discard(await(), caller.stream);
    } else {
      queue();
    }
  }

  /** As {@link #send}. Returns the result, which is one of this request's. */
  public Handle send(Handle result) {
    send();
    return result;
  }

  public Tensor sendForTensor() {
    command.setExpect(Expect.EXPECT_TENSOR);
    return Access.get().newTensor(send(scopedResult()));
  }

  public Tensor[] sendForTensors(int count) {
    command.setUnpack(true).setExpect(Expect.EXPECT_TENSOR);
    Tensor[] tensors = new Tensor[count];
    Arrays.setAll(tensors, i -> Access.get().newTensor(scopedResult()));
    send();
    return tensors;
  }

  public Value sendForValue() {
    return Access.get().newValue(session, new Opaque(send(scopedResult())));
  }

  /**
   * Sends the queue, and throws a failure that is known by now. The command is queued even so: the
   * worker must learn that it was missed, since other ranks may be waiting for it.
   */
  public void sendAndFlush() {
    send();
    session.flush();
  }

  /** As {@link #send}, but never waits for the command. Returns its number. */
  public long queue() {
    return enqueue(admit(false), null);
  }

  /** As {@link #queue}, for a reply that nobody waits for and the lane's own thread delivers. */
  public void queue(Wait wait) {
    wait.detached = true;
    session.failures.noteAsyncRead(enqueue(admit(true), wait), wait);
    session.worker.lane().resumePump();
  }

  /** As {@link #queue}, for a Finish: it neither waits nor throws. */
  public void queueAlways() {
    encoder.lend();
    try {
      session.outbox.add(command, caller.stream, site(), null);
      noteShapes();
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** Waits for the reply, and throws if the command or one before it has failed. */
  public Reply await() {
    return await(new Wait(caller.stream, null), true);
  }

  /** As {@link #await()}. Returns the result, which is one of this request's, or else closes it. */
  public Handle await(Handle result) {
    try {
      await();
      return result;
    } catch (RuntimeException e) {
      result.close();
      throw e;
    }
  }

  public Reply await(Wait wait, boolean counted) {
    if (session.captures.get() > 0 && results.isEmpty()) {
      command.setOnlyShown(ShownReads.callerOnlyShows());
    }
    Command built = admit(true);
    session.waiter.block(wait, null, () -> enqueue(built, wait));
    session.roundTrips.addAndGet(counted ? 1 : 0);
    session.flow.caughtUp();
    caller.confirm();
    Reply reply = wait.reply();
    if (reply == null) {
      throw session.ending.toException();
    }
    // No later scope may excuse the update.
    caller.changedState = reply.getAhead();
    session.failures.throwIfAny(caller.stream);
    return reply;
  }

  /** The outcome as data, opened one level. */
  public Object awaitData(Expect expect) {
    command.setExpect(expect);
    return new Decoder(session, caller.scope).decode(await().getValue());
  }

  /** The items of a list or a tuple. */
  public <T> List<T> awaitList(Class<T> type) {
    Object data = awaitData(Expect.EXPECT_SEQUENCE);
    List<?> items = data instanceof Data.Tuple tuple ? tuple.items() : (List<?>) data;
    return items.stream().map(type::cast).toList();
  }

  /** The items of a tuple whose handles belong to no scope, or null for None. */
  public List<Object> awaitUnscoped() {
    Object data = new Decoder(session, null).decode(await().getValue());
    return data == null ? null : ((Data.Tuple) data).items();
  }

  /** Refuses what the service would, and waits if the worker is far behind. */
  private Command admit(boolean wantsReply) {
    try {
      Command built = caller.stream.build(command, wantsReply);
      Abilities abilities = session.worker.abilities();
      Fault objection = abilities == null ? null : abilities.objection(built);
      if (objection != null) {
        throw session.refuse(objection.code(), objection.message());
      }
      // Any other failure waits for a read, but a Ctrl-C must stop a loop that reads nothing.
      Fault failure = caller.stream.failure;
      if (failure != null && failure.code() == ErrorCode.INTERRUPTED) {
        session.failures.throwIfAny(caller.stream);
      }
      session.flow.admit(caller.stream, payloadBytes);
      return built;
    } catch (RuntimeException e) {
      ifNotSent.run();
      throw e;
    }
  }

  private long enqueue(Command built, Wait wait) {
    try {
      session.gate.enter(caller.stream);
    } catch (RuntimeException e) {
      ifNotSent.run();
      throw e;
    }
    try {
      session.ending.checkOpen();
      encoder.lend();
      long number = session.outbox.add(built, caller.stream, site(), wait, slot);
      noteShapes();
      caller.noteQueued(Digest.mix(encoder.form(), built.getKindCase().getNumber()), changesState);
      for (int i = 0; i < results.size(); i++) {
        results.get(i).sourceForm = encoder.sourceForm();
      }
      return number;
    } finally {
      session.gate.leave(caller.stream);
      // The Cleaner must not queue a handle's release ahead of this command.
      Reference.reachabilityFence(this);
    }
  }

  /** Only once the command is queued, so that no thread learns a shape from before it as new. */
  private void noteShapes() {
    if (effect == Effect.RESHAPING) {
      session.shapes.forget();
    } else if (isPredictable()) {
      passLineageTo(results);
    }
  }

  /** Whether the results' shapes follow from {@link #lineage}. */
  public boolean isPredictable() {
    boolean predictable =
        effect == Effect.PREDICTABLE
            || (effect == Effect.PREDICTABLE_WITHOUT_AUTOCAST
                && caller.modes.stream().noneMatch(Caller.OpenMode::isAutocast));
    return predictable && session.remembersShapesFor(caller) && !encoder.passesStranger;
  }

  public long lineage() {
    return Digest.mix(encoder.digest(), caller.modesDigest());
  }

  public void passLineageTo(List<Handle> handles) {
    long digest = lineage();
    for (int i = 0; i < handles.size(); i++) {
      handles.get(i).lineage = new Shapes.Lineage(encoder.epoch, Digest.mix(digest, i), null);
    }
  }
}
