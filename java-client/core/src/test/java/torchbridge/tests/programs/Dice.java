package torchbridge.tests.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/** Makes a program's choices from its seed, and notes them, so that a failure can show them. */
final class Dice {
  private final Random random;
  private final List<String> story = new ArrayList<>();

  Dice(long seed) {
    // Random's first draws from seeds in a row are alike.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  boolean chance(int percent, String what) {
    boolean happens = random.nextInt(100) < percent;
    if (happens) {
      note(what);
    }
    return happens;
  }

  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  <T> T pick(List<T> choices) {
    T choice = choices.get(random.nextInt(choices.size()));
    note(choice.toString());
    return choice;
  }

  <E extends Enum<E>> E pick(Class<E> choices) {
    return pick(List.of(choices.getEnumConstants()));
  }

  /** A step by which a loop has its plans and graphs, and after which it can get new ones. */
  int lateStep() {
    int step = between(8, Program.STEPS - 8);
    note("step " + step);
    return step;
  }

  IntPredicate someSteps() {
    String kind = pick(List.of("every third", "from", "only"));
    int late = kind.equals("every third") ? 0 : lateStep();
    return switch (kind) {
      case "from" -> step -> step >= late;
      case "only" -> step -> step == late;
      default -> step -> step % 3 == 2;
    };
  }

  void note(String what) {
    story.add(what);
  }

  @Override
  public String toString() {
    return String.join(", ", story);
  }
}
