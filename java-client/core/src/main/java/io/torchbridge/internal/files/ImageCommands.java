package io.torchbridge.internal.files;

import io.torchbridge.ErrorCode;
import io.torchbridge.Tensor;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.ops.Op;
import io.torchbridge.internal.session.Opaque;
import io.torchbridge.internal.session.Remote;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.transfer.Uploads;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.Payload;
import io.torchbridge.v1.QueueImages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Sends image files to the worker, which decodes them. */
public final class ImageCommands {
  private static final long MAX_BYTES = 256 << 20;

  /** The key seeds its transform. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Image(String name, byte[] bytes, int key) {}

  private ImageCommands() {}

  public static Image read(Path path, int key) {
    try {
      if (Files.size(path) > MAX_BYTES) {
        throw new TorchException(
            ErrorCode.LIMIT, path + " is past the 256 MiB that an image may be");
      }
      return new Image(path.toString(), Files.readAllBytes(path), key);
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  public static TorchException unreadable(Path path, IOException cause) {
    return TorchFiles.failure("cannot read ", path, cause);
  }

  /** Waits, so that a broken image fails its own line. */
  public static Tensor decode(Session session, Image image) {
    Request request = new Request(session).onlyMakesResults();
    Payload data = payload(request, List.of(image));
    request.command.getDecodeImageBuilder().setDisplayName(image.name()).setData(data);
    return (Tensor) request.awaitData(Expect.EXPECT_TENSOR);
  }

  /** Waits. The transform may be null. */
  public static Remote openPipeline(Session session, Object transform, int processes) {
    Request request = new Request(session).onlyMakesResults();
    request
        .command
        .getOpenImagePipelineBuilder()
        .setTransform(request.encoder.value("argument 'transform'", transform))
        .setProcesses(processes);
    return new Opaque(request.await(request.unscopedResult()));
  }

  /** The result belongs to no scope, and is for {@link #images}. */
  public static Remote queue(Remote pipeline, List<Image> images, int epoch) {
    Request request = new Request(pipeline).onlyMakesResults();
    QueueImages.Builder queue = request.command.getQueueImagesBuilder().setEpoch(epoch);
    queue.setPipeline(request.encoder.id("the loader of these images", pipeline));
    for (Image image : images) {
      queue
          .addImagesBuilder()
          .setDisplayName(image.name())
          .setSize(image.bytes().length)
          .setKey(image.key());
    }
    queue.setData(payload(request, images));
    return new Opaque(request.send(request.unscopedResult()));
  }

  /** Waits, so that a broken image fails its own batch and discards nothing. */
  public static Tensor images(Remote queued) {
    return (Tensor) Op.method(queued, "images").data();
  }

  private static Payload payload(Request request, List<Image> images) {
    Queue<ByteBuffer> left = new ArrayDeque<>();
    images.forEach(image -> left.add(ByteBuffer.wrap(image.bytes())));
    long size = left.stream().mapToLong(ByteBuffer::remaining).sum();
    return Uploads.payload(request, size, target -> fill(target, left));
  }

  private static void fill(ByteBuffer target, Queue<ByteBuffer> left) {
    while (target.hasRemaining()) {
      ByteBuffer next = left.element();
      int count = Math.min(target.remaining(), next.remaining());
      target.put(next.slice(next.position(), count));
      if (!next.position(next.position() + count).hasRemaining()) {
        left.remove();
      }
    }
  }
}
