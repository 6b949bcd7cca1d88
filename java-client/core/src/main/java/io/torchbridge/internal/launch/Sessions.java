package io.torchbridge.internal.launch;

import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.internal.hosted.Host;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transport.Connection;
import io.torchbridge.internal.transport.TlsFiles;
import io.torchbridge.v1.Placement;
import java.util.Map;

/**
 * Opens a session that is the program's own, on a private service or on a {@code torchbridge
 * serve}.
 */
public final class Sessions {
  private Sessions() {}

  public static Session start() {
    Host host = Host.current();
    if (host != null) {
      host.session.ending.checkOpen();
      return host.session;
    }
    PrivateService service = PrivateService.start();
    try {
      return Lifecycle.open(service.connect(null), service::close);
    } catch (RuntimeException e) {
      service.close();
      throw e;
    }
  }

  /** With no TLS files, nothing is encrypted. */
  public static Session connect(String target, String token, TlsFiles tls) {
    Checks.argument("target", target);
    // A token read from a file may end in a newline, or begin with a byte order mark.
    String bare = Checks.argument("token", token).replace("\uFEFF", "").strip();
    if (!bare.matches("[!-~]*")) {
      throw new TorchException(
          ErrorCode.UNAUTHENTICATED, "the token is wrong: one is a single word of printable ASCII");
    }
    return Lifecycle.open(Connection.open(target, bare, tls, placeFromLauncher(), false), () -> {});
  }

  /** A shared service's workers do not inherit the environment of {@code torchbridge run}. */
  private static Placement placeFromLauncher() {
    Map<String, String> environment = System.getenv();
    String world = environment.get("TORCHBRIDGE_STORE_FILE");
    if (world == null) {
      return null;
    }
    return Placement.newBuilder()
        .setWorld(world)
        .setRank(Integer.parseInt(environment.getOrDefault("RANK", "0")))
        .setSize(Integer.parseInt(environment.getOrDefault("WORLD_SIZE", "1")))
        .build();
  }
}
