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

# That have connected and not yet given the secret. The oldest makes room.
_MAX_STRANGERS = 32
_SECRET_BYTES = 32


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
            self._listener.setblocking(False)
            self.local_lane = LocalLane(secret=secrets.token_bytes(_SECRET_BYTES))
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
        """Any local user can connect to a port, so no connection may hold up another."""
        offered = [one for one in (self._relay, self._listener) if one is not None]
        strangers: dict[socket.socket, bytes] = {}
        try:
            while True:
                for ready in sockets.readable([*strangers, *offered], None):
                    if ready is self._relay:
                        relayed = FramedSocket(self._relay)
                        return relayed if relayed.receive() is not None else None
                    if ready is self._listener:
                        _accept(ready, strangers)
                    elif self._has_given_secret(ready, strangers):
                        self._relay.close()
                        return FramedSocket(ready, self._memory.view if self._memory else None)
        finally:
            for stranger in strangers:
                stranger.close()

    def _has_given_secret(self, one: socket.socket, strangers: dict[socket.socket, bytes]) -> bool:
        """It stays among the strangers while more is to come."""
        assert self.local_lane is not None
        expected, more = frame(self.local_lane.secret), b""
        with contextlib.suppress(OSError):
            more = one.recv(len(expected) - len(strangers[one]))
        strangers[one] += more
        if more and len(strangers[one]) < len(expected):
            return False
        if hmac.compare_digest(strangers.pop(one), expected):
            return True
        one.close()
        return False


def _accept(listener: socket.socket, strangers: dict[socket.socket, bytes]) -> None:
    # It may have been reset by now.
    with contextlib.suppress(OSError):
        connection = listener.accept()[0]
        connection.setblocking(True)
        strangers[connection] = b""
    if len(strangers) > _MAX_STRANGERS:
        del strangers[oldest := next(iter(strangers))]
        oldest.close()
