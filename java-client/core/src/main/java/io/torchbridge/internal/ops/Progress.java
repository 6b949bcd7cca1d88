package io.torchbridge.internal.ops;

import io.torchbridge.internal.system.Terminal;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A line for each epoch, with a bar below them on a terminal, and more lines anywhere else. */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;
  private static final String WIPE = "\r" + " ".repeat(WIDTH) + "\r";
  private static final long NANOS_BETWEEN_LINES = TimeUnit.SECONDS.toNanos(30);

  private final PrintStream out;
  private final long epochs;
  private final long firstStep;
  private final long lastStep;
  private final ProgressBar bar;
  private final long start = System.nanoTime();
  private long lastLine = start;
  private boolean isClosed;

  public Progress(PrintStream out, long epochs, long firstStep, long lastStep) {
    this.out = out;
    this.epochs = epochs;
    this.firstStep = firstStep;
    this.lastStep = lastStep;
    bar =
        out.equals(System.out) && Terminal.isAttached()
            ? new ProgressBarBuilder()
                .setInitialMax(lastStep)
                .startsFrom(firstStep, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .showSpeed()
                .setUpdateIntervalMillis(200)
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build()
            : null;
  }

  /** On the bar's own thread. */
  private synchronized void draw(String text) {
    if (!isClosed) {
      out.print("\r" + text);
      out.flush();
    }
  }

  public void showStep(long step, double loss) {
    if (bar != null) {
      bar.setExtraMessage(format(" loss %.4f", loss)).stepTo(step);
    } else if (System.nanoTime() - lastLine >= NANOS_BETWEEN_LINES) {
      line(format("step %d/%d  loss %.4f", step, lastStep, loss) + pace(step));
    }
  }

  /** The figures are the training's, with its loss, and the validation's. */
  public void showEpoch(
      int number, long step, Map<String, Double> training, Map<String, Double> validation) {
    StringBuilder text = new StringBuilder(format("epoch %d/%d ", number, epochs));
    training.forEach((name, figure) -> text.append(format(" %s %.4f ", name, figure)));
    text.append(validation.isEmpty() ? "" : " validation:");
    validation.forEach((name, figure) -> text.append(format(" %s %.4f ", name, figure)));
    line(text.toString().strip() + (bar == null ? pace(step) : ""));
    showStep(step, training.get("loss"));
  }

  public synchronized void line(String text) {
    out.println((bar == null ? "" : WIPE) + text);
    lastLine = System.nanoTime();
  }

  private String pace(long step) {
    double rate = (step - firstStep) * 1e9 / (System.nanoTime() - start);
    long left = Math.round(Math.max(0, lastStep - step) / rate);
    return format(
        "  %.1f steps/s  %d:%02d:%02d left", rate, left / 3600, left / 60 % 60, left % 60);
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  @Override
  public void close() {
    if (bar != null) {
      synchronized (this) {
        isClosed = true;
        out.print(WIPE);
        out.flush();
      }
      bar.close();
    }
  }
}
