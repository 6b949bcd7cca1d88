"""PyTorch's ops over lists of tensors fail unless all are plain, or all are on one mesh."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
import torch.distributed as dist

# They step all their parameters as one vector.
_UNDIVIDED = (torch.optim.LBFGS,)


def _by_mesh(tensors: Iterable[torch.Tensor]) -> list[list[torch.Tensor]]:
    parts: dict[Any, list[torch.Tensor]] = {}
    for tensor in tensors:
        parts.setdefault(getattr(tensor, "device_mesh", None), []).append(tensor)
    return list(parts.values())


def whole(tensor: Any) -> Any:
    if not (torch.is_tensor(tensor) and hasattr(tensor, "device_mesh")):
        return tensor
    sharded: Any = tensor
    # An offloaded shard is on the CPU, where its group may not work.
    return sharded.to(sharded.device_mesh.device_type).full_tensor()


@contextmanager
def groups_apart(optimizer: torch.optim.Optimizer) -> Iterator[None]:
    """For one step, each of its groups is as many as it has meshes."""
    groups = optimizer.param_groups
    parts = [(group, part) for group in groups for part in _by_mesh(group["params"])]
    if len(parts) > len(groups) and not isinstance(optimizer, _UNDIVIDED):
        optimizer.param_groups = [group | {"params": part} for group, part in parts]
    try:
        yield
    finally:
        optimizer.param_groups = groups


def clip_grad_norm_(
    parameters: Any,
    max_norm: float,
    norm_type: float = 2.0,
    error_if_nonfinite: bool = False,
    foreach: bool | None = None,
    combine: Callable[[torch.Tensor], torch.Tensor] = lambda norm: norm,
) -> torch.Tensor:
    """As PyTorch's, but the norm is a plain tensor."""
    listed = [parameters] if torch.is_tensor(parameters) else parameters
    parts = _by_mesh(one for one in listed if one.grad is not None)
    gradients = ([one.grad for one in part if one.grad is not None] for part in parts)
    norms = [
        whole(torch.nn.utils.get_total_norm(one, norm_type, False, foreach)) for one in gradients
    ]
    total: torch.Tensor = norms[0] if norms else torch.tensor(0.0)
    if len(norms) > 1:
        total = torch.linalg.vector_norm(
            torch.stack([one.to(total.device) for one in norms]), norm_type
        )
    total = combine(total)
    if error_if_nonfinite and not total.isfinite():
        raise RuntimeError(f"the gradients' norm is {total.item()}, so they cannot be clipped")
    for part in parts:
        torch.nn.utils.clip_grads_with_norm_(part, max_norm, total, foreach)
    return total


def norm_over(group: dist.ProcessGroup, norm_type: float, own: torch.Tensor) -> torch.Tensor:
    """Of ranks that hold different parameters."""
    if math.isinf(norm_type):
        dist.all_reduce(own, dist.ReduceOp.MAX, group)
        return own
    total = own**norm_type
    dist.all_reduce(total, group=group)
    return total ** (1 / norm_type)
