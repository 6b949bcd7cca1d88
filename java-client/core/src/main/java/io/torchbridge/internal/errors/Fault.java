package io.torchbridge.internal.errors;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.v1.Error;
import java.util.Arrays;

/**
 * A failure that may be thrown later, more than once and on any thread.
 *
 * @param site the call that caused it, or null where no call did
 */
public record Fault(ErrorCode code, String message, Throwable site, Throwable cause) {
  private static final String RECALLED =
      "the stack is where the loop's earlier steps made this call, and another branch may have"
          + " made it this time: TORCHBRIDGE_PLANS=off notes the stack of every call";

  public Fault(ErrorCode code, String message) {
    this(code, message, null, null);
  }

  /** A site that is no {@link CallSite} is what the program's own callback threw. */
  public static Fault of(Error error, Throwable site) {
    Throwable cause = site instanceof CallSite ? null : site;
    if (!error.getPythonType().isEmpty()) {
      cause = new PythonException(error);
    }
    return new Fault(codeOf(error), error.getMessage(), site, cause);
  }

  /** With the line of the forward op whose backward this is. Any Python frames stay below it. */
  public Fault blaming(Throwable forward) {
    String blame = "\nIts forward op was at " + CallSite.line(forward);
    int end = message.contains("\n  File ") ? message.indexOf("\n  File ") : message.length();
    return new Fault(code, message.substring(0, end) + blame + message.substring(end), site, cause);
  }

  public Fault outOfStep() {
    return ending(
        ErrorCode.OUT_OF_STEP, "This left the ranks out of step, so the session has ended.");
  }

  /** With what the service says of the worker's end, which has the last lines of its log. */
  public Fault ending(String workerEnd) {
    return ending(ErrorCode.SESSION_ENDED, "So " + workerEnd);
  }

  private Fault ending(ErrorCode usualCode, String sequel) {
    boolean othersFault = code == ErrorCode.PEER_LOST || code == ErrorCode.TIMEOUT;
    return new Fault(othersFault ? code : usualCode, message + "\n" + sequel, site, cause);
  }

  /** Reads as if thrown at the site, and says where the calling thread noticed it. */
  public TorchException toException() {
    return toException(new CallSite());
  }

  public TorchException toException(CallSite here) {
    TorchException exception = new TorchException(code, message, cause);
    if (site != null) {
      exception.setStackTrace(here.continuing(CallSite.userFrames(site)));
      exception.addSuppressed(
          new Note("noticed at " + CallSite.line(here) + ", " + here.apiMethod()));
      if (CallSite.isRecalled(site)) {
        exception.addSuppressed(new Note(RECALLED));
      }
    }
    return exception;
  }

  /** The wire's codes have the same names, after a prefix. */
  private static ErrorCode codeOf(Error error) {
    return Arrays.stream(ErrorCode.values())
        .filter(code -> error.getCode().name().equals("ERROR_CODE_" + code.name()))
        .findAny()
        .orElse(ErrorCode.PYTHON);
  }
}
