package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A {@code torch.nn.ModuleDict}: children by name, in the order added, with no forward. */
public final class ModuleDict<M extends Module> extends Module {
  private final Map<String, M> modules = new LinkedHashMap<>();

  public ModuleDict(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.ModuleDict").module());
  }

  /**
   * Takes a sorted map or a {@code LinkedHashMap} in its own order, and any other in the order of
   * its keys. {@code Map.of} iterates differently in each JVM, which would give each rank its
   * parameters in another order.
   */
  public ModuleDict(Torch torch, Map<String, ? extends M> modules) {
    this(torch);
    Containers.inStableOrder(Checks.argument("modules", modules)).forEach(this::put);
  }

  /** Adds or replaces a module, and returns it. */
  public <C extends M> C put(String key, C module) {
    modules.put(key, register(key, module));
    return module;
  }

  /** Throws where there is no such key. */
  public M get(String key) {
    return Containers.entry(modules, key);
  }

  public int size() {
    return modules.size();
  }

  /** A view that cannot be changed. */
  public Map<String, M> asMap() {
    return Collections.unmodifiableMap(modules);
  }
}
