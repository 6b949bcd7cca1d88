package torchbridge.tests.distributed.parallel;

import static io.torchbridge.ErrorCode.INVALID_ARGUMENT;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.distributed.parallel.Layouts.assertClose;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DeviceMesh;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.Pipeline;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.NnUtils;
import io.torchbridge.optim.Optimizer;
import io.torchbridge.optim.SGD;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.support.Ranks;

@Tag("no-lane")
class PipelineTest {
  @TempDir private Path folder;

  @Test
  void stagesTrainAsTheWholeDoesOnBatchesOfAnyShape() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Module stage = new Layouts.Mixer(torch, world.rank(), world.rank() + 1);
          Pipeline pipeline = Pipeline.of(stage, world, Functional::mseLoss, o -> {});
          Optimizer sgd = new SGD(stage.parameters(), 0.1, o -> o.momentum(0.5));
          Module whole = trainBeside(torch, pipeline, sgd, x -> x);
          assertClose(stage, whole);

          Tensor odd = Layouts.batch(torch, 0, 3, 4);
          assertFails(
              INVALID_ARGUMENT, () -> pipeline.step(odd, odd), "3 rows do not divide into 2");
          Tensor x = Layouts.batch(torch, 0, 2, 4);
          assertFails(INVALID_ARGUMENT, () -> pipeline.step(x, odd), "has 3, but have 2");
          assertClose(pipeline.evaluate(x, x), Functional.mseLoss(whole.forward(x), x));

          Tensor weight = stage.parameters().get(2);
          sgd.zeroGrad();
          pipeline.step(x, x);
          Tensor once = weight.grad().clone();
          pipeline.step(x, x);
          pipeline.evaluate(x, x);
          assertClose(weight.grad(), once.mul(2));
          stage.requiresGrad_(world.rank() == 1);
          Tensor longer = Layouts.batch(torch, 0, 2, 5);
          pipeline.step(longer, longer);
          stage.requiresGrad_(true).zeroGrad();
          pipeline.step(longer, longer);
          assertThat(weight.grad().abs().sum().item()).isPositive();

          var nameless = new Checkpointer(world, folder).track("sgd", sgd);
          assertFails(INVALID_ARGUMENT, () -> nameless.save(1), "'sgd' has other parameters");
          new Checkpointer(world, folder).track("model", stage).track("sgd", sgd).save(1);
          Module loaded = new Layouts.Mixer(torch, 0, 2);
          Optimizer resumed = new SGD(loaded.parameters(), 0.1);
          new Checkpointer(world, folder).track("model", loaded).track("sgd", resumed).load(1);
          assertClose(loaded, whole);

          var clashing = new Checkpointer(world, folder).track("model", stage.children().get(0));
          assertFails(INVALID_ARGUMENT, () -> clashing.save(2), "the whole model's names");
        });
  }

  @Test
  @Tag("long")
  void eachStageMayBeUnderDdp() {
    Ranks.inWorld(
        4,
        (torch, world) -> {
          DeviceMesh mesh = DeviceMesh.of(world, new int[] {2, 2}, "stage", "data");
          int place = mesh.group("stage").rank();
          Module stage = new Layouts.Mixer(torch, place, place + 1);
          Module replica = DistributedDataParallel.wrap(stage, mesh.group("data"));
          var pipeline = Pipeline.of(replica, mesh.group("stage"), Functional::mseLoss, o -> {});
          Optimizer sgd = new SGD(stage.parameters(), 0.1, o -> o.momentum(0.5));
          int part = mesh.group("data").rank();
          assertClose(stage, trainBeside(torch, pipeline, sgd, x -> x.chunk(2).get(part)));
        });
  }

  /** Returns a whole model that has had the same batches. */
  private static Module trainBeside(
      Torch torch, Pipeline pipeline, Optimizer sgd, UnaryOperator<Tensor> own) {
    Module whole = new Layouts.Mixer(torch, 0, 2);
    Optimizer plain = new SGD(whole.parameters(), 0.1, o -> o.momentum(0.5));
    for (long[] shape : new long[][] {{4, 4}, {4, 2}, {8, 4}, {4, 4}}) {
      try (Scope scope = torch.scope()) {
        Tensor x = Layouts.batch(torch, shape[1], shape[0], shape[1]);
        sgd.zeroGrad();
        plain.zeroGrad();
        pipeline.step(own.apply(x), own.apply(x).neg());
        Functional.mseLoss(whole.forward(x), x.neg()).backward();
        assertClose(pipeline.clipGradNorm_(0.5), NnUtils.clipGradNorm_(whole.parameters(), 0.5));
        sgd.step();
        plain.step();
      }
    }
    return whole;
  }
}
