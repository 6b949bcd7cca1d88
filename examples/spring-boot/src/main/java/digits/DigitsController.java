package digits;

import digits.DigitsService.Guess;
import io.torchbridge.TorchException;
import io.torchbridge.serving.Predictor;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

@RestController
class DigitsController {
  private final Predictor<float[], Guess> predictor;

  DigitsController(Predictor<float[], Guess> predictor) {
    this.predictor = predictor;
  }

  @PostMapping("/digit")
  Guess digit(@RequestBody float[] pixels) {
    if (pixels.length != DigitsService.PIXELS
        || !IntStream.range(0, pixels.length).allMatch(i -> 0 <= pixels[i] && pixels[i] <= 16)) {
      throw new ResponseStatusException(
          HttpStatus.BAD_REQUEST, "The body must be a list of 64 numbers from 0 to 16.");
    }
    return predictor.predict(pixels);
  }

  /** The message may hold a worker's log, so the client gets the code alone. */
  @ExceptionHandler
  ProblemDetail failed(TorchException failure) {
    HttpStatus status = HttpStatus.SERVICE_UNAVAILABLE;
    if (!DigitsService.isPassing(failure)) {
      status = HttpStatus.INTERNAL_SERVER_ERROR;
      LoggerFactory.getLogger(DigitsController.class).error("A request failed", failure);
    }
    return ProblemDetail.forStatusAndDetail(status, failure.code().name());
  }
}
