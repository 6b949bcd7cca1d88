package io.torchbridge.internal;

import io.torchbridge.Device;
import io.torchbridge.v1.ChooseDevice;
import io.torchbridge.v1.Expect;
import io.torchbridge.v1.ListDevices;
import java.util.List;

/** Lists the worker's accelerators, and chooses among them. */
public final class DeviceCommands {
  /** The worker's answer, which holds until a command begins another epoch of {@link Shapes}. */
  record Best(long epoch, Device device) {}

  private DeviceCommands() {}

  public static Device best(Session session) {
    Best known = session.bestDevice;
    if (known != null && known.epoch == session.shapes.epoch()) {
      return known.device;
    }
    // The command itself begins an epoch. If another thread's does too, this is never used.
    long epoch = session.shapes.epoch() + 1;
    Request request = new Request(session);
    request.command.setChooseDevice(ChooseDevice.getDefaultInstance());
    Device device = (Device) request.awaitData(Expect.EXPECT_ANY);
    session.bestDevice = new Best(epoch, device);
    return device;
  }

  public static void choose(Session session, Device device) {
    Request request = new Request(session);
    request.command.getChooseDeviceBuilder().setDevice(device.toString());
    request.send();
  }

  public static List<Device> list(Session session) {
    Request request = new Request(session);
    request.command.setListDevices(ListDevices.getDefaultInstance());
    List<?> devices = (List<?>) request.awaitData(Expect.EXPECT_SEQUENCE);
    return devices.stream().map(Device.class::cast).toList();
  }
}
