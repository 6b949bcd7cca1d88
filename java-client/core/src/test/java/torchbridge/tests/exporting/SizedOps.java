package torchbridge.tests.exporting;

import static io.torchbridge.Index.ALL;
import static io.torchbridge.Index.slice;
import static io.torchbridge.Index.sliceFrom;
import static io.torchbridge.junit.TorchAssertions.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Module;
import io.torchbridge.SymInt;
import io.torchbridge.SymShape;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.Value;
import io.torchbridge.nn.Functional;
import java.util.LinkedHashMap;
import java.util.Map;

/** Each way to use a size without reading it, on a matrix. */
final class SizedOps {
  private SizedOps() {}

  static Map<String, Tensor> all(Tensor x) {
    Torch torch = x.torch();
    SymInt rows = x.symSize(0);
    SymInt columns = x.symSize(1);
    SymShape turned = SymShape.of(columns, rows);
    Map<String, Tensor> results = new LinkedHashMap<>();
    results.put("reshape", torch.reshape(x, turned));
    results.put("view", x.view(SymShape.of(x.symNumel(), 1)));
    results.put("unflatten", x.flatten().unflatten(0, turned));
    results.put("expand", x.sum().expand(turned).add(x.sum().broadcastTo(turned)));
    results.put("repeat", x.repeat(SymShape.of(1, rows)));
    results.put("zeros", torch.zeros(turned).add(torch.ones(turned, o -> o.dtype(DType.INT64))));
    results.put("full", torch.full(turned, 2.0).add(x.newFull(turned, 3.0)));
    results.put("new", x.newZeros(turned).add(x.newOnes(turned)));
    results.put("random", torch.rand(turned).add(torch.randn(turned)).mul(0).abs());
    results.put("empty", torch.empty(turned).zero_().add(x.newEmpty(turned).zero_()));
    results.put("arange", torch.arange(rows, rows.add(columns)).add(torch.arange(columns)));
    results.put("eye", torch.eye(rows, columns));
    results.put("narrow", x.narrow(1, 1, columns.sub(1)));
    results.put("select", x.select(0, rows.sub(1)).add(x.get(rows.floorDiv(2))));
    results.put("slices", x.get(slice(1, rows), sliceFrom(columns.sub(2))));
    results.put("column", x.get(ALL, columns.sub(1)));
    results.put("arithmetic", x.add(rows).mul(columns).sub(rows.floorMod(3)).div(rows));
    results.put("comparison", x.mul(9).lt(rows).logicalXor(x.mul(9).ge(columns)));
    results.put("triangle", x.triu(rows.sub(3)).add(x.tril(rows.sub(5))));
    results.put("topk", x.topk(columns.sub(1)).values());
    results.put("pad", Functional.pad(x, SymShape.of(0, rows)));
    results.put("resize", Functional.interpolate(x.unsqueeze(0), SymShape.of(columns.mul(2))));
    results.put("by name", torch.call("torch.roll", Args.of(x, SymShape.of(rows), 1)).tensor());
    return results;
  }

  static void assertAlike(Module captured, Module original, Tensor x) {
    Map<String, Value> actual = captured.forward(Args.of(x)).asMap();
    Map<String, Value> expected = original.forward(Args.of(x)).asMap();
    assertThat(actual.keySet()).isEqualTo(expected.keySet());
    expected.forEach(
        (name, value) ->
            assertThatCode(() -> assertClose(actual.get(name).tensor(), value.tensor()))
                .as(name)
                .doesNotThrowAnyException());
  }
}
