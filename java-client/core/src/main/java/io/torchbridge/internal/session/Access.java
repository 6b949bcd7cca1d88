package io.torchbridge.internal.session;

import io.torchbridge.Args;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchOps;
import io.torchbridge.Value;
import java.util.List;
import java.util.Map;

/** Reaches the package-private parts of the root package, which stay out of the API this way. */
public abstract class Access {
  private static volatile Access installed;

  /** Called once, by the root package. */
  public static void install(Access access) {
    installed = access;
  }

  public static Access get() {
    if (installed == null) {
      // Loading this class installs it.
      Args unused = Args.of();
    }
    return installed;
  }

  public abstract Session session(TorchOps torch);

  public abstract Torch newTorch(Session session);

  public abstract Tensor newTensor(Handle handle);

  public abstract Mode newMode(Runnable end);

  /** The session is null for data that came from no worker. The content is normalized. */
  public abstract Value newValue(Session session, Object content);

  public abstract Object content(Value value);

  /** The items are normalized. */
  public abstract Args newArgs(List<Object> positional, Map<String, Object> keywords);

  public abstract List<Object> positional(Args args);

  public abstract Map<String, Object> keywords(Args args);

  public abstract ModuleNode node(Module module);
}
