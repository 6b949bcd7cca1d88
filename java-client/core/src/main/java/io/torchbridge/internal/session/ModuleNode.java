package io.torchbridge.internal.session;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.internal.plans.Effect;
import io.torchbridge.internal.plans.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** What the client knows of a module: its Java code, its children, and what its forward may do. */
public final class ModuleNode {
  /** Whose forward it has. */
  public enum Kind {
    /** A {@code compute} method. */
    JAVA,
    /** PyTorch's, which reaches no Java code but its children's. */
    BUILT_IN,
    /** As {@link #BUILT_IN}, but made of modules that it holds or copies, hooks and all. */
    COMPOSED,
    /** Python code that may reach any Java code that Python holds. */
    UNKNOWN
  }

  private record TrainMode(long switches, boolean isTraining) {}

  public final Module module;

  /** Its {@code compute}, or null for a module whose forward is Python's. */
  public final Function<Args, Object> body;

  /** How many Java forward hooks and pre-hooks were registered through this node, and live. */
  public final AtomicInteger forwardHooks = new AtomicInteger();

  /** Its latest DDP wrapper, which lives as long as it does. */
  public volatile Module replica;

  private final Shapes shapes;
  private final ModuleNode wrapped;
  private final boolean runsUnknownCode;
  private final Effect ownEffect;
  private final Map<String, ModuleNode> children = new ConcurrentHashMap<>();
  private final List<String> childOrder = new CopyOnWriteArrayList<>();

  private final AtomicInteger parents = new AtomicInteger();
  private volatile boolean exposed;
  private volatile TrainMode trainMode;

  /** {@link Shapes#foreignRuns} when it was first exposed. */
  private volatile long exposedAt;

  /** The wrapped module may be null. The effect is of its own Python forward. */
  public ModuleNode(
      Module module,
      Kind kind,
      ModuleNode wrapped,
      Effect effect,
      Function<Args, Object> compute,
      Shapes shapes) {
    this.module = module;
    this.wrapped = wrapped;
    this.shapes = shapes;
    body = kind == Kind.JAVA ? compute : null;
    runsUnknownCode = kind == Kind.UNKNOWN;
    ownEffect = effect;
    exposedAt = shapes.foreignRuns.get();
    exposed = runsUnknownCode || kind == Kind.COMPOSED;
  }

  /**
   * Its train mode, from memory where only the client can have changed it. A wait would split a
   * step's batch, and a compiled step's graph.
   */
  public boolean isTraining(Session session, BooleanSupplier ask) {
    if (body == null || exposed || !session.remembersShapesFor(session.caller())) {
      return ask.getAsBoolean();
    }
    session.ending.checkOpen();
    long switches = shapes.trainingSwitches.get();
    TrainMode known = trainMode;
    if (known == null || known.switches() != switches) {
      known = new TrainMode(switches, ask.getAsBoolean());
      trainMode = known;
    }
    return known.isTraining();
  }

  /** The Java module whose body a forward of this one runs exactly once, or null. */
  public ModuleNode inlineBody() {
    return body != null ? this : wrapped == null ? null : wrapped.inlineBody();
  }

  /** Whether it is, or wraps, a DDP wrapper. */
  public boolean isReplicated() {
    return wrapped != null && (module.equals(wrapped.replica) || wrapped.isReplicated());
  }

  public boolean holdsJavaCode() {
    return body != null
        || (wrapped != null && wrapped.holdsJavaCode())
        || (!children.isEmpty() && children.values().stream().anyMatch(ModuleNode::holdsJavaCode));
  }

  /** Whether its Python forward may run code that the client knows nothing about. */
  public boolean runsUnknownCode() {
    return runsUnknownCode
        || (wrapped != null && wrapped.runsUnknownCode())
        || (!children.isEmpty()
            && children.values().stream().anyMatch(ModuleNode::runsUnknownCode));
  }

  /**
   * Notes that code which the program chose has had the Python object. It may since have children
   * that the client does not know, or hooks that came through a second node.
   */
  public void expose() {
    if (!exposed) {
      exposedAt = shapes.foreignRuns.get();
    }
    exposed = true;
    if (wrapped != null) {
      wrapped.expose();
    }
    children.values().forEach(ModuleNode::expose);
  }

  /** A Java body's children do not count: it runs each through a forward of its own. */
  public boolean mayReachForwardHook() {
    return exposed
        || forwardHooks.get() > 0
        || (wrapped != null && wrapped.mayReachForwardHook())
        || (body == null && children.values().stream().anyMatch(ModuleNode::mayReachForwardHook));
  }

  /** Of its forward. A Java body's commands each have their own. */
  public Effect effect() {
    if (runsUnknownCode || (exposed && shapes.foreignRuns.get() > exposedAt)) {
      return Effect.RESHAPING;
    }
    if (body != null || wrapped != null) {
      return body != null ? Effect.HARMLESS : wrapped.effect();
    }
    Effect effect = ownEffect;
    if (!children.isEmpty()) {
      for (ModuleNode child : children.values()) {
        effect = effect.or(child.effect());
      }
    }
    return effect;
  }

  public void adopt(String name, ModuleNode node) {
    node.parents.incrementAndGet();
    ModuleNode replaced = children.put(name, node);
    if (replaced != null) {
      replaced.parents.decrementAndGet();
    } else {
      childOrder.add(name);
    }
    if (exposed) {
      node.expose();
    }
  }

  /** The children that Java registered. As in Python, a replacement keeps its name's place. */
  public List<String> childNames() {
    return List.copyOf(childOrder);
  }

  public boolean reaches(ModuleNode other) {
    return this == other || children.values().stream().anyMatch(child -> child.reaches(other));
  }

  /** Null unless each step of the dotted name was registered from Java. "" names this module. */
  public Module registered(String name) {
    if (name.isEmpty()) {
      return module;
    }
    String[] steps = name.split("\\.", 2);
    ModuleNode child = children.get(steps[0]);
    return child == null ? null : child.registered(steps.length == 1 ? "" : steps[1]);
  }

  /** Those that have no other parent. */
  public void closeChildren() {
    childOrder.clear();
    for (String name : new ArrayList<>(children.keySet())) {
      ModuleNode child = children.remove(name);
      if (child != null && child.parents.decrementAndGet() == 0) {
        child.module.close();
      }
    }
  }
}
