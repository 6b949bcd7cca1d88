package io.torchbridge.internal.files;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.ScopeFrame;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.ConvertToOnnx;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.FileFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Writes an ONNX model and the weights beside it, so that the model on the disk always names its
 * own weights.
 *
 * <p>No rename replaces two files. So an interim model, whose weights have a new name, takes the
 * old one's place first. The old weights then belong to no model, and can be replaced.
 */
public final class OnnxFiles {
  /** The opset is null for PyTorch's default. */
  public record Settings(
      List<String> inputNames, List<String> outputNames, Integer opset, boolean externalData) {}

  private static final String DATA = ".data";

  /** Two threads that save to one path must not interleave their renames. */
  private static final Object RENAMING = new Object();

  private final Session session;
  private final Path path;
  private final Path model;

  /** Empty where there is no model to replace. */
  private final String interimName;

  /** Fails at once for a path that cannot be written, since the conversion is slow. */
  private OnnxFiles(Session session, Path path) {
    this.session = session;
    this.path = Checks.argument("path", path);
    try {
      new AtomicFile(path).close();
      model = AtomicFile.destination(path);
    } catch (IOException e) {
      throw TorchFiles.failure("cannot save ", path, e);
    }
    interimName = Files.exists(model) ? AtomicFile.hiddenName() : "";
  }

  /** Converts an exported program, and waits. */
  public static void save(Remote program, Path path, Settings settings) {
    OnnxFiles files = new OnnxFiles(Session.of(program), path);
    Request request = new Request(program);
    ConvertToOnnx.Builder convert = request.command.getConvertToOnnxBuilder();
    convert
        .setProgram(request.encoder.id("this program", program))
        .setFileName(files.name())
        .setInterimName(files.interimName)
        .addAllInputNames(settings.inputNames())
        .addAllOutputNames(settings.outputNames())
        .setExternalData(settings.externalData());
    if (settings.opset() != null) {
      convert.setOpsetVersion(settings.opset());
    }
    ScopeFrame scope = ScopeFrame.open(request.session);
    try {
      files.write((Map<?, ?>) request.awaitData(Expect.EXPECT_MAPPING));
    } finally {
      scope.close();
    }
  }

  /** That of a link's target, since the link may later lead to another model. */
  private String name() {
    return model.getFileName().toString();
  }

  /** The files are the outcome of ConvertToOnnx. */
  private void write(Map<?, ?> files) {
    try (AtomicFile graph = draft(files.get(name()), model)) {
      if (files.containsKey(name() + DATA)) {
        saveWithWeights(graph, files);
      } else {
        commit(graph);
      }
    } catch (IOException e) {
      throw TorchFiles.failure("cannot save ", path, e);
    }
  }

  private void saveWithWeights(AtomicFile graph, Map<?, ?> files) throws IOException {
    if (!Files.isSameFile(path.toAbsolutePath().getParent(), model.getParent())) {
      throw new IOException(
          "it is a link into another folder, and a reader looks for the weights beside the name"
              + " that it opens: save to "
              + model);
    }
    try (AtomicFile weights =
        draft(files.get(name() + DATA), model.resolveSibling(name() + DATA))) {
      if (interimName.isEmpty()) {
        commit(weights, graph);
      } else {
        replace(graph, weights, files);
      }
    }
  }

  private void replace(AtomicFile graph, AtomicFile weights, Map<?, ?> files) throws IOException {
    Path spare = model.resolveSibling(interimName + DATA);
    try (AtomicFile interimGraph = draft(files.get(interimName), model);
        AtomicFile interimWeights = draft(files.get(interimName + DATA), spare);
        AtomicFile earlierGraph = new AtomicFile(model)) {
      synchronized (RENAMING) {
        earlierGraph.writePresentContents();
        try {
          commit(interimWeights, interimGraph);
        } catch (IOException e) {
          Files.deleteIfExists(spare);
          throw e;
        }
        try {
          weights.commit();
        } catch (IOException e) {
          if (!weights.isTargetCut) {
            earlierGraph.commit();
            Files.delete(spare);
          }
          throw e;
        }
        graph.commit();
      }
    }
    Files.delete(spare);
  }

  private static void commit(AtomicFile... inOrder) throws IOException {
    synchronized (RENAMING) {
      for (AtomicFile file : inOrder) {
        file.commit();
      }
    }
  }

  private AtomicFile draft(Object contents, Path target) {
    return TorchFiles.draft(
        TorchFiles.saveRequest(session, contents, FileFormat.FILE_FORMAT_ONNX), target);
  }
}
