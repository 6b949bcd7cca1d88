package io.torchbridge;

import com.google.errorprone.annotations.MustBeClosed;
import io.torchbridge.autograd.Autograd;
import io.torchbridge.distributed.Distributed;
import io.torchbridge.exporting.Exporter;
import io.torchbridge.exporting.Jit;
import io.torchbridge.exporting.Safetensors;
import io.torchbridge.internal.commands.ProgramScope;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.files.TorchFiles;
import io.torchbridge.internal.launch.Launcher;
import io.torchbridge.internal.launch.Sessions;
import io.torchbridge.internal.lifecycle.Lifecycle;
import io.torchbridge.internal.modules.Captures;
import io.torchbridge.internal.ops.Conversions;
import io.torchbridge.internal.ops.DeviceCommands;
import io.torchbridge.internal.ops.Inspection;
import io.torchbridge.internal.ops.Modes;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Blocks;
import io.torchbridge.internal.support.Checks;
import io.torchbridge.internal.transfer.ArrayCopies;
import io.torchbridge.internal.transfer.Buffers;
import io.torchbridge.internal.transfer.TensorStreams;
import io.torchbridge.internal.transfer.Uploads;
import io.torchbridge.profiler.Profiler;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A session with one Python worker, and Python's {@code torch} namespace in it. The functions of
 * that namespace are in {@link TorchOps}.
 *
 * <pre>{@code
 * try (Torch torch = Torch.start()) {
 *   Tensor x = torch.tensor(new float[] {1, 2, 3}).requiresGrad_(true);
 *   x.mul(x).sum().backward();
 *   float[] gradient = x.grad().toFloatArray();   // 2, 4, 6
 * }
 * }</pre>
 *
 * <p>Threads may share it. Scopes and modes are per thread, and so are failures: after one, nothing
 * that the thread queued runs until a call has thrown it. Every wait can be interrupted.
 */
public final class Torch extends TorchOps implements AutoCloseable {
  final Session session;

  Torch(Session session) {
    this.session = session;
  }

  /**
   * Starts a private service, which ends with this session or with the JVM. Its Python is the one
   * in {@code TORCHBRIDGE_PYTHON}, or else that of the {@code torchbridge} command on the path.
   * With neither, the first start downloads PyTorch into the user's cache, unless {@code
   * TORCHBRIDGE_MANAGED} is {@code off}.
   *
   * <p>Where Python hosts the JVM, through JPype or py4j, it gives that process's one session. Then
   * {@link #close} only waits and throws, and the session lasts until Python closes it.
   */
  public static Torch start() {
    return Sessions.start().torch();
  }

  /** Opens a session on the service that {@code torchbridge serve} runs at {@code host:port}. */
  public static Torch connect(String target, String token) {
    return Sessions.connect(target, token, null).torch();
  }

  /** As {@link #connect(String, String)}, encrypted. */
  public static Torch connect(String target, String token, Tls tls) {
    return Sessions.connect(target, token, Checks.argument("tls", tls).files).torch();
  }

  /** As {@link #launch}, with no results. */
  @SuppressWarnings("NullAway") // Before JDK 22 it cannot see that a RankFunction may return null.
  public static void run(int ranks, RankTask task) {
    Checks.required("the rank function", task);
    launch(
        ranks,
        torch -> {
          task.run(torch);
          return null;
        });
  }

  /**
   * Runs the function on one thread and one worker for each rank, and returns the results by rank.
   * The first rank to fail ends the others, and its exception is thrown; a checked one is wrapped.
   * With several ranks, each worker computes on {@code OMP_NUM_THREADS} threads, or else on one.
   */
  public static <T extends @Nullable Object> List<T> launch(int ranks, RankFunction<T> function) {
    return Launcher.launch(ranks, function);
  }

  /**
   * A float32 tensor with a copy of the data, in row-major order. With no shape it is 1-D. Like
   * every new tensor, it is on the CPU unless {@link #setDefaultDevice} has named another.
   */
  public Tensor tensor(float[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /** As {@link #tensor(float[], long...)}, as float64. */
  public Tensor tensor(double[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /** As {@link #tensor(float[], long...)}, as int64. */
  public Tensor tensor(long[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /** As {@link #tensor(float[], long...)}, as int32. */
  public Tensor tensor(int[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /** As {@link #tensor(float[], long...)}, as int16. */
  public Tensor tensor(short[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /** As {@link #tensor(float[], long...)}, as int8. {@link Tensor#toByte} makes it unsigned. */
  public Tensor tensor(byte[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /** As {@link #tensor(float[], long...)}, as bool. */
  public Tensor tensor(boolean[] data, long... shape) {
    return Uploads.array(session, data, shape);
  }

  /**
   * From a nested primitive array such as a {@code float[][]}, whose rows are equally long, or from
   * a {@code Complex[]}, as complex128.
   */
  public Tensor tensor(Object[] data) {
    return data instanceof Complex[] numbers
        ? ArrayCopies.upload(session, numbers)
        : Uploads.array(session, data, new long[0]);
  }

  /**
   * As for an array of the same type, from the buffer's position to its limit. The position does
   * not move.
   */
  public Tensor tensor(Buffer data, long... shape) {
    return Buffers.upload(session, data, shape);
  }

  /**
   * As {@link #tensor(Buffer, long...)}, from the bits of any dtype in the buffer's byte order,
   * which is big-endian unless it was set. Unlike Python's, it copies.
   */
  public Tensor frombuffer(ByteBuffer data, DType dtype, long... shape) {
    return Buffers.uploadBits(session, data, dtype, shape);
  }

  /**
   * Reads exactly the shape's elements, little-endian and in row-major order, as {@link
   * Tensor#writeTo} writes them. Any size works. With no shape it is a scalar. The stream stays
   * open.
   */
  public Tensor readTensor(InputStream source, DType dtype, long... shape) {
    return TensorStreams.read(session, source, dtype, shape);
  }

  /** A scalar of the default dtype, float32, as in Python. */
  public Tensor tensor(double value) {
    return scalar(value);
  }

  /** An int64 scalar. */
  public Tensor tensor(long value) {
    return scalar(value);
  }

  /** A bool scalar. */
  public Tensor tensor(boolean value) {
    return scalar(value);
  }

  /** A scalar of the default complex dtype, complex64, as in Python. */
  public Tensor tensor(Complex value) {
    return scalar(value);
  }

  private Tensor scalar(Object value) {
    return Op.function(this, "torch.tensor").arg("value", value).tensor();
  }

  public void manualSeed(long seed) {
    Op.function(this, "torch.manual_seed").arg("seed", seed).run();
  }

  /** A new generator on the CPU. */
  public Generator generator() {
    return generator(Device.CPU);
  }

  public Generator generator(Device device) {
    return new Generator(Op.function(this, "torch.Generator").arg("device", device).object());
  }

  public void setNumThreads(int threads) {
    Op.function(this, "torch.set_num_threads").arg("threads", threads).run();
  }

  /** Waits for the worker. */
  public int getNumThreads() {
    return Math.toIntExact(Op.function(this, "torch.get_num_threads").asLong());
  }

  /** Opens a scope on this thread. */
  @MustBeClosed
  public Scope scope() {
    return new Scope(new ProgramScope(session));
  }

  public void scope(Runnable block) {
    scope(Blocks.returningNull(block));
  }

  /**
   * The tensors and values in what the block returns escape. In a collection, a map, an array or an
   * {@code Optional} they are found at once. With an object of any other class, such as the
   * program's own record, all the block's tensors are left to the garbage collector.
   */
  public <T extends @Nullable Object> T scope(Supplier<T> block) {
    try (Scope scope = scope()) {
      return scope.escapeAll(Blocks.run(block));
    }
  }

  /** Stops this thread's ops from recording gradients. */
  @MustBeClosed
  public Mode noGrad() {
    return Modes.noGrad(session);
  }

  public void noGrad(Runnable block) {
    noGrad(Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T noGrad(Supplier<T> block) {
    try (Mode mode = noGrad()) {
      return Blocks.run(block);
    }
  }

  /** Undoes an enclosing {@link #noGrad()}. */
  @MustBeClosed
  public Mode enableGrad() {
    return Modes.enableGrad(session);
  }

  public void enableGrad(Runnable block) {
    enableGrad(Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T enableGrad(Supplier<T> block) {
    try (Mode mode = enableGrad()) {
      return Blocks.run(block);
    }
  }

  /** {@link #enableGrad()} or {@link #noGrad()}, for a loop that both trains and evaluates. */
  @MustBeClosed
  public Mode setGradEnabled(boolean enabled) {
    return enabled ? enableGrad() : noGrad();
  }

  /** As {@link #noGrad()} and cheaper, but what it makes can never join a graph. */
  @MustBeClosed
  public Mode inferenceMode() {
    return Modes.inference(session);
  }

  public void inferenceMode(Runnable block) {
    inferenceMode(Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T inferenceMode(Supplier<T> block) {
    try (Mode mode = inferenceMode()) {
      return Blocks.run(block);
    }
  }

  /**
   * Runs this thread's ops on that kind of device in a lower precision, where PyTorch holds it
   * safe: bfloat16 on the CPU and float16 on CUDA. Leave the backward pass outside.
   */
  @MustBeClosed
  public Mode autocast(Device device) {
    return autocast(device, Args.of());
  }

  /** As {@link #autocast(Device)}, in that precision. */
  @MustBeClosed
  public Mode autocast(Device device, DType dtype) {
    return autocast(device, Args.of().kw("dtype", Checks.argument("dtype", dtype)));
  }

  /** With false, it suspends an enclosing autocast. */
  @MustBeClosed
  public Mode autocast(Device device, boolean enabled) {
    return autocast(device, Args.of().kw("enabled", enabled));
  }

  public void autocast(Device device, DType dtype, Runnable block) {
    autocast(device, dtype, Blocks.returningNull(block));
  }

  public <T extends @Nullable Object> T autocast(Device device, DType dtype, Supplier<T> block) {
    try (Mode mode = autocast(device, dtype)) {
      return Blocks.run(block);
    }
  }

  private Mode autocast(Device device, Args options) {
    String kind = Checks.argument("device", device).kind();
    return Modes.autocast(session, options.kw("device_type", kind));
  }

  /**
   * Calls a Python function or class by its dotted name.
   *
   * <pre>{@code
   * Module encoder = torch.call("my_package.Encoder", Args.of().kw("width", 64)).module();
   * }</pre>
   */
  public Value call(String name, Args args) {
    return Op.function(this, Checks.argument("name", name)).with(args).unknownCode().value();
  }

  /** Any Python object by its dotted name, such as a constant, or a class to pass on. */
  public Value lookUp(String name) {
    return Inspection.lookUp(session, Checks.argument("name", name));
  }

  /**
   * Writes anything that {@link Args} takes, such as a state dict, in {@code torch.save}'s format.
   * Waits. The path is the JVM's, and a failed save leaves an earlier file whole.
   */
  public void save(@Nullable Object object, Path path) {
    if (object instanceof Snapshot snapshot) {
      scope(() -> save(snapshot.toStateDict(this), path));
    } else {
      TorchFiles.save(session, object, path);
    }
  }

  /**
   * Reads what {@code torch.save} wrote: tensors and plain data only, never code. A sharded model's
   * {@code .index.json} loads as one state dict. Waits.
   */
  public Value load(Path path) {
    return TorchFiles.load(session, path, null);
  }

  /** As {@link #load(Path)}, with every tensor on that device, wherever it was saved from. */
  public Value load(Path path, Device mapLocation) {
    return TorchFiles.load(session, path, Checks.argument("mapLocation", mapLocation));
  }

  /**
   * Python's {@code torch.compile}. The result shares the original's parameters and train mode, and
   * its own results are close to the original's, not bit-equal. Waits.
   *
   * <p>A {@code compute} method still runs at each call, and the ops that it queues pick the graph.
   * So no Java value or branch is fixed. Reading a tensor's value in it splits the graph.
   */
  public Module compile(Module module) {
    return compile(module, o -> {});
  }

  /** As {@link #compile(Module)}, with options. */
  public Module compile(Module module, Consumer<CompileOptions> options) {
    return new PythonModule(this, Captures.compile(session, module, compileOptions(options)));
  }

  /**
   * As {@link #compile(Module)}, for a whole step. Its forward, backward pass, clipping and a step
   * of SGD, Adam or AdamW become one graph. Nothing is run yet.
   *
   * <pre>{@code
   * CompiledStep step = torch.compileStep(inputs -> {
   *   Tensor loss = Functional.crossEntropy(model.forward(inputs[0]), inputs[1]);
   *   adam.zeroGrad();
   *   loss.backward();
   *   adam.step();
   *   return loss;
   * });
   * Tensor loss = step.run(pixels, labels);
   * }</pre>
   *
   * @param step returns a {@code Tensor}, or a {@code List} of them for {@link CompiledStep#runAll}
   */
  public CompiledStep compileStep(Function<Tensor[], ?> step) {
    return compileStep(step, o -> {});
  }

  /** As {@link #compileStep(Function)}, with options. */
  public CompiledStep compileStep(Function<Tensor[], ?> step, Consumer<CompileOptions> options) {
    return new CompiledStep(this, step, compileOptions(options));
  }

  private static Map<String, Object> compileOptions(Consumer<CompileOptions> options) {
    return Conversions.keywords(new CompileOptions(), options);
  }

  public Autograd autograd() {
    return new Autograd(this);
  }

  /**
   * The session's best device: its current accelerator, such as {@code cuda:0} or {@code mps:0}, or
   * the CPU where it has none. Under a launcher the ranks of a host take its accelerators in turn,
   * unless the program has chosen one. It waits for the worker, but not in a steady loop.
   */
  public Device accelerator() {
    return DeviceCommands.best(session);
  }

  public Devices devices() {
    return new Devices(this);
  }

  public Cuda cuda() {
    return new Cuda(this);
  }

  public Distributed distributed() {
    return new Distributed(this);
  }

  public Jit jit() {
    return new Jit(this);
  }

  /** Python's {@code torch.export}, with ONNX and AOTInductor. */
  public Exporter exporter() {
    return new Exporter(this);
  }

  public Safetensors safetensors() {
    return new Safetensors(this);
  }

  public Profiler profiler() {
    return new Profiler(this);
  }

  /** Waits until the worker has run all that is queued, and throws this thread's failure. */
  public void sync() {
    Request.sync(session);
  }

  /** Waits for the worker. */
  public Stats stats() {
    return new Stats(Inspection.figures(session));
  }

  /** Says which lines of the program made the handles that are live. Does not wait. */
  public LeakReport leakReport() {
    return new LeakReport(Inspection.countByLine(session, Set.of()));
  }

  /**
   * Waits for what is queued, then ends the worker. Throws a failure that no thread has seen.
   * Closing twice is harmless.
   */
  @Override
  public void close() {
    Lifecycle.of(session).close();
  }
}
