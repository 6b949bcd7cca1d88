package io.torchbridge.internal.system;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The file behind a worker's shared memory. */
public final class MemoryFile implements AutoCloseable {
  private final FileChannel channel;

  /**
   * Unlike a channel, it works on an interrupted thread. Null on Windows, where it could not open a
   * file that is deleted on close.
   */
  private final RandomAccessFile file;

  private MemoryFile(Path path) throws IOException {
    file = Platform.CURRENT == Platform.WINDOWS ? null : new RandomAccessFile(path.toFile(), "rw");
    channel = file == null ? FileChannel.open(path, READ, WRITE) : file.getChannel();
  }

  /** A service must not be able to have the client write to any other file. */
  public static MemoryFile open(String place, String name) throws IOException {
    try {
      Path path = Path.of(place);
      // Windows would go to another host for a path that begins with two separators.
      boolean isLocal = path.isAbsolute() && !path.toString().startsWith("\\\\");
      if (!name.matches("torchbridge-[0-9a-f]{32}(\\.\\w+)?") || !isLocal || !hasName(path, name)) {
        throw new IOException(place + " is no shared memory");
      }
      return new MemoryFile(path);
    } catch (InvalidPathException e) {
      throw new IOException(e);
    }
  }

  private static boolean hasName(Path path, String name) throws IOException {
    return Files.isSymbolicLink(path)
        ? Files.readSymbolicLink(path).toString().startsWith("/memfd:" + name)
        : path.endsWith(name) && Files.isRegularFile(path);
  }

  public ByteBuffer map() throws IOException {
    return channel.map(FileChannel.MapMode.READ_WRITE, 0, channel.size());
  }

  /**
   * Frees its pages, and leaves it this many zeros. Windows cannot while it is mapped, and frees
   * them with the mapping.
   */
  public void empty(long size) throws IOException {
    if (file != null) {
      file.setLength(0);
      file.setLength(size);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
