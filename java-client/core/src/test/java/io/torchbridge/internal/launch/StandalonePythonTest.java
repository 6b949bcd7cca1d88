package io.torchbridge.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.torchbridge.internal.system.Machine;
import io.torchbridge.internal.system.Places;
import io.torchbridge.internal.system.Platform;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against a server on loopback, which stands in for the mirror and for a proxy. */
@Tag("no-lane")
class StandalonePythonTest {
  private static final Machine LINUX = new Machine(Platform.LINUX, "amd64");

  @TempDir private Path folder;
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private volatile byte[] archive;
  private Path cache;
  private HttpServer server;
  private String address;

  @BeforeEach
  void serveAnArchive() throws Exception {
    cache = folder.resolve("the cache");
    Path python = Places.standalonePython(folder);
    Files.createDirectories(python.getParent());
    assertThat(Files.writeString(python, "a Python").toFile().setExecutable(true)).isTrue();
    ProcessBuilder tar =
        new ProcessBuilder(Places.tar().orElseThrow().toString(), "-czf", "a.tar.gz", "python");
    assertThat(tar.directory(folder.toFile()).start().waitFor()).isZero();
    archive = Files.readAllBytes(folder.resolve("a.tar.gz"));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
    address = "127.0.0.1:" + server.getAddress().getPort();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    asked.add(exchange.getRequestURI().toString());
    String password = "Basic " + Base64.getEncoder().encodeToString("me:secret".getBytes(UTF_8));
    if (path.equals("/moved")) {
      exchange.getResponseHeaders().add("Location", "/archive");
      exchange.sendResponseHeaders(302, -1);
    } else if (path.equals("/locked")
        && !password.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
      exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"mirror\"");
      exchange.sendResponseHeaders(401, -1);
    } else if (path.equals("/absent")) {
      exchange.sendResponseHeaders(404, -1);
    } else {
      exchange.sendResponseHeaders(200, archive.length);
      exchange.getResponseBody().write(archive);
    }
    exchange.close();
  }

  private StandalonePython at(String url, Map<String, String> variables) {
    String hash = HexFormat.of().formatHex(PythonSources.sha256().digest(archive));
    return new StandalonePython(new Download(URI.create(url), variables), hash);
  }

  private void assertLeavesNothing(StandalonePython python, String... words) {
    assertThatThrownBy(() -> python.install(cache))
        .hasMessageContainingAll(words)
        .hasMessageNotContaining("secret");
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void itIsDownloadedOnceAndAbandonedDraftsGo() throws Exception {
    Path abandoned = Files.createDirectories(cache.resolve("draft-" + UUID.randomUUID()));
    Path users = Files.createDirectories(cache.resolve("draft-thesis"));
    Files.setLastModifiedTime(users, FileTime.fromMillis(0));
    Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
    Path inUse = Files.createDirectories(cache.resolve("draft-" + UUID.randomUUID()));
    StandalonePython python = at("http://" + address + "/moved", Map.of());

    assertThat(python.install(cache)).isExecutable().hasContent("a Python");
    assertThat(python.install(cache)).isEqualTo(python.executable(cache));
    assertThat(asked).containsExactly("/moved", "/archive");
    assertThat(abandoned).doesNotExist();
    assertThat(inUse).exists();
    assertThat(users).exists();
  }

  @Test
  void aPasswordWithASlashIsRefusedUnseen() {
    for (String password : List.of("se/secret", "1/secret")) {
      var mirror = Map.of("UV_PYTHON_INSTALL_MIRROR", "http://me:" + password + "@" + address);
      assertThatThrownBy(() -> StandalonePython.pinned(LINUX, mirror))
          .hasMessageContaining("percent-encoded")
          .hasMessageNotContaining("secret");
    }
  }

  @Test
  void thePinnedOneComesFromTheMirrorAndAnotherFileIsDiscarded() {
    Map<String, String> mirror = Map.of("UV_PYTHON_INSTALL_MIRROR", "http://" + address + "/m/");
    assertLeavesNothing(StandalonePython.pinned(LINUX, mirror).orElseThrow(), "has the SHA-256");
    assertThat(asked)
        .singleElement()
        .asString()
        .matches("/m/(\\d+)/cpython-[\\d.]+%2B\\1-x86_64-unknown-linux-gnu-\\w+\\.tar\\.gz");
  }

  @Test
  void whatCannotBeFetchedOrUnpackedIsNamed() {
    assertLeavesNothing(at("http://me:secret@" + address + "/absent", Map.of()), "HTTP 404");
    archive = "no archive".getBytes(UTF_8);
    assertLeavesNothing(at("http://" + address + "/archive", Map.of()), "tar could not unpack");
    assertThatThrownBy(
            () -> StandalonePython.pinned(LINUX, Map.of("UV_PYTHON_INSTALL_MIRROR", "m")))
        .hasMessageContaining("UV_PYTHON_INSTALL_MIRROR must be a URL");
  }

  @Test
  void theProxysVariablesHold() throws Exception {
    String url = "http://" + address + "/archive";
    at(url, Map.of("HTTP_PROXY", address)).install(cache.resolve("through"));
    at(url, Map.of("http_proxy", address, "no_proxy", "a.invalid, 127.0.0.1")).install(cache);
    assertThat(asked).containsExactly(url, "/archive");
  }

  @Test
  void aMirrorMayHaveAPasswordOrBeAFolder() throws Exception {
    assertThat(at("http://me:secret@" + address + "/locked", Map.of()).install(cache)).exists();
    String file = folder.resolve("a.tar.gz").toUri().toString();
    assertThat(at(file, Map.of()).install(cache.resolve("other"))).exists();
  }

  @Test
  void eachMachineHasAPythonOrAReason() {
    for (Machine machine :
        List.of(
            LINUX,
            new Machine(Platform.LINUX, "aarch64"),
            new Machine(Platform.MACOS, "aarch64"),
            new Machine(Platform.WINDOWS, "amd64"))) {
      assertThat(machine.refusal()).isEmpty();
      assertThat(StandalonePython.pinned(machine, Map.of())).isPresent();
    }
    assertThat(new Machine(Platform.MACOS, "x86_64").refusal().orElseThrow())
        .contains("Intel Mac", "Torch.connect");
    assertThat(new Machine(Platform.WINDOWS, "x86").refusal().orElseThrow())
        .contains("32-bit", "Use a 64-bit Java");
  }
}
