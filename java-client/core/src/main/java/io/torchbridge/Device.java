package io.torchbridge;

import io.torchbridge.internal.support.Checks;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Where a tensor lives. Using one that the worker lacks is an error that lists those it has. */
public final class Device implements Serializable {
  private static final long serialVersionUID = 1;

  public static final Device CPU = new Device("cpu");

  /** The worker's current CUDA device. */
  public static final Device CUDA = new Device("cuda");

  private final String name;

  private Device(String name) {
    this.name = name;
  }

  /** From PyTorch's spelling, such as {@code "cpu"} or {@code "cuda:1"}. */
  public static Device of(String name) {
    if (!Checks.argument("name", name).matches("[a-z][a-z0-9_]*(:(0|[1-9]\\d{0,2}))?")) {
      throw Checks.invalid("'" + name + "' is not a device, such as cpu or cuda:0");
    }
    return new Device(name);
  }

  public static Device cuda(int index) {
    return of("cuda:" + index);
  }

  /** Python's {@code device.type}, such as {@code "cuda"}. */
  public String kind() {
    int colon = name.indexOf(':');
    return colon < 0 ? name : name.substring(0, colon);
  }

  /** -1 where the device names none. */
  public int index() {
    int colon = name.indexOf(':');
    return colon < 0 ? -1 : Integer.parseInt(name.substring(colon + 1));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Device device && name.equals(device.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
