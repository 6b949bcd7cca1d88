package io.torchbridge.internal.ops;

import io.torchbridge.Device;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.internal.session.Session;
import io.torchbridge.v1.Expect;
import java.util.List;

/** Lists the worker's accelerators, and chooses among them. */
public final class DeviceCommands {
  /** The worker's answer, which holds until a command begins another epoch of {@link Shapes}. */
  private record Best(long epoch, Device device) {}

  private static final class Memory {
    volatile Best best;
  }

  private DeviceCommands() {}

  public static Device best(Session session) {
    Memory memory = session.feature(Memory.class, unused -> new Memory());
    Best known = memory.best;
    if (known != null && known.epoch == session.shapes.epoch()) {
      return known.device;
    }
    // The command itself begins an epoch. If another thread's does too, this is never used.
    long epoch = session.shapes.epoch() + 1;
    Request request = new Request(session);
    request.command.getChooseDeviceBuilder();
    Device device = (Device) request.awaitData(Expect.EXPECT_ANY);
    memory.best = new Best(epoch, device);
    return device;
  }

  public static void choose(Session session, Device device) {
    Request request = new Request(session);
    request.command.getChooseDeviceBuilder().setDevice(device.toString());
    request.send();
  }

  public static List<Device> list(Session session) {
    Request request = new Request(session).harmless();
    request.command.getListDevicesBuilder();
    return request.awaitList(Device.class);
  }
}
