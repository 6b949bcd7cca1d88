package io.torchbridge.internal.plans;

import io.torchbridge.internal.support.Recent;
import io.torchbridge.v1.Batch;
import io.torchbridge.v1.KeepPlan;
import io.torchbridge.v1.RunPlan;
import java.util.Arrays;

/**
 * Notices commands that repeat. The second time the worker is told to keep them, and from then on
 * it gets the plan's id and what changed. Not thread-safe.
 */
final class Plans {
  private static final int MAX_PLANS = 256;

  private static final class Plan {
    int id;
    long base;

    /** As the worker has them. Until it keeps the plan, as they were when it was first seen. */
    long[] numbers;

    /** Null until the worker keeps the plan. */
    boolean[] moving;
  }

  private final Recent<Outline.Form, Plan> plans = new Recent<>(MAX_PLANS);

  /** What to send for these commands, which the caller must then do. Null if they are new. */
  Batch encode(Outline outline) {
    Plan plan = plans.get(outline.form);
    if (plan != null) {
      return plan.moving == null ? keep(plan, outline) : run(plan, outline);
    }
    plan = new Plan();
    plan.numbers = Arrays.copyOf(outline.numbers, outline.places);
    Plan replaced = plans.put(outline.form.copy(), plan);
    plan.id = replaced == null ? plans.size() - 1 : replaced.id;
    return null;
  }

  /** A handle that differs the second time is taken to be made anew for each run. */
  private static Batch keep(Plan plan, Outline outline) {
    plan.moving = new boolean[outline.places];
    KeepPlan.Builder keep = KeepPlan.newBuilder().setPlan(plan.id);
    for (int place = 0; place < outline.places; place++) {
      if (outline.isHandle[place] && outline.numbers[place] != plan.numbers[place]) {
        plan.moving[place] = true;
        keep.addMoving(place);
      }
    }
    long base = base(plan, outline);
    plan.base = base;
    for (int place = 0; place < outline.places; place++) {
      plan.numbers[place] = outline.numbers[place] - (plan.moving[place] ? base : 0);
    }
    return Batch.newBuilder().addAllCommands(outline.commands).setKeep(keep.setBase(base)).build();
  }

  private static Batch run(Plan plan, Outline outline) {
    long base = base(plan, outline);
    RunPlan.Builder run = RunPlan.newBuilder().setPlan(plan.id).setAdvance(base - plan.base);
    plan.base = base;
    for (int place = 0; place < outline.places; place++) {
      long number = outline.numbers[place] - (plan.moving[place] ? base : 0);
      if (number != plan.numbers[place]) {
        plan.numbers[place] = number;
        run.addPlaces(place).addNumbers(number);
      }
    }
    return Batch.newBuilder().setRun(run.addAllUploads(outline.uploads)).build();
  }

  /** The newest handle that moves. The worker's own handles are negative, and count downwards. */
  private static long base(Plan plan, Outline outline) {
    long base = Long.MIN_VALUE;
    for (int place = 0; place < outline.places; place++) {
      if (plan.moving[place]) {
        base = Math.max(base, outline.numbers[place]);
      }
    }
    return base == Long.MIN_VALUE ? 0 : base;
  }
}
