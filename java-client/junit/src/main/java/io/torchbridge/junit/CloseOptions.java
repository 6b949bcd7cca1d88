package io.torchbridge.junit;

import java.util.LinkedHashMap;
import java.util.Map;

/** The options of Python's {@code torch.testing.assert_close}, whose defaults hold. */
public final class CloseOptions {
  final Map<String, Object> keywords = new LinkedHashMap<>();

  CloseOptions() {}

  /** Allows a difference of {@code atol + rtol * abs(expected)}. By default the dtype sets both. */
  public CloseOptions tolerance(double rtol, double atol) {
    return with("rtol", rtol).with("atol", atol);
  }

  /** Whether two NaNs are equal. False by default. */
  public CloseOptions equalNan(boolean equal) {
    return with("equal_nan", equal);
  }

  /** True by default. */
  public CloseOptions checkDevice(boolean check) {
    return with("check_device", check);
  }

  /** True by default. */
  public CloseOptions checkDtype(boolean check) {
    return with("check_dtype", check);
  }

  /** True by default. */
  public CloseOptions checkLayout(boolean check) {
    return with("check_layout", check);
  }

  /** False by default. */
  public CloseOptions checkStride(boolean check) {
    return with("check_stride", check);
  }

  private CloseOptions with(String name, Object value) {
    keywords.put(name, value);
    return this;
  }
}
