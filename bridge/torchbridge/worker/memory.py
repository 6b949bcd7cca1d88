"""Measures the worker's memory."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

import torch

from torchbridge.pytorch.distributed import local_part
from torchbridge.system.memory import OwnMemory

_RECENT_SECONDS = 0.02


class MemoryGauge:
    def __init__(self) -> None:
        self._own = OwnMemory()
        self._last = 0
        self._good_until = 0.0

    def recent(self) -> int:
        """As `read`, which would take a fiftieth of a small step's time."""
        now = time.monotonic()
        if now > self._good_until:
            self._good_until = now + _RECENT_SECONDS
            return self.read()
        return self._last

    def read(self) -> int:
        """Resident bytes that this process alone holds."""
        self._last = self._own.read()
        return self._last


def tensor_bytes(roots: Iterable[Any]) -> int:
    """The bytes of the storages that these objects hold, each counted once."""
    storages: dict[int, int] = {}
    seen: dict[int, Any] = {}
    pending = list(roots)
    while pending:
        item = pending.pop()
        if id(item) in seen:
            continue
        seen[id(item)] = item
        pending.extend(_parts(item))
        if type(item) in (torch.Tensor, torch.nn.Parameter) and _has_one_storage(item):
            storage = item.untyped_storage()
            storages[storage.data_ptr()] = storage.nbytes()
    return sum(storages.values())


def _has_one_storage(tensor: torch.Tensor) -> bool:
    return tensor.layout == torch.strided and not tensor.is_meta


def _parts(item: Any) -> Iterable[Any]:
    match item:
        case torch.Tensor() if (local := local_part(item)) is not item:
            return [local, item.grad if item.is_leaf else None]
        case torch.Tensor() if item.is_leaf:
            return [item.grad]
        case torch.nn.Module():
            return [*item.parameters(), *item.buffers()]
        case torch.optim.Optimizer():
            # ZeroRedundancyOptimizer keeps this rank's state in an optimizer of its own.
            return [item.state, item.param_groups, getattr(item, "optim", None)]
        case Mapping():
            return item.values()
        case list() | tuple():
            return item
    return []
