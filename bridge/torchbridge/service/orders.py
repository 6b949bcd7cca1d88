"""What a service tells a worker."""

import struct
from dataclasses import dataclass

from torchbridge.wire.rules import Rules

# Sent on its control socket.
# The one order after the first: a stream, and the last of its commands to cancel, or 0.
INTERRUPT = struct.Struct("qQ")


@dataclass(frozen=True)
class WorkerOrder:
    """Travels pickled, on a channel that only the service and its own child hold."""

    socket_path: str
    environment: dict[str, str]
    rules: Rules | None
    client_version: str
