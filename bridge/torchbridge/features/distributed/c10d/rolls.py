"""Finds out which ranks have not come, since no backend's own timeout says."""

import time
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Protocol

from torch.distributed import PrefixStore, Store

from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_TIMEOUT

_FIRST_PAUSE_SECONDS = 0.0005
_LONGEST_PAUSE_SECONDS = 0.02


class Roll(Protocol):
    """Counts, for each rank of a group, how often it has come to an occasion."""

    def sign(self, occasion: str) -> int:
        """Returns this rank's new count."""

    def absent(self, occasion: str, count: int) -> list[int]:
        """The ranks whose count is lower."""


class StoreRoll:
    def __init__(self, store: Store, rank: int, size: int) -> None:
        self._store = PrefixStore("torchbridge/roll", store)
        self._rank = rank
        self._size = size

    def sign(self, occasion: str) -> int:
        return self._store.add(f"{occasion}/{self._rank}", 1)

    def absent(self, occasion: str, count: int) -> list[int]:
        ranks = range(self._size)
        return [rank for rank in ranks if self._store.add(f"{occasion}/{rank}", 0) < count]


def call(roll: Roll, occasion: str, timeout: timedelta) -> list[int]:
    """Signs, waits for the others to, and returns those that have not."""
    count = roll.sign(occasion)
    absent: list[int] = []
    for _ in attempts(timeout):
        if not (absent := roll.absent(occasion, count)):
            break
    return absent


def attempts(timeout: timedelta) -> Iterator[None]:
    """Yields at once, then after growing pauses, and a last time when the time is up."""
    deadline = time.monotonic() + timeout.total_seconds()
    pause = _FIRST_PAUSE_SECONDS
    yield
    while (left := deadline - time.monotonic()) > 0:
        time.sleep(min(pause, left))
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        yield


def named(ranks: Sequence[int]) -> str:
    return f"rank{'s' if len(ranks) > 1 else ''} {', '.join(map(str, ranks))}"


def spelled(timeout: timedelta) -> str:
    return f"{timeout.total_seconds():g} s"


def never_came(ranks: Sequence[int], size: int, timeout: timedelta) -> BridgeError:
    message = f"{named(ranks)} of {size} did not come within {spelled(timeout)}"
    return BridgeError(ERROR_CODE_TIMEOUT, message)
