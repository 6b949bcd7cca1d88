package io.torchbridge;

import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transport.TlsFiles;
import java.nio.file.Path;

/**
 * How to encrypt the connection to a service that runs with {@code --tls-cert}. Immutable.
 *
 * <pre>{@code
 * Tls tls = Tls.trusting(Path.of("ca.pem")).withIdentity(Path.of("me.pem"), Path.of("me.key"));
 * Torch torch = Torch.connect("trainer:50151", token, tls);
 * }</pre>
 */
public final class Tls {
  final TlsFiles files;

  private Tls(TlsFiles files) {
    this.files = files;
  }

  /** Trusts the authorities that the JVM trusts. */
  public static Tls withSystemTrust() {
    return new Tls(new TlsFiles(null, null, null));
  }

  /** Trusts only the authorities, or the self-signed certificate, in this PEM file. */
  public static Tls trusting(Path authority) {
    return new Tls(new TlsFiles(Checks.argument("authority", authority), null, null));
  }

  /** For a service with {@code --tls-client-ca}. Both are PEM files, and the key is PKCS #8. */
  public Tls withIdentity(Path certificate, Path key) {
    return new Tls(
        new TlsFiles(
            files.authority(),
            Checks.argument("certificate", certificate),
            Checks.argument("key", key)));
  }
}
