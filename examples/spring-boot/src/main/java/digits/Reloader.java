package digits;

import io.torchbridge.TorchException;
import io.torchbridge.serving.Predictor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Polls, which also works on network disks and where a link is swapped. */
@Component
class Reloader {
  private static final Logger LOG = LoggerFactory.getLogger(Reloader.class);

  private final ModelFile file;
  private final Predictor<?, ?> predictor;

  Reloader(ModelFile file, Predictor<?, ?> predictor) {
    this.file = file;
    this.predictor = predictor;
  }

  @Scheduled(fixedDelay = 1000)
  void reloadIfNew() {
    if (file.isNew()) {
      try {
        predictor.reload();
        LOG.info("Serving version {} of the model", predictor.health().version());
      } catch (TorchException e) {
        LOG.warn("A reload failed, so the old model serves on: {}", e.getMessage());
        if (DigitsService.isPassing(e)) {
          file.forget();
        }
      }
    }
  }
}
