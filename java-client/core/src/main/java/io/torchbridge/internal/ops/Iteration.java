package io.torchbridge.internal.ops;

import io.torchbridge.Value;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** Python's {@code for}, an item and a wait at a time. It lives until it ends or is unreachable. */
public final class Iteration implements Iterator<Value> {
  private final Remote iterator;

  /** The next item, or none at the end. Null until it is asked for. */
  private List<?> ahead;

  private boolean isBroken;

  public Iteration(Remote iterable) {
    Request request = new Request(iterable);
    request.command.setIterate(request.encoder.id("this value", iterable));
    iterator = new Opaque(request.await(request.unscopedResult()));
  }

  @Override
  public boolean hasNext() {
    if (ahead == null) {
      if (isBroken) {
        throw Checks.invalid("this iterator has failed, and may have lost an item");
      }
      isBroken = true;
      ahead = Op.method(iterator, "take").unknownCode().sequence();
      isBroken = false;
      if (ahead.isEmpty()) {
        Handle.of(iterator).close();
      }
    }
    return !ahead.isEmpty();
  }

  @Override
  public Value next() {
    if (!hasNext()) {
      throw new NoSuchElementException("Python's iterator has ended");
    }
    Object item = ahead.get(0);
    ahead = null;
    return Access.get().newValue(Session.of(iterator), item);
  }
}
