"""Lets a tensor stand in for a number that changes, so that one graph serves for all its values."""

from typing import Any

import torch

_BINARY = ("add", "sub", "mul", "div", "true_divide", "pow", "lerp", "masked_fill", "fill")
_BOUNDS = ("clamp", "clamp_min", "clamp_max", "clip")
OPS = frozenset(
    {
        *(name + suffix for name in _BINARY + _BOUNDS for suffix in ("", "_")),
        *("gt", "ge", "lt", "le", "eq", "ne"),
        *("__radd__", "__rmul__", "__rsub__", "__rtruediv__"),
    }
)
# A double holds every integer up to it.
MAX_EXACT = 2**53


def beside(number: Any, example: float, tensor: torch.Tensor) -> Any:
    """A stand-in gets the dtype in which an op on the tensor would use the example."""
    if not isinstance(number, torch.Tensor):
        return number
    dtype = torch.result_type(tensor, example)
    if tensor.dim() and (tensor.is_floating_point() or not dtype.is_floating_point):
        # It then has no say in the result's dtype, and must not be rounded before its time.
        dtype = torch.promote_types(
            dtype, torch.float32 if dtype.is_floating_point else torch.int64
        )
    return number.to(tensor.device, dtype)
