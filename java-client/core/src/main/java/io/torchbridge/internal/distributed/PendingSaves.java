package io.torchbridge.internal.distributed;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Command;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A session's saves in the background, which must end before it does. */
public final class PendingSaves {
  private final Set<Remote> saves = ConcurrentHashMap.newKeySet();

  private PendingSaves() {}

  public static PendingSaves of(Session session) {
    return session.feature(PendingSaves.class, unused -> new PendingSaves());
  }

  public void add(Remote save) {
    saves.add(save);
  }

  /** Throws as the save failed, once. After an interrupt it is still pending. */
  public void await(Remote save) {
    if (saves.contains(save)) {
      // An earlier failure would discard the wait, and read as the save's.
      Request.sync(Session.of(save));
      Request request = new Request(save).harmless();
      request.command.setAwaitSave(request.encoder.id("the save", save));
      try {
        request.await();
      } finally {
        if (!Thread.currentThread().isInterrupted()) {
          saves.remove(save);
        }
      }
    }
  }

  /** Each has a stream of its own, so that its failure joins those that nobody has seen. */
  public void awaitAll(Session session) {
    for (Remote save : saves) {
      Command.Builder command = Command.newBuilder().setAwaitSave(Handle.of(save).id);
      session.waiter.ask(command, session.outbox.newStream(true), null);
      saves.remove(save);
    }
  }
}
