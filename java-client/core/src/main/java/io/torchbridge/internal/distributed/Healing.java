package io.torchbridge.internal.distributed;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Durations;
import io.torchbridge.v1.Heal;
import java.time.Duration;
import java.util.function.Consumer;

/** The commands of a world that heals. Each waits. */
public final class Healing {
  private Healing() {}

  public static void enable(Session session, boolean heals) {
    session.heals = heals;
    session.isOnItsOwn = true;
    send(session, heal -> heal.setEnable(heals));
  }

  /** What this thread had queued in that world may have failed with it. */
  public static void leave(Session session) {
    try {
      Request.sync(session);
    } catch (TorchException e) {
      if (session.ending.isOver() || e.code() == ErrorCode.INTERRUPTED) {
        throw e;
      }
    }
    PendingSaves.of(session).settle();
    send(session, heal -> heal.setLeave(true));
    session.hasPeers = false;
    session.hasLostPeer = false;
  }

  /** Of a world that has just been joined. */
  public static void setTimeout(Session session, Duration timeout) {
    // By now the last world's works have all ended.
    Works.of(session).unmended = null;
    send(session, heal -> heal.setTimeoutMillis(Durations.millis(timeout)));
  }

  private static void send(Session session, Consumer<Heal.Builder> choose) {
    Request request = new Request(session);
    choose.accept(request.command.getHealBuilder());
    request.await();
  }
}
