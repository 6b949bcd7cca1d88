package io.torchbridge.internal.system;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;

/** The steps of replacing a file that some systems lack. */
public final class Replacing {
  private Replacing() {}

  public static void inheritAccess(Path original, Path copy) {
    try {
      PosixFileAttributes old = Files.readAttributes(original, PosixFileAttributes.class);
      PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (IOException | UnsupportedOperationException ignored) {
      // Not every file system has these, and only root may give a file away.
    }
  }

  /** False if the system cannot do it in one step, as Windows cannot while the target is open. */
  public static boolean rename(Path draft, Path target) {
    try {
      Files.move(draft, target, ATOMIC_MOVE, REPLACE_EXISTING);
      return true;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  public static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder)) {
      channel.force(true);
    } catch (IOException | UnsupportedOperationException ignored) {
      // The file is in place. Not every file system can sync a folder.
    }
  }
}
