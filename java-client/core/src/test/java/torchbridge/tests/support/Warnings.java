package torchbridge.tests.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects Python's warnings from the client's log, and keeps them off the console. */
public final class Warnings {
  private Warnings() {}

  public static List<String> during(Runnable block) {
    return during("TracerWarning", block);
  }

  public static List<String> during(String category, Runnable block) {
    List<String> messages = new CopyOnWriteArrayList<>();
    Handler handler =
        new Handler() {
          @Override
          public void publish(LogRecord record) {
            if (record.getMessage().startsWith(category)) {
              messages.add(record.getMessage());
            }
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    Logger log = Logger.getLogger("io.torchbridge");
    log.addHandler(handler);
    log.setUseParentHandlers(false);
    try {
      block.run();
    } finally {
      log.setUseParentHandlers(true);
      log.removeHandler(handler);
    }
    return messages;
  }
}
