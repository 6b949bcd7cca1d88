"""What a service tells a worker."""

from dataclasses import dataclass

from torchbridge.wire.rules import Rules

# Sent on its control socket.
INTERRUPT = b"interrupt"


@dataclass(frozen=True)
class WorkerOrder:
    """Travels pickled, on a channel that only the service and its own child hold."""

    socket_path: str
    environment: dict[str, str]
    rules: Rules | None
    client_version: str
