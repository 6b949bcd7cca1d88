package io.torchbridge.internal.files;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Log;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the classes and the images in a folder, in a fixed order. */
public final class ImageFiles {
  /** With some that cannot be decoded, which must be an error and not go missing. */
  private static final Pattern IMAGE =
      Pattern.compile(
          "(?is).*\\.(jpe?g|jpe|jfif|png|webp|gif|bmp|tiff?|p[bgnp]m|avif|hei[cf]|jxl)");

  /** What file managers, archives, notebooks and network drives leave behind. */
  private static final Pattern STRAY =
      Pattern.compile(
          "(?is)\\..*|__MACOSX|@eaDir|Thumbs\\.db|desktop\\.ini|\\$RECYCLE\\.BIN"
              + "|System Volume Information");

  /** Only links that lead in a circle go so deep. */
  private static final int MAX_DEPTH = 32;

  private final List<Path> passedOver = new ArrayList<>();

  private ImageFiles() {}

  /** Each class's images, by its name. */
  public static SortedMap<String, List<Path>> list(Path root) {
    ImageFiles listing = new ImageFiles();
    SortedMap<String, List<Path>> classes = new TreeMap<>();
    for (Path entry : entries(root)) {
      if (!Files.isDirectory(entry)) {
        listing.passedOver.add(entry);
      } else if (classes.put(nameOf(entry), listing.under(entry, 0)) != null) {
        throw failure(entry, "reads as another folder's name does: set LANG=C.UTF-8");
      }
    }
    if (classes.isEmpty()) {
      throw failure(root, "has no folders: put each class's images in one of its own");
    }
    if (!listing.passedOver.isEmpty()) {
      Log.warning(
          "passed over %d files that have no image's ending or are in no class's folder, such as %s"
              .formatted(listing.passedOver.size(), listing.passedOver.get(0)));
    }
    return classes;
  }

  /** A folder's own files come before those of the folders in it, as in torchvision. */
  private List<Path> under(Path folder, int depth) {
    if (depth == MAX_DEPTH) {
      throw failure(folder, "is more than " + MAX_DEPTH + " folders deep");
    }
    List<Path> own = new ArrayList<>();
    List<Path> deeper = new ArrayList<>();
    for (Path entry : entries(folder)) {
      if (Files.isDirectory(entry)) {
        deeper.addAll(under(entry, depth + 1));
      } else {
        (IMAGE.matcher(nameOf(entry)).matches() ? own : passedOver).add(entry);
      }
    }
    own.addAll(deeper);
    return own;
  }

  private static List<Path> entries(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(ImageFiles::counts)
          .sorted(Comparator.comparing(ImageFiles::nameOf))
          .toList();
    } catch (IOException e) {
      throw ImageCommands.unreadable(folder, e);
    } catch (UncheckedIOException e) {
      throw ImageCommands.unreadable(folder, e.getCause());
    }
  }

  private static boolean counts(Path entry) {
    if (nameOf(entry).endsWith(".icloud")) {
      throw failure(entry, "stands for a file that is only in iCloud: download it");
    }
    if (STRAY.matcher(nameOf(entry)).matches()) {
      return false;
    }
    if (!Files.exists(entry)) {
      throw failure(entry, "is a link that leads nowhere");
    }
    return true;
  }

  public static TorchException holdsNoImage(Path root, String name) {
    String subject = name.isEmpty() ? "" : "has a class '" + name + "' that ";
    return failure(root, subject + "holds no file with an image's ending, such as .jpg or .png");
  }

  private static TorchException failure(Path path, String problem) {
    return new TorchException(ErrorCode.FILE, path + " " + problem);
  }

  private static String nameOf(Path path) {
    return path.getFileName().toString();
  }
}
