package io.torchbridge.internal.launch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.UUID;
import java.util.stream.Stream;

/** Makes a folder that appears whole or not at all, however many JVMs make it at once. */
final class WholeFolder {
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

  /** The cache may be a folder that also holds the user's own drafts. */
  private static final String DRAFTS = "draft-????????-????-????-????-????????????";

  interface Filler {
    void fill(Path draft) throws IOException, InterruptedException;
  }

  private WholeFolder() {}

  /** Does nothing if it is there. */
  static Path make(Path cache, String name, Filler filler)
      throws IOException, InterruptedException {
    Path folder = cache.resolve(name);
    if (Files.isDirectory(folder)) {
      return folder;
    }
    // Not a temporary directory, which only its owner could read.
    Path draft = Files.createDirectories(cache.resolve("draft-" + UUID.randomUUID()));
    try {
      deleteAbandonedDrafts(cache);
      filler.fill(draft);
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // Another JVM may have been first.
      if (!Files.isDirectory(folder)) {
        throw e;
      }
    } finally {
      delete(draft);
    }
    return folder;
  }

  private static void deleteAbandonedDrafts(Path cache) throws IOException {
    long limit = Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(cache, DRAFTS)) {
      for (Path draft : drafts) {
        if (draft.toFile().lastModified() < limit) {
          delete(draft);
        }
      }
    }
  }

  private static void delete(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException | UncheckedIOException ignored) {
      // It is gone already, or is left for a later start.
    }
  }
}
