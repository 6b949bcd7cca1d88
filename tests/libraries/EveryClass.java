import io.torchbridge.*;
import io.torchbridge.Module;
import io.torchbridge.PythonConstant;
import io.torchbridge.torchmetrics.*;
import io.torchbridge.torchvision.io.*;
import io.torchbridge.torchvision.models.*;
import io.torchbridge.torchvision.transforms.*;
import java.lang.reflect.*;
import java.nio.file.Path;
import java.util.*;
import java.util.function.Supplier;

/** Saves a sample of values in its first argument, and builds the classes that the others name. */
public final class EveryClass {
  private static Torch torch;

  public static void main(String[] args) throws Exception {
    try (Torch session = Torch.start()) {
      torch = session;
      torch.save(sample(), Path.of(args[0]));
      Set<Class<?>> models = new HashSet<>();
      torch.setDefaultDevice(Device.of("meta"));
      for (Method builder : Models.class.getDeclaredMethods()) {
        // RegNet reads a tensor while it is built.
        boolean isBuilder =
            builder.getParameterCount() == 1 && !builder.getName().startsWith("reg");
        if (isBuilder && Module.class.isAssignableFrom(builder.getReturnType())) {
          if (models.add(builder.getReturnType())) {
            ((Module) builder.invoke(null, torch)).close();
            torch.sync();
          }
        }
      }
      torch.setDefaultDevice(Device.CPU);
      models.add(Models.regnetY400mf(torch).getClass());
      for (String name : Arrays.copyOfRange(args, 1, args.length)) {
        Class<?> type = Class.forName(name);
        try {
          if (!models.contains(type)) {
            build(type);
          }
          torch.sync();
          System.out.println("built " + name);
        } catch (ReflectiveOperationException | RuntimeException e) {
          System.out.println("failed " + name + ": " + e);
        }
      }
    }
  }

  private static Map<String, Object> sample() {
    torch.manualSeed(0);
    Map<String, Object> values = new HashMap<>();
    Tensor image = torch.rand(3, 40, 50).mul(255).to(DType.UINT8);
    Module augment =
        new Compose(
            torch,
            new RandomResizedCrop(torch, 32, o -> o.interpolation(InterpolationMode.BICUBIC)),
            new ColorJitter(torch, o -> o.brightness(0.5, 1.5)),
            new ToDtype(torch, DType.FLOAT32, true),
            new Normalize(torch, new double[] {0.5}, new double[] {0.25}));
    Tensor augmented = augment.forward(image);
    values.put("augmented", augmented);
    values.put("rotated", Functional.rotate(torch, image, 30.0, o -> o.expand(true)));
    values.put("decoded", Io.decodeImage(torch, Io.encodePng(torch, image), ImageReadMode.GRAY));
    ShuffleNetV2 net = Models.shufflenetV2X05(torch, o -> o.kw("num_classes", 4));
    values.put("logits", net.eval().forward(augmented.unsqueeze(0)));

    Tensor scores = torch.randn(20, 4);
    Tensor labels = scores.add(torch.randn(20, 4)).argmax(1);
    MulticlassF1Score f1 = new MulticlassF1Score(torch, 4, o -> o.average("weighted"));
    f1.update(scores.narrow(0, 0, 8), labels.narrow(0, 0, 8));
    f1.update(scores.narrow(0, 8, 12), labels.narrow(0, 8, 12));
    values.put("f1", f1.compute());
    values.put(
        "auroc", new AUROC(torch, "multiclass", o -> o.numClasses(4)).forward(scores, labels));
    values.put("r2", new R2Score(torch).forward(scores.select(1, 0), scores.select(1, 1)));
    WordErrorRate words = new WordErrorRate(torch);
    words.update(List.of("a cat 猫 sat"), List.of("the cat 猫 sat down"));
    values.put("words", words.compute());
    return values;
  }

  private static void build(Class<?> type) throws ReflectiveOperationException {
    if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        ((PythonConstant) constant).asValue(torch).attr("name").asString();
      }
    } else if (SPECIAL.containsKey(type)) {
      SPECIAL.get(type).get();
    } else {
      Constructor<?> shortest =
          Arrays.stream(type.getConstructors())
              .filter(one -> Arrays.stream(one.getParameters()).allMatch(p -> argument(p) != null))
              .min(
                  Comparator.comparing((Constructor<?> one) -> lacksCount(type, one))
                      .thenComparing(Constructor::getParameterCount))
              .orElseThrow();
      shortest.newInstance(Arrays.stream(shortest.getParameters()).map(p -> argument(p)).toArray());
    }
  }

  /** Python's signature makes the number of classes optional where it is not. */
  private static boolean lacksCount(Class<?> type, Constructor<?> constructor) {
    return type.getSimpleName().startsWith("Multi")
        && Arrays.stream(constructor.getParameters()).noneMatch(p -> p.getName().startsWith("num"));
  }

  private static Object argument(Parameter parameter) {
    String name = parameter.getName();
    return switch (parameter.getType().getSimpleName()) {
      case "Torch" -> torch;
      case "long" -> 3L;
      case "double" -> name.equals("p") ? 2.0 : 0.5;
      case "double[]" -> new double[] {0.5};
      case "String" -> TEXTS.get(name);
      case "DType" -> DType.FLOAT32;
      case "Module[]" -> new Module[] {new RGB(torch)};
      default -> null;
    };
  }

  private static final Map<String, String> TEXTS =
      Map.of("task", "binary", "format", "XYXY", "clampingMode", "hard");

  /** Those whose shortest constructor takes no such plain arguments. */
  private static final Map<Class<?>, Supplier<?>> SPECIAL =
      Map.ofEntries(
          Map.entry(Lambda.class, () -> new Lambda(torch, new RGB(torch))),
          Map.entry(
              LinearTransformation.class,
              () -> new LinearTransformation(torch, torch.eye(2), torch.zeros(2))),
          Map.entry(
              ExactMatch.class, () -> new ExactMatch(torch, "multiclass", o -> o.numClasses(3))),
          Map.entry(PeakSignalNoiseRatio.class, () -> new PeakSignalNoiseRatio(torch, 1.0)),
          Map.entry(RandomResize.class, () -> new RandomResize(torch, 3, 4)),
          Map.entry(ScaleJitter.class, () -> new ScaleJitter(torch, new long[] {3, 3})),
          Map.entry(MetricCollection.class, () -> new MetricCollection(torch, new R2Score(torch))),
          Map.entry(
              PermutationInvariantTraining.class,
              () -> new PermutationInvariantTraining(torch, new SignalNoiseRatio(torch))),
          Map.entry(
              PanopticQuality.class,
              () -> new PanopticQuality(torch, new long[] {0}, new long[] {1})),
          Map.entry(
              ModifiedPanopticQuality.class,
              () -> new ModifiedPanopticQuality(torch, new long[] {0}, new long[] {1})));
}
