"""Checks at once the modules that a step uses while it runs no Python code of the program's.

Kernels leave the caches cold, so a check before each layer would cost far more.
"""

import inspect
from typing import Any

from torchbridge.pytorch import layers
from torchbridge.pytorch.originals import is_from
from torchbridge.worker import expectations
from torchbridge.worker.operations import callees
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session

_OP_OWNERS = ("torch", "torch.nn.functional")
_TAKE_FUNCTIONS = ("apply_", "map_", "map2_")


class Lineup:
    """The modules of one such stretch, by handle. It grows as the step is written."""

    def __init__(self, session: Session) -> None:
        self._table = session.handles.table
        self._lockstep = session.lockstep
        self.handles: set[int] = set()
        self._layers: list[int] = []
        self._bodies: list[int] = []
        self._bare_forward: Any = None

    def add_layer(self, handle: int) -> int:
        """Returns its index in what `check` gives."""
        if handle not in self._layers:
            self._layers.append(handle)
            self.handles.add(handle)
        return self._layers.index(handle)

    def add_body(self, handle: int, bare_forward: Any) -> None:
        self._bodies.append(handle)
        self.handles.add(handle)
        self._bare_forward = bare_forward

    def check(self) -> list[Any] | None:
        """Each layer's call, and then the layers. None if any module must be called as usual."""
        find, replicas = self._table.get, self._lockstep.replica_ids
        if layers.are_all_watched():
            return None
        if replicas and not replicas.isdisjoint(map(id, map(find, self.handles))):
            return None
        if self._bodies and not layers.calls_of(map(find, self._bodies), self._bare_forward):
            return None
        modules = [*map(find, self._layers)]
        calls = layers.calls_of(modules)
        return None if calls is None else [*calls, modules]

    def call(self, handle: int, x: Any) -> Any:
        """As the operation would alone."""
        module = expectations.module(self._table[handle])
        self._lockstep.before_forward(module)
        return module(x)


def is_op(session: Session, operation: Operation) -> bool:
    """Whether it leaves modules as they are, unless it works on what is no plain tensor."""
    match operation.callee:
        case callees.Function(name) if operation.expect == expectations.TENSOR:
            if name.rpartition(".")[0] not in _OP_OWNERS:
                return False
            function = session.names.function(name)
            return inspect.isbuiltin(function) or is_from("nn/functional.py", function)
        case callees.Method(name):
            return operation.expect == expectations.TENSOR and name not in _TAKE_FUNCTIONS
        case callees.Operator():
            return not operation.effects.trains
    return False
