"""Tells whether a recording still stands for what the client's code would do now."""

import operator
from collections.abc import Callable, KeysView, Mapping, Sequence
from typing import Any

import torch

from torchbridge.features.modules.members import Member
from torchbridge.pytorch import modules
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_RELEASED_HANDLE
from torchbridge.worker.handles import Handles

_get_training = operator.attrgetter("training")

# Takes the call's tensors.
Check = Callable[[Sequence[torch.Tensor]], bool]


class Assumptions:
    """What the client's code may have depended on, besides its inputs and the thread's modes.

    Each call checks them, so they are kept in forms that Python compares without a loop of ours.
    """

    def __init__(self, handles: Handles) -> None:
        self._modules: list[torch.nn.Module] = []
        self._training: list[bool] = []
        # The modules' own tables of children, hooks and members' names, and copies of them.
        self._tables: list[Mapping[Any, Any] | KeysView[str]] = []
        self._copies: list[Mapping[Any, Any] | set[str]] = []
        self._table_ids: set[int] = set()
        self._checks: list[Check] = []
        # The handles that the code used and did not make.
        self._handles = handles
        self._open, self._open_members = handles.table.keys(), handles.table.indirect.keys()
        self._used: dict[int, str] = {}
        self._used_members: dict[int, Member] = {}

    def keep_mode(self, module: torch.nn.Module) -> None:
        if module not in self._modules:
            self._modules.append(module)
            self._training.append(module.training)

    def keep_table(self, table: Mapping[Any, Any]) -> None:
        if id(table) not in self._table_ids:
            self._table_ids.add(id(table))
            self._tables.append(table)
            self._copies.append(dict(table))

    def keep_structure(self, module: torch.nn.Module) -> None:
        """Its children, and only the names of its tensors, which the graph looks up each time."""
        self.keep_table(modules.children(module))
        for members in (modules.parameters(module), modules.buffers(module)):
            if id(members) not in self._table_ids:
                self._table_ids.add(id(members))
                self._tables.append(members.keys())
                self._copies.append(set(members.keys()))

    def keep_true(self, check: Check) -> None:
        self._checks.append(check)

    def keep_open(self, handle: int, entry: Any) -> None:
        if isinstance(entry, Member):
            self._used_members[handle] = entry
        else:
            self._used[handle] = type(entry).__name__

    def hold(self, inputs: Sequence[torch.Tensor]) -> bool:
        return (
            list(map(_get_training, self._modules)) == self._training
            and self._tables == self._copies
            and (not self._checks or all(check(inputs) for check in self._checks))
        )

    def are_stale(self) -> bool:
        return self._tables != self._copies or self.closed() is not None

    def closed(self) -> BridgeError | None:
        """The client has let go of something, so its code now means another in that place."""
        if self._open >= self._used.keys() and self._open_members >= self._used_members.keys():
            return None
        gone = [name for handle, name in self._used.items() if handle not in self._open]
        gone += self._lost_members()
        if not gone:
            return None
        return BridgeError(
            ERROR_CODE_RELEASED_HANDLE,
            f"the {gone[0]} that the compiled code uses was released after the code was recorded: "
            "pass what changes as an input, change it in place, or compile again",
        )

    def _lost_members(self) -> list[str]:
        """A member that was registered anew has a new handle, which means the same."""
        lost = []
        for handle, member in list(self._used_members.items()):
            if handle not in self._open_members:
                entries = self._handles.table.indirect.items()
                heir = next((other for other, entry in entries if entry == member), None)
                if heir is None:
                    lost.append(f"member {'.'.join(member.path)!r}")
                else:
                    self._used_members[heir] = self._used_members.pop(handle)
        return lost
