package io.torchbridge.transformers;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.PythonObject;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.python.PythonValues;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/**
 * What a model is tuned on, held by the worker until this is unreachable. An example has the fields
 * that its {@link Tuning} names, and may have others.
 *
 * @param <T> what a reward gets as an example
 */
public final class Examples<T> extends PythonObject {
  private static final long MAX_BYTES = 1L << 30;

  /** For supervised tuning. */
  public record Chat(List<Message> messages) {}

  /** For DPO: a user's turn, and a better and a worse answer. */
  public record Preference(List<Message> prompt, List<Message> chosen, List<Message> rejected) {
    public Preference(String prompt, String chosen, String rejected) {
      this(
          List.of(Message.user(prompt)),
          List.of(Message.assistant(chosen)),
          List.of(Message.assistant(rejected)));
    }
  }

  private final IntFunction<T> example;

  private Examples(Torch torch, Value rows, IntFunction<T> example) {
    super(torch, rows.keep());
    this.example = example;
  }

  /** From records, the program's own too, or from maps. Waits. */
  public static <T> Examples<T> of(Torch torch, List<T> examples) {
    List<T> copy = List.copyOf(Checks.argument("examples", examples));
    Value rows = Glue.await(torch, Glue.call(torch, "examples.of_records", copy));
    return new Examples<>(torch, rows, copy::get);
  }

  /** From a JSON Lines file of the JVM's, of up to 1 GiB. Waits. */
  public static Examples<Value> read(Torch torch, Path file) {
    try (InputStream bytes = Files.newInputStream(Checks.argument("file", file));
        Scope scope = torch.scope()) {
      if (!Files.isRegularFile(file)) {
        throw new IOException("it is not a regular file");
      } else if (Files.size(file) > MAX_BYTES) {
        throw new TorchException(ErrorCode.LIMIT, file + " is past the 1 GiB that examples may be");
      }
      Tensor content = torch.readTensor(bytes, DType.UINT8, Files.size(file));
      Value rows = Glue.await(torch, Glue.call(torch, "examples.read", content, file.toString()));
      return new Examples<>(
          torch, rows, index -> Glue.call(torch, "examples.fields_at", rows, index).value());
    } catch (IOException e) {
      throw new TorchException(ErrorCode.FILE, "cannot read " + file + ": " + e, e);
    }
  }

  /** Waits. */
  public long size() {
    return PythonValues.read(Glue.call(torch(), "examples.count", this).value(), Value::asLong);
  }

  /** The program's own object, or a file's fields by name. */
  public T get(int index) {
    return example.apply(index);
  }
}
