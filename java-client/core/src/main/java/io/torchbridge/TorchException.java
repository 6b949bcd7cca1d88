package io.torchbridge;

import io.torchbridge.internal.errors.CallSite;
import io.torchbridge.internal.errors.Note;
import io.torchbridge.internal.errors.PythonException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/**
 * Every error of torchbridge.
 *
 * <p>A queued command's failure surfaces at a later call on the same thread, but its stack is that
 * of the call that queued it. A Python traceback is its cause.
 */
public class TorchException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;

  public TorchException(ErrorCode code, String message) {
    this(code, message, null);
  }

  public TorchException(ErrorCode code, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.code = code;
    setStackTrace(CallSite.userFrames(this));
  }

  public ErrorCode code() {
    return code;
  }

  /** The class of the Python exception, such as {@code "KeyError"}. Null if there was none. */
  public @Nullable String pythonType() {
    return getCause() instanceof PythonException python ? python.pythonType : null;
  }

  @Override
  public void printStackTrace(PrintStream out) {
    out.print(report());
  }

  @Override
  public void printStackTrace(PrintWriter out) {
    out.print(report());
  }

  /** Notes such as "noticed at" ride as suppressed exceptions, which they are not. */
  private String report() {
    StringWriter text = new StringWriter();
    super.printStackTrace(new PrintWriter(text));
    String report = text.toString();
    for (Throwable suppressed : getSuppressed()) {
      if (suppressed instanceof Note) {
        report = report.replace("\n\tSuppressed: " + suppressed, "\n  " + suppressed);
      }
    }
    return report;
  }
}
