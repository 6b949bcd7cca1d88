package io.torchbridge.internal.distributed;

import io.torchbridge.Module;
import io.torchbridge.Tensor;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Access;
import io.torchbridge.internal.session.Handle;
import io.torchbridge.internal.session.JavaFunction;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.v1.MakePipeline;
import java.util.List;
import java.util.function.Consumer;

/** The commands of pipeline parallelism. Each waits, since a stage may call Java. */
public final class Pipelines {
  private Pipelines() {}

  public static Handle make(
      Module stage, Remote group, int microbatches, String schedule, JavaFunction loss) {
    Consumer<Request> fill =
        r ->
            r.command
                .getMakePipelineBuilder()
                .setStage(r.encoder.value("argument 'stage'", Checks.argument("stage", stage)))
                .setGroup(r.encoder.id("argument 'stages'", group))
                .setMicrobatches(microbatches)
                .setSchedule(MakePipeline.Schedule.valueOf("SCHEDULE_" + schedule))
                .setLoss(r.encoder.value("the loss", loss));
    Request request = Request.onEveryRank(group, fill);
    return request.await(request.unscopedResult());
  }

  public static Tensor run(Remote pipeline, List<Tensor> inputs, Tensor target, boolean evaluates) {
    Consumer<Request> fill =
        r -> {
          var run = r.command.getRunPipelineBuilder().setEvaluates(evaluates);
          run.setPipeline(r.encoder.id("this pipeline", pipeline));
          inputs.forEach(input -> run.addInputs(r.encoder.id("an input", input)));
          run.setTarget(target == null ? 0 : r.encoder.id("argument 'target'", target));
        };
    Request request = Request.onEveryRank(pipeline, fill);
    return Access.get().newTensor(request.await(request.scopedResult()));
  }
}
