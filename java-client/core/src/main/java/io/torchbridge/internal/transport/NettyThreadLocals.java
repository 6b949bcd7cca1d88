package io.torchbridge.internal.transport;

import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptor;
import io.grpc.ForwardingClientCall;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.netty.shaded.io.netty.util.concurrent.FastThreadLocal;
import io.grpc.netty.shaded.io.netty.util.concurrent.FastThreadLocalThread;

/**
 * Takes what our copy of Netty leaves on a calling thread off it again. On a container's thread, it
 * would keep a redeployed application's classes alive.
 */
final class NettyThreadLocals implements ClientInterceptor {
  static void clear() {
    if (!(Thread.currentThread() instanceof FastThreadLocalThread)) {
      FastThreadLocal.removeAll();
    }
  }

  @Override
  public <I, O> ClientCall<I, O> interceptCall(
      MethodDescriptor<I, O> method, CallOptions options, Channel next) {
    return new ForwardingClientCall.SimpleForwardingClientCall<>(next.newCall(method, options)) {
      @Override
      public void start(Listener<O> listener, Metadata headers) {
        super.start(listener, headers);
        clear();
      }

      @Override
      public void request(int count) {
        super.request(count);
        clear();
      }

      @Override
      public void sendMessage(I message) {
        super.sendMessage(message);
        clear();
      }

      @Override
      public void halfClose() {
        super.halfClose();
        clear();
      }
    };
  }
}
