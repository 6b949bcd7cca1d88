package io.torchbridge.serving;

import io.torchbridge.ErrorCode;
import io.torchbridge.internal.support.Log;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells metrics what happens, with no class of Micrometer's in the predictor. */
final class Observers {
  interface Observer {
    /** The code is null for one that was answered. */
    void requestEnded(long nanos, @Nullable ErrorCode code);

    void batchEnded(int size, long nanos);
  }

  private final List<Observer> all = new CopyOnWriteArrayList<>();

  void add(Observer observer) {
    all.add(observer);
  }

  void requestEnded(long nanos, @Nullable ErrorCode code) {
    tell(observer -> observer.requestEnded(nanos, code));
  }

  void batchEnded(int size, long nanos) {
    tell(observer -> observer.batchEnded(size, nanos));
  }

  private void tell(Consumer<Observer> news) {
    all.forEach(
        observer -> {
          try {
            news.accept(observer);
          } catch (RuntimeException e) {
            all.remove(observer);
            Log.warning("a predictor's metrics failed, and are no longer recorded: " + e);
          }
        });
  }
}
