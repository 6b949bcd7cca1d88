package torchbridge.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.ErrorCode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.Sequential;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.SessionTest;

/** A state loads as PyTorch's own load_state_dict would load it, or changes nothing. */
@Tag("no-lane")
class StateLoadingTest extends SessionTest {
  @TempDir private Path folder;

  private Value python(String name, Object first, Object... rest) {
    return torch.call("loading_models." + name, Args.of(first, rest));
  }

  private Module versioned() {
    return new Sequential(torch, torch.call("loading_models.Versioned", Args.of()).module());
  }

  private static Snapshot deserialize(byte[] bytes) throws Exception {
    return (Snapshot) new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  @Test
  void versionsSurviveEveryWayThatAStateTravels() throws Exception {
    Module source = versioned();
    Map<String, Tensor> state = source.stateDict();
    Snapshot expected = Snapshot.of(state);
    Path file = folder.resolve("state.pt");
    Path fromSnapshot = folder.resolve("snapshot.pt");
    torch.save(Map.of("model", state), file);
    torch.save(expected, fromSnapshot);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(expected);
    }
    Snapshot stored = deserialize(bytes.toByteArray());
    Map<String, Tensor> edited = source.stateDict();
    edited.replaceAll((key, tensor) -> tensor.mul(1));

    List<Consumer<Module>> ways =
        List.of(
            net -> net.loadStateDict(state),
            net -> net.loadStateDict(edited),
            net -> net.loadStateDict(stored),
            net -> net.loadStateDict(torch.load(file).get("model")),
            net -> net.loadStateDict(Value.of(torch.load(fromSnapshot).asMap())),
            net -> net.loadStateDict(Value.of(List.of(state)).get(0)),
            net -> net.call("load_state_dict", Args.of(state)));
    for (int way = 0; way < ways.size(); way++) {
      Module net = versioned();
      ways.get(way).accept(net);
      assertThat(Snapshot.of(net.stateDict())).as("way %d", way).isEqualTo(expected);
    }
    assertThat(
            Python.run(
                "import sys, torch; print(dict(torch.load(sys.argv[1])['model']._metadata))", file))
        .isEqualTo("{'': {'version': 1}, '0': {'version': 2}}");

    Module unversioned = versioned();
    unversioned.loadStateDict(new LinkedHashMap<>(state));
    assertThat(unversioned.stateDict().get("0.weight").equal(state.get("0.weight").mul(2)))
        .as("a copy has no versions, as Python's dict(state) has none")
        .isTrue();
  }

  @Test
  void aSnapshotOfTheFirstFormatOpens() throws Exception {
    String stored =
        "rO0ABXNyABdpby50b3JjaGJyaWRnZS5TbmFwc2hvdAAAAAAAAAABAwAAeHB3MAAAAAEAAAABAAF3AAdGTE9BVDMy"
            + "AAAAAQAAAAAAAAACAAAAAAAAAAgAAIA/AAAAQHg=";
    assertThat(deserialize(Base64.getDecoder().decode(stored)))
        .isEqualTo(Snapshot.of(Map.of("w", torch.tensor(new float[] {1, 2}))));
  }

  @Test
  void whatLoadHooksAcceptLoadsAsInPyTorch() {
    Map<String, Value> state = python("assorted", 1, true).call("state_dict", Args.of()).asMap();
    state.put("normed.weight_g", state.remove("normed.parametrizations.weight.original0"));
    state.put("normed.weight_v", state.remove("normed.parametrizations.weight.original1"));
    state.put("last.kernel", state.remove("last.weight"));
    Module net = python("assorted", 2, false).module();
    net.loadStateDict(Value.of(state));

    String expected =
        Python.run("from loading_models import *; print(describe(assorted(1, True)))");
    assertThat(python("describe", net).asString()).isEqualTo(expected);

    Module scalar = new Sequential(torch);
    Tensor scale = scalar.registerParameter("scale", torch.tensor(0f));
    scalar.loadStateDict(Map.of("scale", torch.ones(1)));
    assertThat(scale.item()).isEqualTo(1);
  }

  @Test
  void aLoadThatFailsAnywhereChangesNothing() {
    Value fitting = python("assorted", 1, true).call("state_dict", Args.of());
    Module net = python("assorted", 2, false).module();
    String values = python("describe", net).asString();
    String identities = python("identities", net).asString();
    Map<String, Value> extra = fitting.asMap();
    extra.put("stray", Value.of(1));
    Map<String, Value> misshapen = fitting.asMap();
    misshapen.put("last.bias", Value.of(torch.ones(5)));
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    Value last = net.attr("last");

    List<Runnable> failures =
        List.of(
            () -> assertFails(invalid, () -> net.loadStateDict(Value.of(extra)), "stray"),
            () ->
                assertFails(
                    invalid, () -> net.loadStateDict(Value.of(misshapen), false), "last.bias"),
            () -> {
              last.setAttr("refuses", true);
              assertFails(
                  ErrorCode.PYTHON, () -> net.loadStateDict(fitting, false), "after the copy");
              last.setAttr("refuses", false);
            });
    for (Runnable failure : failures) {
      failure.run();
      assertThat(python("describe", net).asString()).isEqualTo(values);
      assertThat(python("identities", net).asString()).isEqualTo(identities);
    }
    net.loadStateDict(fitting);
    assertThat(python("describe", net).asString()).isNotEqualTo(values);
  }

  @Test
  void aCopyThatFailsInAModuleWithoutHooksChangesNothing() {
    Linear net = new Linear(torch, 2, 2);
    Snapshot before = Snapshot.of(net.stateDict());
    Value bits =
        torch.call(
            "torch.empty",
            Args.of(2).kw("dtype", torch.call("loading_models.opaque_dtype", Args.of())));
    Map<String, Tensor> state = Map.of("weight", torch.ones(2, 2), "bias", bits.tensor());

    assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.loadStateDict(state, false), "While copying");
    assertThat(Snapshot.of(net.stateDict())).isEqualTo(before);
  }

  @Test
  void keysThatDifferByAPrefixGetAHint() {
    Module plain = new Sequential(torch, new Sequential(torch, new Linear(torch, 2, 2)));
    Map<String, UnaryOperator<String>> renamings =
        Map.of(
            "the prefix 'module.', as DistributedDataParallel adds", key -> "module." + key,
            "the prefix '_orig_mod.', as torch.compile adds", key -> "_orig_mod." + key,
            "the prefix 'base.model.': remove", key -> "base.model." + key,
            "lack the prefix '0.'", key -> key.substring(2),
            "the prefix 'net.' where the module's have '0.'", key -> "net." + key.substring(2));
    for (Module net : List.of(plain, versioned())) {
      renamings.forEach(
          (hint, rename) -> {
            Map<String, Tensor> state = new LinkedHashMap<>();
            net.stateDict().forEach((key, tensor) -> state.put(rename.apply(key), tensor));
            assertFails(ErrorCode.INVALID_ARGUMENT, () -> net.loadStateDict(state), hint);
          });
    }
    Map<String, Tensor> unrelated = Map.of("model.gamma", torch.ones(2));
    assertThat(assertFails(ErrorCode.INVALID_ARGUMENT, () -> plain.loadStateDict(unrelated)))
        .hasMessageNotContaining("prefix");
  }
}
