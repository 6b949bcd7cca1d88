"""One current and one default device for a session, where PyTorch has them for each thread."""

import contextlib
import threading
from collections.abc import Iterator
from typing import NamedTuple

import torch

from torchbridge.pytorch import devices


class _Settings(NamedTuple):
    current: int = 0
    default: torch.device | None = None


class SessionDevices:
    """What Java or a Python caller set last holds for whichever thread runs commands next."""

    def __init__(self) -> None:
        self._threads = threading.local()
        self._shared = self._threads.left = _of_this_thread()

    def has_thread_changed_them(self) -> bool:
        return _of_this_thread() != getattr(self._threads, "left", _Settings())

    @contextlib.contextmanager
    def on_this_thread(self) -> Iterator[None]:
        own, left = _of_this_thread(), getattr(self._threads, "left", _Settings())
        index = self._shared.current if own.current == left.current else own.current
        default = self._shared.default if own.default == left.default else own.default
        if index != own.current:
            torch.accelerator.set_device_index(index)
        if default != own.default:
            torch.set_default_device(default)
        try:
            yield
        finally:
            self._shared = self._threads.left = _of_this_thread()


def _of_this_thread() -> _Settings:
    index = torch.accelerator.current_device_index() if devices.started() else 0
    return _Settings(index, devices.chosen_default())
