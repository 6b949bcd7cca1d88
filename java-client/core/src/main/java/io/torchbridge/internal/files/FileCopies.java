package io.torchbridge.internal.files;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;

import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Threads;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/**
 * Files as they were when a session first read them, for other sessions to read the same. The
 * system deletes a copy when it is closed or the JVM dies. Thread-safe.
 */
public final class FileCopies implements AutoCloseable {
  /** A program may write several files to one path in turn, so each read has its own copy. */
  private record Read(Path path, int number) {}

  /** One session's pass over the files. */
  private static final class Pass {
    volatile FileCopies copies;
    final Map<Path, Integer> reads = new ConcurrentHashMap<>();
  }

  /** Unlike a FileChannel, such a one stays open when a reader is interrupted. */
  private final Map<Read, AsynchronousFileChannel> copies = new ConcurrentHashMap<>();

  private volatile boolean isSealed;
  private volatile boolean isClosed;

  /** Runs the block while a new session's loads go through those copies, which may be null. */
  public static <T> T reading(FileCopies copies, Session session, Supplier<T> block) {
    Pass pass = session.feature(Pass.class, unused -> new Pass());
    pass.copies = copies;
    try {
      return block.get();
    } finally {
      pass.copies = null;
    }
  }

  /** From now on, a file with no copy is read as it is. */
  public void seal() {
    isSealed = true;
  }

  /** Null where the session reads the file itself. */
  static FileUploads.Source open(Session session, Path path) throws IOException {
    Pass pass = session.feature(Pass.class, unused -> new Pass());
    FileCopies copies = pass.copies;
    if (copies == null) {
      return null;
    }
    Path whole = path.toAbsolutePath();
    FileUploads.Source copy = copies.open(new Read(whole, pass.reads.getOrDefault(whole, 0)));
    pass.reads.merge(whole, 1, Integer::sum);
    return copy;
  }

  private synchronized FileUploads.Source open(Read read) throws IOException {
    if (!isSealed && !copies.containsKey(read)) {
      copies.put(read, copy(read.path));
    }
    if (isClosed) {
      close();
      throw new ClosedChannelException();
    }
    return copies.containsKey(read) ? new Reader(copies.get(read)) : null;
  }

  private static AsynchronousFileChannel copy(Path path) throws IOException {
    FileUploads.checkRegular(path);
    try (InputStream original = Files.newInputStream(path)) {
      Path copy = null;
      try {
        copy = Files.createTempFile("torchbridge-model", "");
        try (OutputStream bytes = Files.newOutputStream(copy)) {
          original.transferTo(bytes);
        }
        return AsynchronousFileChannel.open(copy, READ, DELETE_ON_CLOSE);
      } catch (IOException e) {
        if (copy != null) {
          Files.deleteIfExists(copy);
        }
        String failure = "no copy of it could be made in %s, and copyFiles(false) makes none: %s";
        throw new IOException(failure.formatted(System.getProperty("java.io.tmpdir"), e), e);
      }
    }
  }

  private static final class Reader implements FileUploads.Source {
    private final AsynchronousFileChannel file;
    private long position;

    Reader(AsynchronousFileChannel file) {
      this.file = file;
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
      try {
        int count = file.read(buffer, position).get();
        position += count;
        return count;
      } catch (InterruptedException e) {
        throw Threads.interrupted(e);
      } catch (ExecutionException e) {
        throw new IOException(e.getCause());
      }
    }

    @Override
    public void close() {}
  }

  @Override
  public void close() {
    isClosed = true;
    for (AsynchronousFileChannel copy : copies.values()) {
      try {
        copy.close();
      } catch (IOException ignored) {
        // It was only read.
      }
    }
  }
}
