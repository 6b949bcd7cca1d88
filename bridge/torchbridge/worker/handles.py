"""The objects that a client refers to by number."""

import sys
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import Any

from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_RELEASED_HANDLE

# Where a handle names nothing. None is a value like any other.
MISSING: Any = object()


class Indirect:
    """Stands in the table for something that is worked out at each use."""

    def resolve(self) -> Any:
        raise NotImplementedError

    def holder(self) -> Any:
        """What this entry keeps alive."""
        return None


class _Table(dict[int, Any]):
    """Indirect entries are kept apart, so that finding any other runs no Python code."""

    def __init__(self) -> None:
        self.indirect: dict[int, Indirect] = {}

    def __missing__(self, handle: int) -> Any:
        if handle not in self.indirect:
            message = f"handle {handle} was released or never made"
            raise BridgeError(ERROR_CODE_RELEASED_HANDLE, message)
        return self.indirect[handle].resolve()


class Handles:
    def __init__(self) -> None:
        # A plan's steps read it directly.
        self.table = _Table()
        self._indirect = self.table.indirect
        # No handle above these has ever been stored, or been indirect.
        self.newest = self._newest_indirect = 0
        self._last_own = 0
        self.limit = sys.maxsize

    def __len__(self) -> int:
        return len(self.table) + len(self._indirect)

    def __getitem__(self, handle: int) -> Any:
        return self.table[handle]

    def __setitem__(self, handle: int, value: Any) -> None:
        if handle > self.newest:
            self.newest = handle
        if isinstance(value, Indirect):
            self._indirect[handle] = value
            self._newest_indirect = max(self._newest_indirect, handle)
            self.table.pop(handle, None)
        else:
            self.table[handle] = value
            self._indirect.pop(handle, None)

    def store_new(self, first: int, values: Sequence[Any]) -> None:
        """Under handles from `first` up that are not in use. No value is Indirect."""
        table, newest = self.table, 0
        for handle, value in enumerate(values, first):
            if value is not MISSING:
                table[newest := handle] = value
        if newest > self.newest:
            self.newest = newest

    def mark_lost(self, handles: Sequence[int], cause: Indirect) -> None:
        """Past the limit there is no room for the cause, and they read as released."""
        # No method of ours is called, since a refused command may have a million results.
        table, indirect, limit = self.table, self._indirect, self.limit
        self._newest_indirect = max(self._newest_indirect, max(handles, default=0))
        self.newest = max(self.newest, self._newest_indirect)
        for handle in handles:
            if handle in table:
                del table[handle]
                indirect[handle] = cause
            elif len(table) + len(indirect) < limit or handle in indirect:
                indirect[handle] = cause

    def peek(self, handle: int) -> Any:
        """The entry as it is stored, or None. Never raises."""
        return self.table.get(handle, self._indirect.get(handle))

    def add(self, value: Any) -> int:
        """Stores a value under an id that no client picks."""
        self._last_own -= 1
        self[self._last_own] = value
        return self._last_own

    def release(self, handles: Iterable[int]) -> None:
        table = self.table
        for handle in handles:
            if table.pop(handle, None) is None:
                self._indirect.pop(handle, None)

    def release_range(self, first: int, end: int) -> None:
        if first <= self._newest_indirect:
            self.release(range(first, end))
        else:
            deque(map(self.table.pop, range(first, end), repeat(None)), maxlen=0)

    def clear(self) -> None:
        self.table.clear()
        self._indirect.clear()

    def held(self) -> list[Any]:
        return [*self.table.values(), *(entry.holder() for entry in self._indirect.values())]
