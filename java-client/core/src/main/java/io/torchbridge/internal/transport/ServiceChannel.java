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
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The gRPC channel to a service, and the headers that its calls carry. */
final class ServiceChannel {
  /** Finds a service whose machine has gone. It answers pings however long a step takes. */
  private static final int KEEPALIVE_SECONDS = 60;

  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(dns:/*)?(localhost|127(\\.\\d+){3}|\\[::1])(:\\d+)?");

  static {
    QuietNetty.configure();
  }

  private final ManagedChannel channel;
  private final TorchBridgeStub stub;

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

  TorchBridgeStub stub() {
    return stub;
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
