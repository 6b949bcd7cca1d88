"""Keeps a world clear of what earlier tries left in its store, and names ranks that never come.

Our ranks agree on a new prefix, since gloo would take old addresses for theirs. A plain Python rank
knows nothing of that, so a world that has one uses PyTorch's own keys.
"""

import contextlib
import hashlib
import secrets
from collections.abc import Iterator
from datetime import timedelta

from torch.distributed import PrefixStore, Store

from torchbridge.features.distributed.c10d.meeting import Meeting
from torchbridge.features.distributed.c10d.registry import Backend
from torchbridge.features.distributed.c10d.rolls import attempts, never_came
from torchbridge.wire.errors_pb2 import ERROR_CODE_TIMEOUT
from torchbridge.worker.failures import code_of

_USED = "used"


@contextlib.contextmanager
def at(meeting: Meeting, backend: Backend, timeout: timedelta) -> Iterator[Store]:
    """Gives the store for init_process_group, which is called inside."""
    arrival = _Arrival(meeting, timeout)
    # A Python rank of these leaves no trace as it joins, so the first world may have one.
    unseen = backend.torch_name in ("nccl", "xccl", "ucc") and not arrival.notes.check([_USED])
    arrival.notes.set(f"ticket/{meeting.rank}", arrival.ticket)
    prefix = None if unseen else arrival.agree()
    if prefix is not None:
        yield PrefixStore(prefix, meeting.store)
        return
    try:
        yield meeting.store
    except RuntimeError as error:
        absent = [] if unseen else arrival.withdraw()
        if absent and code_of(error) == ERROR_CODE_TIMEOUT:
            raise never_came(absent, meeting.size, timeout) from None
        raise
    # The store's server may be a rank that is already done.
    with contextlib.suppress(RuntimeError):
        if arrival.notes.check([f"ticket/{rank}" for rank in range(meeting.size)]):
            arrival.notes.set(_USED, "1")


class _Arrival:
    """Rank 0 lists the ranks' tickets until all have accepted the list, which no dead one can."""

    def __init__(self, meeting: Meeting, timeout: timedelta) -> None:
        self.notes = PrefixStore("torchbridge", meeting.store)
        self.ticket = secrets.token_hex(8)
        self._meeting = meeting
        self._timeout = timeout
        self._known_as_ours = 0
        self._accepted = ""

    def agree(self) -> str | None:
        """The new prefix, or None once a Python rank shows."""
        step = self._lead if self._meeting.rank == 0 else self._follow
        for _ in attempts(self._timeout):
            if step():
                return self._accepted
            if self._python_has_come():
                return None
        absent = self._yet_to_accept() if self._accepted else []
        ours = [rank for rank in absent if self._has_ticket(rank) or not self._has_address(rank)]
        raise never_came(ours or [0], self._meeting.size, self._timeout)

    def withdraw(self) -> list[int]:
        """Lets this rank try again. Returns those that never came, if the store still answers."""
        absent = []
        with contextlib.suppress(RuntimeError):
            absent = [rank for rank in range(self._meeting.size) if not self._has_address(rank)]
            self._meeting.store.delete_key(_address_key(self._meeting.rank))
        return absent

    def _lead(self) -> bool:
        tickets = " ".join(self._read(f"ticket/{rank}") for rank in range(self._meeting.size))
        if _digest(tickets) != self._accepted:
            self.notes.set("list", tickets)
            self._accepted = _digest(tickets)
        if self._yet_to_accept():
            return False
        self.notes.set("agreed", self._accepted)
        return True

    def _follow(self) -> bool:
        if self._accepted and self._read("agreed") == self._accepted:
            return True
        tickets = self._read("list")
        if self.ticket in tickets and _digest(tickets) != self._accepted:
            self._accepted = _digest(tickets)
            self.notes.set(f"accepted/{self._meeting.rank}", self._accepted)
        return False

    def _yet_to_accept(self) -> list[int]:
        others = range(1, self._meeting.size)
        return [rank for rank in others if self._read(f"accepted/{rank}") != self._accepted]

    def _python_has_come(self) -> bool:
        """Looks only at the first rank without a ticket, since no world forms without that one."""
        while self._known_as_ours < self._meeting.size:
            # In this order, as one of ours sets its ticket before its address.
            has_address = self._has_address(self._known_as_ours)
            if not self._has_ticket(self._known_as_ours):
                return has_address
            self._known_as_ours += 1
        return False

    def _has_ticket(self, rank: int) -> bool:
        return self.notes.check([f"ticket/{rank}"])

    def _has_address(self, rank: int) -> bool:
        return self._meeting.store.check([_address_key(rank)])

    def _read(self, key: str) -> str:
        return self.notes.get(key).decode(errors="replace") if self.notes.check([key]) else ""


def _address_key(rank: int) -> str:
    """Where gloo puts a rank's address for the default group."""
    return f"0//cpu//0/{rank}"


def _digest(tickets: str) -> str:
    return hashlib.sha256(tickets.encode()).hexdigest()[:16]
