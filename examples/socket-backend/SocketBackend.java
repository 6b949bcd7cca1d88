import io.torchbridge.Module;
import io.torchbridge.Scope;
import io.torchbridge.Snapshot;
import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.distributed.Communicator;
import io.torchbridge.distributed.DistributedDataParallel;
import io.torchbridge.distributed.ProcessGroup;
import io.torchbridge.nn.Functional;
import io.torchbridge.nn.Linear;
import io.torchbridge.nn.ReLU;
import io.torchbridge.nn.Sequential;
import io.torchbridge.optim.Adam;
import io.torchbridge.optim.Optimizer;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;

/** Trains with DDP over a process group made of plain Java sockets, and then over gloo. */
public final class SocketBackend {
  public static void main(String[] args) {
    Torch.run(
        2,
        torch -> {
          torch.distributed().registerBackend("sockets", torch.accelerator(), Sockets::new);
          ProcessGroup world = torch.distributed().init(o -> o.backend("sockets"));
          ProcessGroup gloo = torch.distributed().newGroup(o -> o.backend("gloo")).orElseThrow();
          boolean same = train(torch, world).equals(train(torch, gloo));
          if (world.rank() == 0) {
            System.out.println("The weights are " + (same ? "the same." : "different."));
          }
        });
  }

  private static Snapshot train(Torch torch, ProcessGroup group) {
    torch.manualSeed(group.rank());
    Module net =
        new Sequential(
            torch, new Linear(torch, 64, 128), new ReLU(torch), new Linear(torch, 128, 10));
    Module model = DistributedDataParallel.wrap(net.to(torch.accelerator()), group);
    Optimizer adam = new Adam(model.parameters(), 1e-2);
    for (int step = 1; step <= 100; step++) {
      try (Scope scope = torch.scope()) {
        Tensor x = torch.randn(32, 64).to(torch.accelerator());
        Tensor loss = Functional.crossEntropy(model.forward(x), x.narrow(1, 0, 10).argmax(1));
        adam.zeroGrad();
        loss.backward();
        adam.step();
        if (group.rank() == 0 && step % 50 == 0) {
          System.out.printf("%s  step %d  loss %.4f%n", group.backend(), step, loss.item());
        }
      }
    }
    return Snapshot.of(net.stateDict());
  }

  /** A connection from each rank to each, this one included, on this machine's loopback. */
  static final class Sockets implements Communicator {
    /** A program's own tags are 0 or more. */
    private static final int COLLECTIVE = -1;

    private final List<Socket> sockets = new ArrayList<>();
    private final List<DataOutputStream> to = new ArrayList<>();
    private final List<Inbox> from = new ArrayList<>();

    Sockets(Context context) throws IOException {
      InetAddress loopback = InetAddress.getLoopbackAddress();
      try (ServerSocket server = new ServerSocket(0, context.size(), loopback)) {
        server.setSoTimeout(Math.toIntExact(context.timeout().toMillis()));
        context.store().set("port of " + context.rank(), String.valueOf(server.getLocalPort()));
        for (int rank = 0; rank < context.size(); rank++) {
          int port = Integer.parseInt(context.store().getString("port of " + rank));
          Socket socket = new Socket(loopback, port);
          socket.setTcpNoDelay(true);
          sockets.add(socket);
          to.add(new DataOutputStream(new BufferedOutputStream(socket.getOutputStream())));
          to.get(rank).writeInt(context.rank());
          to.get(rank).flush();
          from.add(new Inbox());
        }
        for (int accepted = 0; accepted < context.size(); accepted++) {
          Socket socket = server.accept();
          sockets.add(socket);
          var input = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
          Inbox inbox = from.get(input.readInt());
          Thread reader = new Thread(() -> inbox.fillFrom(input));
          reader.setDaemon(true);
          reader.start();
        }
      }
    }

    @Override
    public CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing)
        throws IOException {
      List<CompletableFuture<ByteBuffer>> incoming = new ArrayList<>();
      for (int rank = 0; rank < outgoing.size(); rank++) {
        write(outgoing.get(rank), rank, COLLECTIVE);
        incoming.add(recv(rank, COLLECTIVE));
      }
      return CompletableFuture.allOf(incoming.toArray(CompletableFuture<?>[]::new))
          .thenApply(all -> incoming.stream().map(CompletableFuture::join).toList());
    }

    @Override
    public CompletableFuture<Void> send(ByteBuffer data, int destination, int tag)
        throws IOException {
      write(data, destination, tag);
      return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<ByteBuffer> recv(int source, int tag) {
      return from.get(source).next(tag);
    }

    @Override
    public void close() throws IOException {
      for (Socket socket : sockets) {
        socket.close();
      }
    }

    /** It cannot block for long, since a thread of the other rank is always reading. */
    private void write(ByteBuffer data, int rank, int tag) throws IOException {
      DataOutputStream output = to.get(rank);
      output.writeInt(tag);
      output.writeInt(data.remaining());
      Channels.newChannel(output).write(data);
      output.flush();
    }
  }

  /** Pairs one rank's messages with the calls that want them, whichever come first. */
  static final class Inbox {
    private final Map<Integer, Queue<ByteBuffer>> unread = new HashMap<>();
    private final Map<Integer, Queue<CompletableFuture<ByteBuffer>>> wanted = new HashMap<>();
    private IOException end;

    synchronized CompletableFuture<ByteBuffer> next(int tag) {
      CompletableFuture<ByteBuffer> message = new CompletableFuture<>();
      if (!queue(unread, tag).isEmpty()) {
        message.complete(queue(unread, tag).remove());
      } else if (end != null) {
        message.completeExceptionally(end);
      } else {
        queue(wanted, tag).add(message);
      }
      return message;
    }

    void fillFrom(DataInputStream input) {
      try {
        while (true) {
          int tag = input.readInt();
          byte[] bytes = new byte[input.readInt()];
          input.readFully(bytes);
          deliver(tag, ByteBuffer.wrap(bytes));
        }
      } catch (IOException e) {
        fail(e);
      }
    }

    private synchronized void deliver(int tag, ByteBuffer message) {
      if (queue(wanted, tag).isEmpty()) {
        queue(unread, tag).add(message);
      } else {
        queue(wanted, tag).remove().complete(message);
      }
    }

    private synchronized void fail(IOException cause) {
      end = cause;
      wanted.values().forEach(calls -> calls.forEach(call -> call.completeExceptionally(cause)));
    }

    private static <T> Queue<T> queue(Map<Integer, Queue<T>> queues, int tag) {
      return queues.computeIfAbsent(tag, unused -> new ArrayDeque<>());
    }
  }
}
