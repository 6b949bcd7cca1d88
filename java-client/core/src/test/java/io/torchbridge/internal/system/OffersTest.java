package io.torchbridge.internal.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.google.protobuf.ByteString;
import io.torchbridge.v1.LocalLane;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A service names the files of its lane, and may be another machine's. */
@Tag("no-lane")
class OffersTest {
  @TempDir Path folder;

  private static SocketChannel connect(String portPath, int secretBytes) throws IOException {
    ByteString secret = ByteString.copyFrom(new byte[secretBytes]);
    return LocalSockets.connect(
        LocalLane.newBuilder().setPortPath(portPath).setSecret(secret).build());
  }

  @Test
  void onlyAServicesOwnFileGivesAPort() throws IOException {
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String port = Integer.toString(server.getLocalPort());
      Path own = Files.createDirectory(folder.resolve("torchbridge-a")).resolve("b.sock");
      Path other = Files.writeString(folder.resolve("b.sock"), port);
      try (SocketChannel channel = connect(Files.writeString(own, port).toString(), 32)) {
        assertThat(channel.isConnected()).isTrue();
      }
      assertThatIOException().isThrownBy(() -> connect(other.toString(), 32));
      assertThatIOException().isThrownBy(() -> connect("/" + own, 32));
      assertThatIOException().isThrownBy(() -> connect(own.toString(), 33));
    }
  }

  @Test
  void onlyAFileWithTheOfferedNameIsSharedMemory() throws IOException {
    String name = "torchbridge-" + "0".repeat(32);
    Path own = Files.write(folder.resolve(name), new byte[8]);
    Path other = Files.write(folder.resolve("notes"), new byte[8]);
    try (MemoryFile file = MemoryFile.open(own.toString(), name)) {
      assertThat(file.map().capacity()).isEqualTo(8);
    }
    assertThatIOException().isThrownBy(() -> MemoryFile.open(other.toString(), name));
    assertThatIOException().isThrownBy(() -> MemoryFile.open(other.toString(), "notes"));
  }
}
