package io.torchbridge.exporting;

import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.List;

final class Names {
  private Names() {}

  /** A copy of a varargs argument, or an error that names it. */
  static List<String> listOf(String argument, String[] names) {
    String label = "argument '" + argument + "'";
    return Arrays.stream(Checks.required(label, names))
        .map(name -> Checks.required("an item of " + label, name))
        .toList();
  }
}
