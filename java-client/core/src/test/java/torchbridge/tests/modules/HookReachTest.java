package torchbridge.tests.modules;

import static io.torchbridge.ErrorCode.CALLBACK;
import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.Args;
import io.torchbridge.Module;
import io.torchbridge.RemovableHandle;
import io.torchbridge.Tensor;
import io.torchbridge.Value;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.nn.TransformerEncoder;
import io.torchbridge.nn.TransformerEncoderLayer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

/** A forward waits where it can reach a forward hook, and not otherwise. */
class HookReachTest extends SessionTest {
  private static final class Parent extends Module {
    private final Module child;

    Parent(Module child) {
      super(child.torch());
      this.child = register("child", child);
    }

    @Override
    protected Tensor compute(Tensor x) {
      return child.forward(x).add(1);
    }
  }

  private final List<Thread> ranOn = new CopyOnWriteArrayList<>();

  private RemovableHandle hook(Module module) {
    return module.registerForwardPreHook(
        args -> {
          ranOn.add(Thread.currentThread());
          return Args.of(args.get(0).tensor().mul(2));
        });
  }

  private long waitsOf(Module module) {
    torch.sync();
    long before = torch.stats().roundTrips();
    module.forward(torch.ones(1, 2));
    return torch.stats().roundTrips() - before;
  }

  private void assertRunsTheHookBeforeItReturns(Module module) {
    ranOn.clear();
    module.forward(torch.ones(1, 2));
    assertThat(ranOn).containsExactly(Thread.currentThread());
  }

  @Test
  void otherModulesDoNotWait() {
    Module hooked = new ReLU(torch);
    Module sibling = new ReLU(torch);
    Module both = new Sequential(torch, new Sequential(torch, hooked), sibling);
    RemovableHandle first = hook(hooked);
    assertThat(waitsOf(sibling)).isZero();
    assertThat(waitsOf(new Parent(sibling))).isZero();
    assertRunsTheHookBeforeItReturns(both);

    hook(sibling);
    first.remove();
    assertThat(waitsOf(hooked)).isZero();
  }

  @Test
  void aJavaParentWaitsOnlyForItsHookedChild() {
    Module relu = new ReLU(torch);
    Module parent = new Parent(new Parent(relu));
    hook(relu);
    assertRunsTheHookBeforeItReturns(parent);
    assertThat(waitsOf(parent)).isEqualTo(waitsOf(relu));
    assertThat(parent.forward(torch.ones(1)).item()).isEqualTo(4);

    RuntimeException thrown = new IllegalStateException("from the hook");
    relu.registerForwardPreHook(
        args -> {
          throw thrown;
        });
    assertThat(assertFails(CALLBACK, () -> parent.forward(torch.ones(1))).getCause())
        .isSameAs(thrown);
  }

  @Test
  void aWrapperReachesTheHooksOfItsModule() {
    Module parent = new Parent(new Linear(torch, 2, 2));
    Module wrapper = DistributedDataParallel.wrap(parent, torch.distributed().init());
    hook(parent);
    assertRunsTheHookBeforeItReturns(wrapper);
  }

  @Test
  void aHookMayComeThroughASecondHandle() {
    Module byCall = new ReLU(torch);
    hook(new Parent(byCall).call("get_submodule", Args.of("child")).module());
    assertRunsTheHookBeforeItReturns(byCall);

    Module byValue = new ReLU(torch);
    hook(Value.of(new Parent(byValue)).attr("child").module());
    assertRunsTheHookBeforeItReturns(byValue);

    Module byArgument = new ReLU(torch);
    hook(torch.call("torch.nn.Sequential", Args.of(byArgument)).get(0).module());
    assertRunsTheHookBeforeItReturns(byArgument);
  }

  @Test
  void pythonMayAddOrCopyAHookedModule() {
    Module relu = new ReLU(torch);
    hook(relu);
    Module appended = new Sequential(torch);
    appended.call("append", Args.of(relu));
    assertRunsTheHookBeforeItReturns(appended);

    TransformerEncoderLayer layer =
        new TransformerEncoderLayer(torch, 2, 1, o -> o.dimFeedforward(2));
    layer.registerForwardHook(
        (args, output) -> {
          ranOn.add(Thread.currentThread());
          return null;
        });
    assertRunsTheHookBeforeItReturns(
        new TransformerEncoder(torch, layer, 1, o -> o.enableNestedTensor(false)));
  }
}
