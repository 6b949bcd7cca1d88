package io.torchbridge.internal.transport;

import io.torchbridge.internal.system.MemoryFile;
import io.torchbridge.v1.SharedRange;
import io.torchbridge.v1.WorkerMessage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;

/**
 * Memory shared with a worker: slots for uploads that it copies out, a window for one download at a
 * time, and, if the worker offers more, slots that it may keep as a tensor's storage. Those are
 * apart, so that long-lived tensors never crowd out an upload. Whoever finds no room sends over the
 * socket, and never waits.
 */
public final class SharedMemory {
  private static final long TRANSIT_BYTES = 512L << 20;
  private static final int CACHE_LINE = 64;
  private static final int PIECE_BYTES = 256 << 10;

  /** The largest that Linux has by default. */
  private static final int PAGE = 64 << 10;

  /** Taken until its command has ended, and the worker has no storage on it. */
  public final class Slot {
    public final SharedRange range;
    private final Area area;
    private boolean commandEnded;
    private boolean kept;

    private Slot(Area area, long offset, long length) {
      this.area = area;
      range = SharedRange.newBuilder().setOffset(offset).setLength(length).build();
    }

    public boolean mayBeKept() {
      return area == storages;
    }

    public void fill(Consumer<ByteBuffer> source, boolean mayBlock) {
      if (!mayBlock) {
        use(range, source);
        return;
      }
      // Outside the lock, for which the session's end would wait.
      ByteBuffer piece = ByteBuffer.allocate((int) Math.min(range.getLength(), PIECE_BYTES));
      for (long done = 0; done < range.getLength(); done += piece.limit()) {
        piece.clear().limit((int) Math.min(piece.capacity(), range.getLength() - done));
        source.accept(piece.order(ByteOrder.LITTLE_ENDIAN));
        int start = (int) done;
        use(range, bytes -> bytes.put(start, piece, 0, piece.limit()));
      }
    }

    /** For the program to use until {@link #endLoan}. Null once the session has ended. */
    public ByteBuffer lend() {
      synchronized (SharedMemory.this) {
        if (mapping == null) {
          return null;
        }
        loans++;
        everLent = true;
        return slice(range);
      }
    }

    public void endLoan() {
      synchronized (SharedMemory.this) {
        loans--;
        closeIfUnused();
      }
    }

    /** Its command has ended, or will not be sent. */
    public void free() {
      synchronized (area) {
        commandEnded = true;
        leaveIfUnused();
      }
    }

    private void leaveIfUnused() {
      if (commandEnded && !kept) {
        area.taken.remove(range.getOffset(), this);
      }
    }
  }

  private final class Area {
    private final long start;
    private final long end;
    private final int alignment;
    private final NavigableMap<Long, Slot> taken = new TreeMap<>();

    Area(long start, long end, int alignment) {
      this.start = start;
      this.end = end;
      this.alignment = alignment;
    }

    /** The lowest room that fits, so that few pages are ever touched. Null if there is none. */
    synchronized Slot claim(long length) {
      long offset = start;
      for (Slot slot : taken.values()) {
        if (slot.range.getOffset() - offset >= length) {
          break;
        }
        long after = slot.range.getOffset() + slot.range.getLength();
        offset = (after + alignment - 1) / alignment * alignment;
      }
      if (end - offset < length) {
        return null;
      }
      Slot slot = new Slot(this, offset, length);
      taken.put(offset, slot);
      return slot;
    }

    synchronized void setKept(long offset, boolean kept) {
      Slot slot = taken.get(offset);
      if (slot != null) {
        slot.kept = kept;
        slot.leaveIfUnused();
      }
    }
  }

  public final SharedRange window;
  private final MemoryFile file;
  private final Area uploads;
  private final Area storages;
  private final AtomicBoolean windowTaken = new AtomicBoolean();

  /** Touching the mapping while the file is cut short would be a bus error. */
  private final ReadWriteLock mapped = new ReentrantReadWriteLock();

  private ByteBuffer mapping;
  private int loans;
  private boolean everLent;
  private boolean workerIsGone;

  private SharedMemory(MemoryFile file) throws IOException {
    this.file = file;
    mapping = file.map();
    long half = Math.min(mapping.capacity(), TRANSIT_BYTES) / 2;
    uploads = new Area(0, half, CACHE_LINE);
    window = SharedRange.newBuilder().setOffset(half).setLength(half).build();
    storages = new Area(2 * half, mapping.capacity(), PAGE);
  }

  /** Null if this process cannot reach it, as from another container. */
  static SharedMemory open(String path, String name) {
    try {
      MemoryFile file = MemoryFile.open(path, name);
      try {
        return new SharedMemory(file);
      } catch (IOException e) {
        file.close();
        throw e;
      }
    } catch (IOException e) {
      return null;
    }
  }

  /** A slot that the worker copies out. Null if there is no room. */
  public Slot claim(long length) {
    return uploads.claim(length);
  }

  public int slotsInUse() {
    synchronized (uploads) {
      return uploads.taken.size();
    }
  }

  /** A slot that the worker may keep. Null if there is no room. */
  public Slot claimForStorage(long length) {
    return storages.claim(length);
  }

  /** Comes before the message's progress frees any slot. */
  public void noteStorages(WorkerMessage message) {
    for (int i = 0; i < message.getKeptRangesCount(); i++) {
      storages.setKept(message.getKeptRanges(i), true);
    }
    for (int i = 0; i < message.getReturnedRangesCount(); i++) {
      storages.setKept(message.getReturnedRanges(i), false);
    }
  }

  public boolean claimWindow() {
    return windowTaken.compareAndSet(false, true);
  }

  public void freeWindow() {
    windowTaken.set(false);
  }

  /** Does nothing once the session has ended, which its next step reports. */
  public void use(SharedRange range, Consumer<ByteBuffer> action) {
    Lock lock = mapped.readLock();
    lock.lock();
    try {
      if (mapping != null) {
        action.accept(slice(range));
      }
    } finally {
      lock.unlock();
    }
  }

  private ByteBuffer slice(SharedRange range) {
    return mapping
        .slice((int) range.getOffset(), (int) range.getLength())
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * Once the worker is gone this frees the pages, as soon as no buffer is lent: Java unmaps only in
   * a collection. One that lives on frees them itself, since losing them as it reads would kill it.
   */
  void release(boolean workerIsGone) {
    Lock lock = mapped.writeLock();
    lock.lock();
    try {
      synchronized (this) {
        mapping = null;
        this.workerIsGone = workerIsGone;
        closeIfUnused();
      }
    } finally {
      lock.unlock();
    }
  }

  private void closeIfUnused() {
    if (mapping != null || loans > 0) {
      return;
    }
    try (file) {
      if (workerIsGone) {
        // A view that the program kept by mistake then finds zeros, and no bus error.
        file.empty(everLent ? storages.end : 0);
      }
    } catch (IOException ignored) {
      // The pages then go with the mapping.
    }
  }
}
