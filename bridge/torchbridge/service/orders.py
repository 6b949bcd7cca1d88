"""What a service tells a worker."""

import struct
from dataclasses import dataclass

from torchbridge.wire.rules import Rules

# Sent on its control socket.
# The one order after the first. Its fields are those of SessionName that cancel commands.
INTERRUPT = struct.Struct("qQQ")


@dataclass(frozen=True)
class WorkerOrder:
    """Travels pickled, on a channel that only the service and its own child hold."""

    socket_path: str
    environment: dict[str, str]
    rules: Rules | None
    client_version: str
