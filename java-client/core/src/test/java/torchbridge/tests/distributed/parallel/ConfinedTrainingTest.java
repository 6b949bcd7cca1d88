package torchbridge.tests.distributed.parallel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static torchbridge.tests.support.SessionTest.assertFails;

import io.torchbridge.ErrorCode;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Checkpointer;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import torchbridge.tests.distributed.parallel.Run.Kind;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.Ranks;

/** On a service that allows no more than a folder. */
@Tag("no-lane")
@Tag("long")
class ConfinedTrainingTest {
  @TempDir Path folder;

  @Test
  void everyKindTrainsAndSavesButLoadingNeedsTheOperatorsLeave() throws IOException {
    Path root = Files.createDirectory(folder.resolve("root"));
    Path tokenFile = folder.resolve("token");
    Process service =
        Python.process(
                "-m",
                "torchbridge",
                "serve",
                "--port",
                0,
                "--drain",
                0,
                "--token-file",
                tokenFile,
                "--root",
                root)
            .redirectError(folder.resolve("log").toFile())
            .start();
    try {
      String line = service.inputReader(UTF_8).readLine();
      String target = line.replaceAll(".*listening on (\\S+);.*", "$1");
      String token = Files.readString(tokenFile);
      Ranks.inWorld(() -> Torch.connect(target, token), root, 2, ConfinedTrainingTest::train);
    } finally {
      service.destroy();
    }
    assertThat(root.resolve("FSDP/step-00000002")).isDirectory();
  }

  private static void train(Torch torch, ProcessGroup world) {
    for (Kind kind : List.of(Kind.DDP, Kind.ZERO, Kind.FSDP)) {
      Run run = new Run(torch, world, kind, 0, Path.of(kind.name())).trainUntil(2).save();
      assertThat(run.moments(world.rank()).keys())
          .hasSize(kind == Kind.ZERO && world.rank() > 0 ? 0 : 30);
      assertFails(ErrorCode.FORBIDDEN, run::resume, "--allow-code");
    }
    assertFails(
        ErrorCode.FORBIDDEN, () -> new Checkpointer(world, Path.of("..")).save(1), "outside");

    var model = DistributedDataParallel.wrap(new Model(torch, 0, world.rank(), false), world);
    Optimizer adam = Model.adam(model);
    AtomicInteger buckets = new AtomicInteger();
    model.registerCommHook(
        bucket -> {
          buckets.incrementAndGet();
          assertThat(bucket.gradients()).hasSameSizeAs(bucket.parameters());
          return world.allReduce(bucket.buffer());
        });
    model.join(() -> Model.fit(model, adam, 1 + world.rank()));
    model.noSync(() -> Model.fit(model, adam, 1));
    assertThat(buckets).hasPositiveValue();
  }
}
