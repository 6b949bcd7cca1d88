package io.torchbridge.internal.plans;

import io.torchbridge.internal.transport.Lane;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.Command;

/** Turns commands into batches, with a plan for each stretch that repeats. Not thread-safe. */
public final class Batcher {
  /** Between commands that no plan can hold, a stretch with fewer places is not worth a batch. */
  private static final int MIN_PLACES = 12;

  private final Lane lane;
  private final boolean usesPlans;
  private final Plans plans = new Plans();

  // What is not yet sent: the plain commands, and after them the stretch.
  private final Batch.Builder plain = Batch.newBuilder();
  private final Outline stretch = new Outline();

  private long plainBytes;
  private long bytesSent;
  private long batchesSent;

  public Batcher(Lane lane, boolean usesPlans) {
    this.lane = lane;
    this.usesPlans = usesPlans;
  }

  /** Takes the next command, if it can go on the end of a stretch. */
  public boolean extend(Command command, long number) {
    if (inStretch() && stretch.commands.get(0).getStream() != command.getStream()) {
      endStretch(MIN_PLACES);
    }
    // A callback's stream is never seen twice.
    return usesPlans && command.getStream() > 0 && stretch.add(command, number);
  }

  public void addPlain(Command command) {
    endStretch(MIN_PLACES);
    plain.addCommands(command);
    plainBytes += command.getSerializedSize();
  }

  public void flush() {
    endStretch(plain.getCommandsCount() == 0 ? 0 : MIN_PLACES);
    sendPlain();
  }

  public void send(Batch batch) {
    bytesSent += batch.getSerializedSize();
    batchesSent++;
    lane.send(batch);
  }

  public long bytesQueued() {
    return plainBytes + stretch.mostBytes();
  }

  public long bytesSent() {
    return bytesSent;
  }

  public long batchesSent() {
    return batchesSent;
  }

  private boolean inStretch() {
    return !stretch.commands.isEmpty();
  }

  private void endStretch(int fewestPlaces) {
    if (!inStretch()) {
      return;
    }
    Batch planned = stretch.places < fewestPlaces ? null : plans.encode(stretch);
    if (planned == null) {
      plain.addAllCommands(stretch.commands);
      plainBytes += stretch.mostBytes();
    } else {
      sendPlain();
      send(planned);
    }
    stretch.clear();
  }

  private void sendPlain() {
    if (plain.getCommandsCount() > 0) {
      send(plain.build());
      plain.clear();
      plainBytes = 0;
    }
  }
}
