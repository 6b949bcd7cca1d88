package io.torchbridge;

/** Why a {@link TorchException} was thrown. Later releases may add codes. */
public enum ErrorCode {
  /** PyTorch or other Python code raised an exception. */
  PYTHON,
  /** An argument breaks a rule that the message names. */
  INVALID_ARGUMENT,
  /** No function, class, method or attribute has the name. */
  UNKNOWN_NAME,
  /** A handle was used after its scope or {@code close()} released it. */
  RELEASED_HANDLE,
  /** A value or a dtype is not of the kind that was asked for. */
  WRONG_TYPE,
  /** A file is missing, damaged, in another format, or cannot be written. */
  FILE,
  /** A wait ran out of time. */
  TIMEOUT,
  /** The program's own code threw where torchbridge called it. The cause is what it threw. */
  CALLBACK,
  /** Another rank went away or failed. The session has ended. */
  PEER_LOST,
  /** The worker cannot do what was asked. */
  UNSUPPORTED,
  /** A failure made this rank miss an exchange with the others. The session has ended. */
  OUT_OF_STEP,
  /** The session was closed, or its worker or service is gone. */
  SESSION_ENDED,
  /**
   * The waiting thread was interrupted, and its interrupt flag is set again. Or Ctrl-C reached the
   * Python that hosts the session, which sets no flag.
   */
  INTERRUPTED,
  /** The service refused the token. */
  UNAUTHENTICATED,
  /** No service could be started or reached, or a {@code Predictor} is closed or has no worker. */
  UNAVAILABLE,
  /** A shared service does not allow it. The message names the flag that would. */
  FORBIDDEN,
  /**
   * It is past a limit of a shared service's, or a {@code Predictor}'s queue is full. The message
   * names what sets the limit.
   */
  LIMIT,
  /**
   * A device, or the worker's host, has no room for a tensor. The session goes on, so the program
   * can release tensors or try a smaller batch.
   */
  OUT_OF_MEMORY,
  /** A {@code Trainer} met a loss or a weight that is NaN or infinite. */
  NOT_FINITE
}
