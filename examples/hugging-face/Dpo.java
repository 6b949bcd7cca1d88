import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.sliceFrom;
import static io.torchbridge.Index.sliceUntil;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.RnnUtils;
import io.torchbridge.optim.AdamW;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Direct preference optimization: makes the chosen answers likelier than the rejected ones,
 * relative to a frozen copy of the model. Its optional arguments are the model, a file of prompt,
 * chosen and rejected, parted by tabs, and the number of steps. twins.py has it in Python.
 */
public final class Dpo {
  private static final int BATCH = 4;
  private static final double BETA = 0.1;

  record Preference(String prompt, String chosen, String rejected) {}

  /** Token ids, padded on the right, and a mask of the tokens that are answers. */
  record Sequences(Tensor ids, Tensor answers) {}

  private Dpo() {}

  public static void main(String[] args) throws IOException {
    String model = args.length > 0 ? args[0] : "distilbert/distilgpt2";
    Path file = Path.of(args.length > 1 ? args[1] : "examples/hugging-face/preferences.tsv");
    List<Preference> preferences = read(file);
    int steps = args.length > 2 ? Integer.parseInt(args[2]) : 8;
    try (Torch torch = Torch.start()) {
      run(torch, model, preferences, steps, System.out);
    }
  }

  static void run(
      Torch torch, String name, List<Preference> preferences, int steps, PrintStream out) {
    Value tokenizer = torch.call("transformers.AutoTokenizer.from_pretrained", Args.of(name));
    String loader = "transformers.AutoModelForCausalLM.from_pretrained";
    // Both stay in eval mode, as dropout would blur the difference between them.
    Module policy = torch.call(loader, Args.of(name)).module().to(torch.accelerator());
    Module reference = torch.call(loader, Args.of(name)).module().to(torch.accelerator());
    reference.requiresGrad_(false);

    Optimizer optimizer = new AdamW(policy.parameters(), 2e-5);
    for (int step = 0; step < steps; step++) {
      List<Preference> batch =
          IntStream.range(step * BATCH, (step + 1) * BATCH)
              .mapToObj(i -> preferences.get(i % preferences.size()))
              .toList();
      try (Scope scope = torch.scope()) {
        Sequences chosen = encode(tokenizer, batch, Preference::chosen);
        Sequences rejected = encode(tokenizer, batch, Preference::rejected);
        Tensor loss = loss(policy, reference, chosen, rejected);
        optimizer.zeroGrad();
        loss.backward();
        optimizer.step();
        out.println("step " + (step + 1) + "  loss " + loss.item());
      }
    }
  }

  /** For any two modules that take token ids and give a map with the logits. */
  static Tensor loss(Module policy, Module reference, Sequences chosen, Sequences rejected) {
    Tensor margin = logLikelihood(policy, chosen).sub(logLikelihood(policy, rejected));
    Tensor before = logLikelihood(reference, chosen).sub(logLikelihood(reference, rejected));
    return Functional.logsigmoid(margin.sub(before).mul(BETA)).mean().neg();
  }

  /** Padding needs no attention mask here: it comes last, where no answer looks. */
  private static Tensor logLikelihood(Module model, Sequences batch) {
    Tensor logits = model.forward(Args.of(batch.ids())).get("logits").tensor();
    Tensor next = batch.ids().get(ALL, sliceFrom(1)).unsqueeze(2);
    Tensor each = logits.get(ALL, sliceUntil(-1)).logSoftmax(2).gather(2, next).squeeze(2);
    return each.mul(batch.answers().get(ALL, sliceFrom(1))).sum(1);
  }

  private static Sequences encode(
      Value tokenizer, List<Preference> batch, Function<Preference, String> side) {
    List<Tensor> ids = new ArrayList<>();
    List<Tensor> answers = new ArrayList<>();
    for (Preference preference : batch) {
      Tensor prompt = tokens(tokenizer, preference.prompt());
      Tensor answer = tokens(tokenizer, " " + side.apply(preference));
      Torch torch = prompt.torch();
      ids.add(torch.cat(List.of(prompt, answer)));
      answers.add(torch.cat(List.of(torch.zerosLike(prompt), torch.onesLike(answer))));
    }
    return new Sequences(RnnUtils.padSequence(ids, true), RnnUtils.padSequence(answers, true));
  }

  private static Tensor tokens(Value tokenizer, String text) {
    Args args = Args.of(text).kw("add_special_tokens", false).kw("return_tensors", "pt");
    Tensor ids = tokenizer.call("encode", args).tensor().get(0);
    return ids.to(ids.torch().accelerator());
  }

  static List<Preference> read(Path file) throws IOException {
    List<String> lines;
    try {
      lines = Files.readString(file).replace("\uFEFF", "").lines().toList();
    } catch (CharacterCodingException e) {
      throw new IOException(file + " is not UTF-8", e);
    }
    List<Preference> preferences = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      List<String> fields = List.of(lines.get(i).split("\t", -1));
      if (fields.size() == 3 && fields.stream().noneMatch(String::isBlank)) {
        preferences.add(new Preference(fields.get(0), fields.get(1), fields.get(2)));
      } else if (!lines.get(i).isBlank()) {
        throw new IOException(file + ", line " + (i + 1) + ": needs three texts parted by tabs");
      }
    }
    if (preferences.isEmpty()) {
      throw new IOException(file + " has no preferences");
    }
    return preferences;
  }
}
