package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.distributed.BuiltinCommHook;
import io.torchbridge.distributed.CommHook;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.junit.MayLeak;
import io.torchbridge.optim.Optimizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** What a Java hook sees and may return, and DDP's refusals, in a world of one. */
class CommHookTest extends SessionTest {
  private DistributedDataParallel wrap(Consumer<DistributedDataParallel.Options> options) {
    Model net = new Model(torch, 0, 0, false);
    return DistributedDataParallel.wrap(net, torch.distributed().init(), options);
  }

  @Test
  void theBucketsCoverEveryParameterAndTheirGradientsAreViews() {
    DistributedDataParallel model = wrap(o -> o.bucketCapMb(0.001));
    Thread caller = Thread.currentThread();
    List<String> seen = new ArrayList<>();
    List<Long> sizes = new ArrayList<>();
    model.registerCommHook(
        bucket -> {
          assertThat(Thread.currentThread()).isSameAs(caller);
          seen.add(bucket.toString());
          List<Tensor> parameters = bucket.parameters();
          List<Tensor> gradients = bucket.gradients();
          for (int i = 0; i < parameters.size(); i++) {
            assertThat(gradients.get(i).shape()).isEqualTo(parameters.get(i).shape());
            sizes.add(gradients.get(i).fill_(3).numel());
          }
          return bucket.buffer();
        });
    Model.loss(model).backward();
    seen.clear();
    sizes.clear();
    Model.loss(model).backward();

    assertThat(seen).containsExactly("GradBucket(0)", "GradBucket(1, the last)");
    assertThat(sizes)
        .containsExactlyInAnyOrderElementsOf(
            model.parameters().stream().map(Tensor::numel).toList());
    assertThat(model.parameters().get(0).grad().toFloatArray()).containsOnly(3);
  }

  @Test
  @MayLeak
  void anAsyncHookLeavesNoHandleBehindButThoseThatItKept() {
    holdNewHandles();
    DistributedDataParallel model = wrap(o -> o.bucketCapMb(0.001));
    List<Tensor> kept = new ArrayList<>();
    model.registerAsyncCommHook(
        bucket -> {
          Tensor doubled = bucket.buffer().mul(2);
          Tensor norm = doubled.norm();
          return () -> {
            kept.add(norm.keep());
            return doubled;
          };
        });
    List<Tensor> parameters = model.parameters();
    Optimizer adam = Model.adam(model);
    long before = settledHandles();
    Model.fit(model, adam, 5);

    assertThat(liveHandles()).isEqualTo(before + kept.size());
    assertThat(kept).hasSizeGreaterThan(5).allMatch(norm -> norm.item() >= 0);
    assertThat(parameters).isEqualTo(model.parameters());
  }

  @Test
  void aResultThatDoesNotFitTheBucketIsNamed() {
    assertRefused(bucket -> bucket.buffer().narrow(0, 0, 3), ErrorCode.WRONG_TYPE, "shape [3]");
    assertRefused(bucket -> bucket.buffer().to(DType.FLOAT16), ErrorCode.WRONG_TYPE, "a float16");
    assertRefused(bucket -> null, ErrorCode.CALLBACK, "returned null");
  }

  private void assertRefused(CommHook hook, ErrorCode code, String part) {
    DistributedDataParallel model = wrap(o -> {});
    model.registerCommHook(hook);
    assertFails(code, () -> Model.loss(model).backward(), part);
  }

  @Test
  void badOptionsAndASecondHookAreNamed() {
    ErrorCode invalid = ErrorCode.INVALID_ARGUMENT;
    assertFails(invalid, () -> wrap(o -> o.bucketCapMb(Double.NaN)), "bucketCapMb is NaN");
    DistributedDataParallel model = wrap(o -> {});
    model.registerCommHook(BuiltinCommHook.FP16_COMPRESS);
    assertFails(invalid, () -> model.registerCommHook(bucket -> bucket.buffer()), "only one");
  }
}
