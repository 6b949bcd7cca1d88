package io.torchbridge.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The Python package and its pyproject.toml, which the jar holds as one resource. */
final class PythonSources {
  private static final String RESOURCE = "io/torchbridge/internal/python.zip";

  private PythonSources() {}

  /** Their folder in the cache. It is named by their content, and appears whole or not at all. */
  static Path unpack(Path cache) throws IOException, InterruptedException {
    Map<String, byte[]> files = read();
    return WholeFolder.make(
        cache,
        "sources-" + digest(files),
        draft -> {
          for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path target = draft.resolve(file.getKey());
            Files.createDirectories(target.getParent());
            Files.write(target, file.getValue());
          }
        });
  }

  private static Map<String, byte[]> read() throws IOException {
    InputStream resource = PythonSources.class.getResourceAsStream("/" + RESOURCE);
    if (resource == null) {
      throw new FileNotFoundException("the class path lacks the resource " + RESOURCE);
    }
    Map<String, byte[]> files = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(resource)) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        if (!entry.isDirectory()) {
          files.put(entry.getName(), zip.readAllBytes());
        }
      }
    }
    return files;
  }

  private static String digest(Map<String, byte[]> files) {
    MessageDigest digest = sha256();
    files.forEach(
        (name, content) -> {
          digest.update((name + " " + content.length + "\n").getBytes(UTF_8));
          digest.update(content);
        });
    return HexFormat.of().formatHex(digest.digest(), 0, 8);
  }

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has it", e);
    }
  }
}
