"""A worker offers two lanes, and keeps the one that its client takes first."""

import contextlib
import hmac
import secrets
import select
import socket
from pathlib import Path

from torchbridge.lanes.framing import FramedSocket, frame
from torchbridge.lanes.shared_memory import SharedMemory, size_under
from torchbridge.wire.rules import Rules
from torchbridge.wire.service_pb2 import LocalLane

_SECRET_TIMEOUT_SECONDS = 5


class LaneOffer:
    def __init__(self, relay: socket.socket, socket_path: Path, rules: Rules | None = None) -> None:
        self._relay = relay
        self._path = socket_path
        self._listener: socket.socket | None = None
        self._memory: SharedMemory | None = None
        self.local_lane: LocalLane | None = None
        # Without a socket the relay still works, and without shared memory the socket does.
        with contextlib.suppress(OSError):
            self._listener = socket.create_server(str(socket_path), family=socket.AF_UNIX)
            socket_path.chmod(0o600)
            self.local_lane = LocalLane(socket_path=str(socket_path), secret=secrets.token_bytes())
            self._memory = SharedMemory(size_under(rules))
            self.local_lane.memory_path = self._memory.path
            self.local_lane.memory_name = self._memory.name

    def wait_for_client(self) -> FramedSocket | None:
        """None if the service ended the session first."""
        try:
            lane = self._first_taken()
        finally:
            if self._listener is not None:
                self._listener.close()
                self._path.unlink(missing_ok=True)
        return lane if lane is not None and lane.send(b"") else None

    def _first_taken(self) -> FramedSocket | None:
        waiting = [offered for offered in (self._relay, self._listener) if offered is not None]
        while True:
            ready = select.select(waiting, [], [])[0][0]
            if ready is self._relay:
                relayed = FramedSocket(self._relay)
                return relayed if relayed.receive() is not None else None
            local = self._admit(ready.accept()[0])
            if local is not None:
                self._relay.close()
                return local

    def _admit(self, connection: socket.socket) -> FramedSocket | None:
        assert self.local_lane is not None
        secret = self.local_lane.secret
        connection.settimeout(_SECRET_TIMEOUT_SECONDS)
        expected, given = frame(secret), b""
        with contextlib.suppress(OSError):
            while len(given) < len(expected) and (
                more := connection.recv(len(expected) - len(given))
            ):
                given += more
        if not hmac.compare_digest(given, expected):
            connection.close()
            return None
        connection.settimeout(None)
        return FramedSocket(connection, self._memory.view if self._memory else None)
