package io.torchbridge.exporting;

import io.torchbridge.Module;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.ops.Op;
import java.nio.file.Path;

/** A TorchScript module. It runs and trains like any other, with no Java code inside. */
public final class ScriptModule extends Module {
  ScriptModule(Torch torch, Value module) {
    super(torch, module);
  }

  /** Its {@code forward} as TorchScript source. Waits. */
  public String code() {
    return Op.attribute(this, "code").asString();
  }

  /** Waits. The path is the JVM's, and a failed save leaves an earlier file whole. */
  public void save(Path path) {
    TorchFiles.saveScript(this, path);
  }
}
