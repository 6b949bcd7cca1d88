package torchbridge.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Tensor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * The tensors that one plain PyTorch script computes, by name. The script has {@code torch} and
 * {@code nn}, and names each with {@code show(name, tensor)}, which also takes a dict of them.
 */
public final class Oracle {
  private static final String PRELUDE =
      """
      import torch
      from torch import nn

      def show(name, value):
          if isinstance(value, dict):
              for key, item in value.items():
                  show(f"{name}/{key}", item)
              value = len(value)
          t = torch.as_tensor(value).detach()
          flat = torch.empty(t.numel(), dtype=t.dtype).copy_(t.to_dense().flatten())
          bits = flat.view(torch.uint8).numpy().tobytes().hex()
          print(name, f"{t.dtype}{list(t.shape)} {bits}", sep="\\t", end="\\t\\n")

      """;

  private final Map<String, String> tensors = new HashMap<>();

  public Oracle(String script) {
    for (String line : Python.run(PRELUDE + script).lines().toList()) {
      String[] fields = line.split("\t", -1);
      assertThat(tensors.put(fields[0], fields[1].strip())).as("an earlier %s", fields[0]).isNull();
    }
  }

  /** Asserts the same dtype, shape and bits. */
  public void assertSame(String name, Tensor actual) {
    assertThat(describe(actual)).as("%s, which is %s", name, actual).isEqualTo(shown(name));
  }

  /** Asserts the same keys too. */
  public void assertSame(String name, Map<String, Tensor> actual) {
    Map<String, String> described = new TreeMap<>();
    actual.forEach((key, tensor) -> described.put(key, describe(tensor)));
    assertThat(described).as(name).isEqualTo(state(name));
  }

  /** The dtype, shape and bits of each tensor of a dict, which the script must have shown. */
  public Map<String, String> state(String name) {
    String unused = shown(name);
    Map<String, String> state = new TreeMap<>();
    tensors.forEach(
        (key, tensor) -> {
          if (key.startsWith(name + "/")) {
            state.put(key.substring(name.length() + 1), tensor);
          }
        });
    return state;
  }

  private String shown(String name) {
    assertThat(tensors.get(name)).as("what the script showed as '%s'", name).isNotNull();
    return tensors.get(name);
  }

  private static String describe(Tensor tensor) {
    ByteBuffer bits = ByteBuffer.allocate((int) tensor.numel() * tensor.dtype().itemsize());
    tensor.copyTo(bits.order(ByteOrder.LITTLE_ENDIAN));
    return "torch.%s%s %s"
        .formatted(
            tensor.dtype().name().toLowerCase(Locale.ROOT),
            Arrays.toString(tensor.shape()),
            HexFormat.of().formatHex(bits.array()))
        .strip();
  }
}
