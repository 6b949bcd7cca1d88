package io.torchbridge.internal.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file being written, on any file system, that can be synced to the disk. */
final class DurableOutput implements AutoCloseable {
  /** Unlike a channel, it survives an interrupt of whichever thread delivers the bytes. */
  final OutputStream stream;

  /** Null on another file system, where a second writer may work on a copy of its own. */
  private final FileChannel channel;

  private boolean isEnded;

  DurableOutput(Path file, OpenOption... options) throws IOException {
    stream = Files.newOutputStream(file, options);
    boolean isOnDisk = file.getFileSystem().equals(FileSystems.getDefault());
    try {
      channel = isOnDisk ? FileChannel.open(file, StandardOpenOption.WRITE) : null;
    } catch (IOException e) {
      stream.close();
      throw e;
    }
  }

  /** Ends the writing. */
  void sync() throws IOException {
    end();
    if (channel != null) {
      channel.force(true);
    }
  }

  private void end() throws IOException {
    if (!isEnded) {
      isEnded = true;
      stream.close();
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      end();
    }
  }
}
