package io.torchbridge.internal;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.v1.Error;

/**
 * A failure that may be thrown later, more than once and on any thread.
 *
 * @param site the call that caused it, or null where no call did
 */
record Fault(ErrorCode code, String message, Throwable site, Throwable cause) {
  Fault(ErrorCode code, String message) {
    this(code, message, null, null);
  }

  /** A site that is no {@link CallSite} is what the program's own callback threw. */
  static Fault of(Error error, Throwable site) {
    Throwable cause = site instanceof CallSite ? null : site;
    if (!error.getPythonType().isEmpty()) {
      cause = new PythonException(error);
    }
    return new Fault(codeOf(error), error.getMessage(), site, cause);
  }

  Fault outOfStep() {
    return ending(
        ErrorCode.OUT_OF_STEP, "This left the ranks out of step, so the session has ended.");
  }

  /** With what the service says of the worker's end, which has the last lines of its log. */
  Fault ending(String workerEnd) {
    return ending(ErrorCode.SESSION_ENDED, "So " + workerEnd);
  }

  private Fault ending(ErrorCode usualCode, String sequel) {
    boolean othersFault = code == ErrorCode.PEER_LOST || code == ErrorCode.TIMEOUT;
    return new Fault(othersFault ? code : usualCode, message + "\n" + sequel, site, cause);
  }

  /** Reads as if thrown at the site, and says where the calling thread noticed it. */
  TorchException toException() {
    return toException(new CallSite());
  }

  TorchException toException(CallSite here) {
    TorchException exception = new TorchException(code, message, cause);
    if (site != null) {
      exception.setStackTrace(here.continuing(CallSite.userFrames(site)));
      exception.addSuppressed(
          new Note("noticed at " + CallSite.line(here) + ", " + here.apiMethod()));
    }
    return exception;
  }

  private static ErrorCode codeOf(Error error) {
    return switch (error.getCode()) {
      case ERROR_CODE_INVALID_ARGUMENT -> ErrorCode.INVALID_ARGUMENT;
      case ERROR_CODE_UNKNOWN_NAME -> ErrorCode.UNKNOWN_NAME;
      case ERROR_CODE_RELEASED_HANDLE -> ErrorCode.RELEASED_HANDLE;
      case ERROR_CODE_WRONG_TYPE -> ErrorCode.WRONG_TYPE;
      case ERROR_CODE_FILE -> ErrorCode.FILE;
      case ERROR_CODE_TIMEOUT -> ErrorCode.TIMEOUT;
      case ERROR_CODE_CALLBACK -> ErrorCode.CALLBACK;
      case ERROR_CODE_PEER_LOST -> ErrorCode.PEER_LOST;
      case ERROR_CODE_UNSUPPORTED -> ErrorCode.UNSUPPORTED;
      case ERROR_CODE_FORBIDDEN -> ErrorCode.FORBIDDEN;
      case ERROR_CODE_LIMIT -> ErrorCode.LIMIT;
      case ERROR_CODE_INTERRUPTED -> ErrorCode.INTERRUPTED;
      case ERROR_CODE_OUT_OF_MEMORY -> ErrorCode.OUT_OF_MEMORY;
      default -> ErrorCode.PYTHON;
    };
  }
}
