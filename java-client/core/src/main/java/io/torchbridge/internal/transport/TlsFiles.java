package io.torchbridge.internal.transport;

import io.grpc.ChannelCredentials;
import io.grpc.TlsChannelCredentials;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** PEM files, read when a connection opens. Any may be null. */
public record TlsFiles(Path authority, Path certificate, Path key) {
  ChannelCredentials credentials() {
    TlsChannelCredentials.Builder tls = TlsChannelCredentials.newBuilder();
    try {
      if (authority != null) {
        tls.trustManager(read(authority, "CERTIFICATE"));
      }
      if (certificate != null) {
        tls.keyManager(read(certificate, "CERTIFICATE"), read(key, "PRIVATE KEY"));
      }
    } catch (IOException e) {
      throw new TorchException(ErrorCode.FILE, "cannot read a file for TLS: " + e, e);
    }
    return tls.build();
  }

  /** Checks it now, since gRPC would not say which file is wrong. */
  private static InputStream read(Path file, String label) throws IOException {
    byte[] pem = Files.readAllBytes(file);
    String start = "-----BEGIN " + label + "-----";
    if (!new String(pem, StandardCharsets.ISO_8859_1).contains(start)) {
      throw new TorchException(ErrorCode.FILE, file + " is not a PEM file with " + start);
    }
    return new ByteArrayInputStream(pem);
  }
}
