import com.google.protobuf.ByteString;
import io.grpc.Grpc;
import io.grpc.InsecureChannelCredentials;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.stub.MetadataUtils;
import io.torchbridge.v1.Acknowledgement;
import io.torchbridge.v1.AllReduce;
import io.torchbridge.v1.Arguments;
import io.torchbridge.v1.Backward;
import io.torchbridge.v1.Call;
import io.torchbridge.v1.ChooseDevice;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.CreateTensor;
import io.torchbridge.v1.FileFormat;
import io.torchbridge.v1.Forward;
import io.torchbridge.v1.HoldSessionRequest;
import io.torchbridge.v1.InitGroup;
import io.torchbridge.v1.Payload;
import io.torchbridge.v1.Placement;
import io.torchbridge.v1.Register;
import io.torchbridge.v1.Release;
import io.torchbridge.v1.Save;
import io.torchbridge.v1.Step;
import io.torchbridge.v1.TorchBridgeCallsGrpc;
import io.torchbridge.v1.TorchBridgeCallsGrpc.TorchBridgeCallsBlockingStub;
import io.torchbridge.v1.Trace;
import io.torchbridge.v1.Value;
import io.torchbridge.v1.WrapDdp;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Trains under DDP on two ranks of a running {@code torchbridge serve}, with only the generated
 * stubs. The arguments are the service's host:port, its token's file, and the folder to write to.
 */
public final class StubTraining {
  private static final int RANKS = 2;
  private static final int STEPS = 50;
  private static final int BATCH = 32;
  private static final int FEATURES = 64;

  private final TorchBridgeCallsBlockingStub session;
  private final int rank;
  private final Value device;

  private StubTraining(TorchBridgeCallsBlockingStub session, int rank) {
    this.session = session;
    this.rank = rank;
    Command best = Command.newBuilder().setChooseDevice(ChooseDevice.getDefaultInstance()).build();
    device = session.run(best).getValue();
  }

  public static void main(String[] args) throws Exception {
    if (args.length != 3) {
      throw new IllegalArgumentException("usage: StubTraining HOST:PORT TOKEN_FILE FOLDER");
    }
    String token = Files.readString(Path.of(args[1])).strip();
    Path out = Files.createDirectories(Path.of(args[2]));
    ManagedChannel channel =
        Grpc.newChannelBuilder(args[0], InsecureChannelCredentials.create()).build();
    TorchBridgeCallsBlockingStub service =
        withHeader(
            TorchBridgeCallsGrpc.newBlockingStub(channel), "authorization", "Bearer " + token);

    // A collective returns only once every rank has called it, so each rank has a thread.
    ExecutorService threads = Executors.newFixedThreadPool(RANKS);
    try {
      CompletionService<Void> ranks = new ExecutorCompletionService<>(threads);
      String world = UUID.randomUUID().toString();
      for (int rank = 0; rank < RANKS; rank++) {
        Placement place =
            Placement.newBuilder().setWorld(world).setRank(rank).setSize(RANKS).build();
        var unused = ranks.submit(() -> runRank(service, place, out));
      }
      for (int rank = 0; rank < RANKS; rank++) {
        ranks.take().get();
      }
    } finally {
      threads.shutdownNow();
      channel.shutdown();
    }
  }

  private static Void runRank(TorchBridgeCallsBlockingStub service, Placement place, Path out)
      throws IOException {
    HoldSessionRequest request = HoldSessionRequest.newBuilder().setPlacement(place).build();
    String name = service.openSession(request).getSession();
    TorchBridgeCallsBlockingStub session = withHeader(service, "torchbridge-session", name);
    try {
      new StubTraining(session, place.getRank()).train(out);
      return null;
    } finally {
      session.closeSession(Acknowledgement.getDefaultInstance());
    }
  }

  private void train(Path out) throws IOException {
    InitGroup join = InitGroup.newBuilder().setDevice(device.getDevice()).build();
    Value world = session.initGroup(join).getValue();
    long group = world.getTuple().getItems(0).getHandle();
    call("torch.manual_seed", integer(0));
    call("torch.set_default_device", device);
    Value net = call("torch.nn.Sequential");
    register(net, "hidden", call("torch.nn.Linear", integer(FEATURES), integer(128)));
    register(net, "relu", call("torch.nn.ReLU"));
    register(net, "out", call("torch.nn.Linear", integer(128), integer(10)));
    WrapDdp wrap = WrapDdp.newBuilder().setModule(net.getHandle()).setGroup(group).build();
    Value model = session.wrapDdp(wrap).getValue();
    Value rate = Value.newBuilder().setReal(1e-3).build();
    Value adam = call("torch.optim.Adam", method(model, "parameters"), rate);

    for (int step = 0; step < STEPS; step++) {
      int firstRow = (step * RANKS + rank) * BATCH;
      Value pixels = pixels(firstRow);
      Value labels = labels(firstRow);
      Forward forward =
          Forward.newBuilder().setModule(model.getHandle()).setArguments(arguments(pixels)).build();
      Value logits = session.forward(forward).getValue();
      Value loss = call("torch.nn.functional.cross_entropy", logits, labels);
      method(adam, "zero_grad");
      session.backward(Backward.newBuilder().setTensor(loss.getTensor()).build());
      session.step(Step.newBuilder().setOptimizer(adam.getHandle()).build());
      if (step % 10 == 0) {
        report(step, loss, group);
      }
      release(pixels, labels, logits, loss);
    }

    if (rank == 0) {
      save(method(net, "state_dict"), FileFormat.FILE_FORMAT_TORCH, out.resolve("net.pt"));
      Trace trace = Trace.newBuilder().setModule(net.getHandle()).addInputs(pixels(0)).build();
      Value script = session.trace(trace).getValue();
      save(script, FileFormat.FILE_FORMAT_TORCHSCRIPT, out.resolve("net.torchscript"));
    }
  }

  private void report(int step, Value loss, long group) {
    Value mean = method(loss, "detach");
    session.allReduce(
        AllReduce.newBuilder()
            .setGroup(group)
            .setTensor(mean.getTensor())
            .setOp(AllReduce.Op.OP_AVG)
            .build());
    if (rank == 0) {
      System.out.printf(Locale.ROOT, "step %d: loss %.6f%n", step, method(mean, "item").getReal());
    }
    release(mean);
  }

  /** Made-up rows, so that the program needs no file. */
  private Value pixels(int firstRow) {
    ByteBuffer data = littleEndian(BATCH * FEATURES * Float.BYTES);
    for (int row = firstRow; row < firstRow + BATCH; row++) {
      for (int column = 0; column < FEATURES; column++) {
        data.putFloat((row * 31 + column * column * 7) % 17);
      }
    }
    return upload("float32", List.of((long) BATCH, (long) FEATURES), data);
  }

  private Value labels(int firstRow) {
    ByteBuffer data = littleEndian(BATCH * Long.BYTES);
    for (int row = firstRow; row < firstRow + BATCH; row++) {
      data.putLong(row % 10);
    }
    return upload("int64", List.of((long) BATCH), data);
  }

  private Value upload(String dtype, List<Long> shape, ByteBuffer data) {
    Payload.Builder bytes = Payload.newBuilder().setInline(ByteString.copyFrom(data.flip()));
    CreateTensor.Builder tensor = CreateTensor.newBuilder().setDtype(dtype).addAllShape(shape);
    return session.createTensor(tensor.setData(bytes).build()).getValue();
  }

  private Value call(String name, Value... positional) {
    Call call = Call.newBuilder().setName(name).setArguments(arguments(positional)).build();
    return session.call(call).getValue();
  }

  private Value method(Value receiver, String name) {
    return session.call(Call.newBuilder().setReceiver(receiver).setName(name).build()).getValue();
  }

  /** A command with no call of its own goes by Run. */
  private void register(Value parent, String name, Value child) {
    Register.Builder register =
        Register.newBuilder()
            .setModule(parent.getHandle())
            .setName(name)
            .setChild(child.getHandle());
    session.run(Command.newBuilder().setRegister(register).build());
  }

  private void release(Value... tensors) {
    Release.Builder release = Release.newBuilder();
    for (Value tensor : tensors) {
      release.addHandles(tensor.getTensor());
    }
    session.release(release.build());
  }

  private void save(Value value, FileFormat format, Path file) throws IOException {
    Save save = Save.newBuilder().setValue(value).setFormat(format).build();
    Files.write(file, session.save(save).getData().toByteArray());
  }

  private static Value integer(long number) {
    return Value.newBuilder().setInteger(number).build();
  }

  private static Arguments arguments(Value... positional) {
    return Arguments.newBuilder().addAllPositional(List.of(positional)).build();
  }

  private static ByteBuffer littleEndian(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static TorchBridgeCallsBlockingStub withHeader(
      TorchBridgeCallsBlockingStub stub, String name, String value) {
    Metadata headers = new Metadata();
    headers.put(Metadata.Key.of(name, Metadata.ASCII_STRING_MARSHALLER), value);
    return stub.withInterceptors(MetadataUtils.newAttachHeadersInterceptor(headers));
  }
}
