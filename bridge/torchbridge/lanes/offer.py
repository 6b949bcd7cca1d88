"""A worker offers two lanes, and keeps the one that its client takes first."""

import contextlib
import hmac
import secrets
import socket
from pathlib import Path

from torchbridge.lanes.framing import FramedSocket, frame
from torchbridge.lanes.shared_memory import SharedMemory, size_under
from torchbridge.system import IS_PORTABLE, sockets
from torchbridge.wire.rules import Rules
from torchbridge.wire.service_pb2 import LocalLane

_SECRET_TIMEOUT_SECONDS = 5


def remove_remains(socket_path: Path) -> None:
    """The files of an offer, which the client has opened by now or never will."""
    for path in socket_path, *socket_path.parent.glob(f"torchbridge-*.{socket_path.stem}"):
        with contextlib.suppress(OSError):
            path.unlink()


class LaneOffer:
    def __init__(self, relay: socket.socket, socket_path: Path, rules: Rules | None = None) -> None:
        self._relay = relay
        self._path = socket_path
        self._listener: socket.socket | None = None
        self._memory: SharedMemory | None = None
        self.local_lane: LocalLane | None = None
        # Without a socket the relay still works, and without shared memory the socket does.
        with contextlib.suppress(OSError):
            self._listener = sockets.listen(socket_path)
            self.local_lane = LocalLane(secret=secrets.token_bytes())
            if IS_PORTABLE:
                self.local_lane.port_path = str(socket_path)
            else:
                self.local_lane.socket_path = str(socket_path)
            suffix = f".{socket_path.stem}"
            self._memory = SharedMemory(socket_path.parent, size_under(rules), suffix)
            self.local_lane.memory_path = self._memory.path
            self.local_lane.memory_name = self._memory.name

    def wait_for_client(self) -> FramedSocket | None:
        """None if the service ended the session first."""
        try:
            lane = self._first_taken()
        finally:
            if self._listener is not None:
                self._listener.close()
                remove_remains(self._path)
        return lane if lane is not None and lane.send(b"") else None

    def _first_taken(self) -> FramedSocket | None:
        waiting = [offered for offered in (self._relay, self._listener) if offered is not None]
        while True:
            ready = sockets.readable(waiting, None)[0]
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
