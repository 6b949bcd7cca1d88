package io.torchbridge.internal.transport;

import io.torchbridge.ErrorCode;
import io.torchbridge.internal.Version;
import io.torchbridge.internal.errors.Fault;
import io.torchbridge.v1.Command;
import io.torchbridge.v1.Command.KindCase;
import io.torchbridge.v1.SessionOpened;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/**
 * What a service said that it takes. Asking here first refuses a call at its own line.
 *
 * @param limit the most bytes in a message, or 0 for any number
 */
public record Abilities(Set<KindCase> known, long limit, String version) {

  /** Other commands, and the collector's releases, may be ahead of it in its batch. */
  private static final long BATCH_ALLOWANCE = 512 << 10;

  /** Null for a service that takes everything, as one that this client started does. */
  static Abilities of(SessionOpened opened) {
    Set<KindCase> known = EnumSet.complementOf(EnumSet.of(KindCase.KIND_NOT_SET));
    boolean isOlder = known.removeIf(kind -> !opened.getCommandsList().contains(name(kind)));
    long limit = opened.getMaxMessageBytes();
    return isOlder || limit != 0 ? new Abilities(known, limit, opened.getServiceVersion()) : null;
  }

  /** Null if the command may be sent. */
  public Fault objection(Command command) {
    if (!known.contains(command.getKindCase())) {
      return new Fault(
          ErrorCode.UNSUPPORTED,
          "the service is torchbridge %s, which does not know the command %s: upgrade it to %s"
              .formatted(version, name(command.getKindCase()), Version.get()));
    }
    if (limit == 0 || command.getSerializedSize() + BATCH_ALLOWANCE <= limit) {
      return null;
    }
    return new Fault(
        ErrorCode.LIMIT,
        "the call's %d bytes do not fit the service's --max-message %d: send large data as a tensor"
            .formatted(command.getSerializedSize(), limit));
  }

  private static String name(KindCase kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
