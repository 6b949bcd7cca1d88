"""A page of memory where a worker shows what it is doing.

The service reads it without the worker's help, so it sees a worker that hangs.
"""

import mmap
import struct
import time
from typing import NamedTuple

_LAYOUT = struct.Struct("dQQQ120s")


class Activity(NamedTuple):
    # By time.monotonic, which all processes share.
    since: float
    commands: int
    handles: int
    # Of live tensors whose storage is in the memory shared with the client.
    shared_bytes: int
    # Empty while the worker waits for its client.
    command: str


class Board:
    def __init__(self, descriptor: int) -> None:
        """The descriptor stays the caller's."""
        self._page = mmap.mmap(descriptor, _LAYOUT.size)

    def show(self, since: float, commands: int, handles: int, shared: int, command: str) -> None:
        # Not pack_into, which clears the page first: a reader could see a worker idle for ever.
        self._page[:] = _LAYOUT.pack(since, commands, handles, shared, command.encode())

    def read(self) -> Activity:
        """Any thread may call, even after `close`."""
        try:
            *figures, command = _LAYOUT.unpack(self._page[:])
        except ValueError:
            return Activity(time.monotonic(), 0, 0, 0, "")
        return Activity._make([*figures, command.rstrip(b"\0").decode(errors="replace")])

    def close(self) -> None:
        self._page.close()
