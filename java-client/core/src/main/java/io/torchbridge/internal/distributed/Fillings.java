package io.torchbridge.internal.distributed;

import io.torchbridge.Device;
import io.torchbridge.Module;
import io.torchbridge.TorchException;
import io.torchbridge.internal.commands.Request;
import io.torchbridge.v1.FillModule;
import java.util.function.Consumer;

/** The commands that fill a module on the meta device. */
public final class Fillings {
  private Fillings() {}

  public static void begin(Module module, Device device) {
    request(module, fill -> fill.setBegin(device.toString())).await();
  }

  public static void setWhole(Module module, boolean whole) {
    request(module, fill -> fill.setWhole(whole)).send();
  }

  public static void loadSafetensors(Module module, String folder) {
    request(module, fill -> fill.setSafetensors(folder)).await();
  }

  public static void finish(Module module) {
    request(module, fill -> fill.setFinish(true)).await();
  }

  /** It does not throw, since the block's exception is the one to see. */
  public static void abandon(Module module, RuntimeException thrown) {
    try {
      request(module, fill -> fill.setFinish(false)).await();
    } catch (TorchException e) {
      thrown.addSuppressed(e);
    }
  }

  private static Request request(Module module, Consumer<FillModule.Builder> choose) {
    Request request = new Request(module);
    long id = request.encoder.id("argument 'module'", module);
    choose.accept(request.command.getFillModuleBuilder().setModule(id));
    return request;
  }
}
