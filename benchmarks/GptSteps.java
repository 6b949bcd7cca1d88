import io.torchbridge.Torch;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The Java contender of layouts.py. Its twin is gpt_steps.py. */
public final class GptSteps {
  private GptSteps() {}

  public static void main(String[] args) {
    try (Torch torch = Torch.start()) {
      Map<String, TrainGpt> trainings = new HashMap<>();
      Scanner orders = new Scanner(System.in, StandardCharsets.UTF_8);
      while (orders.hasNext()) {
        String layout = orders.next();
        int width = orders.nextInt();
        TrainGpt training =
            trainings.computeIfAbsent(layout + width, unused -> new TrainGpt(torch, layout, width));
        LongStream steps = LongStream.range(orders.nextLong(), orders.nextLong());
        long start = System.nanoTime();
        String losses =
            steps.mapToObj(one -> " " + training.step(one)).collect(Collectors.joining());
        System.out.println(System.nanoTime() - start + losses);
      }
    }
  }
}
