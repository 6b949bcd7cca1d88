package digits;

import io.micrometer.core.instrument.binder.MeterBinder;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.serving.Predictor;
import io.torchbridge.serving.PredictorMetrics;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Serves the model of the digits example. Spring closes the predictor when it shuts down. */
@SpringBootApplication
@EnableScheduling
public class DigitsService {
  static final int PIXELS = 64;

  record Guess(long digit, float probability) {}

  public static void main(String[] args) {
    SpringApplication.run(DigitsService.class, args);
  }

  /** Whether the same call may work a little later. */
  static boolean isPassing(TorchException failure) {
    return switch (failure.code()) {
      case LIMIT, UNAVAILABLE, SESSION_ENDED, TIMEOUT, OUT_OF_MEMORY -> true;
      default -> false;
    };
  }

  @Bean
  Predictor<float[], Guess> predictor(ModelFile model, @Value("${digits.workers}") int workers) {
    Path file = model.path();
    return Predictor.of(
        torch -> torch.jit().load(file),
        (torch, images) -> torch.tensor(images.toArray(float[][]::new)),
        DigitsService::guesses,
        o -> o.workers(workers).example(new float[PIXELS]));
  }

  private static List<Guess> guesses(Tensor logits) {
    Tensor probabilities = logits.softmax(1);
    long[] digits = probabilities.argmax(1).toLongArray();
    float[] highest = probabilities.amax(1).toFloatArray();
    return IntStream.range(0, digits.length)
        .mapToObj(i -> new Guess(digits[i], highest[i]))
        .toList();
  }

  @Bean
  MeterBinder modelMetrics(Predictor<float[], Guess> predictor) {
    return new PredictorMetrics(predictor, "digits");
  }

  @Bean
  HealthIndicator model(Predictor<float[], Guess> predictor) {
    return () -> {
      var now = predictor.health();
      return (now.isServing() ? Health.up() : Health.down())
          .withDetail("readyWorkers", now.readyWorkers())
          .withDetail("version", now.version())
          .build();
    };
  }
}
