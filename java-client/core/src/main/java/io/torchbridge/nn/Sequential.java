package io.torchbridge.nn;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.ops.ModuleSpec;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/**
 * Feeds each module's result to the next. Its children are named 0, 1 and so on, as in Python, and
 * {@link #register} adds one with a name of its own.
 */
public final class Sequential extends Module implements Iterable<Module> {
  public Sequential(Torch torch, Module... layers) {
    this(torch, Arrays.asList(Checks.argument("layers", layers)));
  }

  public Sequential(Torch torch, List<? extends Module> layers) {
    super(torch, ModuleSpec.sequential(torch, Checks.argument("layers", layers)));
    for (int i = 0; i < layers.size(); i++) {
      register(Integer.toString(i), layers.get(i));
    }
  }

  /** Returns this module. */
  public Sequential append(Module layer) {
    register(Integer.toString(size()), layer);
    return this;
  }

  /** A negative index counts from the end. */
  public Module get(int index) {
    return getSubmodule(nameAt(index));
  }

  /** Replaces a layer. A negative index counts from the end. */
  public void set(int index, Module layer) {
    register(nameAt(index), layer);
  }

  public int size() {
    return names().size();
  }

  @Override
  public Iterator<Module> iterator() {
    return names().stream().map(this::getSubmodule).iterator();
  }

  /** Runs only where a layer is Java's, whose commands then need no callback. */
  @Override
  protected Value compute(Args args) {
    if (args.size() != 1 || !args.keywords().isEmpty()) {
      throw Checks.invalid("Sequential takes one argument, but got " + args);
    }
    Value result = args.get(0);
    for (Module layer : this) {
      result = layer.forward(Args.of(result));
    }
    return result;
  }

  private String nameAt(int index) {
    List<String> names = names();
    return names.get(Containers.position(index, names.size()));
  }

  private List<String> names() {
    return Access.get().node(this).childNames();
  }
}
