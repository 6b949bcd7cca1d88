package io.torchbridge.internal.distributed;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Log;
import io.torchbridge.v1.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A session's saves in the background, which must end before it does. */
public final class PendingSaves {
  /** By folder. A save clears away the drafts that it finds, so each has one at a time. */
  private final Map<String, Remote> saves = new ConcurrentHashMap<>();

  private PendingSaves() {}

  public static PendingSaves of(Session session) {
    return session.feature(PendingSaves.class, unused -> new PendingSaves());
  }

  public void add(String folder, Remote save) {
    saves.put(keyOf(folder), save);
  }

  private static String keyOf(String folder) {
    return Path.of(folder).toAbsolutePath().normalize().toString();
  }

  /** Throws as the folder's save failed, once. After an interrupt it is still pending. */
  public void await(String folder) {
    Remote save = saves.get(keyOf(folder));
    if (save != null) {
      // An earlier failure would discard the wait, and read as the save's.
      Request.sync(Session.of(save));
      Request request = new Request(save).harmless();
      request.command.setAwaitSave(request.encoder.id("the save", save));
      try {
        request.await();
      } finally {
        if (!Thread.currentThread().isInterrupted()) {
          saves.remove(keyOf(folder));
        }
      }
    }
  }

  /** Before a healing world regroups. One that the loss of a rank has cut is given up. */
  public void settle() {
    for (String folder : List.copyOf(saves.keySet())) {
      try {
        await(folder);
      } catch (TorchException e) {
        if (e.code() != ErrorCode.PEER_LOST && e.code() != ErrorCode.TIMEOUT) {
          throw e;
        }
        Log.warning("the loss of a rank cut a save in " + folder + " short");
      }
    }
  }

  /** Each has a stream of its own, so that its failure joins those that nobody has seen. */
  public void awaitAll(Session session) {
    saves.forEach(
        (folder, save) -> {
          Command.Builder command = Command.newBuilder().setAwaitSave(Handle.of(save).id);
          session.waiter.ask(command, session.outbox.newStream(true), null);
          saves.remove(folder);
        });
  }
}
