"""Measures how full the accelerators are that the worker uses."""

import contextlib
import time
from typing import Any

import torch

from torchbridge.pytorch import devices
from torchbridge.wire.devices_pb2 import DeviceMemory

_RECENT_SECONDS = 0.02


class DeviceGauge:
    def __init__(self) -> None:
        self._last: list[DeviceMemory] = []
        self._good_until = 0.0
        # By index: what the allocator had reserved, and the capacity that was found then.
        self._capacities: dict[int, tuple[int, int]] = {}

    def recent(self) -> list[DeviceMemory]:
        now = time.monotonic()
        if now > self._good_until:
            self._good_until = now + _RECENT_SECONDS
            # A plug-in's allocator may keep no figures, and a ruined device gives none.
            with contextlib.suppress(RuntimeError):
                self._last = self._read()
        return self._last

    def expire(self) -> None:
        self._good_until = 0.0

    def in_use(self) -> set[int]:
        """The indices of the devices on which a kernel may have run."""
        if devices.started() is None:
            return set()
        return {torch.accelerator.current_device_index(), *self._capacities}

    def _read(self) -> list[DeviceMemory]:
        module = devices.started()
        if module is None:
            return []
        if module is torch.mps:
            used, most = torch.mps.current_allocated_memory(), torch.mps.recommended_max_memory()
            return [DeviceMemory(used_bytes=used, capacity_bytes=most)] if used else []
        found = []
        for index in range(module.device_count()):
            # The public functions flatten and sort all of these figures to give one.
            stats = torch._C._accelerator_getDeviceStats(index)
            used, reserved = stats["allocated_bytes"]["all"], stats["reserved_bytes"]["all"]
            # Asking the driver of any other device would take memory there.
            if reserved["current"] or index in self._capacities:
                most = self._capacity(module, index, reserved["current"])
                found.append(
                    DeviceMemory(index=index, used_bytes=used["current"], capacity_bytes=most)
                )
        return found

    def _capacity(self, module: Any, index: int, reserved: int) -> int:
        """The driver is slow to answer, and a steady loop reserves nothing new."""
        then, capacity = self._capacities.get(index, (None, 0))
        if then != reserved:
            free, total = torch.accelerator.get_memory_info(index)
            share = getattr(module, "get_per_process_memory_fraction", lambda _: 1)(index)
            capacity = min(reserved + free, int(total * share))
            self._capacities[index] = reserved, capacity
        return capacity
