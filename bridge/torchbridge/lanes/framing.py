"""On a socket, each message follows its length as 4 little-endian bytes."""

import asyncio
import math
import socket
import threading
import time

from torchbridge.system import sockets
from torchbridge.wire import units
from torchbridge.wire.errors import past_limit

_HEADER_BYTES = 4
_READ_BYTES = 1 << 14
# A core that sleeps between steps wakes late and cold. So while messages come this close
# together, the receiver polls for the next, and gives way to any thread that has work.
_SPIN_SECONDS = 0.002


def frame(message: bytes) -> bytes:
    return len(message).to_bytes(_HEADER_BYTES, "little") + message


async def read_frame(reader: asyncio.StreamReader) -> bytes | None:
    """None at the stream's end, even in the middle of a message."""
    try:
        size = int.from_bytes(await reader.readexactly(_HEADER_BYTES), "little")
        return await reader.readexactly(size)
    except (asyncio.IncompleteReadError, ConnectionError):
        return None


def _unless_ended(data: bytes) -> bytes:
    if not data:
        raise EOFError
    return data


class FramedSocket:
    """One thread may receive while any number send."""

    def __init__(self, connection: socket.socket, memory: memoryview | None = None) -> None:
        self.memory = memory
        self.max_bytes = 1 << (8 * _HEADER_BYTES)
        self._connection = connection
        sockets.send_at_once(connection)
        self._sending = threading.RLock()
        self._unread = b""
        self._last_gap = math.inf

    def receive(self) -> bytes | None:
        """None at the stream's end and on a timeout. After a BridgeError the stream is useless."""
        try:
            while len(self._unread) < _HEADER_BYTES:
                self._unread += self._read_some()
            data = self._unread
            end = _HEADER_BYTES + int.from_bytes(data[:_HEADER_BYTES], "little")
            if end - _HEADER_BYTES > self.max_bytes:
                limit = f"--max-message {units.size(self.max_bytes)}"
                raise past_limit(f"a message of {end - _HEADER_BYTES} bytes is past {limit}")
            while len(data) < end:
                data += _unless_ended(self._connection.recv(end - len(data), socket.MSG_WAITALL))
        except (OSError, EOFError):
            return None
        self._unread = data[end:]
        return data[_HEADER_BYTES:end]

    def wait(self, waker: socket.socket, seconds: float) -> bool:
        """Whether `receive` has begun to get something, before the time ends or `waker` has."""
        if self._unread:
            return True
        sources = self._connection, waker
        start, ready = time.perf_counter(), sockets.readable(sources, 0)
        while not ready and max(self._last_gap, time.perf_counter() - start) < _SPIN_SECONDS:
            sockets.give_way()
            ready = sockets.readable(sources, 0)
        ready = ready or sockets.readable(sources, seconds)
        self._last_gap = time.perf_counter() - start
        return self._connection in ready

    def _read_some(self) -> bytes:
        start = time.perf_counter()
        while self._last_gap < _SPIN_SECONDS and time.perf_counter() - start < _SPIN_SECONDS:
            try:
                return _unless_ended(sockets.receive_now(self._connection, _READ_BYTES))
            except BlockingIOError:
                sockets.give_way()
        data = _unless_ended(self._connection.recv(_READ_BYTES))
        self._last_gap = time.perf_counter() - start
        return data

    def send(self, message: bytes) -> bool:
        try:
            with self._sending:
                self._connection.sendall(frame(message))
        except OSError:
            return False
        return True

    def close(self) -> None:
        sockets.close(self._connection)
