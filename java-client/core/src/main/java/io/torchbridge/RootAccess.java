package io.torchbridge;

import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.ModuleNode;
import io.torchbridge.internal.session.Session;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class RootAccess extends Access {
  @Override
  public Session session(TorchOps torch) {
    return ((Torch) torch).session;
  }

  @Override
  public Torch newTorch(Session session) {
    return new Torch(session);
  }

  @Override
  public Tensor newTensor(Handle handle) {
    return new Tensor(handle);
  }

  @Override
  public Mode newMode(Runnable end) {
    return new Mode(end);
  }

  @Override
  public Value newValue(@Nullable Session session, @Nullable Object content) {
    return new Value(session, content);
  }

  @Override
  public @Nullable Object content(Value value) {
    return value.content;
  }

  @Override
  public Args newArgs(List<@Nullable Object> positional, Map<String, @Nullable Object> keywords) {
    return new Args(positional, keywords);
  }

  @Override
  public List<@Nullable Object> positional(Args args) {
    return args.positional;
  }

  @Override
  public Map<String, @Nullable Object> keywords(Args args) {
    return args.keywords;
  }

  @Override
  public ModuleNode node(Module module) {
    return module.node;
  }
}
