"""Listens for a client on this machine, and waits on sockets."""

import functools
import os
import select
import socket
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from torchbridge.system import IS_PORTABLE


def listen(path: Path) -> socket.socket:
    """On a Unix socket at the path. On the portable path, on loopback, with the port in that file.

    Either way only a process that can open the path finds it.
    """
    if not IS_PORTABLE:
        listener = socket.create_server(str(path), family=socket.AF_UNIX)
        path.chmod(0o600)
        return listener
    listener = socket.create_server(("127.0.0.1", 0))
    path.touch(0o600)
    path.write_text(str(listener.getsockname()[1]))
    return listener


def send_at_once(connection: socket.socket) -> None:
    """TCP would hold a small message back until the last is acknowledged."""
    if connection.family in (socket.AF_INET, socket.AF_INET6):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


if sys.platform == "win32":

    def readable(sources: Sequence[socket.socket], seconds: float | None) -> list[socket.socket]:
        return select.select(sources, [], [], seconds)[0]

    def receive_now(connection: socket.socket, size: int) -> bytes:
        if not readable([connection], 0):
            raise BlockingIOError
        return connection.recv(size)

    give_way: Callable[[], None] = functools.partial(time.sleep, 0)

else:

    def readable(sources: Sequence[socket.socket], seconds: float | None) -> list[socket.socket]:
        """Unlike select, it takes descriptors past 1,023."""
        poll = select.poll()
        for source in sources:
            poll.register(source, select.POLLIN)
        ready = dict(poll.poll(None if seconds is None else 1000 * seconds))
        return [source for source in sources if source.fileno() in ready]

    def receive_now(connection: socket.socket, size: int) -> bytes:
        """Raises BlockingIOError if nothing has come."""
        return connection.recv(size, socket.MSG_DONTWAIT)

    give_way: Callable[[], None] = os.sched_yield
