"""A caller's grad mode, inference mode and autocast go with its call, and not with the turn."""

import contextlib
from collections.abc import Iterator
from typing import Any

import torch

from torchbridge.pytorch.devices import autocast_kinds
from torchbridge.worker.expectations import constant_name


def _autocasting() -> list[str]:
    return [device for device in autocast_kinds() if torch.is_autocast_enabled(device)]


class CallersModes:
    """Those of the thread that makes it."""

    def __init__(self) -> None:
        self.grad = torch.is_grad_enabled()
        self.inference = torch.is_inference_mode_enabled()
        self._casts = {device: torch.get_autocast_dtype(device) for device in _autocasting()}
        self._cached = torch.is_autocast_cache_enabled()

    def autocast(self, call: Any) -> None:
        for device, dtype in self._casts.items():
            call.autocast(device, constant_name(dtype), self._cached)


@contextlib.contextmanager
def set_aside() -> Iterator[None]:
    """For a thread that is about to run the commands of any Java thread."""
    grad, devices = torch.is_grad_enabled(), _autocasting()
    # Autocast drops its copies of the weights only when its depth comes back to zero.
    depth = torch.autocast_increment_nesting() - 1
    for _ in range(depth + 1):
        torch.autocast_decrement_nesting()
    for device in devices:
        torch.set_autocast_enabled(device, False)
    inference = torch.is_inference_mode_enabled()
    try:
        with torch.inference_mode(False) if inference else contextlib.nullcontext():
            yield
    finally:
        for device in devices:
            torch.set_autocast_enabled(device, True)
        for _ in range(depth):
            torch.autocast_increment_nesting()
        torch.set_grad_enabled(grad)
