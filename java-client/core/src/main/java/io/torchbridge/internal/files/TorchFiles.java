package io.torchbridge.internal.files;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.ModuleSpec;
import io.torchbridge.internal.queue.Wait;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transfer.SinkThread;
import io.torchbridge.v1.FileFormat;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;

/** Saves and loads. The files are the JVM's, and their bytes are streamed. */
public final class TorchFiles {
  private static final String PATH = "argument 'path'";

  private TorchFiles() {}

  public static void save(Session session, Object value, Path path) {
    // Other programs choose their reader by this ending.
    if (Checks.required(PATH, path).toString().endsWith(".safetensors")) {
      throw Checks.invalid(
          "torch.save does not write safetensors: use torch.safetensors().save for " + path);
    }
    save(saveRequest(session, value, FileFormat.FILE_FORMAT_TORCH), path);
  }

  public static void saveSafetensors(
      Session session, Object state, Map<String, String> metadata, Path path) {
    Request request = saveRequest(session, state, FileFormat.FILE_FORMAT_SAFETENSORS);
    var save = request.command.getSaveBuilder();
    Checks.argument("metadata", metadata)
        .forEach(
            (key, text) ->
                save.putMetadata(
                    Checks.required("a key of the metadata", key),
                    Checks.required("the metadata '" + key + "'", text)));
    save(request, path);
  }

  public static void saveScript(Remote module, Path path) {
    save(module, FileFormat.FILE_FORMAT_TORCHSCRIPT, path);
  }

  public static void saveProgram(Remote program, Path path) {
    save(program, FileFormat.FILE_FORMAT_EXPORTED_PROGRAM, path);
  }

  public static void saveCompiled(Remote program, Path path) {
    save(program, FileFormat.FILE_FORMAT_AOT_INDUCTOR, path);
  }

  public static void saveChromeTrace(Remote profile, Path path) {
    save(profile, FileFormat.FILE_FORMAT_CHROME_TRACE, path);
  }

  /** With a null device, here and below, each tensor goes to the one that it was saved from. */
  public static Value load(Session session, Path path, Device device) {
    if (!Shards.isIndex(path)) {
      return awaitValue(loadRequest(session, FileFormat.FILE_FORMAT_TORCH, path, device));
    }
    Function<Path, Value> loadShard = shard -> loadShard(session, shard, device);
    return session.torch().scope(() -> inWorker(session, Shards.load(session, path, loadShard)));
  }

  private static Value loadShard(Session session, Path path, Device device) {
    return path.toString().endsWith(".safetensors")
        ? awaitValue(loadRequest(session, FileFormat.FILE_FORMAT_SAFETENSORS, path, device)).get(0)
        : awaitValue(loadRequest(session, FileFormat.FILE_FORMAT_TORCH, path, device));
  }

  /** The file of each tensor. */
  static Value loadIndex(Session session, Path path) {
    return awaitValue(loadRequest(session, FileFormat.FILE_FORMAT_SHARD_INDEX, path, null));
  }

  /** The tensors and the metadata, as a pair. */
  public static Value loadSafetensors(Session session, Path path) {
    return awaitValue(loadRequest(session, FileFormat.FILE_FORMAT_SAFETENSORS, path, null));
  }

  public static Value loadScript(Session session, Path path, Device device) {
    return ModuleSpec.await(loadRequest(session, FileFormat.FILE_FORMAT_TORCHSCRIPT, path, device));
  }

  public static Handle loadProgram(Session session, Path path) {
    Request request = loadRequest(session, FileFormat.FILE_FORMAT_EXPORTED_PROGRAM, path, null);
    return request.await(request.unscopedResult());
  }

  public static Value loadCompiled(Session session, Path path) {
    return ModuleSpec.await(loadRequest(session, FileFormat.FILE_FORMAT_AOT_INDUCTOR, path, null));
  }

  private static Value inWorker(Session session, Map<String, Value> state) {
    Request request = new Request(session).onlyMakesResults();
    request.command.setEvaluate(request.encoder.unchecked("the shards", state));
    return awaitValue(request);
  }

  private static Value awaitValue(Request request) {
    Handle result = request.await(request.scopedResult());
    return Access.get().newValue(request.session, new Opaque(result));
  }

  private static void save(Remote object, FileFormat format, Path path) {
    save(saveRequest(Session.of(object), object, format), path);
  }

  static Request saveRequest(Session session, Object value, FileFormat format) {
    Request request = new Request(session);
    String name = "the object to save";
    var save = request.command.getSaveBuilder();
    save.setFormat(format);
    save.setValue(request.encoder.unchecked(name, Checks.required(name, value)));
    return request;
  }

  private static void save(Request request, Path path) {
    try (AtomicFile file = draft(request, path)) {
      file.commit();
    } catch (IOException e) {
      throw failure("cannot save ", path, e);
    }
  }

  /** Written and synced, but not yet in the file's place. */
  static AtomicFile draft(Request request, Path path) {
    try {
      AtomicFile file = new AtomicFile(Checks.required(PATH, path));
      try {
        receive(request, file);
        file.sync();
        return file;
      } catch (IOException | RuntimeException | Error e) {
        try (file) {
          throw e;
        }
      }
    } catch (IOException e) {
      throw failure("cannot save ", path, e);
    }
  }

  private static void receive(Request request, AtomicFile file) throws IOException {
    Wait.Sink sink = new SinkThread(request.session, (part, bytes) -> file.write(bytes));
    Wait wait = new Wait(request.caller.stream, sink);
    request.await(wait, true);
    if (wait.sinkFailure() != null) {
      throw wait.sinkFailure() instanceof IOException io ? io : new IOException(wait.sinkFailure());
    }
  }

  private static Request loadRequest(Session session, FileFormat format, Path path, Device device) {
    Checks.required(PATH, path);
    Request request = new Request(session);
    request.command.getLoadBuilder().setData(FileUploads.payload(request, path, size -> {}));
    request.command.getLoadBuilder().setFormat(format).setDisplayName(path.toString());
    request.command.getLoadBuilder().setMapLocation(device == null ? "" : device.toString());
    return request;
  }

  static TorchException failure(String action, Path path, IOException cause) {
    String reason = cause.getMessage() == null ? cause.toString() : cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      reason = "there is no such file";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission is denied";
    } else if (cause instanceof FileSystemException known && known.getReason() != null) {
      reason = known.getReason();
    }
    return new TorchException(ErrorCode.FILE, action + path + ": " + reason, cause);
  }
}
