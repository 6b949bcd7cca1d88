package io.torchbridge.internal;

import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/**
 * Each thread's stream. A container's thread outlives the application, and would keep its classes
 * alive through a thread-local of ours. So a thread holds only a box of the JDK's, which is
 * emptied.
 */
final class ThreadStreams {
  private final Set<AtomicReference<StreamState>> boxes =
      Collections.newSetFromMap(new WeakHashMap<>());
  private final ThreadLocal<AtomicReference<StreamState>> own =
      ThreadLocal.withInitial(AtomicReference::new);
  private final Supplier<StreamState> newStream;
  private volatile boolean closed;

  ThreadStreams(Supplier<StreamState> newStream) {
    this.newStream = newStream;
  }

  StreamState get() {
    StreamState stream = own.get().get();
    if (stream == null) {
      stream = newStream.get();
      set(stream);
    }
    return stream;
  }

  synchronized void set(StreamState stream) {
    if (!closed) {
      boxes.add(own.get());
      own.get().set(stream);
    }
  }

  synchronized void close() {
    closed = true;
    boxes.forEach(box -> box.set(null));
  }
}
