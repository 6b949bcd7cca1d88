package torchbridge.tests.accelerator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.torchbridge.DType;
import io.torchbridge.Device;
import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.distributed.ReduceOp;
import io.torchbridge.distributed.WorldOptions;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import torchbridge.tests.distributed.Mailboxes;

/** At one rank. On the stand-in, accelerator_probes.py plays NCCL's part. */
class NcclTest extends AcceleratorTest {
  private ProcessGroup join(Consumer<WorldOptions> options) {
    needAccelerator();
    probe(torch, "provide_nccl");
    return torch.distributed().init(options.andThen(o -> o.backend("nccl")));
  }

  @Test
  void aloneAGpuIsTheDefaultAndTakesNcclsOptions() {
    needCuda();
    ProcessGroup world = torch.distributed().init();
    assertThat(List.of(world.backend(), world.device())).containsExactly("nccl", Device.cuda(0));
    assertThat(world.allReduce(torch.ones(1)).item()).as("on the CPU too").isOne();
    torch.distributed().destroy();

    ProcessGroup urgent = join(o -> o.highPriorityStream(true));
    Tensor x = torch.ones(1).to(urgent.device());
    urgent.allReduceAsync(x, ReduceOp.premulSum(3)).await();
    Tensor swapped = torch.zerosLike(x);
    urgent.quantized(DType.BFLOAT16).allToAllSingleAsync(swapped, x).await();
    assertThat(swapped.item()).isEqualTo(3);
    assertThat(probe(torch, "has_high_priority").asBoolean()).isTrue();
    assertFails(
        ErrorCode.INVALID_ARGUMENT,
        () -> urgent.allReduce(torch.ones(1)).item(),
        "on cpu",
        "cuda:0");
  }

  @Test
  void theWorldIsBoundToTheDeviceThatItWasGiven() {
    Device last = last();
    probe(torch, "set_local_rank", 0, 1);
    assertThat(join(o -> o.device(last)).device()).isEqualTo(last);
    assertThat(probe(torch, "bound_device").asString()).isEqualTo(last.toString());
    assertThat(torch.accelerator()).isEqualTo(last);
  }

  @Test
  void subgroupsOnTheCpuDoNotInheritThatDevice() {
    join(o -> {});
    Mailboxes.Post post = new Mailboxes.Post();
    torch.distributed().registerBackend("mail", Device.CPU, at -> new Mailboxes(post, at));
    for (String backend : List.of("mail", "gloo")) {
      ProcessGroup group = torch.distributed().newGroup(o -> o.backend(backend)).orElseThrow();
      assertThat(group.device()).isEqualTo(Device.CPU);
      assertThat(group.allReduce(torch.ones(1)).item()).isOne();
    }
    assertThat(probe(torch, "bound_device").asString()).isEqualTo(device.toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"TIMEOUT", "COMM_ERROR"})
  void aFailedExchangeEndsTheSessionWithGloosCode(String state) {
    assumeTrue(state.equals("TIMEOUT") || KIND.equals("standin"), "one rank has none to lose");
    join(o -> o.timeout(Duration.ofSeconds(10)));
    assertFails(
        state.equals("TIMEOUT") ? ErrorCode.TIMEOUT : ErrorCode.PEER_LOST,
        () -> probe(torch, "fail_an_exchange", state).asDouble(),
        "nccl group 'world'",
        "the session has ended");
  }
}
