package io.torchbridge.transformers;

import io.torchbridge.Torch;
import io.torchbridge.internal.ops.Progress;
import io.torchbridge.training.Epoch;
import io.torchbridge.training.SummaryWriter;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows a tuning as a {@code Trainer} shows its training. */
final class TuningReports implements AutoCloseable {
  private static final String VALIDATION = "eval_";

  /** Of TRL's many figures, those that an epoch's line has. */
  private static final List<String> SHOWN =
      List.of("loss", "mean_token_accuracy", "rewards/accuracies", "reward");

  private final List<Figures> epoch = new ArrayList<>();
  private @Nullable Progress progress;
  private @Nullable SummaryWriter events;

  void begin(
      Torch torch,
      @Nullable PrintStream out,
      @Nullable Path folder,
      long step,
      long last,
      long epochs) {
    if (folder != null) {
      events = new SummaryWriter(torch, folder, step + 1);
      // So that a missing library fails now, and not after the work.
      events.drawCurves();
    }
    progress = out == null ? null : new Progress(out, epochs, step, last);
    if (progress != null && step > 0) {
      progress.line("Resuming after step " + step);
    }
  }

  void add(Figures figures) {
    if (!epoch.isEmpty() && figures.epochNumber() > epoch.get(0).epochNumber()) {
      endEpoch();
    }
    epoch.add(figures);
    if (progress != null && !figures.isValidation()) {
      progress.showStep(figures.step(), figures.get("loss"));
    }
    SummaryWriter writer = events;
    if (writer != null) {
      figures.values().forEach((name, one) -> writer.addScalar(tagOf(name), one, figures.step()));
    }
  }

  private static String tagOf(String name) {
    String part = name.startsWith(VALIDATION) ? "/validation" : "/step";
    return bare(name).replace('/', ' ') + part;
  }

  private static String bare(String name) {
    return name.startsWith(VALIDATION) ? name.substring(VALIDATION.length()) : name;
  }

  private void endEpoch() {
    Map<String, Double> means = meansOf(epoch);
    if (progress != null && means.containsKey("loss")) {
      Epoch whole = epochOf(epoch);
      Map<String, Double> validation = new LinkedHashMap<>(whole.validation());
      validation.keySet().retainAll(SHOWN);
      progress.showEpoch(whole.number(), whole.step(), means, validation);
    }
    epoch.clear();
  }

  private static Map<String, Double> meansOf(List<Figures> figures) {
    Map<String, Double> means = new LinkedHashMap<>();
    for (String name : SHOWN) {
      figures.stream()
          .filter(one -> one.values().containsKey(name))
          .mapToDouble(one -> one.get(name))
          .average()
          .ifPresent(mean -> means.put(name, mean));
    }
    return means;
  }

  private static Epoch epochOf(List<Figures> figures) {
    Map<String, Double> validation = new LinkedHashMap<>();
    figures.stream()
        .filter(Figures::isValidation)
        .forEach(one -> one.values().forEach((name, value) -> validation.put(bare(name), value)));
    Figures last = figures.get(figures.size() - 1);
    double loss = meansOf(figures).getOrDefault("loss", Double.NaN);
    return new Epoch(last.epochNumber(), last.step(), loss, validation);
  }

  static List<Epoch> epochsOf(List<Figures> all) {
    Map<Integer, List<Figures>> byNumber =
        all.stream()
            .collect(
                Collectors.groupingBy(Figures::epochNumber, TreeMap::new, Collectors.toList()));
    return byNumber.values().stream().map(TuningReports::epochOf).toList();
  }

  void end() {
    endEpoch();
    if (events != null) {
      events.drawCurves();
    }
  }

  @Override
  public void close() {
    try (Progress bar = progress;
        SummaryWriter writer = events) {
      epoch.clear();
    }
  }
}
