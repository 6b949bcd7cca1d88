package torchbridge.tests.distributed;

import io.torchbridge.distributed.Communicator;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A backend for ranks in one JVM. Its operations end later, on other threads and out of order. */
public class Mailboxes implements Communicator {
  /** What the ranks of one group share. */
  public static final class Post {
    private final Map<String, CompletableFuture<ByteBuffer>> letters = new ConcurrentHashMap<>();
    final AtomicInteger closed = new AtomicInteger();

    CompletableFuture<ByteBuffer> letter(String address) {
      return letters.computeIfAbsent(address, unused -> new CompletableFuture<>());
    }
  }

  private static final int COLLECTIVE = -1;

  private final Post post;
  private final int rank;
  private final Map<String, Integer> counts = new HashMap<>();
  private int calls;

  public Mailboxes(Post post, Context context) {
    this.post = post;
    rank = context.rank();
  }

  @Override
  public CompletableFuture<List<ByteBuffer>> allToAll(List<ByteBuffer> outgoing) throws Exception {
    List<CompletableFuture<ByteBuffer>> incoming = new ArrayList<>();
    for (int other = 0; other < outgoing.size(); other++) {
      next("sent", rank, other, COLLECTIVE).complete(outgoing.get(other));
      incoming.add(next("received", other, rank, COLLECTIVE));
    }
    Executor later = CompletableFuture.delayedExecutor(calls++ % 2 * 3L, TimeUnit.MILLISECONDS);
    return CompletableFuture.allOf(incoming.toArray(CompletableFuture<?>[]::new))
        .thenApplyAsync(all -> incoming.stream().map(CompletableFuture::join).toList(), later);
  }

  @Override
  public CompletableFuture<Void> send(ByteBuffer data, int destination, int tag) {
    next("sent", rank, destination, tag).complete(data);
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public CompletableFuture<ByteBuffer> recv(int source, int tag) {
    return next("received", source, rank, tag);
  }

  @Override
  public void close() {
    post.closed.incrementAndGet();
  }

  private CompletableFuture<ByteBuffer> next(String side, int from, int to, int tag) {
    String route = from + " to " + to + " with " + tag;
    return post.letter(route + " number " + counts.merge(side + route, 1, Integer::sum));
  }
}
