package io.torchbridge.internal.support;

import java.util.Locale;

/** Reads a setting from a system property, or else from the environment. */
public final class Settings {
  public static final String PYTHON = "TORCHBRIDGE_PYTHON";
  public static final String BASE_PYTHON = "TORCHBRIDGE_BASE_PYTHON";
  public static final String CACHE = "TORCHBRIDGE_CACHE";
  public static final String PACKAGES = "TORCHBRIDGE_PACKAGES";
  public static final String TORCH_BUILD = "TORCHBRIDGE_TORCH_BUILD";
  public static final String MANAGED = "TORCHBRIDGE_MANAGED";
  public static final String LANE = "TORCHBRIDGE_LANE";
  static final String PLANS = "TORCHBRIDGE_PLANS";

  private Settings() {}

  /** The property for {@code TORCHBRIDGE_LANE} is {@code torchbridge.lane}. Empty if unset. */
  public static String get(String variable) {
    return System.getProperty(property(variable), System.getenv().getOrDefault(variable, ""));
  }

  public static boolean usesPlans() {
    return isOn(PLANS);
  }

  /** Whether a managed Python is built where no other is found. */
  public static boolean managesPython() {
    return isOn(MANAGED);
  }

  private static boolean isOn(String variable) {
    return switch (get(variable)) {
      case "", "on" -> true;
      case "off" -> false;
      default ->
          throw Checks.invalid(variable + " is '" + get(variable) + "', but must be 'on' or 'off'");
    };
  }

  public static void setDefault(String variable, String value) {
    if (get(variable).isEmpty()) {
      System.setProperty(property(variable), value);
    }
  }

  private static String property(String variable) {
    return variable.toLowerCase(Locale.ROOT).replace('_', '.');
  }
}
