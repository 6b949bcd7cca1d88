package io.torchbridge.training;

import io.torchbridge.Value;
import io.torchbridge.distributed.Stateful;

/** What the loop still owes its epoch. A healing world may cut it short at any exchange. */
final class Phase implements Stateful {
  enum Owed {
    NOTHING,
    VALIDATION,
    CALLBACKS,
    CHECKPOINT
  }

  Owed owed = Owed.NOTHING;

  @Override
  public Value stateDict() {
    return Value.of(owed.name());
  }

  @Override
  public void loadStateDict(Value state) {
    owed = Owed.valueOf(state.asString());
  }
}
