package io.torchbridge.transformers;

import io.torchbridge.internal.support.Threads;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Text in pieces, as the model makes it. No piece is empty or holds part of a character, and
 * together they are what {@code generate} would give. A failure is thrown after the pieces before
 * it.
 *
 * <pre>{@code
 * try (TextStream answer = model.stream(messages, o -> o.maxNewTokens(100))) {
 *   answer.forEachRemaining(System.out::print);
 * }
 * }</pre>
 */
public final class TextStream implements Iterator<String>, AutoCloseable {
  private static final Object END = new Object();

  /** Pieces, and then a failure or the end. */
  private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();

  private volatile boolean isClosed;
  private @Nullable Object next;

  TextStream(Generation generation) {
    generation.start(
        piece -> (piece.isEmpty() || events.add(piece)) && !isClosed,
        failure -> events.add(failure == null ? END : failure));
  }

  /** Waits for the next piece. An interrupt closes the stream. */
  @Override
  public boolean hasNext() {
    if (next == null && !isClosed) {
      try {
        next = events.take();
      } catch (InterruptedException e) {
        close();
        throw Threads.interrupted(e);
      }
    }
    if (next instanceof RuntimeException failure) {
      next = END;
      throw failure;
    } else if (next instanceof Error failure) {
      next = END;
      throw failure;
    }
    return next instanceof String && !isClosed;
  }

  @Override
  public String next() {
    if (next instanceof String || hasNext()) {
      String piece = (String) Objects.requireNonNull(next);
      next = null;
      return piece;
    }
    throw new NoSuchElementException("the text has ended");
  }

  /** Stops the worker within a token. Any thread may call, and closing twice is harmless. */
  @Override
  public void close() {
    isClosed = true;
    events.add(END);
  }
}
