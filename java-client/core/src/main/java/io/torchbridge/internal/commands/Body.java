package io.torchbridge.internal.commands;

import io.torchbridge.Args;
import io.torchbridge.internal.queue.StreamState;
import io.torchbridge.internal.queue.Waiter;
import io.torchbridge.internal.session.Caller;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Callback;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Finish;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** Java code that Python is waiting for. It must end in exactly one Finish, whatever happens. */
public final class Body {
  private final Session session;
  private final StreamState stream;
  private final long frame;

  public Body(Session session, long frame) {
    this.session = session;
    stream = session.stream();
    this.frame = frame;
    stream.openBodies++;
  }

  /** Answers a callback on this thread, as a stream of its own. */
  public static void run(Session session, Callback callback, Function<Args, Object> code) {
    Caller outer = session.caller();
    session.setCaller(new Caller(new StreamState(callback.getStream(), false)));
    ScopeFrame scope = ScopeFrame.openForBody(session);
    Body body = new Body(session, callback.getStream());
    try {
      Object result = code.apply(new Decoder(session, scope).args(callback.getArguments()));
      finish(body.returning(result), scope);
    } catch (Throwable thrown) {
      // It reaches the program as the cause of the failure of the call that Python was running.
      body.threw(thrown);
    } finally {
      scope.close();
      session.outbox.flush();
      session.setCaller(outer);
    }
  }

  /** The Finish, for {@link #finish} to queue. If this throws, call {@link #threw}. */
  public Request returning(Object result) {
    Request request = new Request(session).harmless();
    var finish = request.command.getFinishBuilder();
    finish.setFrame(frame).setValue(request.encoder.unchecked("the result", result));
    end();
    return request;
  }

  /** The body's other handles go first, so that a graph of it need not give them as results. */
  public static void finish(Request finish, ScopeFrame scope) {
    Set<Long> returned = new HashSet<>();
    Waiter.forEachHandle(finish.command.getFinish().getValue(), returned::add);
    scope.releaseExcept(returned);
    finish.queueAlways();
  }

  public void threw(Throwable thrown) {
    Finish.Builder finish =
        Finish.newBuilder()
            .setFrame(frame)
            .setThrown(thrown.toString())
            .setRethrown(thrown == stream.lastThrown);
    end();
    session.outbox.add(Command.newBuilder().setFinish(finish), stream, thrown, null);
  }

  private void end() {
    if (--stream.openBodies == 0) {
      stream.lastThrown = null;
    }
  }
}
