package io.torchbridge.exporting;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.modules.Captures;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Python's {@code torch.export}, and the way to ONNX and AOTInductor. Every method waits.
 *
 * <pre>{@code
 * Tensor x = torch.randn(2, 64);
 * ExportedProgram program =
 *     torch.exporter().exportProgram(net.eval(), Args.of(x), o -> o.dynamic(x, 0));
 * program.save(Path.of("net.pt2"));
 * program.saveOnnx(Path.of("net.onnx"));
 * }</pre>
 */
public final class Exporter {
  private final Session session;

  /** Not API: use {@code torch.exporter()}. */
  public Exporter(Torch torch) {
    session = Session.of(torch);
  }

  /** As {@link #exportProgram(Module, Args, Consumer)}, for the examples' sizes alone. */
  public ExportedProgram exportProgram(Module module, Tensor... examples) {
    return exportProgram(module, Captures.examples(examples));
  }

  /** As {@link #exportProgram(Module, Args, Consumer)}, for the examples' sizes alone. */
  public ExportedProgram exportProgram(Module module, Args examples) {
    return exportProgram(module, examples, o -> {});
  }

  /**
   * Captures the module in its present mode, by running it on tensors that have shapes and no
   * values. It fails if {@code compute} reads a value, or if its ops depend on a dynamic size that
   * it reads instead of using {@link Tensor#symSize}. Other reads are checked as by {@link Jit}. Of
   * a DDP wrapper, it captures the wrapped module.
   */
  public ExportedProgram exportProgram(Module module, Args examples, Consumer<Options> options) {
    Options chosen = Checks.configured(new Options(), options);
    return new ExportedProgram(Captures.exportProgram(session, module, examples, chosen.dynamic));
  }

  /** Opens a {@code .pt2} file. It can hold code, so load only one that you trust. */
  public ExportedProgram load(Path path) {
    return new ExportedProgram(TorchFiles.loadProgram(session, path));
  }

  /**
   * Opens what {@link ExportedProgram#saveCompiled} wrote, as a module with no parameters and no
   * gradients. It is machine code, so load only one that you trust.
   */
  public Module loadCompiled(Path path) {
    return new Captured(session.torch(), TorchFiles.loadCompiled(session, path));
  }

  static final class Captured extends Module {
    Captured(Torch torch, Value module) {
      super(torch, module);
    }
  }

  /** Which sizes may differ from the examples'. An example needs a size of 2 or more there. */
  public static final class Options {
    private final List<Captures.Dynamic> dynamic = new ArrayList<>();

    private Options() {}

    /** Makes these dimensions of an example dynamic, over whatever range the model allows. */
    public Options dynamic(Tensor example, long dim, long... moreDims) {
      dynamic.add(new Captures.Dynamic(example, dim, "", null, null));
      for (long more : Checks.argument("moreDims", moreDims)) {
        dynamic(example, more);
      }
      return this;
    }

    /** Makes a dimension of an example dynamic, with a name and a range. */
    public Options dynamic(Tensor example, long dim, Dim size) {
      Checks.argument("size", size);
      dynamic.add(new Captures.Dynamic(example, dim, size.name, size.min, size.max));
      return this;
    }
  }
}
