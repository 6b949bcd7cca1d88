package io.torchbridge.data;

import io.torchbridge.Tensor;
import io.torchbridge.Torch;
import io.torchbridge.internal.files.ImageCommands;
import io.torchbridge.internal.files.ImageCommands.Image;
import io.torchbridge.internal.session.Session;
import io.torchbridge.internal.support.Checks;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Makes a tensor of one image, as an {@link ImageFolder} does before its transform: uint8 on the
 * CPU, 3 colours by height by width. Each method waits for the worker, which needs torchvision.
 */
public final class Images {
  private Images() {}

  public static Tensor read(Torch torch, Path path) {
    Image image = ImageCommands.read(Checks.argument("path", path), 0);
    return ImageCommands.decode(Session.of(torch), image);
  }

  /** From the bytes of a whole file. */
  public static Tensor decode(Torch torch, byte[] file) {
    Image image = new Image("the image", Checks.argument("file", file), 0);
    return ImageCommands.decode(Session.of(torch), image);
  }

  /** By way of PNG, so that it gives what the same picture does as a file. */
  public static Tensor tensor(Torch torch, BufferedImage image) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(file)) {
      if (!ImageIO.write(Checks.argument("image", image), "png", stream)) {
        throw Checks.invalid("the image is neither grey nor RGB: decode its file's bytes instead");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return decode(torch, file.toByteArray());
  }
}
