package io.torchbridge.internal.commands;

import java.util.List;

/** A generated record of several results, which a scope can look into without reflection. */
public interface Results {
  /** The fields in order, as Python unpacks them. */
  List<Object> toList();
}
