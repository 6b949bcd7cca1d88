package io.torchbridge.internal;

import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Reply;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;

/** One command on its way into the queue, from the calling thread. */
final class Request {
  final Session session;
  final StreamState stream;
  final Command.Builder command = Command.newBuilder();
  final Encoder encoder;

  /** Python may run Java code during the command, so the call returns only when it has ended. */
  boolean mayCallBack;

  /** Null where the command's kind tells. */
  Effect effect;

  long payloadBytes;
  SharedMemory.Slot slot;

  /** Gives back what was set aside for the command, if a wait before it is interrupted. */
  Runnable ifNotSent = () -> {};

  private final CallSite site = new CallSite();
  private final List<Handle> results = new ArrayList<>(1);

  Request(Session session) {
    session.checkOpen();
    this.session = session;
    stream = session.stream();
    encoder = new Encoder(session);
  }

  Handle scopedResult() {
    return result(new Handle(session, session.newId(), stream.scope, site));
  }

  Handle unscopedResult() {
    return result(new Handle(session, session.newId(), null, site));
  }

  Handle result(Handle handle) {
    command.addResults(handle.id);
    results.add(handle);
    return handle;
  }

  Tensor sendForTensor() {
    Handle result = scopedResult();
    command.setExpect(Expect.EXPECT_TENSOR);
    send();
    return Access.get().newTensor(result);
  }

  Value sendForValue() {
    Handle result = scopedResult();
    send();
    return Access.get().newValue(session, new Opaque(result));
  }

  /** Queues the command. A failure surfaces at a later wait or flush. */
  void send() {
    if (mayCallBack) {
      Decoder.discard(session, await());
    } else {
      queue();
    }
  }

  /** As {@link #send}, but never waits for the command. Returns its number. */
  long queue() {
    admit();
    return enqueue(null);
  }

  /** As {@link #queue}, for a command whose reply nobody waits for. */
  void queue(Wait wait) {
    admit();
    session.waiter.detach(wait, () -> enqueue(wait));
  }

  /** As {@link #queue}, for a Finish: it neither waits nor throws. */
  void queueAlways() {
    encoder.lend();
    try {
      session.sendAlways(stream, command, site);
      session.shapes.note(this, results);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /**
   * Sends the queue, and throws a failure that is known by now. The command is queued even so: the
   * worker must learn that it was missed, since other ranks may be waiting for it.
   */
  void sendAndFlush() {
    send();
    session.outbox.flush();
    session.waiter.throwFailure(stream);
  }

  Reply await() {
    return await(new Wait(stream, null), true);
  }

  /** The outcome as data, opened one level. */
  Object awaitData(Expect expect) {
    command.setExpect(expect);
    return new Decoder(session, stream.scope).decode(await().getValue());
  }

  Reply await(Wait wait, boolean counted) {
    if (session.captures.get() > 0 && results.isEmpty()) {
      command.setOnlyShown(ShownReads.callerOnlyShows());
    }
    admit();
    return session.waiter.roundTrip(wait, counted, () -> enqueue(wait));
  }

  private void admit() {
    try {
      Fault objection = session.connection.objection(command);
      if (objection != null) {
        throw session.refuse(objection.code(), objection.message());
      }
      session.flow.admit(stream, payloadBytes);
    } catch (RuntimeException e) {
      ifNotSent.run();
      throw e;
    }
  }

  private long enqueue(Wait wait) {
    try {
      session.gate.enter(stream);
    } catch (RuntimeException e) {
      ifNotSent.run();
      throw e;
    }
    try {
      session.checkOpen();
      encoder.lend();
      long number = session.outbox.add(command, stream, site, wait, slot);
      session.shapes.note(this, results);
      stream.unconfirmed.note(this, number, wait);
      for (Handle result : results) {
        result.sourceForm = encoder.sourceForm();
      }
      return number;
    } finally {
      session.gate.leave(stream);
      // The Cleaner must not queue a handle's release ahead of this command.
      Reference.reachabilityFence(this);
    }
  }
}
