package io.torchbridge.exporting;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.modules.Captures;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * TorchScript, the format that libtorch and DJL load. Every method waits for the worker.
 *
 * <p>What {@code trace} and {@code script} return shares the original's parameters; of a DDP
 * wrapper, the wrapped module's.
 *
 * <p>If {@code compute} reads a size, a dtype, a device or the like, the result checks that, in a
 * saved file too, and refuses inputs that differ; {@link Tensor#symSize} keeps a size dynamic.
 * Reading a tensor's value is refused, unless {@link Options#fixValues} allows it. A read that only
 * goes into a log line does neither.
 */
public final class Jit {
  private final Session session;

  /** Not API: use {@code torch.jit()}. */
  public Jit(Torch torch) {
    session = Session.of(torch);
  }

  /**
   * Records the ops that the module runs on the examples, in its present mode: call {@code eval()}
   * first. It runs {@code compute} three times, to check the recording.
   */
  public ScriptModule trace(Module module, Tensor... examples) {
    return trace(module, Captures.examples(examples));
  }

  /**
   * As {@link #trace(Module, Tensor...)}, with keywords, and lists, tuples or maps of tensors. An
   * example that holds no tensor, such as a flag, is fixed and is no argument of the result.
   */
  public ScriptModule trace(Module module, Args examples) {
    return trace(module, examples, o -> {});
  }

  /** As {@link #trace(Module, Args)}, with options such as {@code o -> o.fixValues(true)}. */
  public ScriptModule trace(Module module, Args examples, Consumer<Options> options) {
    Options chosen = Checks.configured(new Options(), options);
    return of(Captures.trace(session, module, examples, chosen.fixValues));
  }

  /**
   * Compiles a module. One written in Python needs no examples, and keeps its branches and loops. A
   * Java module's ops are recorded in a run on the examples, and its Python children are compiled,
   * so their dropout and normalization still follow {@code train} and {@code eval}.
   */
  public ScriptModule script(Module module, Tensor... examples) {
    return script(module, Captures.examples(examples));
  }

  /** As {@link #script(Module, Tensor...)}, with examples as for {@link #trace(Module, Args)}. */
  public ScriptModule script(Module module, Args examples) {
    return script(module, examples, o -> {});
  }

  /** As {@link #script(Module, Args)}, with options such as {@code o -> o.fixValues(true)}. */
  public ScriptModule script(Module module, Args examples, Consumer<Options> options) {
    Options chosen = Checks.configured(new Options(), options);
    return of(Captures.script(session, module, examples, chosen.fixValues));
  }

  /**
   * Compiles TorchScript methods, which can name {@code torch}, {@code F} and {@code math}.
   *
   * <pre>{@code
   * torch.jit().script("""
   *     def forward(self, x):
   *         return x if x.sum() > 0 else -x
   *     """);
   * }</pre>
   */
  public ScriptModule script(String source) {
    return of(Captures.scriptSource(session, source, null));
  }

  /**
   * As {@link #script(String)}, where {@code self} has the module's parameters, buffers and
   * children. The source can call a child unless that holds Java code.
   */
  public ScriptModule script(String source, Module members) {
    return of(Captures.scriptSource(session, source, Checks.argument("members", members)));
  }

  /**
   * A copy for inference, with the weights folded into its code. The module must be in eval mode.
   *
   * @param preserved the methods and attributes to keep besides {@code forward}
   */
  public ScriptModule freeze(ScriptModule module, String... preserved) {
    return of(Captures.freeze(session, module, Checks.listOf("preserved", preserved)));
  }

  /** A TorchScript file is code, so load only one that you trust. */
  public ScriptModule load(Path path) {
    return of(TorchFiles.loadScript(session, path, null));
  }

  /** As {@link #load(Path)}, with every tensor on that device. */
  public ScriptModule load(Path path, Device mapLocation) {
    Checks.argument("mapLocation", mapLocation);
    return of(TorchFiles.loadScript(session, path, mapLocation));
  }

  private ScriptModule of(Value module) {
    return new ScriptModule(session.torch(), module);
  }

  /** What a trace, or the recording of a Java module, may take as fixed. */
  public static final class Options {
    private boolean fixValues;

    private Options() {}

    /**
     * Lets the module read a tensor's value, as with {@code item}. The result keeps the example's
     * value, with any branch or loop that it decided, for every input. Each read logs a warning. A
     * trace then keeps the example's side of a Python module's branches on sizes too.
     */
    public Options fixValues(boolean fixValues) {
      this.fixValues = fixValues;
      return this;
    }
  }
}
