package io.torchbridge.profiler;

import com.google.errorprone.annotations.MustBeClosed;
import io.torchbridge.Mode;
import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.ops.Profiling;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Blocks;
import io.torchbridge.internal.support.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code torch.profiler}. It records the worker, for every thread of the session.
 *
 * <pre>{@code
 * try (Profile profile = torch.profiler().start(o -> o.recordShapes(true))) {
 *   torch.profiler().recordFunction("step", () -> trainStep());
 *   System.out.println(profile.stop().table());
 *   profile.exportChromeTrace(Path.of("trace.json"));
 * }
 * }</pre>
 */
public final class Profiler {
  private final Session session;

  /** Not API: use {@code torch.profiler()}. */
  public Profiler(Torch torch) {
    session = Session.of(torch);
  }

  /** Starts to record, and waits. One profile runs at a time. */
  @MustBeClosed
  public Profile start() {
    return start(o -> {});
  }

  /** As {@link #start()}, with options. */
  @MustBeClosed
  public Profile start(Consumer<Options> options) {
    Options chosen = Checks.configured(new Options(), options);
    return new Profile(Profiling.start(session, chosen.settings()));
  }

  /** Records the block, and returns the stopped profile. */
  public Profile profile(Runnable block) {
    Checks.argument("block", block);
    return profile(o -> {}, profile -> block.run());
  }

  /** As {@link #profile(Runnable)}. The block gets the profile, for {@link Profile#step}. */
  public Profile profile(Consumer<Options> options, Consumer<Profile> block) {
    Checks.argument("block", block);
    try (Profile profile = start(options)) {
      block.accept(profile);
      return profile;
    }
  }

  /**
   * Names what this thread does until the range closes. It never waits, and does nothing while no
   * profile runs. It counts once more for each time that another thread's commands interrupt it.
   */
  @MustBeClosed
  public Mode recordFunction(String name) {
    if (Checks.argument("name", name).isEmpty()) {
      throw Checks.invalid("a range's name must not be empty");
    }
    return Modes.recordFunction(session, name);
  }

  public void recordFunction(String name, Runnable block) {
    recordFunction(name, Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T recordFunction(String name, Supplier<T> block) {
    try (Mode range = recordFunction(name)) {
      return Blocks.run(block);
    }
  }

  /** The optional arguments of {@code torch.profiler.profile}. Each flag is false by default. */
  public static final class Options {
    private List<String> activities = List.of();
    private boolean recordShapes;
    private boolean profileMemory;
    private boolean withFlops;
    private Profiling.@Nullable Schedule schedule;

    private Options() {}

    /** By default the CPU, and the worker's accelerator if it has one. */
    public Options activities(Activity... activities) {
      this.activities =
          Arrays.stream(Checks.argument("activities", activities))
              .map(each -> Checks.required("an activity", each).name())
              .toList();
      return this;
    }

    /** Records the shapes of each op's inputs. */
    public Options recordShapes(boolean recordShapes) {
      this.recordShapes = recordShapes;
      return this;
    }

    /** Records what tensors allocate and free. */
    public Options profileMemory(boolean profileMemory) {
      this.profileMemory = profileMemory;
      return this;
    }

    /** Estimates the arithmetic of matrix products and convolutions. */
    public Options withFlops(boolean withFlops) {
      this.withFlops = withFlops;
      return this;
    }

    /**
     * Records in cycles that {@link Profile#step} counts off: idle steps, steps that are thrown
     * away, then steps that are kept. The profile holds every cycle.
     *
     * @param repeat the number of cycles, or 0 for no limit
     */
    public Options schedule(int wait, int warmup, int active, int repeat) {
      return schedule(wait, warmup, active, repeat, 0);
    }

    /** As {@link #schedule(int, int, int, int)}, with idle steps before the first cycle. */
    public Options schedule(int wait, int warmup, int active, int repeat, int skipFirst) {
      if (wait < 0 || warmup < 0 || active < 1 || repeat < 0 || skipFirst < 0) {
        throw Checks.invalid(
            "a schedule needs an active step and no negative count, unlike wait %d, warmup %d,"
                    .formatted(wait, warmup)
                + " active %d, repeat %d, skipFirst %d".formatted(active, repeat, skipFirst));
      }
      schedule = new Profiling.Schedule(wait, warmup, active, repeat, skipFirst);
      return this;
    }

    private Profiling.Settings settings() {
      return new Profiling.Settings(activities, recordShapes, profileMemory, withFlops, schedule);
    }
  }
}
