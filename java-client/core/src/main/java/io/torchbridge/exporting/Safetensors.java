package io.torchbridge.exporting;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.files.Shards;
import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.session.Session;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Hugging Face's format for named tensors. Paths are the JVM's, and every method waits. The worker
 * needs the Python extra {@code safetensors}.
 *
 * <pre>{@code
 * torch.safetensors().save(net.stateDict(), path);
 * net.loadStateDict(torch.safetensors().load(path));
 * }</pre>
 */
public final class Safetensors {
  private final Session session;

  /** A file's tensors, in the current scope, and the text in its header. */
  public record Contents(Map<String, Tensor> tensors, Map<String, String> metadata) {}

  /** Not API: use {@code torch.safetensors()}. */
  public Safetensors(Torch torch) {
    session = Session.of(torch);
  }

  /** Tied weights are each written in full. A failed save leaves an earlier file whole. */
  public void save(Map<String, Tensor> tensors, Path path) {
    save(tensors, path, Map.of());
  }

  /** As {@link #save(Map, Path)}. The header also gets {@code format: pt}, unless that is given. */
  public void save(Map<String, Tensor> tensors, Path path, Map<String, String> metadata) {
    TorchFiles.saveSafetensors(session, tensors, metadata, path);
  }

  /**
   * The tensors in the order of their names, on the CPU and in the current scope. The path is a
   * file, a sharded model's {@code .index.json}, or a folder that {@code save_pretrained} wrote.
   */
  public Map<String, Tensor> load(Path path) {
    return loadWithMetadata(path).tensors();
  }

  /** As {@link #load}. A sharded model's metadata is that of all its shards. */
  public Contents loadWithMetadata(Path path) {
    Path file = Shards.safetensorsAt(path);
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    Map<String, String> metadata = new LinkedHashMap<>();
    session
        .torch()
        .scope(
            () -> {
              Map<String, Value> loaded =
                  Shards.isIndex(file)
                      ? Shards.load(session, file, shard -> loadFile(shard, metadata))
                      : loadFile(file, metadata).asMap();
              loaded.forEach((name, item) -> tensors.put(name, item.tensor()));
              return tensors;
            });
    return new Contents(tensors, metadata);
  }

  private Value loadFile(Path file, Map<String, String> metadata) {
    Value pair = TorchFiles.loadSafetensors(session, file);
    pair.get(1).asMap().forEach((key, text) -> metadata.put(key, text.asString()));
    return pair.get(0);
  }
}
