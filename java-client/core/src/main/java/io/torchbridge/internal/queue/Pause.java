package io.torchbridge.internal.queue;

/** A point where the queue may be sent, though nobody waits. From the worst place to the best. */
public enum Pause {
  /** So many commands have come since the last that the worker had better begin. */
  MANY_COMMANDS,
  SCOPE_END,
  BACKWARD,
  OPTIMIZER_STEP,
  COMPILED_STEP
}
