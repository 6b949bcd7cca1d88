package io.torchbridge.internal.ops;

import java.util.LinkedHashMap;
import java.util.Map;

/** The base of the generated options. It holds only what was set, so PyTorch's defaults hold. */
public abstract class Keywords {
  final Map<String, Object> values = new LinkedHashMap<>();

  protected Keywords() {}

  protected final void put(String pythonName, Object value) {
    values.put(pythonName, value);
  }
}
