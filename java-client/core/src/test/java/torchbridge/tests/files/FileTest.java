package torchbridge.tests.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.IncompatibleKeys;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.exporting.Safetensors;
import io.torchbridge.exporting.ScriptModule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Net;
import torchbridge.tests.support.SessionTest;

class FileTest extends SessionTest {
  @TempDir private Path folder;

  @Test
  void aNestedCheckpointComesBack() {
    Net net = new Net(torch);
    Tensor large = torch.randn(700_000);
    Path path = folder.resolve("check point é.pt");
    torch.save(Map.of("model", net.stateDict(), "epoch", 3, "large", List.of(large)), path);

    Value checkpoint = torch.load(path);
    Net fresh = new Net(torch);
    fresh.loadStateDict(checkpoint.get("model"));

    assertThat(Snapshot.of(fresh.stateDict())).isEqualTo(Snapshot.of(net.stateDict()));
    assertThat(checkpoint.get("epoch").asLong()).isEqualTo(3);
    assertThat(checkpoint.get("large").get(0).tensor().eq(large).all().itemLong()).isEqualTo(1);
  }

  @Test
  void aStateThatDoesNotFitChangesNoWeight() {
    Net net = new Net(torch);
    Snapshot before = Snapshot.of(net.stateDict());
    Map<String, Tensor> state = new Net(torch).stateDict();
    state.put("extra", state.remove("out.weight"));
    state.put("out.bias", torch.zeros(3));

    assertFails(
        ErrorCode.INVALID_ARGUMENT,
        () -> net.loadStateDict(state),
        "unexpected key 'extra'",
        "missing key 'out.weight'",
        "'out.bias' is a float32 tensor of shape [3], not a tensor of shape [10]");
    assertThat(Snapshot.of(net.stateDict())).isEqualTo(before);
  }

  @Test
  void aLoadThatIsNotStrictReportsTheKeysThatItPassedOver() {
    Net net = new Net(torch);
    float[] before = net.stateDict().get("out.weight").toFloatArray();
    Map<String, Tensor> state = new Net(torch).stateDict();
    state.put("extra", state.remove("out.weight"));

    assertThat(net.loadStateDict(state, false))
        .isEqualTo(new IncompatibleKeys(List.of("out.weight"), List.of("extra")));
    assertThat(net.stateDict().get("out.weight").toFloatArray()).isEqualTo(before);
    assertThat(net.stateDict().get("out.bias").equal(state.get("out.bias"))).isTrue();
  }

  @Test
  void aTensorThatCannotBeCopiedChangesNoWeightEvenIfTheLoadIsNotStrict() {
    Net net = new Net(torch);
    Snapshot before = Snapshot.of(net.stateDict());
    Map<String, Tensor> state = new Net(torch).stateDict();
    Map.of(
            "shape [3]", torch.zeros(3),
            "meta", torch.zeros(10).to(Device.of("meta")),
            "sparse", torch.zeros(10).toSparse())
        .forEach(
            (cause, bias) -> {
              state.put("out.bias", bias);
              assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.loadStateDict(state, false), cause);
            });
    Value checkpoint = Value.of(Map.of("model", net.stateDict()));
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.loadStateDict(checkpoint), "entry 'model'");
    assertThat(Snapshot.of(net.stateDict())).isEqualTo(before);
  }

  @Test
  void safetensorsKeepTiedStridedAndEmptyTensorsAndTheirMetadata() throws IOException {
    Tensor large = torch.randn(600, 600);
    Map<String, Tensor> state =
        Map.of(
            "a", large,
            "tied", large,
            "é \"turned\"", large.mT().toBfloat16(),
            "none", torch.zeros(0),
            "count", torch.tensor(3));
    Path path = folder.resolve("net.safetensors");
    torch.safetensors().save(state, path, Map.of("note", "two\nlines"));

    Safetensors.Contents loaded = torch.safetensors().loadWithMetadata(path);
    assertThat(Snapshot.of(loaded.tensors())).isEqualTo(Snapshot.of(state));
    assertThat(loaded.metadata()).isEqualTo(Map.of("note", "two\nlines", "format", "pt"));
    assertFails(ErrorCode.FILE, () -> torch.load(path), "torch.safetensors().load");
    assertFails(ErrorCode.INVALID_ARGUMENT, () -> torch.save(state, path), "safetensors().save");
    for (int length : new int[] {20, 5000}) {
      Path cut = folder.resolve("cut");
      Files.write(cut, Arrays.copyOf(Files.readAllBytes(path), length));
      assertFails(ErrorCode.FILE, () -> torch.safetensors().load(cut), "cut is cut off");
    }
  }

  @Test
  void aChangedByteAndAFileOfAnotherProgramAreNamed() throws IOException {
    Path path = folder.resolve("net.pt");
    torch.save(torch.ones(10_000), path);
    byte[] bytes = Files.readAllBytes(path);
    bytes[20_000] ^= 1;
    Files.write(path, bytes);
    assertFails(ErrorCode.FILE, () -> torch.load(path), "net.pt is damaged", "checksum");

    Files.writeString(path, "version https://git-lfs.github.com/spec/v1\noid sha256:00\n");
    assertFails(ErrorCode.FILE, () -> torch.safetensors().load(path), "net.pt is a Git LFS");

    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path))) {
      zip.putNextEntry(new ZipEntry("notes.txt"));
    }
    assertFails(ErrorCode.FILE, () -> torch.jit().load(path), "net.pt is a zip archive");
  }

  @Test
  void aFileFromAGpuLoadsOntoTheCpuAndOneFromAnOldPyTorchIsNamed() {
    Path old = folder.resolve("old.pt");
    Path gpu = folder.resolve("gpu.pt");
    torch.call("lifecycle_models.save_in_the_old_format", Args.of(old.toString()));
    torch.call("lifecycle_models.saved_from_a_gpu", Args.of(gpu.toString()));
    torch.sync();

    assertFails(ErrorCode.FILE, () -> torch.load(old), "old.pt", "before PyTorch 1.6");
    assertThat(torch.load(gpu, Device.CPU).tensor().toFloatArray()).containsExactly(1, 1, 1);
    if (!torch.cuda().isAvailable()) {
      assertFails(ErrorCode.FILE, () -> torch.load(gpu), "gpu.pt", "Device.CPU");
    }
  }

  @Test
  void aTraceRunsAtOtherBatchSizesAndKeepsItsConstants() {
    Net net = new Net(torch);
    Module shifted =
        new Module(torch) {
          @Override
          protected Tensor compute(Tensor x) {
            return net.forward(x).add(torch.tensor(new float[] {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
          }
        };
    shifted.register("net", net);
    Path path = folder.resolve("net.torchscript");
    torch.jit().trace(shifted, torch.randn(2, 64)).save(path);

    ScriptModule loaded = torch.jit().load(path);
    Tensor x = torch.randn(5, 64);
    assertThat(loaded.forward(x).toFloatArray()).isEqualTo(shifted.forward(x).toFloatArray());
    assertThat(loaded.namedParameters().keySet()).isEqualTo(shifted.namedParameters().keySet());
    assertFails(ErrorCode.FILE, () -> torch.load(path), "net.torchscript", "jit().load");
  }

  @Test
  void aFileThatCannotBeLoadedIsNamedWithTheReason() throws IOException {
    Path good = folder.resolve("good.pt");
    torch.save(torch.ones(100), good);
    Path cut = Files.write(folder.resolve("cut.pt"), Arrays.copyOf(Files.readAllBytes(good), 500));
    Path text = Files.writeString(folder.resolve("text.pt"), "hello, world");
    Path empty = Files.createFile(folder.resolve("empty.pt"));
    Path code = folder.resolve("code.pt");
    torch.save(torch.call("fractions.Fraction", Args.of(1, 3)), code);

    assertFails(ErrorCode.FILE, () -> torch.load(folder.resolve("no.pt")), "no.pt", "no such file");
    assertFails(ErrorCode.FILE, () -> torch.load(folder), "not a regular file");
    assertFails(ErrorCode.FILE, () -> torch.load(cut), "cut.pt is cut off");
    assertFails(ErrorCode.FILE, () -> torch.load(text), "text.pt");
    assertFails(ErrorCode.FILE, () -> torch.load(empty), "empty.pt is empty");
    assertFails(ErrorCode.FILE, () -> torch.load(code), "code.pt holds a fractions.Fraction");
    assertFails(ErrorCode.FILE, () -> torch.jit().load(good), "good.pt", "torch.load");
    assertThat(torch.load(good).tensor().sum().item()).isEqualTo(100);
  }

  @Test
  void aFailedSaveLeavesTheEarlierFileWhole() throws IOException {
    Path path = folder.resolve("net.pt");
    torch.save(torch.ones(1), path);
    byte[] earlier = Files.readAllBytes(path);

    assertFails(ErrorCode.UNSUPPORTED, () -> torch.save(new Net(torch), path), "state dict");
    assertFails(ErrorCode.FILE, () -> torch.save(1, folder.resolve("a/b.pt")), "no folder");
    assertFails(ErrorCode.FILE, () -> torch.save(1, folder), "not a regular file");

    assertThat(path).hasBinaryContent(earlier);
    assertThat(folder.toFile().list()).containsExactly("net.pt");
  }

  @Test
  void aSaveGoesThroughALinkAndKeepsPermissions() throws IOException {
    Path real = Files.createFile(folder.resolve("real.pt"));
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    torch.save(5, Files.createSymbolicLink(folder.resolve("latest.pt"), real));

    torch.save(6, Files.createSymbolicLink(folder.resolve("next.pt"), Path.of("new.pt")));

    assertThat(torch.load(folder.resolve("new.pt")).asLong()).isEqualTo(6);
    assertThat(torch.load(real).asLong()).isEqualTo(5);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
  }

  @Test
  void aSaveIntoAZipFileReplacesItsEntryOrLeavesItWhole() throws IOException {
    Path archive = folder.resolve("models.zip");
    Tensor large = torch.randn(700_000);
    try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", "true"))) {
      torch.save(1, zip.getPath("net.pt"));
    }
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      torch.save(large, zip.getPath("net.pt"));
      assertFails(ErrorCode.UNSUPPORTED, () -> torch.save(new Net(torch), zip.getPath("net.pt")));
      assertFails(ErrorCode.FILE, () -> torch.save(1, zip.getPath("a/b.pt")), "no folder");
    }
    try (FileSystem zip = FileSystems.newFileSystem(archive);
        Stream<Path> entries = Files.list(zip.getPath("/"))) {
      assertThat(entries.map(Path::toString)).containsExactly("/net.pt");
      assertThat(torch.load(zip.getPath("net.pt")).tensor().equal(large)).isTrue();
    }
  }

  @Test
  void aPythonSaverThatHasReturnedHasWritten() {
    Module model = torch.call("loading_models.Pretrained", Args.of()).module();
    Path config = folder.resolve("model/config.json");
    model.call("save_pretrained", Args.of(config.getParent().toString()));
    assertThat(config).hasContent("written");
    torch.call("loading_models.save_slowly", Args.of(folder.resolve("other").toString()));
    assertThat(folder.resolve("other")).hasContent("written");

    Args onAFile = Args.of().kw("save_directory", config.toString());
    assertFails(
        ErrorCode.FILE, () -> Value.of(model).call("save_pretrained", onAFile), "is a file");
    long trips = torch.stats().roundTrips();
    torch.call("torch.ones", Args.of(1));
    assertThat(torch.stats().roundTrips()).as("any other call is only queued").isEqualTo(trips);
  }

  @Test
  void aSoundFileLoadsOrIsCalledWhatItIs() throws IOException {
    torch.call("loading_models.save_sound_files", Args.of(folder.toString()));
    for (String name : List.of("protocol3", "unsummed")) {
      assertThat(torch.load(folder.resolve(name)).get("a").tensor().sum().item()).isEqualTo(2);
    }
    Files.writeString(folder.resolve("text"), "hello");
    Map.of(
            "protocol1", "pickle protocol 1",
            "protocol4", "pickle protocol 4",
            "protocol5", "pickle protocol 5",
            "huge", "more than PyTorch can load safely: Unsupported operand",
            "pickle", "a plain pickle",
            "config", "is JSON",
            "tar", "a tar archive",
            "text", "begins with b'hello'")
        .forEach(
            (name, cause) ->
                assertThat(
                        assertFails(ErrorCode.FILE, () -> torch.load(folder.resolve(name)), cause))
                    .hasMessageNotContaining("damaged"));

    Path padded = folder.resolve("padded");
    torch.safetensors().save(Map.of("a", torch.ones(2)), padded);
    Files.write(padded, new byte[3], StandardOpenOption.APPEND);
    assertFails(ErrorCode.FILE, () -> torch.safetensors().load(padded), "3 bytes after");
  }

  @Test
  void aShardedModelLoadsFromItsIndexOrItsFolder() throws IOException {
    Map<String, Tensor> first = Map.of("a", torch.randn(2), "c", torch.randn(3));
    Map<String, Tensor> second = Map.of("b", torch.randn(4));
    Map<String, Tensor> whole = new HashMap<>(first);
    whole.putAll(second);
    assertFails(
        ErrorCode.FILE, () -> torch.safetensors().load(folder), "with no model.safetensors");
    torch.safetensors().save(first, folder.resolve("1.safetensors"), Map.of("note", "x"));
    torch.safetensors().save(second, folder.resolve("2.safetensors"));
    torch.save(first, folder.resolve("1.bin"));
    torch.save(second, folder.resolve("2.bin"));
    String text = "{\"weight_map\": {\"c\": \"1.%1$s\", \"b\": \"%2$s.%1$s\", \"a\": \"1.%1$s\"}}";
    Path index = folder.resolve("model.safetensors.index.json");
    Files.writeString(index, text.formatted("safetensors", 2));
    Path bins = Files.writeString(folder.resolve("model.bin.index.json"), text.formatted("bin", 2));

    holdNewHandles();
    long before = settledHandles();
    Safetensors.Contents loaded = torch.safetensors().loadWithMetadata(index);
    Value unpickled = torch.load(bins);
    assertThat(liveHandles()).isEqualTo(before + 4);
    assertThat(loaded.tensors().keySet()).containsExactly("a", "b", "c");
    assertThat(loaded.metadata()).containsEntry("note", "x");
    assertThat(Snapshot.of(loaded.tensors()))
        .isEqualTo(Snapshot.of(whole))
        .isEqualTo(Snapshot.of(torch.safetensors().load(folder)));
    whole.forEach((key, tensor) -> assertThat(unpickled.get(key).tensor().equal(tensor)).isTrue());
    assertThat(torch.load(index).get("b").tensor().equal(whole.get("b"))).isTrue();
    assertThat(torch.load(index, Device.of("meta")).get("b").tensor().device().kind())
        .isEqualTo("meta");

    Map<String, String> faults =
        Map.of(
            text.formatted("safetensors", 3),
            "names the shard 3.safetensors",
            text.formatted("safetensors", 1),
            "puts 'b' in 1.safetensors",
            text.formatted("safetensors", "../2"),
            "outside its folder",
            "{}",
            "no weight_map",
            "{\"weight_map",
            "JSONDecodeError");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      Files.writeString(index, fault.getKey());
      assertFails(ErrorCode.FILE, () -> torch.safetensors().load(index), fault.getValue());
    }
  }

  @Test
  void aSnapshotSurvivesSerialization() throws Exception {
    Map<String, Tensor> state =
        Map.of("half", torch.randn(900, 900).toBfloat16(), "count", torch.tensor(3));
    Snapshot snapshot = Snapshot.of(state);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(snapshot);
    }
    Snapshot copy =
        (Snapshot)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();

    assertThat(copy).isEqualTo(snapshot).hasSameHashCodeAs(snapshot);
    Map<String, Tensor> restored = copy.toStateDict(torch);
    assertThat(restored.get("half").eq(state.get("half")).all().itemLong()).isEqualTo(1);
    assertThat(restored.get("count").shape()).isEmpty();
  }
}
