package io.torchbridge.transformers;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonOptions;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a model is loaded. {@code kw} takes any other argument of {@code from_pretrained}. */
public final class LoadOptions extends PythonOptions<LoadOptions> {
  @Nullable Device device;
  @Nullable PrintStream progress = System.err;
  @Nullable String revision;
  boolean trustsRemoteCode;

  LoadOptions() {}

  /** By default, that of the saved weights. */
  public LoadOptions dtype(DType dtype) {
    return kw("dtype", Checks.argument("dtype", dtype));
  }

  /** By default, the session's best. */
  public LoadOptions device(Device device) {
    this.device = Checks.argument("device", device);
    return this;
  }

  /** A branch, a tag or a commit on the hub. */
  public LoadOptions revision(String revision) {
    this.revision = Checks.argument("revision", revision);
    return kw("revision", revision);
  }

  /** Lets the Python that comes with the model run in the worker. It is refused by default. */
  public LoadOptions trustRemoteCode(boolean trusts) {
    trustsRemoteCode = trusts;
    return kw("trust_remote_code", trusts);
  }

  /** For a {@link Classifier}: its classes, and a new head if the saved one does not fit. */
  public LoadOptions labels(List<String> labels) {
    return kw("labels", List.copyOf(labels));
  }

  /** Where a download shows its progress: {@code System.err} by default, and nowhere with null. */
  public LoadOptions progress(@Nullable PrintStream stream) {
    progress = stream;
    return this;
  }
}
