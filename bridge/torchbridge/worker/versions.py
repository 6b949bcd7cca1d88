"""What differs between the releases of PyTorch that we support."""

from collections.abc import Callable
from typing import Any, TypeVar

import torch.distributed as dist

_Group = TypeVar("_Group", bound=type[dist.ProcessGroup])

_OLDER_GROUP_METHODS = {
    "all_gather_single": "_allgather_base",
    "all_gather_single_coalesced": "allgather_into_tensor_coalesced",
    "all_to_all_single": "alltoall_base",
    "reduce_scatter_single": "_reduce_scatter_base",
    "reduce_scatter_single_coalesced": "reduce_scatter_tensor_coalesced",
}


def _collective(name: str, older: str) -> Callable[..., Any]:
    function: Callable[..., Any] = getattr(dist, name if hasattr(dist, name) else older)
    return function


all_gather_single = _collective("all_gather_single", "all_gather_into_tensor")
reduce_scatter_single = _collective("reduce_scatter_single", "reduce_scatter_tensor")


def premul_factor(op: Any) -> Any:
    """Of a PREMUL_SUM."""
    return op.factor if hasattr(op, "factor") else op.__getstate__()[1]


def with_older_method_names(group: _Group) -> _Group:
    """PyTorch calls a process group's methods by name, and has renamed some."""
    for name, older in _OLDER_GROUP_METHODS.items():
        setattr(group, older, getattr(group, name))
    return group
