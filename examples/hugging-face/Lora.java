import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fine-tunes a language model with LoRA on two ranks, and writes an adapter for Python's PEFT. Its
 * optional arguments are the model, a file with one text to a line, the number of steps and the
 * adapter's folder. twins.py has the same program in Python.
 */
public final class Lora {
  private static final int BATCH = 4;
  private static final int MAX_TOKENS = 128;
  private static final int IGNORED_LABEL = -100;

  private Lora() {}

  public static void main(String[] args) throws IOException {
    String model = args.length > 0 ? args[0] : "distilbert/distilgpt2";
    List<String> texts =
        read(Path.of(args.length > 1 ? args[1] : "examples/hugging-face/notices.txt"));
    int steps = args.length > 2 ? Integer.parseInt(args[2]) : 20;
    String adapter = args.length > 3 ? args[3] : "out/lora-adapter";
    Torch.run(2, torch -> train(torch, model, texts, steps, adapter, System.out));
  }

  static void train(
      Torch torch, String name, List<String> texts, int steps, String adapter, PrintStream out) {
    Device device = torch.accelerator();
    ProcessGroup world = torch.distributed().init(o -> o.device(device));
    Value tokenizer = torch.call("transformers.AutoTokenizer.from_pretrained", Args.of(name));
    tokenizer.setAttr("pad_token", tokenizer.attr("eos_token"));
    Value base = torch.call("transformers.AutoModelForCausalLM.from_pretrained", Args.of(name));
    Args settings = Args.of().kw("task_type", "CAUSAL_LM").kw("r", 8).kw("lora_alpha", 32);
    Value config = torch.call("peft.LoraConfig", settings.kw("fan_in_fan_out", true));
    torch.manualSeed(0);
    Module lora = torch.call("peft.get_peft_model", Args.of(base, config)).module().to(device);

    // A pretrained model loads in eval mode.
    Module model = DistributedDataParallel.wrap(lora.train(), world);
    List<Tensor> trained = lora.parameters().stream().filter(Tensor::requiresGrad).toList();
    Optimizer optimizer = new AdamW(trained, 2e-3);
    for (int step = 0; step < steps; step++) {
      int first = (step * world.size() + world.rank()) * BATCH;
      List<String> batch =
          IntStream.range(first, first + BATCH).mapToObj(i -> texts.get(i % texts.size())).toList();
      try (Scope scope = torch.scope()) {
        Tensor loss = model.forward(inputs(tokenizer, batch, device)).get("loss").tensor();
        optimizer.zeroGrad();
        loss.backward();
        optimizer.step();
        double mean = world.allReduce(loss.detach()).div(world.size()).item();
        if (world.rank() == 0) {
          out.println("step " + (step + 1) + "  loss " + mean);
        }
      }
    }
    if (world.rank() == 0) {
      lora.call("save_pretrained", Args.of(adapter));
      torch.sync();
      out.println("wrote " + adapter);
    }
  }

  private static Args inputs(Value tokenizer, List<String> texts, Device device) {
    Args padded = Args.of(texts).kw("padding", true).kw("return_tensors", "pt");
    Value encoded = tokenizer.call(padded.kw("truncation", true).kw("max_length", MAX_TOKENS));
    Tensor ids = encoded.get("input_ids").tensor().to(device);
    Tensor mask = encoded.get("attention_mask").tensor().to(device);
    Tensor labels = ids.maskedFill(mask.eq(0), IGNORED_LABEL);
    return Args.of().kw("input_ids", ids).kw("attention_mask", mask).kw("labels", labels);
  }

  static List<String> read(Path file) throws IOException {
    String text;
    try {
      text = Files.readString(file).replace("\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new IOException(file + " is not UTF-8", e);
    }
    List<String> texts = text.lines().filter(line -> !line.isBlank()).toList();
    if (texts.isEmpty()) {
      throw new IOException(file + " has no text");
    }
    return texts;
  }
}
