"""Sends CPU tensors to the accelerator through pinned memory.

A plain copy waits for every kernel that the device has queued, which then runs dry. A copy from
a pinned tensor of our own is queued behind them, and no program can tell the two apart.
"""

from collections.abc import Callable
from typing import Any

import torch

from torchbridge.pytorch import captures, devices

# The tensor methods to call through `move`.
MOVES = frozenset({"to", "cuda"})

# PyTorch never gives pinned memory back, and a copy of this size outlasts the wait that it saves.
_MAX_BYTES = 256 << 20
_OPTIONS = frozenset({"device", "dtype", "copy", "memory_format"})


def delivered(upload: torch.Tensor) -> torch.Tensor:
    """A new CPU tensor, on the default device."""
    # A default device is a mode, and asking for it takes longer than a small upload.
    if not torch._C._len_torch_function_stack():
        return upload
    moved: torch.Tensor = move(upload.to, torch.get_default_device())
    return moved


def move(method: Callable[..., Any], /, *positional: Any, **keywords: Any) -> Any:
    """Calls a bound method that has one of the names in MOVES, of a tensor or anything else."""
    source = getattr(method, "__self__", None)
    if type(source) is not torch.Tensor or not _can_stage(source):
        return method(*positional, **keywords)
    target = _target(method.__name__, positional, keywords)
    # MPS shares the CPU's memory.
    if target is None or target.type != devices.kind() or target.type == "mps":
        return method(*positional, **keywords)
    # Pinning starts the current device, which may be another rank's.
    with torch.accelerator.device_index(target.index):
        # A plain copy converts on the CPU too.
        dtype = _dtype(positional, keywords)
        pinned = torch.empty_like(source, dtype=dtype, pin_memory=True).copy_(source)
    return getattr(pinned, method.__name__)(*positional, **keywords, non_blocking=True)


def _can_stage(source: torch.Tensor) -> bool:
    is_plain = source.layout == torch.strided and not (source.is_nested or source.is_quantized)
    if not (source.is_cpu and is_plain) or source.requires_grad or captures.is_capturing():
        return False
    return 0 < source.nbytes <= _MAX_BYTES


def _dtype(positional: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    if positional and isinstance(positional[0], torch.Tensor):
        return positional[0].dtype
    return positional[1] if len(positional) > 1 else keywords.get("dtype")


def _target(name: str, positional: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    """None unless the call names a device, and leaves it open whether to block."""
    if keywords.keys() - _OPTIONS or not all(isinstance(x, torch.dtype) for x in positional[1:]):
        return None
    first = positional[0] if positional else keywords.get("device")
    if name == "cuda" and not isinstance(first, torch.device):
        return torch.device("cuda" if first is None else first)
    if isinstance(first, torch.Tensor):
        return first.device
    return first if isinstance(first, torch.device) else None
