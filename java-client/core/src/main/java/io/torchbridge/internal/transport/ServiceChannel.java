package io.torchbridge.internal.transport;

import io.grpc.ChannelCredentials;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.netty.shaded.io.grpc.netty.NettyChannelBuilder;
import io.grpc.stub.MetadataUtils;
import io.torchbridge.ErrorCode;
import io.torchbridge.TorchException;
import io.torchbridge.v1.TorchBridgeGrpc;
import io.torchbridge.v1.TorchBridgeGrpc.TorchBridgeStub;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The gRPC channel to a service, and the headers that its calls carry. */
final class ServiceChannel {
  /** Finds a service whose machine has gone. It answers pings however long a step takes. */
  private static final int KEEPALIVE_SECONDS = 60;

  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(dns:/*)?(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");

  // Keeps our copy of Netty from probing for what the jar leaves out, which makes a new JVM warn.
  // It must precede any use of Netty's classes. Shading renames these properties too, so a
  // program's own Netty never sees them.
  static {
    Properties properties = System.getProperties();
    properties.putIfAbsent("io.grpc.netty.shaded.io.netty.transport.noNative", "true");
    properties.putIfAbsent("io.grpc.netty.shaded.io.netty.handler.ssl.noOpenSsl", "true");
    // Its events would load and rewrite a hundred of the flight recorder's classes at each start.
    properties.putIfAbsent("io.grpc.netty.shaded.io.netty.jfr.enabled", "false");
    boolean hasUnsafe = ModuleLayer.boot().findModule("jdk.unsupported").isPresent();
    if (!hasUnsafe || Runtime.version().feature() >= 24) {
      properties.putIfAbsent("io.grpc.netty.shaded.io.netty.noUnsafe", "true");
    }
  }

  private final ManagedChannel channel;
  final TorchBridgeStub stub;

  /** With no TLS, nothing is encrypted. */
  ServiceChannel(String target, String token, TlsFiles tls) {
    ChannelCredentials credentials =
        tls == null ? InsecureChannelCredentials.create() : tls.credentials();
    try {
      channel =
          NettyChannelBuilder.forTarget(target, credentials)
              // Null leaves it to the JVM's ProxySelector. A proxy's loopback is not ours.
              .proxyDetector(LOOPBACK.matcher(target).matches() ? address -> null : null)
              .keepAliveTime(KEEPALIVE_SECONDS, TimeUnit.SECONDS)
              .keepAliveTimeout(KEEPALIVE_SECONDS, TimeUnit.SECONDS)
              .disableRetry()
              .intercept(new NettyThreadLocals())
              .maxInboundMessageSize(Integer.MAX_VALUE)
              .build();
    } catch (IllegalArgumentException e) {
      String fault = tls == null ? "" : ", or a file of " + tls + " is damaged";
      throw new TorchException(
          ErrorCode.INVALID_ARGUMENT, "the target '" + target + "' is not a host:port" + fault, e);
    }
    stub = withHeader(TorchBridgeGrpc.newStub(channel), "authorization", "Bearer " + token);
  }

  TorchBridgeStub stubFor(String session) {
    return withHeader(stub, "torchbridge-session", session);
  }

  void shutdownNow() {
    channel.shutdownNow();
    NettyThreadLocals.clear();
  }

  private static TorchBridgeStub withHeader(TorchBridgeStub stub, String name, String value) {
    Metadata headers = new Metadata();
    headers.put(Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER), value);
    return stub.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers));
  }
}
