package io.torchbridge.internal.errors;

/** A line of context on an exception. It rides as a suppressed one, which every logger prints. */
public final class Note extends Exception {
  private static final long serialVersionUID = 1;

  public Note(String text) {
    super(text, null, false, false);
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString")
  public String toString() {
    return getMessage();
  }
}
