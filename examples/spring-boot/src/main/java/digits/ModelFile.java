package digits;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Looks at the file before the first load, so that no change is missed. */
@Component
class ModelFile {
  private final Path path;
  private List<Object> seen;

  ModelFile(@Value("${digits.model}") String path) {
    this.path = Path.of(path);
    seen = stamp();
  }

  Path path() {
    return path;
  }

  /** Whether it is there, and is another than at the last call. */
  synchronized boolean isNew() {
    List<Object> before = seen;
    seen = stamp();
    return !seen.isEmpty() && !seen.equals(before);
  }

  /** So that it counts as new once more. */
  synchronized void forget() {
    seen = List.of();
  }

  private List<Object> stamp() {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(file.fileKey(), file.lastModifiedTime(), file.size());
    } catch (IOException absent) {
      return List.of();
    }
  }
}
