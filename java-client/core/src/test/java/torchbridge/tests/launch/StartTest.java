package torchbridge.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class StartTest {
  @TempDir private Path folder;

  @AfterEach
  void clearSettings() {
    System.clearProperty("torchbridge.python");
    System.clearProperty("torchbridge.lane");
  }

  /** Makes the client use the tests' Python, started by this shell line. */
  private void usePython(String line) throws IOException {
    Path script = Files.writeString(folder.resolve("python"), "#!/bin/sh\n" + line + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    System.setProperty("torchbridge.python", script.toString());
  }

  @Test
  void aMissingPythonIsNamed() {
    System.setProperty("torchbridge.python", folder.resolve("absent").toString());
    assertFails(ErrorCode.UNAVAILABLE, Torch::start, "no Python", "absent", "TORCHBRIDGE_PYTHON");
  }

  @Test
  void aPythonWithoutThePackageIsNamed() throws IOException {
    usePython("exec \"$TORCHBRIDGE_PYTHON\" -I -S \"$@\"");
    assertFails(ErrorCode.UNAVAILABLE, Torch::start, "No module named torchbridge", "doctor");
  }

  @Test
  void aPythonWithoutTorchIsNamed() throws IOException {
    Files.writeString(
        folder.resolve("sitecustomize.py"), "import sys; sys.modules['torch'] = None");
    usePython("PYTHONPATH=\"${0%/*}:$PYTHONPATH\" exec \"$TORCHBRIDGE_PYTHON\" \"$@\"");
    assertFails(ErrorCode.UNAVAILABLE, Torch::start, "cannot load PyTorch", "pip install torch");
  }

  @Test
  void aWrongTokenIsRefusedAndAFilesNewlineIsNot() {
    SharedService service = SharedService.get();
    assertFails(ErrorCode.UNAUTHENTICATED, () -> Torch.connect(service.target(), "guess"), "token");
    assertFails(ErrorCode.UNAUTHENTICATED, () -> Torch.connect(service.target(), ""), "token");
    try (Torch torch = Torch.connect(service.target(), service.token() + "\r\n")) {
      assertThat(torch.ones(1).item()).isEqualTo(1);
    }
  }

  @Test
  void aServiceThatIsNotThereIsNamed() throws IOException {
    try (Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      String target = "localhost:" + notListening.getLocalPort();
      assertFails(ErrorCode.UNAVAILABLE, () -> Torch.connect(target, "t"), "cannot reach", target);
    }
  }

  @Test
  void theSocketIsTheDefaultLaneAndAnUnknownOneIsRefused() {
    System.setProperty("torchbridge.lane", "");
    try (Torch torch = SharedService.connect()) {
      assertThat(torch.stats().lane()).isEqualTo("socket");
    }
    System.setProperty("torchbridge.lane", "pigeon");
    assertFails(ErrorCode.INVALID_ARGUMENT, SharedService::connect, "TORCHBRIDGE_LANE", "pigeon");
  }

  @Test
  void aCrashInNativeCodeEndsOneSessionWithItsLog() {
    try (Torch doomed = SharedService.connect();
        Torch other = SharedService.connect()) {
      doomed.call("builtins.print", Args.of("last words"));
      doomed.call("os.abort", Args.of());
      assertFails(ErrorCode.SESSION_ENDED, doomed::sync, "SIGABRT", "last words");
      assertThat(other.ones(1).item()).isEqualTo(1);
    }
  }
}
