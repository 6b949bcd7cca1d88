"""PyTorch's ops over lists of tensors fail unless all are plain, or all are on one mesh."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
import torch.distributed as dist
from torch.nn import utils

# They step all their parameters as one vector.
_UNDIVIDED = (torch.optim.LBFGS,)


def _by_mesh(tensors: Any) -> list[list[torch.Tensor]]:
    parts: dict[Any, list[torch.Tensor]] = {}
    for tensor in [tensors] if torch.is_tensor(tensors) else tensors:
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
    listed = [one for part in _by_mesh(parameters) for one in part]
    total = combine(
        _total_norm([one.grad for one in listed if one.grad is not None], norm_type, False, foreach)
    )
    _check_finite(total, error_if_nonfinite)
    _clip_with_norm(listed, max_norm, total, foreach)
    return total


def _total_norm(
    tensors: Any, norm_type: float = 2.0, error_if_nonfinite: bool = False, foreach: Any = None
) -> torch.Tensor:
    norms = [
        whole(utils.get_total_norm(one, norm_type, False, foreach)) for one in _by_mesh(tensors)
    ]
    total: torch.Tensor = norms[0] if norms else torch.tensor(0.0)
    if len(norms) > 1:
        stacked = torch.stack([one.to(total.device) for one in norms])
        total = torch.linalg.vector_norm(stacked, norm_type)
    _check_finite(total, error_if_nonfinite)
    return total


def _check_finite(norm: torch.Tensor, checks: bool) -> None:
    if checks and not norm.isfinite():
        raise RuntimeError(f"the total norm is {norm.item()}, which is non-finite")


def _on_each_mesh(function: Callable[..., Any]) -> Callable[..., None]:
    def on_each(parameters: Any, *positional: Any, **keywords: Any) -> None:
        for part in _by_mesh(parameters):
            function(part, *positional, **keywords)

    return on_each


def _clip_values(parameters: list[Any], *positional: Any, **keywords: Any) -> None:
    for one in parameters:
        # Under the sequence style, a gradient is a sum that the ranks have yet to take.
        if any(place.is_partial() for place in getattr(one.grad, "placements", ())):
            one.grad = one.grad.redistribute(placements=one.placements)
    utils.clip_grad_value_(parameters, *positional, **keywords)


_clip_with_norm = _on_each_mesh(utils.clip_grads_with_norm_)
# What takes the place of each of PyTorch's functions.
CLIPPING: dict[str, Callable[..., Any]] = {
    "torch.nn.utils.clip_grad_norm_": clip_grad_norm_,
    "torch.nn.utils.clip_grad_value_": _on_each_mesh(_clip_values),
    "torch.nn.utils.clip_grads_with_norm_": _clip_with_norm,
    "torch.nn.utils.get_total_norm": _total_norm,
}


def zero_grad(method: Callable[..., Any], /, *positional: Any, **keywords: Any) -> Any:
    """Calls a bound method of that name, of an optimizer or anything else."""
    owner = getattr(method, "__self__", None)
    if not isinstance(owner, torch.optim.Optimizer):
        return method(*positional, **keywords)
    # It zeroes all its groups' gradients as one list.
    with groups_apart(owner):
        for group in owner.param_groups:
            owner.param_groups = [group]
            method(*positional, **keywords)
    return None


def norm_over(group: dist.ProcessGroup, norm_type: float, own: torch.Tensor) -> torch.Tensor:
    """Of ranks that hold different parameters."""
    if math.isinf(norm_type):
        dist.all_reduce(own, dist.ReduceOp.MAX, group)
        return own
    total = own**norm_type
    dist.all_reduce(total, group=group)
    return total ** (1 / norm_type)
