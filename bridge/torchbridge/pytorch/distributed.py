"""The insides of process groups, DDP and sharded tensors, and names that releases have changed."""

import warnings
from collections.abc import Callable
from datetime import timedelta
from operator import attrgetter, methodcaller
from typing import Any

import torch
import torch.distributed as dist

# PyTorch's own list of the living groups, `pg_map`, and the `group_count` that names the next.
all_groups = torch.distributed.distributed_c10d._world

devices_of: Callable[[dist.ProcessGroup], list[torch.device]] = attrgetter("_device_types")
sender_of: Callable[[dist.Work], int] = methodcaller("_source_rank")
comm_hooks_of = attrgetter("_comm_hooks")
detach_from_parameters = methodcaller("_remove_autograd_hooks")
# Takes a matrix, and gives its bfloat16 bits in a float16 one.
quantize_to_bfloat16 = torch.ops.quantization._FloatToBfloat16Quantized

_OLDER_GROUP_METHODS = {
    "all_gather_single": "_allgather_base",
    "all_gather_single_coalesced": "allgather_into_tensor_coalesced",
    "all_to_all_single": "alltoall_base",
    "reduce_scatter_single": "_reduce_scatter_base",
    "reduce_scatter_single_coalesced": "reduce_scatter_tensor_coalesced",
}


def _collective(name: str, older: str) -> Any:
    return getattr(dist, name if hasattr(dist, name) else older)


all_gather_single = _collective("all_gather_single", "all_gather_into_tensor")
reduce_scatter_single = _collective("reduce_scatter_single", "reduce_scatter_tensor")


def set_timeout(timeout: timedelta, group: dist.ProcessGroup) -> None:
    change = (
        getattr(dist, "set_timeout", None) or torch.distributed.distributed_c10d._set_pg_timeout
    )
    change(timeout, group)


def hush_lone_checkpoints() -> None:
    """PyTorch warns of `no_dist` even when it is asked for."""
    warnings.filterwarnings("ignore", "torch.distributed is disabled, unavailable or uninitialized")


def premul_factor(op: Any) -> Any:
    """Of a PREMUL_SUM."""
    return op.factor if hasattr(op, "factor") else op.__getstate__()[1]


def backend_of(group: dist.ProcessGroup, device: torch.device) -> Any:
    return group._get_backend(device)


def local_part(tensor: torch.Tensor) -> torch.Tensor:
    """This rank's own tensor inside a DTensor, with no op. Any other tensor is all there."""
    return getattr(tensor, "_local_tensor", tensor)


def unflatten_state(entries: dict[str, Any], places: dict[str, Any]) -> Any:
    """Nests what torch.distributed.checkpoint has stored flat."""
    from torch.distributed.checkpoint._nested_dict import unflatten_state_dict

    return unflatten_state_dict(entries, places)


class PythonGroup(dist.ProcessGroup):
    """PyTorch calls a group's methods by name, from Python and from C++, and has renamed some."""

    _name = ""

    def __init_subclass__(cls) -> None:
        for name, older in _OLDER_GROUP_METHODS.items():
            setattr(cls, older, getattr(cls, name))

    def _set_group_name(self, name: str) -> None:
        self._name = name

    def getGroupName(self) -> str:
        return self._name

    @property
    def group_name(self) -> Any:
        return self._name

    def _set_group_desc(self, desc: str) -> None:
        """PyTorch's would hand it to a backend object, which this group lacks."""


class PythonWork(dist.Work):
    sender = -1

    def _source_rank(self) -> int:
        return self.sender
