package io.torchbridge.internal.files;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.OpenEvents;
import java.nio.file.Path;

/** The commands of a folder of TensorBoard events. Each waits. */
public final class Events {
  private Events() {}

  /** The step may be null. */
  public static Handle open(Session session, Path folder, Long purgeStep, boolean willDraw) {
    Request request = new Request(session).harmless();
    OpenEvents.Builder open = request.command.getOpenEventsBuilder().setWillDraw(willDraw);
    open.setFolder(folder.toString().isEmpty() ? "." : folder.toString());
    if (purgeStep != null) {
      open.setPurgeStep(purgeStep);
    }
    return request.await(request.unscopedResult());
  }

  public static void draw(Remote writer) {
    Request request = new Request(writer).harmless();
    request.command.getDrawCurvesBuilder().setWriter(request.encoder.id("this writer", writer));
    request.await();
  }
}
