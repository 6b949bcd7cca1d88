package io.torchbridge.training;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.files.Events;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;

/**
 * PyTorch's writer of TensorBoard events, for which the worker needs {@code tensorboard}. Adding an
 * event does not wait.
 *
 * <pre>{@code
 * try (SummaryWriter events = new SummaryWriter(torch, Path.of("runs/first"))) {
 *   events.addScalar("loss/training", loss, step);
 * }
 * }</pre>
 *
 * <p>The worker writes the folder itself, so on a remote service it is a path of that machine.
 */
public final class SummaryWriter extends Remote implements AutoCloseable {
  public SummaryWriter(Torch torch, Path folder) {
    super(Events.open(Session.of(torch), Checks.argument("folder", folder), null, false));
  }

  /** For a run that resumes: hides the folder's earlier events from that step on. */
  public SummaryWriter(Torch torch, Path folder, long purgeStep) {
    this(torch, folder, purgeStep, false);
  }

  SummaryWriter(Torch torch, Path folder, long purgeStep, boolean willDraw) {
    super(
        Events.open(
            Session.of(torch),
            Checks.argument("folder", folder),
            Math.max(0, purgeStep),
            willDraw));
  }

  public void addScalar(String tag, double value, long step) {
    add("add_scalar", tag, value, step);
  }

  /** For a tensor of one element, which the program then need not read. */
  public void addScalar(String tag, Tensor value, long step) {
    add("add_scalar", tag, value, step);
  }

  public void addHistogram(String tag, Tensor values, long step) {
    add("add_histogram", tag, values, step);
  }

  /** Colours by height by width, as uint8 or as floats from 0 to 1. */
  public void addImage(String tag, Tensor image, long step) {
    add("add_image", tag, image, step);
  }

  /** A batch of them, shown as a grid. */
  public void addImages(String tag, Tensor images, long step) {
    add("add_images", tag, images, step);
  }

  /** TensorBoard shows it as Markdown. */
  public void addText(String tag, String text, long step) {
    add("add_text", tag, text, step);
  }

  void add(String method, String tag, Object value, long step) {
    Op.method(this, method).arg("tag", tag).arg("value", value).arg("step", step).run();
  }

  /**
   * Writes {@code curves.png} in the folder, a picture of its scalars. Tags that are the same up to
   * a slash share a panel. The worker needs {@code matplotlib}. Waits.
   */
  public void drawCurves() {
    Events.draw(this);
  }

  /** Returns once the events so far are in the file. */
  public void flush() {
    Op.method(this, "flush").isNone();
  }

  /** Waits, as {@link #flush} does. Closing twice is harmless. */
  @Override
  public void close() {
    Handle handle = Handle.of(this);
    try {
      if (!handle.isReleased() && !handle.session.ending.isOver()) {
        Op.method(this, "close").isNone();
      }
    } finally {
      handle.close();
    }
  }
}
