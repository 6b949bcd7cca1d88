package io.torchbridge.internal.errors;

import io.torchbridge.TorchException;
import java.util.Arrays;
import java.util.stream.Stream;

/** Where the program made a call. It is never thrown, and its frames are resolved only on need. */
public final class CallSite extends Throwable {
  private static final long serialVersionUID = 1;
  private static final String OWN_CLASSES = "io.torchbridge.";

  private volatile boolean outlivesItsScope;
  private boolean isRecalled;

  /** The recalled site that is to stand for this one, or null. */
  private CallSite heir;

  public CallSite() {}

  /** This site, for a later call that is taken to come from it too. */
  public CallSite recalled() {
    CallSite copy = new CallSite();
    copy.setStackTrace(getStackTrace());
    copy.isRecalled = true;
    return copy;
  }

  /** What becomes of this site's handles is from now on noted on that recalled one. */
  public void passOnTo(CallSite recalled) {
    heir = recalled;
  }

  /** Of a handle that was made here. */
  public void noteOutlivesItsScope() {
    (heir == null ? this : heir).outlivesItsScope = true;
  }

  public boolean outlivesItsScope() {
    return outlivesItsScope;
  }

  static boolean isRecalled(Throwable site) {
    return site instanceof CallSite own && own.isRecalled;
  }

  /** The program's own frames, or all of them on a thread that has none. */
  public static StackTraceElement[] userFrames(Throwable site) {
    StackTraceElement[] all = site.getStackTrace();
    StackTraceElement[] users =
        Arrays.stream(all)
            .dropWhile(CallSite::isOnTheWayIn)
            .filter(frame -> !isOwn(frame))
            .toArray(StackTraceElement[]::new);
    return users.length == 0 ? all : users;
  }

  /**
   * Frames from another thread, followed by this site's. Java's source launcher cuts its own frames
   * off the end of an uncaught exception, and crashes on a stack that lacks them.
   */
  public StackTraceElement[] continuing(StackTraceElement[] frames) {
    StackTraceElement[] own = userFrames(this);
    boolean sameThread =
        frames.length > 0
            && own.length > 0
            && frames[frames.length - 1].equals(own[own.length - 1]);
    return sameThread
        ? frames
        : Stream.of(frames, own).flatMap(Arrays::stream).toArray(StackTraceElement[]::new);
  }

  /** A failure on a thread of ours reads as if thrown here, unless the program's code made it. */
  public TorchException adopt(TorchException failure) {
    StackTraceElement[] frames = failure.getStackTrace();
    if (frames.length > 0 && !isOwn(frames[0])) {
      return failure;
    }
    var adopted = new TorchException(failure.code(), failure.getMessage(), failure.getCause());
    adopted.setStackTrace(userFrames(this));
    return adopted;
  }

  /** Such as {@code Train.train(Train.java:36)}. */
  public static String line(Throwable site) {
    StackTraceElement[] frames = userFrames(site);
    String line = frames.length == 0 ? "an unknown line" : frames[0].toString();
    return isRecalled(site) ? line + ", going by the loop's earlier steps" : line;
  }

  /** The method of ours that the program called, such as {@code Tensor.item}. */
  String apiMethod() {
    String method = "";
    for (StackTraceElement frame : getStackTrace()) {
      if (!isOwn(frame)) {
        break;
      }
      String type = frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1);
      method = type.replaceFirst("Ops$", "") + "." + frame.getMethodName();
    }
    return method;
  }

  /** Whether the program called that method of ours, and not one that calls it. */
  public boolean isDirectCallOf(String method) {
    return Arrays.stream(getStackTrace())
        .takeWhile(CallSite::isOnTheWayIn)
        .filter(CallSite::isOwn)
        .reduce((inner, outer) -> outer)
        .filter(entry -> entry.getMethodName().equals(method))
        .isPresent();
  }

  /** We reach some of our code through the JDK's streams and maps. */
  private static boolean isOnTheWayIn(StackTraceElement frame) {
    return isOwn(frame) || "java.base".equals(frame.getModuleName());
  }

  private static boolean isOwn(StackTraceElement frame) {
    return frame.getClassName().startsWith(OWN_CLASSES);
  }
}
