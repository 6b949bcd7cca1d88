package io.torchbridge.exporting;

import io.torchbridge.Module;
import io.torchbridge.internal.files.OnnxFiles;
import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.modules.Captures;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A model as one graph with its weights, and no Java or Python code. It lives until it is closed or
 * unreachable. Every method waits. Paths are the JVM's, and a failed save leaves an earlier file
 * whole.
 */
public final class ExportedProgram extends Remote implements AutoCloseable {
  ExportedProgram(Handle handle) {
    super(handle);
  }

  /**
   * A module that runs the graph, and refuses inputs of shapes that it was not exported for. It can
   * be trained, but stays in the mode that it was exported in.
   */
  public Module module() {
    return new Exporter.Captured(Session.of(this).torch(), Captures.programModule(this));
  }

  /** As Python prints the program: its graph, and the ranges of its dynamic sizes. */
  public String code() {
    return Op.method(this, "__str__").asString();
  }

  /** Writes a {@code .pt2} file, for Python's {@code torch.export.load}. */
  public void save(Path path) {
    TorchFiles.saveProgram(this, path);
  }

  /** As {@link #saveOnnx(Path, Consumer)}. */
  public void saveOnnx(Path path) {
    saveOnnx(path, o -> {});
  }

  /**
   * Writes an ONNX model. Weights too large for that format go beside it, in a file whose name has
   * {@code .data} added. The worker needs the Python extra {@code onnx}.
   */
  public void saveOnnx(Path path, Consumer<OnnxOptions> options) {
    OnnxOptions o = Checks.configured(new OnnxOptions(), options);
    OnnxFiles.save(
        this,
        path,
        new OnnxFiles.Settings(o.inputNames, o.outputNames, o.opsetVersion, o.externalData));
  }

  /**
   * Compiles it with AOTInductor, for the worker's kind of machine, and writes the {@code .pt2}
   * package. That takes tens of seconds, and a C++ compiler on the worker.
   */
  public void saveCompiled(Path path) {
    TorchFiles.saveCompiled(this, path);
  }

  @Override
  public void close() {
    Handle.of(this).close();
  }

  /** The optional arguments of {@code torch.onnx.export}. */
  public static final class OnnxOptions {
    private List<String> inputNames = List.of();
    private List<String> outputNames = List.of();
    private @Nullable Integer opsetVersion;
    private boolean externalData;

    private OnnxOptions() {}

    /** For the input tensors, in order. */
    public OnnxOptions inputNames(String... names) {
      inputNames = Checks.listOf("inputNames", names);
      return this;
    }

    /** For the output tensors, in order. */
    public OnnxOptions outputNames(String... names) {
      outputNames = Checks.listOf("outputNames", names);
      return this;
    }

    /** PyTorch's choice by default. */
    public OnnxOptions opsetVersion(int opsetVersion) {
      this.opsetVersion = opsetVersion;
      return this;
    }

    /** Puts the weights in a file of their own, whatever their size. False by default. */
    public OnnxOptions externalData(boolean externalData) {
      this.externalData = externalData;
      return this;
    }
  }
}
