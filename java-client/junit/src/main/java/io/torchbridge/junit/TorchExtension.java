package io.torchbridge.junit;

import io.torchbridge.Torch;
import io.torchbridge.internal.launch.ServiceKeeper;
import io.torchbridge.internal.support.Checks;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Gives each test a seeded {@link Torch} with a worker of its own, as a parameter of the test and
 * of its {@code BeforeEach} and {@code AfterEach} methods. The whole run shares one service, so
 * only the first test waits for PyTorch to load.
 *
 * <pre>{@code
 * @ExtendWith(TorchExtension.class)
 * class NetTest {
 *   @Test
 *   void doubles(Torch torch) {
 *     assertClose(torch.ones(2).mul(2), torch.tensor(new float[] {2, 2}));
 *   }
 * }
 * }</pre>
 *
 * <p>A test fails if it leaves a failure that nothing threw, an open scope with handles, or a
 * handle that it kept and did not close. {@link MayLeak} allows the last two.
 */
public final class TorchExtension
    implements ParameterResolver, BeforeEachCallback, AfterEachCallback, InvocationInterceptor {
  private static final Namespace OWN = Namespace.create(TorchExtension.class);

  private static final String IN_TEST = "in a test";

  private final long seed;
  private final @Nullable Supplier<Torch> sessions;

  /** JUnit before 5.13 closes only the second kind. */
  @SuppressWarnings("deprecation")
  private record RunsService(ServiceKeeper keeper)
      implements AutoCloseable, Store.CloseableResource {
    @Override
    public void close() {
      keeper.close();
    }
  }

  /** With the seed 0, on a private service. */
  public TorchExtension() {
    this(0, null);
  }

  private TorchExtension(long seed, @Nullable Supplier<Torch> sessions) {
    this.seed = seed;
    this.sessions = sessions;
  }

  /** A copy with that seed, for {@code RegisterExtension}. */
  public TorchExtension seed(long seed) {
    return new TorchExtension(seed, sessions);
  }

  /** A copy that opens each test's session so, as {@code Torch.connect} does. It closes them. */
  public TorchExtension sessions(Supplier<Torch> open) {
    return new TorchExtension(seed, Checks.argument("open", open));
  }

  /** A source of arguments also has a test's method in its context, but serves several tests. */
  @Override
  public void beforeEach(ExtensionContext context) {
    context.getStore(OWN).put(IN_TEST, true);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Torch.class;
  }

  @Override
  public Torch resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Store store = context.getStore(OWN);
    if (store.get(IN_TEST) == null) {
      throw new ParameterResolutionException(
          "a Torch belongs to one test: take it in the test, or in a @BeforeEach method");
    }
    TestSession session = store.get(TestSession.class, TestSession.class);
    if (session == null) {
      session = new TestSession(sessions != null ? sessions.get() : onSharedService(context));
      store.put(TestSession.class, session);
      session.torch.manualSeed(seed);
    }
    return session.torch;
  }

  /** Its successor is not in JUnit 5. */
  @SuppressWarnings("deprecation")
  private static Torch onSharedService(ExtensionContext context) {
    Store run = context.getRoot().getStore(OWN);
    RunsService service =
        run.getOrComputeIfAbsent(
            RunsService.class, unused -> new RunsService(new ServiceKeeper()), RunsService.class);
    return Objects.requireNonNull(service).keeper().open().torch();
  }

  /** The dynamic tests of a factory share its session, but not their failures. */
  @Override
  public void interceptDynamicTest(
      Invocation<Void> test, DynamicTestInvocationContext unused, ExtensionContext context)
      throws Throwable {
    TestSession session = context.getStore(OWN).get(TestSession.class, TestSession.class);
    try (AutoCloseable end = session == null ? null : session::throwFailure) {
      test.proceed();
    }
  }

  @Override
  public void afterEach(ExtensionContext context) {
    TestSession session = context.getStore(OWN).remove(TestSession.class, TestSession.class);
    if (session == null) {
      return;
    }
    if (context.getExecutionException().isPresent()) {
      session.endAfterFailure();
    } else {
      session.end(!mayLeak(context));
    }
  }

  private static boolean mayLeak(ExtensionContext context) {
    return AnnotationSupport.isAnnotated(context.getElement(), MayLeak.class)
        || context.getParent().map(TorchExtension::mayLeak).orElse(false);
  }
}
