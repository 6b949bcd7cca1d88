package io.torchbridge.nn;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.support.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A {@code torch.nn.ModuleList}: children named 0, 1 and so on, with no forward of its own.
 *
 * <pre>{@code
 * blocks = register("blocks", new ModuleList<>(torch, 6, i -> new Block(torch)));
 * ...
 * for (Block block : blocks) {
 *   x = block.forward(x);
 * }
 * }</pre>
 */
public final class ModuleList<M extends Module> extends Module implements Iterable<M> {
  private final List<M> modules = new ArrayList<>();

  public ModuleList(Torch torch) {
    super(torch, Op.function(torch, "torch.nn.ModuleList").module());
  }

  public ModuleList(Torch torch, List<? extends M> modules) {
    this(torch);
    extend(modules);
  }

  /** Makes {@code count} modules in order, each from its index. */
  public ModuleList(Torch torch, int count, IntFunction<? extends M> factory) {
    this(torch);
    Checks.argument("factory", factory);
    for (int i = 0; i < Containers.count(count); i++) {
      append(factory.apply(i));
    }
  }

  /** Returns this list. */
  public ModuleList<M> append(M module) {
    modules.add(register(Integer.toString(modules.size()), module));
    return this;
  }

  /** Returns this list. */
  public ModuleList<M> extend(List<? extends M> more) {
    Checks.argument("modules", more).forEach(this::append);
    return this;
  }

  /** A negative index counts from the end. */
  public M get(int index) {
    return modules.get(Containers.position(index, size()));
  }

  /** Replaces a module. A negative index counts from the end. */
  public void set(int index, M module) {
    int position = Containers.position(index, size());
    modules.set(position, register(Integer.toString(position), module));
  }

  public int size() {
    return modules.size();
  }

  @Override
  public Iterator<M> iterator() {
    return Collections.unmodifiableList(modules).iterator();
  }
}
