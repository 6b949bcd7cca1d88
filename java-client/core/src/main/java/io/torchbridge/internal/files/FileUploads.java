package io.torchbridge.internal.files;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.transfer.Uploads;
import io.torchbridge.v1.Payload;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;

/** Streams a file of the JVM's to the worker. */
public final class FileUploads {
  /** A file, or its copy, from its start. */
  interface Source extends Closeable {
    long size() throws IOException;

    int read(ByteBuffer buffer) throws IOException;
  }

  private record Original(SeekableByteChannel file) implements Source {
    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public int read(ByteBuffer buffer) throws IOException {
      return file.read(buffer);
    }

    @Override
    public void close() throws IOException {
      file.close();
    }
  }

  private FileUploads() {}

  /** The request must be sent next. `checkSize` may refuse the file before any of it is read. */
  public static Payload payload(Request request, Path path, LongConsumer checkSize) {
    try (Source file = open(request, path)) {
      long size = file.size();
      checkSize.accept(size);
      return Uploads.payload(request, size, buffer -> readFully(file, buffer));
    } catch (IOException e) {
      throw TorchFiles.failure("cannot load ", path, e);
    } catch (UncheckedIOException e) {
      throw TorchFiles.failure("cannot load ", path, e.getCause());
    }
  }

  private static Source open(Request request, Path path) throws IOException {
    Source copy = FileCopies.open(request.session, path);
    if (copy != null) {
      return copy;
    }
    checkRegular(path);
    return new Original(Files.newByteChannel(path));
  }

  static void checkRegular(Path path) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException(
          Files.isDirectory(path)
              ? "it is a folder, not a regular file"
              : "it is not a regular file");
    }
  }

  private static void readFully(Source file, ByteBuffer buffer) {
    try {
      while (buffer.hasRemaining()) {
        if (file.read(buffer) < 0) {
          throw new EOFException("it shrank while it was read");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
