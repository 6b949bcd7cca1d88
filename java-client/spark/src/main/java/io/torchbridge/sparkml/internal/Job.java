package io.torchbridge.sparkml.internal;

import io.torchbridge.Args;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import java.io.Serializable;
import java.util.UUID;
import org.apache.spark.sql.SparkSession;

/**
 * One call on the driver, with all its attempts. The workers note it in each checkpoint.
 *
 * @param resumesOthers whether it was told to go on from another job's checkpoints
 */
public record Job(String name, boolean resumesOthers) implements Serializable {
  private static final String RESUME = "spark.torchbridge.resume";

  public static Job next(SparkSession spark) {
    String told = spark.conf().get(RESUME, "false").strip();
    if (!told.matches("(?i)true|false")) {
      throw Checks.invalid(RESUME + " is '" + told + "', but must be true or false");
    }
    return new Job(UUID.randomUUID().toString(), Boolean.parseBoolean(told));
  }

  void join(Torch torch, RowOrder.Digest rows) {
    String remedy = resumesOthers ? "" : "set " + RESUME + " to true to go on from there";
    torch
        .call("torchbridge.features.checkpoints.jobs.join", Args.of(name, text(rows), remedy))
        .close();
  }

  /** Whether the checkpoint that was loaded, if any, was saved over the same rows. */
  static boolean goesOnWith(Torch torch, RowOrder.Digest rows, boolean inAnyOrder) {
    try (Value loaded =
        torch.call("torchbridge.features.checkpoints.jobs.loaded_rows", Args.of())) {
      String then = loaded.asString();
      return then.isEmpty()
          || (inAnyOrder ? then.startsWith(contents(rows)) : then.equals(text(rows)));
    }
  }

  private static String text(RowOrder.Digest rows) {
    return contents(rows) + Long.toHexString(rows.order());
  }

  private static String contents(RowOrder.Digest rows) {
    return Long.toHexString(rows.contents()) + "-";
  }
}
