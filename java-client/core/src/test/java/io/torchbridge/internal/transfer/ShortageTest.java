package io.torchbridge.internal.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.torchbridge.DType;
import io.torchbridge.internal.support.Dependents;
import io.torchbridge.internal.support.Threads;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** A future ends even when the JVM is out of memory or threads. In this package, to fake both. */
@Tag("no-lane")
class ShortageTest extends SessionTest {
  @Test
  void aResultThatCannotBeBuiltFailsItsFuture() {
    OutOfMemoryError shortage = new OutOfMemoryError("no room for the result");
    Downloads.Target ignored =
        new Downloads.Target() {
          @Override
          public void begin(DType dtype, long[] shape) {}

          @Override
          public void accept(ByteBuffer bytes) {}
        };
    CompletableFuture<Object> read =
        Downloads.readAsync(
            torch.ones(2),
            null,
            0,
            ignored,
            () -> {
              throw shortage;
            });

    assertThat(assertThrows(CompletionException.class, read::join).getCause()).isSameAs(shortage);
    assertThat(torch.ones(1).itemAsync().join()).isEqualTo(1);
  }

  @Test
  void aTaskRunsOffTheCallersThreadWhenNoThreadCanStart() {
    AtomicBoolean exhausted = new AtomicBoolean();
    Dependents dependents =
        new Dependents(
            task -> {
              if (exhausted.get()) {
                throw new OutOfMemoryError("unable to create native thread");
              }
              return Threads.daemon("standby", task);
            });
    Executor executor = dependents.executor();
    exhausted.set(true);

    assertThat(CompletableFuture.supplyAsync(Thread::currentThread, executor).join().getName())
        .isEqualTo("torchbridge-standby");
  }
}
