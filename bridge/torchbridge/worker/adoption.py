"""Makes a range of shared memory a tensor's storage, and tells the client when that has died."""

import contextlib
import mmap
import os
import weakref
from collections import deque
from collections.abc import Iterable

import torch

from torchbridge.pytorch import resizable
from torchbridge.system.pages import CAN_MOVE, DeadBlocks, Pages
from torchbridge.wire.lane_pb2 import WorkerMessage


class Adoptions:
    """A session's adopted ranges. A storage may die on any thread."""

    def __init__(self) -> None:
        # Of live storages. The system counts these as shared, and not as the worker's own.
        self.shared_bytes = 0
        self._live: dict[int, Pages] = {}
        self._dead = DeadBlocks()
        self._pid = os.getpid()
        self._kept: list[int] = []
        self._returned: deque[int] = deque()
        self._watches_forks = False

    def adopt(
        self, data: memoryview, offset: int, dtype: torch.dtype, shape: list[int]
    ) -> torch.Tensor | None:
        """Takes over `data`, which begins at `offset`. None if the caller must copy it."""
        if not data or offset % mmap.PAGESIZE or offset in self._live:
            return None
        if not (CAN_MOVE and resizable.is_possible()):
            return None
        storage = torch.frombuffer(data, dtype=torch.uint8).untyped_storage()
        resizable.make_resizable(storage)
        self._live[offset] = Pages(data, storage.data_ptr())
        self._dead.revive(offset, len(data))
        self._recount()
        self._kept.append(offset)
        # The storage holds `data` until it dies or moves.
        weakref.finalize(data, self._give_back, offset).atexit = False
        if not self._watches_forks:
            self._watches_forks = True
            os.register_at_fork(before=self._make_private)
        tensor = torch.empty(0, dtype=dtype, device="cpu")
        tensor.set_(storage, 0, shape)  # type: ignore[call-overload]
        return tensor

    def make_private_under(self, tensors: Iterable[torch.Tensor]) -> None:
        dense = (tensor for tensor in tensors if tensor.layout == torch.strided)
        addresses = {tensor.untyped_storage().data_ptr() for tensor in dense} if self._live else ()
        for pages in [pages for pages in list(self._live.values()) if pages.address in addresses]:
            pages.make_private()
            self._recount()

    def report(self, message: WorkerMessage) -> None:
        if self._kept:
            message.kept_ranges.extend(self._kept)
            self._kept.clear()
        while self._returned:
            message.returned_ranges.append(self._returned.popleft())

    def _recount(self) -> None:
        live = list(self._live.values())
        self.shared_bytes = sum(pages.size for pages in live if not pages.is_private)

    def _give_back(self, offset: int) -> None:
        pages = self._live.pop(offset)
        pages.release()
        # In a forked child the range is still the parent's, which may have filled it again.
        if os.getpid() == self._pid:
            self._dead.add(offset, pages.size, pages.address)
        self._recount()
        self._returned.append(offset)

    def _make_private(self) -> None:
        """A child, such as a DataLoader's, must neither see later writes nor make any."""
        for pages in list(self._live.values()):
            with contextlib.suppress(OSError):
                pages.make_private()
        self._recount()
