package torchbridge.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import io.torchbridge.MemoryFormat;
import io.torchbridge.Module;
import io.torchbridge.nn.Conv2d;
import io.torchbridge.nn.MultiheadAttention;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import torchbridge.tests.support.SessionTest;

@Tag("no-lane")
class SubmoduleTest extends SessionTest {
  @Test
  void registeredModulesComeBackAsThemselvesAndASharedOneOnce() {
    Module relu = new ReLU(torch);
    Module conv = new Conv2d(torch, 2, 2, 3);
    Module inner = new Sequential(torch, conv, relu);
    Module model = new Sequential(torch, inner, relu);
    assertThat(model.children()).containsExactly(inner, relu);
    assertThat(model.modules()).containsExactly(model, inner, conv, relu);
    assertThat(model.namedModules().keySet()).containsExactly("", "0", "0.0", "0.1");
    assertThat(model.getSubmodule("0.0")).isSameAs(conv);
  }

  @Test
  void aModuleThatPythonMadeCanBeReachedAndFrozen() {
    Module model = new Sequential(torch, new MultiheadAttention(torch, 4, 2));
    model.namedModules().get("0.out_proj").requiresGrad_(false);
    assertThat(model.namedParameters().get("0.out_proj.weight").requiresGrad()).isFalse();
    assertThat(model.namedParameters().get("0.in_proj_weight").requiresGrad()).isTrue();
  }

  @Test
  void aMemoryFormatReachesEveryLayer() {
    Conv2d conv = new Conv2d(torch, 2, 2, 3);
    new Sequential(torch, conv).to(MemoryFormat.CHANNELS_LAST);
    assertThat(conv.weight().stride()).containsExactly(18, 1, 6, 2);
  }
}
