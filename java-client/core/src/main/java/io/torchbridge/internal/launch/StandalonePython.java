package io.torchbridge.internal.launch;

import io.torchbridge.TorchException;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.support.Settings;
import io.torchbridge.internal.support.Threads;
import io.torchbridge.internal.system.Machine;
import io.torchbridge.internal.system.Places;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** A build of python-build-standalone, for a machine that has no Python. */
record StandalonePython(Download archive, String sha256) {
  private static final String MIRROR = "UV_PYTHON_INSTALL_MIRROR";
  private static final String RELEASES =
      "https://github.com/astral-sh/python-build-standalone/releases/download";
  // The release and its hashes are those in uv 0.14.0's own list.
  private static final String FILE =
      "/20261215/cpython-3.12.16%2B20261215-TRIPLE-install_only_stripped.tar.gz";
  private static final Map<String, String> HASHES =
      Map.of(
          "x86_64-unknown-linux-gnu",
          "482ab7e324d42b0701f9ae88a8a86e9591b84a9a89d69e91d760796474609aad",
          "aarch64-unknown-linux-gnu",
          "377068f63325422b75679c9c1b3f9a73d5630ea545b289cfe4bc6b969dfd1c20",
          "aarch64-apple-darwin",
          "608715a9847420a9928bdf8d2fb8138b85fdd688880a5f957c25513160597255",
          "x86_64-pc-windows-msvc",
          "51ce1061f62891598a63d3adefd55d4e6381ac82f2d2dbc7fe352511789831da");
  private static final String ARCHIVE = "python.tar.gz";

  static final String OWN_PYTHON =
      "install Python 3.11 or newer (with python3-venv on Debian and Ubuntu), or name one in "
          + Settings.BASE_PYTHON
          + ".";

  /** Empty if none is pinned for the machine. */
  static Optional<StandalonePython> pinned(Machine machine, Map<String, String> variables) {
    String mirror = variables.getOrDefault(MIRROR, "").replaceFirst("/+$", "");
    String file = FILE.replace("TRIPLE", machine.triple());
    URI source;
    try {
      source = URI.create((mirror.isEmpty() ? RELEASES : mirror).replace(" ", "%20") + file);
    } catch (IllegalArgumentException e) {
      source = URI.create("");
    }
    if (!source.isAbsolute() || (!mirror.startsWith("file:") && hasStrayPassword(source))) {
      throw Checks.invalid(
          MIRROR
              + " must be a URL that starts with https://, http:// or file://, with any password"
              + " percent-encoded");
    }
    Download archive = new Download(source, variables);
    return Optional.ofNullable(HASHES.get(machine.triple()))
        .map(hash -> new StandalonePython(archive, hash));
  }

  /** A slash in a password ends the host's part, and messages would then show the password. */
  private static boolean hasStrayPassword(URI source) {
    return source.toString().replaceFirst("//[^/?#]*", "").contains("@");
  }

  /** Its executable, which is there once it is installed. */
  Path executable(Path cache) {
    return Places.standalonePython(cache.resolve(folderName()));
  }

  Path install(Path cache) throws IOException, InterruptedException {
    WholeFolder.make(
        cache,
        folderName(),
        draft -> {
          System.err.println(
              "torchbridge: found no Python 3.11 or newer, so downloading "
                  + archive
                  + " into "
                  + cache.resolve(folderName()));
          fetch(draft.resolve(ARCHIVE));
          unpack(draft);
        });
    return executable(cache);
  }

  private String folderName() {
    return "base-" + sha256.substring(0, 16);
  }

  private void fetch(Path target) throws IOException, InterruptedException {
    MessageDigest digest = PythonSources.sha256();
    byte[] buffer = new byte[1 << 16];
    try (OutputStream file = Files.newOutputStream(target);
        InputStream body = open()) {
      for (int count; (count = read(body, buffer)) >= 0; ) {
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        digest.update(buffer, 0, count);
        file.write(buffer, 0, count);
      }
    }
    String found = HexFormat.of().formatHex(digest.digest());
    if (!found.equals(sha256)) {
      throw BasePython.failure(
          archive
              + " has the SHA-256 "
              + found
              + ", not "
              + sha256
              + ", so it was discarded."
              + " Try again, or check the proxy and "
              + MIRROR
              + ", or "
              + OWN_PYTHON);
    }
  }

  // These two keep the network's failures apart from the disk's.
  private InputStream open() {
    try {
      return archive.open();
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  private int read(InputStream body, byte[] buffer) {
    try {
      return body.read(buffer);
    } catch (IOException e) {
      throw unreachable(e);
    }
  }

  private TorchException unreachable(IOException cause) {
    return BasePython.failure(
        archive
            + " cannot be reached ("
            + cause
            + "), and the first use downloads it. Connect to"
            + " the network, or name a proxy in HTTPS_PROXY or a mirror in "
            + MIRROR
            + ", or "
            + OWN_PYTHON);
  }

  private static void unpack(Path draft) throws IOException, InterruptedException {
    Path tar =
        Places.tar()
            .orElseThrow(
                () ->
                    BasePython.failure(
                        "unpacking one needs tar. Put it on the PATH, or " + OWN_PYTHON));
    // A relative name, since Windows' tar cannot take every script in an argument.
    Process process =
        Threads.start(
            new ProcessBuilder(tar.toString(), "--no-same-owner", "-xzf", ARCHIVE)
                .directory(draft.toFile())
                .redirectOutput(Redirect.DISCARD));
    ErrorTail errors = ErrorTail.of(process);
    if (Programs.exitStatus(process) != 0 || !Files.exists(Places.standalonePython(draft))) {
      throw BasePython.failure(
          "tar could not unpack it in " + draft + ". Instead, " + OWN_PYTHON + errors.text());
    }
    Files.delete(draft.resolve(ARCHIVE));
  }
}
