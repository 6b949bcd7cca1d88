package io.torchbridge.serving;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.torchbridge.ErrorCode;
import io.torchbridge.internal.support.Checks;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A predictor's meters, whose names start with {@code torchbridge.predictor}. Only this class needs
 * Micrometer, which the program brings.
 *
 * <pre>{@code
 * new PredictorMetrics(predictor, "digits").bindTo(registry);
 * }</pre>
 */
public final class PredictorMetrics implements MeterBinder {
  private static final String PREFIX = "torchbridge.predictor.";

  private final Predictor<?, ?> predictor;
  private final Tags tags;

  /** The name is each meter's tag {@code predictor}. */
  public PredictorMetrics(Predictor<?, ?> predictor, String name) {
    this.predictor = Checks.argument("predictor", predictor);
    tags = Tags.of("predictor", Checks.argument("name", name));
  }

  @Override
  public void bindTo(MeterRegistry registry) {
    Checks.argument("registry", registry);
    gauge(registry, "queued", "Requests that wait for a worker", Health::queued);
    gauge(registry, "workers.ready", "Workers that have the model", Health::readyWorkers);
    gauge(registry, "version", "Rises with each reload", Health::version);
    FunctionCounter.builder(PREFIX + "workers.lost", predictor, p -> p.health().lostWorkers())
        .description("Workers that died or passed a deadline")
        .tags(tags)
        .register(registry);
    predictor.fleet.observers.add(new Recorder(registry));
  }

  private void gauge(
      MeterRegistry registry, String name, String meaning, ToDoubleFunction<Health> figure) {
    Gauge.builder(PREFIX + name, predictor, p -> figure.applyAsDouble(p.health()))
        .description(meaning)
        .tags(tags)
        .register(registry);
  }

  private final class Recorder implements Observers.Observer {
    private final MeterRegistry registry;
    private final Timer answered;
    private final Timer batches;
    private final DistributionSummary sizes;

    Recorder(MeterRegistry registry) {
      this.registry = registry;
      answered = requests("answered");
      batches =
          Timer.builder(PREFIX + "batches")
              .description("A worker's time for a batch")
              .tags(tags)
              .register(registry);
      sizes =
          DistributionSummary.builder(PREFIX + "batch.size")
              .description("The requests in a batch")
              .tags(tags)
              .register(registry);
    }

    private Timer requests(String outcome) {
      return Timer.builder(PREFIX + "requests")
          .description("The time from a request to its outcome")
          .tags(tags.and("outcome", outcome))
          .register(registry);
    }

    @Override
    public void requestEnded(long nanos, @Nullable ErrorCode code) {
      Timer timer = code == null ? answered : requests(code.name().toLowerCase(Locale.ROOT));
      timer.record(nanos, TimeUnit.NANOSECONDS);
    }

    @Override
    public void batchEnded(int size, long nanos) {
      batches.record(nanos, TimeUnit.NANOSECONDS);
      sizes.record(size);
    }
  }
}
