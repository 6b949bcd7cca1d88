"""Listens for a client on this machine, and waits on sockets."""

import asyncio
import contextlib
import functools
import os
import select
import socket
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from torchbridge.system import IS_PORTABLE

_TCP = (socket.AF_INET, socket.AF_INET6)
_PARTING_SECONDS = 0.25
_PARTING_BYTES = 1 << 16


def listen(path: Path) -> socket.socket:
    """On a Unix socket at the path. On the portable path, on loopback, with the port in that file.

    A client takes a port only from such a file, which no service on another machine can write.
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
    if connection.family in _TCP:
        with contextlib.suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def close(connection: socket.socket) -> None:
    """With unread bytes TCP would reset it, and Windows then drops what the peer has not read."""
    with connection, contextlib.suppress(OSError, ValueError):
        if connection.family in _TCP:
            connection.shutdown(socket.SHUT_WR)
            deadline = time.monotonic() + _PARTING_SECONDS
            while (left := deadline - time.monotonic()) > 0 and readable([connection], left):
                if not receive_now(connection, _PARTING_BYTES):
                    break


def ignore_late_resets() -> None:
    """On Windows, asyncio reports one when it closes a socket whose process has ended."""

    def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), ConnectionResetError):
            loop.default_exception_handler(context)

    if sys.platform == "win32":
        asyncio.get_running_loop().set_exception_handler(report)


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
