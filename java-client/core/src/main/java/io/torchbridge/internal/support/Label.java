package io.torchbridge.internal.support;

/** What an error calls an argument. Few are ever shown, so the text is made only then. */
public record Label(String name, int position) {
  public static Label named(String name) {
    return new Label(name, -1);
  }

  public static Label at(int position) {
    return new Label(null, position);
  }

  @Override
  public String toString() {
    return name != null ? Checks.quote(name) : "argument " + position;
  }
}
