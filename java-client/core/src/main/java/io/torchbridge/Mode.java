package io.torchbridge;

/**
 * A block in which one thread runs in another of PyTorch's modes, such as {@link Torch#noGrad()}.
 * It owns no tensors.
 */
public final class Mode implements AutoCloseable {
  private final Runnable end;

  Mode(Runnable end) {
    this.end = end;
  }

  /** Only the thread that began the mode may call this. Closing twice is harmless. */
  @Override
  public void close() {
    end.run();
  }
}
