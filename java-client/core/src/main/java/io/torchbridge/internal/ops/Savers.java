package io.torchbridge.internal.ops;

import java.util.regex.Pattern;

/** Tells by its name a Python call that writes files, which the program may open next. */
final class Savers {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:^|[._])(?:save|write|dump|export|upload|push_to|flush"
              + "|to_?(?:file|disk|json|csv|parquet))[^.]*$");

  private Savers() {}

  /** The name is a method's, or a dotted one. */
  static boolean writes(String name) {
    return NAME.matcher(name).find();
  }
}
