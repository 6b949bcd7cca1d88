package io.torchbridge.internal.files;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Hugging Face's layout of a large model: several files, and an index that names them. */
public final class Shards {
  private static final String INDEX = ".index.json";
  private static final String MODEL = "model.safetensors";

  private Shards() {}

  /** The path itself, or the safetensors of the model whose folder it is. */
  public static Path safetensorsAt(Path path) {
    if (!Files.isDirectory(Checks.argument("path", path))) {
      return path;
    }
    // In the order of transformers, which leaves an old index behind when it saves one file.
    for (String name : List.of(MODEL, MODEL + INDEX)) {
      if (Files.exists(path.resolve(name))) {
        return path.resolve(name);
      }
    }
    throw new TorchException(
        ErrorCode.FILE, "%s is a folder with no %s or %s".formatted(path, MODEL, MODEL + INDEX));
  }

  public static boolean isIndex(Path path) {
    return Checks.argument("path", path).toString().endsWith(INDEX);
  }

  /** The index's tensors in the order of their names. All handles go to the current scope. */
  public static Map<String, Value> load(
      Session session, Path index, Function<Path, Value> loadShard) {
    Map<String, List<String>> namesByShard = new TreeMap<>();
    TorchFiles.loadIndex(session, index)
        .asMap()
        .forEach(
            (name, shard) ->
                namesByShard.computeIfAbsent(shard.asString(), s -> new ArrayList<>()).add(name));
    for (String shard : namesByShard.keySet()) {
      if (!Files.exists(index.resolveSibling(shard))) {
        throw new TorchException(
            ErrorCode.FILE, index + " names the shard " + shard + ", and there is no such file");
      }
    }
    Map<String, Value> tensors = new TreeMap<>();
    namesByShard.forEach(
        (shard, names) -> {
          Map<String, Value> held = loadShard.apply(index.resolveSibling(shard)).asMap();
          for (String name : names) {
            if (!held.containsKey(name)) {
              throw new TorchException(
                  ErrorCode.FILE,
                  "%s puts '%s' in %s, which lacks it".formatted(index, name, shard));
            }
            tensors.put(name, held.get(name));
          }
        });
    return tensors;
  }
}
