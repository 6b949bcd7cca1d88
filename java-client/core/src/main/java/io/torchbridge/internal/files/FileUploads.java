package io.torchbridge.internal.files;

import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.transfer.Uploads;
import io.torchbridge.v1.Payload;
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
  private FileUploads() {}

  /** The request must be sent next. `checkSize` may refuse the file before any of it is read. */
  public static Payload payload(Request request, Path path, LongConsumer checkSize) {
    try {
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        throw new IOException(
            Files.isDirectory(path)
                ? "it is a folder, not a regular file"
                : "it is not a regular file");
      }
      try (SeekableByteChannel file = Files.newByteChannel(path)) {
        long size = file.size();
        checkSize.accept(size);
        return Uploads.payload(request, size, buffer -> readFully(file, buffer));
      }
    } catch (IOException e) {
      throw TorchFiles.failure("cannot load ", path, e);
    } catch (UncheckedIOException e) {
      throw TorchFiles.failure("cannot load ", path, e.getCause());
    }
  }

  private static void readFully(SeekableByteChannel file, ByteBuffer buffer) {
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
