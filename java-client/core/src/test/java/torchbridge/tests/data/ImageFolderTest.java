package torchbridge.tests.data;

import static io.torchbridge.ErrorCode.FILE;
import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.data.DataLoader;
import io.torchbridge.data.ImageFolder;
import io.torchbridge.data.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.Oracle;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;

/** Each session spends seconds on importing torchvision, so there are few tests, and long ones. */
@Tag("slow")
class ImageFolderTest extends SessionTest {
  @TempDir private Path root;

  /** Each shows the same picture, 32 wide and 16 high: a dark left half, and a white right one. */
  @BeforeEach
  void saveImages() {
    Python.run(
        """
        import pathlib, sys
        import numpy as np
        from PIL import Image
        levels = np.full((16, 32), 255, np.uint8)
        levels[:, :16] = 64
        grey = Image.fromarray(levels)
        clear = np.zeros((16, 32, 4), np.uint8)
        clear[:, :16] = 64, 64, 64, 255
        turned = Image.Exif()
        turned[274] = 6
        def save(name, image, **options):
            file = pathlib.Path(sys.argv[1], name)
            file.parent.mkdir(parents=True, exist_ok=True)
            image.save(file, quality=100, **options)
        save("cat/grey.png", grey)
        save("cat/UPPER.JPG", grey.convert("RGB"))
        save("cat/cmyk.jpeg", grey.convert("CMYK"))
        save("cat/deep.png", Image.fromarray(levels.astype(np.uint16) * 257))
        save("dog 狗/clear.png", Image.fromarray(clear))
        save("dog 狗/more/turned.jpg", grey.rotate(90, expand=True), exif=turned)
        save("dog 狗/more/turned.png", grey.rotate(90, expand=True), exif=turned)
        grey.rotate(90, expand=True).save(sys.argv[1] + "/dog 狗/turned.tif", exif=turned)
        save("dog 狗/junk.webp", grey, lossless=True, exif=b"junk in place of tags")
        save("dog 狗/palette.gif", grey.convert("P"))
        save("dog 狗/.thumbnails/small.png", grey.resize((2, 2)))
        save(".ipynb_checkpoints/copy.png", grey)
        for stray in (".DS_Store", "cat/.DS_Store", "cat/._grey.png", "cat/Thumbs.db", "notes.txt"):
            pathlib.Path(sys.argv[1], stray).write_bytes(b"stray")
        """,
        root);
  }

  private Module transform(String name, Args args) {
    return torch.call("torchvision.transforms.v2." + name, args).module();
  }

  @Test
  void everyKindOfImageLoadsAsItLooksAndABrokenOneIsNamed() throws IOException {
    ImageFolder folder = ImageFolder.read(torch, root);
    assertThat(folder.classes()).containsExactly("cat", "dog 狗");
    Tensor picture = Images.read(torch, root.resolve("cat/grey.png"));
    assertThat(picture.shape()).containsExactly(3, 16, 32);
    assertThat(picture.select(1, 0).select(0, 2).toLong().toLongArray())
        .startsWith(64)
        .endsWith(255);

    try (var plain = folder.loader(o -> o.batchSize(10).numWorkers(1))) {
      List<Tensor> batch = plain.iterator().next();
      assertThat(batch.get(1).toLongArray()).containsExactly(0, 0, 0, 0, 1, 1, 1, 1, 1, 1);
      assertThat(batch.get(0).toLong().sub(picture).abs().max().itemLong()).isLessThan(3);
      assertAugmentationsFollowTheSeedAndResume(folder);
      assertBadFilesFailTheirOwnBatch(folder);
    }
    for (String name : List.of("cat/grey.png", "dog 狗/clear.png", "dog 狗/palette.gif")) {
      BufferedImage image = ImageIO.read(root.resolve(name).toFile());
      assertThat(Images.tensor(torch, image).equal(picture)).as(name).isTrue();
    }
    assertFails(FILE, () -> Images.decode(torch, new byte[0]), "is no image");
    assertFails(INVALID_ARGUMENT, () -> folder.loader(new Net(torch), o -> {}), "apply Java code");
  }

  private void assertAugmentationsFollowTheSeedAndResume(ImageFolder folder) {
    Module crop = transform("RandomCrop", Args.of(List.of(1, 17)));
    var loader = folder.loader(crop, o -> o.batchSize(2).shuffle(true).numWorkers(1));
    torch.manualSeed(1);
    Iterator<List<Tensor>> pass = loader.iterator();
    List<Long> first = sums(List.of(pass.next()));
    Value place = loader.stateDict();
    List<Long> rest = sums(() -> pass);
    List<Long> second = sums(loader);
    assertThat(second).hasSize(10).isNotEqualTo(concat(first, rest));

    loader.loadStateDict(place);
    assertThat(sums(loader)).isEqualTo(rest);
    torch.manualSeed(1);
    loader.setEpoch(0);
    assertThat(sums(loader)).isEqualTo(concat(first, rest)).doesNotContainSequence(second);
    torch.manualSeed(2);
    loader.loadStateDict(place);
    assertThat(sums(loader)).isNotEqualTo(rest);
  }

  private void assertBadFilesFailTheirOwnBatch(ImageFolder folder) throws IOException {
    Path cut = folder.samples().get(1).path();
    Path gone = folder.samples().get(3).path();
    byte[] whole = Files.readAllBytes(cut);
    Files.write(cut, Arrays.copyOf(whole, whole.length - 30));
    Path moved = Files.move(gone, root.resolve("moved"));
    Iterator<List<Tensor>> pass = folder.loader(o -> o.numWorkers(1)).iterator();
    assertThat(sums(List.of(pass.next()))).hasSize(1);
    assertFails(FILE, pass::next, cut.toString());
    assertThat(sums(List.of(pass.next()))).hasSize(1);
    assertFails(FILE, pass::next, gone.toString());
    assertThat(pass.next().get(1).toLongArray()).containsExactly(1);
    Files.move(moved, gone);
  }

  private static List<Long> sums(Iterable<List<Tensor>> batches) {
    List<Long> sums = new ArrayList<>();
    for (List<Tensor> batch : batches) {
      Arrays.stream(batch.get(0).flatten(1).sum(1).toLongArray()).forEach(sums::add);
    }
    return sums;
  }

  private static List<Long> concat(List<Long> first, List<Long> rest) {
    List<Long> all = new ArrayList<>(first);
    all.addAll(rest);
    return all;
  }

  @Test
  @Tag("long")
  void batchesEqualTorchvisionsOwnAndTheDecodersEndWithTheWorker() throws Exception {
    Path photos = root.resolve("photos");
    Oracle python =
        new Oracle(
            """
            import pathlib, torchvision
            from torchvision.transforms import v2
            root = pathlib.Path(r"%s")
            for index in range(12):
                (root / "abc"[index %% 3]).mkdir(parents=True, exist_ok=True)
                image = v2.functional.to_pil_image(torch.rand(3, 20 + index, 30))
                image.save(root / "abc"[index %% 3] / f"{index}.jpg")
            data = torchvision.datasets.ImageFolder(root, v2.Compose([v2.ToImage(), v2.Resize([8, 8])]))
            torch.manual_seed(0)
            images, labels = next(iter(torch.utils.data.DataLoader(data, 12, shuffle=True)))
            show("images", images)
            show("labels", labels)
            """
                .formatted(photos));
    ImageFolder folder = ImageFolder.read(torch, photos);
    DataLoader<List<Tensor>> loader =
        folder.loader(
            transform("Resize", Args.of(List.of(8, 8))),
            o -> o.batchSize(12).shuffle(true).numWorkers(2));
    List<Tensor> batch = loader.iterator().next();
    python.assertSame("images", batch.get(0));
    python.assertSame("labels", batch.get(1));
    var unsized = folder.loader(o -> o.batchSize(2).numWorkers(2));
    assertFails(INVALID_ARGUMENT, () -> sums(unsized), "0.jpg gives [3, 20, 30]", "resize");

    List<ProcessHandle> decoders =
        ProcessHandle.of(torch.stats().workerPid()).orElseThrow().children().toList();
    assertThat(decoders).hasSize(2);
    torch.close();
    for (ProcessHandle decoder : decoders) {
      assertThat(decoder.onExit()).succeedsWithin(Duration.ofSeconds(5));
    }
  }

  @Test
  void labelsAgreeBetweenFoldersAndSplits() throws IOException {
    ImageFolder folder = ImageFolder.read(torch, root, List.of("ant", "cat", "dog 狗"));
    ImageFolder.Split split = folder.split(0.3, 0);
    assertThat(split.heldOut().samples())
        .hasSize(3)
        .doesNotContainAnyElementsOf(split.training().samples());
    assertThat(split.training().size()).isEqualTo(7);
    assertThat(folder.samples().get(0).label()).isEqualTo(1);
    assertFails(INVALID_ARGUMENT, () -> ImageFolder.read(torch, root, List.of("cat")), "dog 狗");
    assertFails(FILE, () -> ImageFolder.read(torch, root.resolve("cat")), "has no folders");
    assertFails(FILE, () -> ImageFolder.read(torch, root.resolve("absent")), "absent");
    Files.createDirectory(root.resolve("empty"));
    assertFails(FILE, () -> ImageFolder.read(torch, root), "'empty' that holds no file");
    Files.createSymbolicLink(root.resolve("bird"), root.resolve("unmounted"));
    assertFails(FILE, () -> ImageFolder.read(torch, root), "bird is a link that leads nowhere");
  }
}
