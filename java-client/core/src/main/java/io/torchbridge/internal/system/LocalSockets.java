package io.torchbridge.internal.system;

import io.torchbridge.v1.LocalLane;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Connects to the socket that a worker on this machine offers. */
public final class LocalSockets {
  /**
   * A remote service must not be able to point the client at other programs' sockets, nor with two
   * separators at another host's files.
   */
  private static final Pattern OWN_FILE =
      Pattern.compile(
          "(/|[A-Za-z]:\\\\)(?![/\\\\?])(.*[/\\\\])?torchbridge-[^/\\\\]+[/\\\\]\\w+\\.sock");

  private static final int SECRET_BYTES = 32;

  private LocalSockets() {}

  public static SocketChannel connect(LocalLane offer) throws IOException {
    boolean hasPort = !offer.getPortPath().isEmpty();
    String path = hasPort ? offer.getPortPath() : offer.getSocketPath();
    if (!OWN_FILE.matcher(path).matches() || offer.getSecret().size() != SECRET_BYTES) {
      throw new IOException("the service offers no socket");
    }
    try {
      if (!hasPort) {
        return SocketChannel.open(UnixDomainSocketAddress.of(path));
      }
      int port = Integer.parseInt(Files.readString(Path.of(path)));
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      return SocketChannel.open(new InetSocketAddress(loopback, port))
          .setOption(StandardSocketOptions.TCP_NODELAY, true);
    } catch (IllegalArgumentException e) {
      throw new IOException("the service's socket is not this machine's: " + e.getMessage(), e);
    }
  }
}
