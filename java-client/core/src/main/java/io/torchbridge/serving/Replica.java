package io.torchbridge.serving;

import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.internal.files.FileCopies;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The model in one session, where the program's functions run. One thread uses it. */
final class Replica<I, O> {
  private final Module model;
  private final Torch torch;
  private final BiFunction<Module, List<I>, List<O>> answer;

  Replica(Module model, BiFunction<Module, List<I>, List<O>> answer) {
    this.model = model;
    this.answer = answer;
    torch = model.torch();
  }

  /** In no scope, since the model's Java fields may hold what the function makes. */
  static Module load(
      Torch torch, Function<Torch, ? extends Module> load, @Nullable FileCopies copies) {
    torch.manualSeed(0);
    Module model =
        FileCopies.reading(copies, Session.of(torch), () -> runTheirs(() -> load.apply(torch)));
    if (!torch.equals(Checks.required("the loaded model", model).torch())) {
      throw Checks.invalid("the model must be loaded on the Torch that the function is given");
    }
    model.eval();
    torch.sync();
    return model;
  }

  static void takeShareOfMachine(Torch torch, int place, int workers) {
    if (workers > 1) {
      torch.setNumThreads(Math.max(1, torch.getNumThreads() / workers));
      List<Device> accelerators = torch.devices().accelerators();
      if (!accelerators.isEmpty()) {
        torch.devices().setCurrent(accelerators.get(place % accelerators.size()));
      }
    }
  }

  /** In inference mode. No failure of the batch outlives the call. */
  List<O> answer(List<I> inputs) {
    try (Scope batch = torch.scope()) {
      try {
        List<O> answers = checked(runTheirs(() -> answer.apply(model, inputs)), inputs.size());
        if (Session.of(torch).caller().hasUnconfirmed) {
          torch.sync();
        }
        return answers;
      } catch (Throwable thrown) {
        try {
          torch.sync();
        } catch (TorchException earlier) {
          thrown.addSuppressed(earlier);
        }
        throw thrown;
      }
    }
  }

  /** The program's code may leave the thread interrupted, which would fail every later wait. */
  private static <T> T runTheirs(Supplier<T> code) {
    try {
      return code.get();
    } finally {
      boolean unused = Thread.interrupted();
    }
  }

  private static <O> List<O> checked(List<O> answers, int inputs) {
    if (Checks.required("a batch's list of answers", answers).size() != inputs) {
      throw Checks.invalid(
          "a batch of %d got %d answers, but needs one for each input"
              .formatted(inputs, answers.size()));
    }
    return answers.stream().map(one -> Checks.required("an answer", one)).toList();
  }

  static Fault faultOf(Throwable thrown) {
    return thrown instanceof TorchException own
        ? new Fault(own.code(), own.getMessage(), own, own.getCause())
        : new Fault(ErrorCode.CALLBACK, "the predictor's function threw " + thrown, thrown, thrown);
  }
}
