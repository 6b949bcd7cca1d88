package torchbridge.tests;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import torchbridge.tests.support.SharedService;

class ValuePropertiesTest {
  private record Tuple(List<Object> items) {}

  private Torch torch;
  private List<DType> dtypes;

  @BeforeProperty
  void openSession() {
    torch = SharedService.connect();
    // Older releases of PyTorch lack a few.
    try (Scope scope = torch.scope()) {
      Value names =
          torch.call("importlib.import_module", Args.of("torch")).call("__dir__", Args.of());
      dtypes =
          Arrays.stream(DType.values())
              .filter(
                  dtype ->
                      names
                          .call("__contains__", Args.of(dtype.name().toLowerCase(Locale.ROOT)))
                          .asBoolean())
              .toList();
    }
    assertThat(dtypes).hasSizeGreaterThan(25);
  }

  @AfterProperty
  void closeSession() {
    try (Torch closing = torch) {
      assertThat(closing.stats().liveHandles()).isZero();
    }
  }

  @Provide
  Arbitrary<Object> values() {
    return nested(3);
  }

  private Arbitrary<Object> nested(int depth) {
    Arbitrary<String> text =
        Arbitraries.integers()
            .between(0, Character.MAX_CODE_POINT)
            .filter(point -> Character.getType(point) != Character.SURROGATE)
            .map(Character::toString)
            .list()
            .ofMaxSize(6)
            .map(points -> String.join("", points));
    Arbitrary<Object> scalars =
        Arbitraries.oneOf(
            Arbitraries.longs(),
            Arbitraries.longs().map(Double::longBitsToDouble),
            Arbitraries.of(-0.0, Double.NEGATIVE_INFINITY, true, false, "😀\0"),
            Arbitraries.of(dtypes),
            Arbitraries.just(null),
            text);
    if (depth == 0) {
      return scalars;
    }
    Arbitrary<Object> items = nested(depth - 1);
    return Arbitraries.oneOf(
        scalars,
        items.list().ofMaxSize(4),
        items.list().ofMaxSize(4).map(Tuple::new),
        Arbitraries.maps(text, items).ofMaxSize(4));
  }

  @Property(tries = 150, seed = "1")
  void anyValueComesBackAsItWent(@ForAll("values") Object sent) {
    try (Scope scope = torch.scope()) {
      assertSame(torch.call("copy.deepcopy", Args.of(toArgument(sent))), sent);
    }
  }

  private static Object toArgument(Object data) {
    if (data instanceof Tuple tuple) {
      return Args.tuple(tuple.items().stream().map(ValuePropertiesTest::toArgument).toArray());
    } else if (data instanceof List<?> list) {
      return list.stream().map(ValuePropertiesTest::toArgument).toList();
    } else if (data instanceof Map<?, ?> map) {
      Map<Object, Object> converted = new LinkedHashMap<>();
      map.forEach((key, item) -> converted.put(key, toArgument(item)));
      return converted;
    }
    return data;
  }

  private void assertSame(Value back, Object sent) {
    String type = torch.call("builtins.type", Args.of(back)).attr("__name__").asString();
    List<?> items =
        sent instanceof Tuple tuple ? tuple.items() : sent instanceof List<?> list ? list : null;
    if (items != null) {
      assertThat(type).isEqualTo(sent instanceof Tuple ? "tuple" : "list");
      List<Value> parts = back.asList();
      assertThat(parts).hasSameSizeAs(items);
      for (int i = 0; i < parts.size(); i++) {
        assertSame(parts.get(i), items.get(i));
      }
    } else if (sent instanceof Map<?, ?> map) {
      Map<String, Value> entries = back.asMap();
      assertThat(List.<Object>copyOf(entries.keySet())).isEqualTo(List.copyOf(map.keySet()));
      entries.forEach((key, item) -> assertSame(item, map.get(key)));
    } else {
      Object scalar =
          switch (type) {
            case "int" -> back.asLong();
            case "float" -> back.asDouble();
            case "bool" -> back.asBoolean();
            case "str" -> back.asString();
            case "dtype" -> back.asDType();
            default -> back.isNull() ? null : type;
          };
      assertThat(scalar).isEqualTo(sent);
    }
  }

  @Provide
  Arbitrary<long[]> shapes() {
    // Around the sizes where the bytes change their way: inline, shared memory, chunks.
    Arbitrary<Long> large = Arbitraries.of(255L, 256L, 4095L, 4097L, 65_537L, (1L << 20) + 1);
    return Arbitraries.oneOf(
        Arbitraries.longs().between(0, 5).array(long[].class).ofMaxSize(4),
        large.map(size -> new long[] {size}));
  }

  @Provide
  Arbitrary<DType> plainDTypes() {
    return Arbitraries.of(dtypes).filter(dtype -> !dtype.name().startsWith("Q"));
  }

  @Property(tries = 60, seed = "2")
  void anyTensorKeepsItsBits(
      @ForAll("plainDTypes") DType dtype, @ForAll("shapes") long[] shape, @ForAll long seed) {
    byte[] bits = new byte[(int) Arrays.stream(shape).reduce(dtype.itemsize(), (a, b) -> a * b)];
    new Random(seed).nextBytes(bits);
    for (int i = 0; dtype == DType.BOOL && i < bits.length; i++) {
      bits[i] &= 1;
    }
    try (Tensor tensor = torch.readTensor(new ByteArrayInputStream(bits), dtype, shape)) {
      ByteArrayOutputStream back = new ByteArrayOutputStream();
      tensor.writeTo(back);
      assertThat(Arrays.mismatch(back.toByteArray(), bits)).isEqualTo(-1);
      assertThat(tensor.shape()).isEqualTo(shape);
      assertThat(tensor.dtype()).isEqualTo(dtype);
    }
  }
}
