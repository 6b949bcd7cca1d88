package io.torchbridge.data;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.internal.files.ImageFiles;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The images under a folder that has a folder for each class. Immutable.
 *
 * <pre>{@code
 * ImageFolder.Split photos = ImageFolder.read(torch, Path.of("photos")).split(0.2, 0);
 * var loader = photos.training().loader(augment, o -> o.batchSize(32).shuffle(true));
 * }</pre>
 *
 * <p>The JVM reads the files. Processes beside the worker, which needs torchvision, decode and
 * transform them ahead of the loop. The random numbers of an image's transform follow from {@code
 * manualSeed}, the number of the pass and the image's place here.
 */
public final class ImageFolder {
  /** The label is an index into {@link #classes}. */
  public record Sample(Path path, int label) {}

  /** Both parts have the whole's classes. */
  public record Split(ImageFolder training, ImageFolder heldOut) {}

  private final Session session;
  private final List<String> classes;
  private final List<Sample> samples;

  private ImageFolder(Session session, List<String> classes, List<Sample> samples) {
    this.session = session;
    this.classes = classes;
    this.samples = List.copyOf(samples);
  }

  /** Lists the files, at any depth. The classes are the folders' names, sorted. */
  public static ImageFolder read(Torch torch, Path root) {
    Map<String, List<Path>> files = ImageFiles.list(Checks.argument("root", root));
    files.forEach(
        (name, paths) -> {
          if (paths.isEmpty()) {
            throw ImageFiles.holdsNoImage(root, name);
          }
        });
    return labelled(torch, root, files, List.copyOf(files.keySet()));
  }

  /** With another folder's classes, so that the labels agree though this one may lack some. */
  public static ImageFolder read(Torch torch, Path root, List<String> classes) {
    List<String> known = List.copyOf(Checks.argument("classes", classes));
    return labelled(torch, root, ImageFiles.list(Checks.argument("root", root)), known);
  }

  private static ImageFolder labelled(
      Torch torch, Path root, Map<String, List<Path>> files, List<String> classes) {
    List<Sample> samples = new ArrayList<>();
    files.forEach(
        (name, paths) -> {
          int label = classes.indexOf(name);
          if (label < 0) {
            throw Checks.invalid(root + " has '" + name + "', which is none of " + classes);
          }
          paths.forEach(path -> samples.add(new Sample(path, label)));
        });
    if (samples.isEmpty()) {
      throw ImageFiles.holdsNoImage(root, "");
    }
    return new ImageFolder(Session.of(torch), classes, samples);
  }

  public List<String> classes() {
    return classes;
  }

  /** Sorted by class and path. */
  public List<Sample> samples() {
    return samples;
  }

  public int size() {
    return samples.size();
  }

  /** Holds out a random share of the images, such as 0.2. Each part keeps their order. */
  public Split split(double heldOut, long seed) {
    int count = heldOut > 0 && heldOut < 1 ? (int) Math.round(size() * heldOut) : 0;
    if (count == 0 || count == size()) {
      throw Checks.invalid(
          "holding out " + heldOut + " of " + size() + " images leaves one part empty");
    }
    List<Integer> order = new ArrayList<>(IntStream.range(0, size()).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    return new Split(part(order.subList(count, size())), part(order.subList(0, count)));
  }

  private ImageFolder part(List<Integer> indices) {
    return new ImageFolder(session, classes, indices.stream().sorted().map(samples::get).toList());
  }

  /**
   * A batch is the transformed images, stacked, and their int64 labels. The transform is copied
   * now, and gets each image as {@link Images} gives it. Waits.
   *
   * <p>{@code numWorkers} is the number of processes: by default half the cores, and at most 4.
   */
  public DataLoader<List<Tensor>> loader(Module transform, Consumer<DataLoader.Options> options) {
    return loaderWith(Checks.argument("transform", transform), options);
  }

  /** As {@link #loader(Module, Consumer)}, with any Python callable. */
  public DataLoader<List<Tensor>> loader(Value transform, Consumer<DataLoader.Options> options) {
    return loaderWith(Checks.argument("transform", transform), options);
  }

  /** With no transform, for images of one size. */
  public DataLoader<List<Tensor>> loader(Consumer<DataLoader.Options> options) {
    return loaderWith(null, options);
  }

  private DataLoader<List<Tensor>> loaderWith(
      @Nullable Object transform, Consumer<DataLoader.Options> options) {
    return DataLoader.over(
        session,
        chosen -> new ImageBatches(session, samples, transform, chosen.numWorkers),
        options);
  }
}
