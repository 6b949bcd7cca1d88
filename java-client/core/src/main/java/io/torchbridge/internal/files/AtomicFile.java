package io.torchbridge.internal.files;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import io.torchbridge.internal.system.Replacing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/**
 * Writes a draft that then takes a file's place, so that a failed save leaves the old one whole.
 *
 * <p>Where no rename can replace the file, as when it is mounted or its folder is read-only, the
 * finished draft is copied into it. The old bytes are set aside first, and put back on a failure.
 */
final class AtomicFile implements AutoCloseable {
  private static final int MAX_LINKS = 40;

  private final Path target;
  private Path draft;
  private DurableOutput output;

  /** Whether a commit that failed could not put the earlier contents back. */
  boolean isTargetCut;

  AtomicFile(Path path) throws IOException {
    target = destination(path);
    boolean replaces = Files.exists(target);
    if (replaces) {
      if (!Files.isRegularFile(target)) {
        throw new IOException("it is not a regular file");
      }
      // A rename would replace a file that is write-protected.
      target.getFileSystem().provider().checkAccess(target, AccessMode.WRITE);
    }
    try {
      draft = target.resolveSibling(hiddenName());
      output = new DurableOutput(draft, CREATE_NEW, WRITE);
    } catch (IOException e) {
      if (!replaces) {
        throw Files.isDirectory(target.getParent())
            ? e
            : new IOException("there is no folder " + target.getParent(), e);
      }
      draft = Files.createTempFile("torchbridge-", ".tmp");
      output = new DurableOutput(draft, WRITE);
    }
    if (replaces && isDraftBeside()) {
      Replacing.inheritAccess(target, draft);
    }
  }

  /** The file that a plain write to the path would change. It need not exist. */
  static Path destination(Path path) throws IOException {
    if (Files.exists(path)) {
      return path.toRealPath();
    }
    Path end = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(end); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      end = end.resolveSibling(Files.readSymbolicLink(end));
    }
    return end;
  }

  static String hiddenName() {
    return ".torchbridge-" + UUID.randomUUID() + ".tmp";
  }

  private boolean isDraftBeside() {
    return draft.getParent().equals(target.getParent());
  }

  void write(ByteBuffer bytes) throws IOException {
    byte[] copy = new byte[bytes.remaining()];
    bytes.get(copy);
    output.stream.write(copy);
  }

  /** Makes the draft a copy of the file, so that a commit puts back what it holds now. */
  void writePresentContents() throws IOException {
    Files.copy(target, output.stream);
    sync();
  }

  /** Ends the writing. A full disk shows here at the latest. */
  void sync() throws IOException {
    output.sync();
  }

  void commit() throws IOException {
    sync();
    output.close();
    if (!isDraftBeside() || !Replacing.rename(draft, target)) {
      if (Files.exists(target)) {
        overwrite();
      } else {
        create();
      }
    }
    Replacing.syncFolder(target.getParent());
  }

  private void create() throws IOException {
    try {
      copy(draft, target);
    } catch (IOException e) {
      Files.deleteIfExists(target);
      throw e;
    }
  }

  private void overwrite() throws IOException {
    Path earlier = Files.createFile(draft.resolveSibling(hiddenName()));
    try {
      Replacing.inheritAccess(draft, earlier);
      copy(target, earlier);
    } catch (IOException e) {
      Files.delete(earlier);
      throw e;
    }
    try {
      copy(draft, target);
    } catch (IOException e) {
      putBack(earlier, e);
      throw e;
    }
    Files.delete(earlier);
  }

  private void putBack(Path earlier, IOException cause) throws IOException {
    try {
      Files.delete(draft);
      if (!Files.exists(target) || Files.mismatch(earlier, target) >= 0) {
        copy(earlier, target);
      }
    } catch (IOException e) {
      isTargetCut = true;
      cause.addSuppressed(e);
      throw new IOException(cause.getMessage() + "; its earlier contents are in " + earlier, cause);
    }
    Files.delete(earlier);
  }

  /** Into the same file, which {@link Files#copy} would remove and make again. */
  private static void copy(Path from, Path to) throws IOException {
    try (InputStream bytes = Files.newInputStream(from);
        DurableOutput copy = new DurableOutput(to)) {
      bytes.transferTo(copy.stream);
      copy.sync();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      output.close();
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
