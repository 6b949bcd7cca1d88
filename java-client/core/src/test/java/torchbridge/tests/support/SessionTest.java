package torchbridge.tests.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.torchbridge.Args;
import io.torchbridge.DType;
import io.torchbridge.ErrorCode;
import io.torchbridge.Scope;
import io.torchbridge.Torch;
import io.torchbridge.TorchException;
import io.torchbridge.Value;
import io.torchbridge.internal.queue.Garbage;
import io.torchbridge.junit.TorchExtension;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;

/** Gives each test a seeded worker of its own, on the shared service. */
public abstract class SessionTest {
  @RegisterExtension
  static final TorchExtension SESSIONS = new TorchExtension().sessions(SharedService::connect);

  protected Torch torch;
  private final Deque<Scope> holders = new ArrayDeque<>();

  @BeforeEach
  final void takeSession(Torch own) {
    torch = own;
  }

  /** Puts the rest of the test in a scope, so that no tensor is left to the collector. */
  @SuppressWarnings("MustBeClosedChecker")
  protected final void holdNewHandles() {
    holders.push(torch.scope());
  }

  @AfterEach
  final void releaseHeldHandles() {
    holders.forEach(Scope::close);
  }

  /** The first of two counts. No scope holds a module or a group, so a collection may take it. */
  protected final long settledHandles() {
    return Garbage.settledHandles(torch);
  }

  protected final long liveHandles() {
    return torch.stats().liveHandles();
  }

  /** Older releases of PyTorch lack a few, but the one that the API came from has them all. */
  protected final List<DType> dtypesOfThisPyTorch() {
    Value module = torch.call("importlib.import_module", Args.of("torch"));
    Value names = module.call("__dir__", Args.of());
    List<DType> known = new ArrayList<>();
    for (DType dtype : DType.values()) {
      String name = dtype.name().toLowerCase(Locale.ROOT);
      if (names.call("__contains__", Args.of(name)).asBoolean()) {
        known.add(dtype);
      }
    }
    assertThat(known).hasSizeGreaterThan(25);
    if (Python.hasRelease(torch, "2.16")) {
      assertThat(known).containsExactly(DType.values());
    }
    return known;
  }

  /** Asserts that the call throws with this code, and a message that has all these parts. */
  public static TorchException assertFails(ErrorCode code, Executable call, String... parts) {
    TorchException thrown = assertThrows(TorchException.class, call);
    assertThat(thrown.code()).as("the code of %s", thrown).isEqualTo(code);
    for (String part : parts) {
      assertThat(thrown).hasMessageContaining(part);
    }
    return thrown;
  }
}
