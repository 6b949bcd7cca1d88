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
_DOUBLE = (torch.float64, torch.complex128)
# A double holds every integer up to it.
MAX_EXACT = 2**53


def beside(number: Any, is_real: bool, tensor: torch.Tensor) -> Any:
    """A stand-in gets the dtype in which an op on the tensor would use the number."""
    if not isinstance(number, torch.Tensor):
        return number
    if tensor.is_floating_point() or tensor.is_complex():
        dtype = torch.float64 if tensor.dtype in _DOUBLE else torch.float32
    else:
        dtype = torch.get_default_dtype() if is_real else torch.int64
    # Beside a tensor with dimensions, it has as little say in the result's dtype as the number.
    if not tensor.dim() and tensor.dtype != dtype:
        raise TypeError(f"a number that changes cannot be an input beside a {tensor.dtype} scalar")
    return number.to(tensor.device, dtype)
