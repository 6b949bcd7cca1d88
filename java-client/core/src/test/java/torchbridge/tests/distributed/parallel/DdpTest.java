package torchbridge.tests.distributed.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static torchbridge.tests.support.SessionTest.assertFails;
import static torchbridge.tests.support.Twin.PARALLEL;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Mode;
import io.torchbridge.Module;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.amp.GradScaler;
import io.torchbridge.distributed.AsyncCommHook;
import io.torchbridge.distributed.BuiltinCommHook;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.DistributedDataParallel.Options;
import io.torchbridge.distributed.DistributedSampler;
import io.torchbridge.distributed.Join;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.Work;
import io.torchbridge.optim.Optimizer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import torchbridge.tests.support.Python;
import torchbridge.tests.support.Ranks;
import torchbridge.tests.support.SharedService;

@Tag("no-lane")
class DdpTest {
  private static final Set<String> WITH_A_SPARE_LAYER =
      Set.of("findUnusedParameters", "skipAllReduceUnusedParams", "staticGraph");

  /** The other options show only in the wrapper's settings. */
  private static final Set<String> IN_THE_WEIGHTS =
      Set.of("forwardSyncBuffers", "broadcastBuffers", "initSync");

  /** The options that the oldest PyTorch lacks, with the first release that has each. */
  private static final Map<String, String> SINCE =
      Map.of(
          "batchedGradCopy", "2.12", "forwardSyncBuffers", "2.13", "lazyBucketAllocation", "2.15");

  private static Map<String, Consumer<Options>> everyOption() {
    Map<String, Consumer<Options>> all = new LinkedHashMap<>();
    all.put("defaults", o -> {});
    all.put("bucketCapMb", o -> o.bucketCapMb(0.001));
    all.put("bucketCapMbList", o -> o.bucketCapMbList(1, 2));
    all.put("findUnusedParameters", o -> o.findUnusedParameters(true));
    all.put(
        "skipAllReduceUnusedParams",
        o -> o.findUnusedParameters(true).skipAllReduceUnusedParams(true).bucketCapMb(0.001));
    all.put("staticGraph", o -> o.staticGraph(true));
    all.put("forwardSyncBuffers", o -> o.forwardSyncBuffers(false));
    all.put("broadcastBuffers", o -> o.broadcastBuffers(false));
    all.put("initSync", o -> o.initSync(false));
    all.put("gradientAsBucketView", o -> o.gradientAsBucketView(true));
    all.put("batchedGradCopy", o -> o.batchedGradCopy(true));
    all.put("lazyBucketAllocation", o -> o.lazyBucketAllocation(true));
    return all;
  }

  private static void assertTrainsLike(
      String twin,
      Torch torch,
      ProcessGroup world,
      Consumer<Options> options,
      BiConsumer<DistributedDataParallel, Optimizer> loop) {
    Model net = new Model(torch, world.rank(), world.rank(), WITH_A_SPARE_LAYER.contains(twin));
    DistributedDataParallel model = DistributedDataParallel.wrap(net, world, options);
    loop.accept(model, Model.adam(model));
    PARALLEL.assertSame(twin, world.rank(), 2, net.stateDict());
  }

  private static void fitUnevenly(
      DistributedDataParallel model,
      Optimizer optimizer,
      ProcessGroup world,
      Consumer<Join.Options> options) {
    model.join(options, () -> Model.fit(model, optimizer, world.rank() == 0 ? 5 : 3));
  }

  private static AsyncCommHook fp16(ProcessGroup world, List<Integer> events) {
    return bucket -> {
      events.add(bucket.index());
      Tensor half = bucket.buffer().to(DType.FLOAT16).div_(world.size());
      Work work = world.allReduceAsync(half);
      return () -> {
        events.add(-1);
        work.await();
        return bucket.buffer().copy_(half);
      };
    };
  }

  private static boolean hasOption(Torch torch, String option) {
    return !SINCE.containsKey(option) || Python.hasRelease(torch, SINCE.get(option));
  }

  private static void assertTakesEffect(
      String option, Torch torch, ProcessGroup world, Consumer<Options> options) {
    assertTrainsLike(option, torch, world, options, Model::fit);
    Module model = DistributedDataParallel.wrap(new Model(torch, 0, 0, false), world, options);
    Map<String, Tensor> settings = new LinkedHashMap<>();
    torch
        .call("models_by_name.ddp_settings", Args.of(model))
        .asMap()
        .forEach((name, setting) -> settings.put(name, setting.tensor()));
    PARALLEL.assertSame("settings of " + option, world.rank(), 2, settings);

    if (IN_THE_WEIGHTS.contains(option)) {
      assertThat(PARALLEL.state(option, 1, 2))
          .as(option)
          .isNotEqualTo(PARALLEL.state("defaults", 1, 2));
    } else if (!option.equals("defaults")) {
      assertThat(PARALLEL.state("settings of " + option, 1, 2))
          .as(option)
          .isNotEqualTo(PARALLEL.state("settings of defaults", 1, 2));
    }
  }

  @Test
  void eachOptionTrainsToItsPythonTwinsWeights() {
    Ranks.inWorld(
        2,
        (torch, world) ->
            everyOption()
                .forEach(
                    (option, options) -> {
                      if (hasOption(torch, option)) {
                        assertTakesEffect(option, torch, world, options);
                      }
                    }));
  }

  @Test
  void aNewerOptionIsTakenOrNamesTheReleaseThatHasIt() {
    SINCE.forEach(
        (option, release) -> {
          try (Torch torch = SharedService.connect()) {
            ProcessGroup world = torch.distributed().init();
            Executable wrap =
                () -> {
                  Model net = new Model(torch, 0, 0, false);
                  DistributedDataParallel.wrap(net, world, everyOption().get(option));
                  torch.sync();
                };
            if (hasOption(torch, option)) {
              assertDoesNotThrow(wrap, option);
            } else {
              assertFails(ErrorCode.UNSUPPORTED, wrap, "needs PyTorch " + release);
            }
          }
        });
  }

  @Test
  void noSyncAccumulatesAndAScalerSkipsStepsAsInPython() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          assertTrainsLike(
              "noSync",
              torch,
              world,
              o -> {},
              (model, adam) -> {
                for (int step = 0; step < Model.STEPS; step++) {
                  adam.zeroGrad();
                  try (Mode local = model.noSync()) {
                    Model.loss(model).backward();
                  }
                  Tensor own = model.parameters().get(0).grad();
                  assertThat(world.broadcast(own.clone(), 0).equal(own))
                      .isEqualTo(world.rank() == 0);
                  Model.loss(model).backward();
                  adam.step();
                }
              });
          GradScaler scaler = new GradScaler(torch, Device.CPU, o -> o.initScale(1 << 20));
          assertTrainsLike(
              "scaler",
              torch,
              world,
              o -> {},
              (model, adam) -> {
                for (int step = 0; step < 2 * Model.STEPS; step++) {
                  adam.zeroGrad();
                  Tensor loss = torch.autocast(Device.CPU, DType.FLOAT16, () -> Model.loss(model));
                  scaler.scale(loss).backward();
                  scaler.step(adam);
                  scaler.update();
                }
              });
          assertThat(scaler.getScale()).as("after some skipped steps").isBetween(8192.0, 524288.0);
        });
  }

  @Test
  void builtInAndJavaHooksGivePythonsWeights() {
    assertThat(List.of("FP16_COMPRESS", "BF16_COMPRESS", "sign hook"))
        .as("lossy twins")
        .noneMatch(twin -> PARALLEL.state("defaults", 0, 2).equals(PARALLEL.state(twin, 0, 2)));
    Ranks.inWorld(
        2,
        (torch, world) -> {
          for (BuiltinCommHook hook : BuiltinCommHook.values()) {
            assertTrainsLike(
                hook.name(),
                torch,
                world,
                o -> {},
                (model, adam) -> {
                  model.registerCommHook(hook);
                  Model.fit(model, adam);
                });
          }
          assertTrainsLike(
              "sign hook",
              torch,
              world,
              o -> {},
              (model, adam) -> {
                model.registerCommHook(bucket -> world.allReduce(bucket.buffer().sign()));
                Model.fit(model, adam);
              });
          List<Integer> events = new ArrayList<>();
          assertTrainsLike(
              "FP16_COMPRESS",
              torch,
              world,
              o -> o.bucketCapMb(0.001),
              (model, adam) -> {
                model.registerAsyncCommHook(fp16(world, events));
                Model.fit(model, adam);
              });
          assertThat(events).as("two buckets under way at once").endsWith(0, 1, -1, -1);
        });
  }

  @Test
  void withAJoinFiveAndThreeBatchesGiveEqualWeights() {
    assertThat(PARALLEL.state("join", 0, 2)).isEqualTo(PARALLEL.state("join", 1, 2));
    Ranks.inWorld(
        2,
        (torch, world) -> {
          assertTrainsLike(
              "join", torch, world, o -> {}, (m, adam) -> fitUnevenly(m, adam, world, o -> {}));
          assertTrainsLike(
              "join by active ranks",
              torch,
              world,
              o -> {},
              (m, adam) -> fitUnevenly(m, adam, world, o -> o.divideByInitialWorldSize(false)));
          assertTrainsLike(
              "join that stops",
              torch,
              world,
              o -> {},
              (m, adam) ->
                  assertThrows(
                      Join.EarlyTermination.class,
                      () -> fitUnevenly(m, adam, world, o -> o.throwOnEarlyTermination(true))));
          assertTrainsLike(
              "fp16 hook in a join",
              torch,
              world,
              o -> o.bucketCapMb(0.001),
              (m, adam) -> {
                m.registerAsyncCommHook(fp16(world, new ArrayList<>()));
                fitUnevenly(m, adam, world, o -> {});
              });
        });
  }

  @Test
  void withoutAJoinFiveAndThreeBatchesAreAnErrorWithinTheTimeout() {
    assertTimesOut(
        (model, adam, group) -> {
          Model.fit(model, adam, group.rank() == 0 ? 2 : 0);
          group.barrier();
        });
  }

  @Test
  void oneRankEvaluatesThroughTheModuleButNotThroughTheWrapper() {
    AtomicInteger evaluated = new AtomicInteger();
    assertTimesOut(
        (model, adam, group) -> {
          model.eval();
          for (Module through : List.of(model.module(), model)) {
            if (group.rank() == 0) {
              assertThat(model.torch().noGrad(() -> Model.loss(through)).item()).isPositive();
            }
            group.barrier();
            evaluated.incrementAndGet();
          }
        });
    assertThat(evaluated).as("the first round, on both ranks").hasValue(2);
  }

  private interface Mistake {
    void make(DistributedDataParallel model, Optimizer optimizer, ProcessGroup group);
  }

  /** After three good steps. The rank whose time runs out first may take the other with it. */
  private static void assertTimesOut(Mistake mistake) {
    Queue<ErrorCode> codes = new ConcurrentLinkedQueue<>();
    Ranks.inWorld(
        2,
        (torch, world) -> {
          Model net = new Model(torch, 0, world.rank(), false);
          Optimizer adam = Model.adam(net);
          // A first step imports much, which must not count against the timeout.
          Model warmUp = new Model(torch, 0, world.rank(), false);
          Model.fit(DistributedDataParallel.wrap(warmUp, world), Model.adam(warmUp), 1);
          world.barrier();
          ProcessGroup group =
              torch.distributed().newGroup(o -> o.timeout(Duration.ofSeconds(4))).orElseThrow();
          DistributedDataParallel model = DistributedDataParallel.wrap(net, group);
          Model.fit(model, adam, 3);
          torch.sync();
          codes.add(
              assertThrows(TorchException.class, () -> mistake.make(model, adam, group)).code());
        });
    assertThat(codes)
        .contains(ErrorCode.TIMEOUT)
        .isSubsetOf(ErrorCode.TIMEOUT, ErrorCode.PEER_LOST);
  }

  @Test
  void aLoopThatThrowsInAJoinEndsBothRanks() {
    Ranks.inWorld(
        2,
        (torch, world) -> {
          var model = DistributedDataParallel.wrap(new Model(torch, 0, world.rank(), false), world);
          Optimizer adam = Model.adam(model);
          Join.Loop<IOException> loop =
              () -> {
                Model.fit(model, adam, 2);
                if (world.rank() == 1) {
                  throw new IOException("no data");
                }
              };
          if (world.rank() == 1) {
            assertThat(assertThrows(IOException.class, () -> model.join(loop)))
                .hasNoSuppressedExceptions();
            assertFails(ErrorCode.OUT_OF_STEP, torch::sync, "join");
          } else {
            assertFails(ErrorCode.PEER_LOST, () -> model.join(loop));
          }
        });
  }

  @Test
  void theSamplerGivesPythonsIndicesAndTakesNoRandomNumber() {
    try (Torch torch = SharedService.connect()) {
      Snapshot before = Snapshot.of(Map.of("", torch.getRngState()));
      for (int rank = 0; rank < 2; rank++) {
        Map<String, Tensor> found = new LinkedHashMap<>();
        for (String key : PARALLEL.state("sampler", rank, 2).keySet()) {
          String[] fields = key.split(" ", -1);
          DistributedSampler sampler =
              new DistributedSampler(
                  torch,
                  Integer.parseInt(fields[2]),
                  rank,
                  2,
                  o ->
                      o.shuffle(fields[0].equals("true"))
                          .dropLast(fields[1].equals("true"))
                          .seed(7));
          int[] indices = sampler.indices(Integer.parseInt(fields[3]));
          assertThat(indices).hasSize(sampler.size());
          found.put(key, torch.tensor(indices));
        }
        assertThat(found).hasSize(24);
        PARALLEL.assertSame("sampler", rank, 2, found);
      }
      assertThat(Snapshot.of(Map.of("", torch.getRngState()))).isEqualTo(before);
      assertFails(
          ErrorCode.INVALID_ARGUMENT,
          () -> new DistributedSampler(torch, 5, 2, 2, o -> {}),
          "rank is 2");
    }
  }
}
