package io.torchbridge.internal.errors;

import io.torchbridge.v1.Error;

/** Shows a Python traceback as the cause of a Java exception. */
public final class PythonException extends Exception {
  private static final long serialVersionUID = 1;

  public final String pythonType;
  public final String pythonMessage;

  PythonException(Error error) {
    super(error.getPythonType() + ": " + error.getPythonMessage());
    pythonType = error.getPythonType();
    pythonMessage = error.getPythonMessage();
    setStackTrace(
        error.getTracebackList().stream()
            .map(
                at -> new StackTraceElement("python", at.getFunction(), at.getFile(), at.getLine()))
            .toArray(StackTraceElement[]::new));
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return getMessage();
  }
}
