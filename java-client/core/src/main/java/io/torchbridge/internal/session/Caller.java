package io.torchbridge.internal.session;

import io.torchbridge.internal.queue.StreamState;
import io.torchbridge.internal.support.Digest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;

/** What a thread has open in a session. A callback has its own. Only that thread touches it. */
public final class Caller {
  /** The digest is of its kind and arguments, or 0 if it bears on no result. */
  public record OpenMode(long command, long digest, boolean isAutocast) {}

  /**
   * Each thread's caller. A container's thread outlives the application, and would keep its classes
   * alive through a thread-local of ours. So a thread holds only a box of the JDK's, which is
   * emptied.
   */
  static final class PerThread {
    private final Set<AtomicReference<Caller>> boxes =
        Collections.newSetFromMap(new WeakHashMap<>());
    private final ThreadLocal<AtomicReference<Caller>> own =
        ThreadLocal.withInitial(AtomicReference::new);
    private boolean closed;

    Caller get() {
      return own.get().get();
    }

    synchronized Caller set(Caller caller) {
      if (!closed) {
        boxes.add(own.get());
        own.get().set(caller);
      }
      return caller;
    }

    synchronized void close() {
      closed = true;
      boxes.forEach(box -> box.set(null));
    }
  }

  public final StreamState stream;
  public final List<OpenMode> modes = new ArrayList<>();

  final Trail.Memory trails = new Trail.Memory();

  /** The innermost, or null. */
  public ScopeFrame scope;

  // Of the commands since the worker last answered, which a scope's end may have to confirm.
  public boolean hasUnconfirmed;
  public boolean changedState;
  public long form;

  /** Of what the scope found unconfirmed, such as its batch's upload. 0 if there was nothing. */
  public long formBeforeScope;

  public Caller(StreamState stream) {
    this.stream = stream;
  }

  public long modesDigest() {
    long digest = 0;
    for (int i = 0; i < modes.size(); i++) {
      long mode = modes.get(i).digest;
      digest = mode == 0 ? digest : Digest.mix(digest, mode);
    }
    return digest;
  }

  public void noteQueued(long commandForm, boolean changesState) {
    hasUnconfirmed = true;
    changedState |= changesState;
    form = Digest.mix(form, commandForm);
  }

  public void confirm() {
    hasUnconfirmed = changedState = false;
    form = formBeforeScope = 0;
  }
}
