"""Makes a range of shared memory a tensor's storage, and tells the client when that has died."""

import contextlib
import ctypes
import mmap
import os
import weakref
from collections import deque
from collections.abc import Iterable

import torch

from torchbridge.pytorch import resizable
from torchbridge.wire.lane_pb2 import WorkerMessage

_MAY_MOVE, _FIXED = 1, 2
_FAILED = ctypes.c_void_p(-1).value
_ADDRESS, _SIZE, _INT = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
_libc = ctypes.CDLL(None)
_mmap = ctypes.CFUNCTYPE(_ADDRESS, _ADDRESS, _SIZE, _INT, _INT, _INT, _SIZE, use_errno=True)(
    ("mmap", _libc)
)
_mremap = ctypes.CFUNCTYPE(_ADDRESS, _ADDRESS, _SIZE, _SIZE, _INT, _ADDRESS, use_errno=True)(
    ("mremap", _libc)
)
_munmap = ctypes.CFUNCTYPE(_INT, _ADDRESS, _SIZE)(("munmap", _libc))
_madvise = ctypes.CFUNCTYPE(_INT, _ADDRESS, _SIZE, _INT)(("madvise", _libc))

_BLOCK = max(64 << 10, mmap.PAGESIZE)
# A loop that runs ahead has up to four batches on their way, here of 64 MiB.
_MAX_WARM_BYTES = 256 << 20
_NEW, _USED, _WARM = b"n", b"u", b"w"


def _mapped(address: int) -> int:
    if address == _FAILED:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return address


class _Pages:
    """The pages under one storage."""

    def __init__(self, data: memoryview, address: int) -> None:
        self.size = size = len(data)
        self._data = weakref.ref(data)
        self.address = address
        # Untouched, it costs nothing, but counts against a limit on memory as the copy would.
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
        self._spare = _mapped(_mmap(None, size, mmap.PROT_READ | mmap.PROT_WRITE, flags, -1, 0))
        self.is_private = False

    def make_private(self) -> None:
        """Puts a private copy at the same address. The spare mapping then has the shared pages."""
        # While this holds the data, no other thread can release the pages.
        data = self._data()
        if data is not None and not self.is_private:
            shared = _mapped(_mremap(self.address, 0, self.size, _MAY_MOVE, None))
            ctypes.memmove(self._spare, self.address, self.size)
            self._move_spare_in()
            self._spare, self.is_private = shared, True
            _madvise(shared, self.size // _BLOCK * _BLOCK, mmap.MADV_REMOVE)

    def release(self) -> None:
        if self.is_private:
            self._move_spare_in()
        else:
            _munmap(self._spare, self.size)

    def _move_spare_in(self) -> None:
        _mapped(_mremap(self._spare, self.size, self.size, _MAY_MOVE | _FIXED, self.address))


class _DeadBlocks:
    """Gives the pages of dead ranges back to the system, but for those that a loop will fill again.

    It must decide as a range dies: once the client has heard, it may be writing there.
    """

    def __init__(self) -> None:
        self._states = bytearray()

    def revive(self, offset: int, size: int) -> None:
        first, end = offset // _BLOCK, -(-(offset + size) // _BLOCK)
        self._states += _NEW * (end - len(self._states))
        self._states[first:end] = self._states[first:end].replace(_WARM, _USED)

    def add(self, offset: int, size: int, address: int) -> None:
        first, end = -(-offset // _BLOCK), (offset + size) // _BLOCK
        if first >= end:
            return
        room = max(0, _MAX_WARM_BYTES // _BLOCK - self._states.count(_WARM))
        # Only blocks that are used a second time stay, so a single large upload leaves nothing.
        first_new = self._states.find(_NEW, first, end)
        cut = min(first + room, end if first_new < 0 else first_new)
        self._states[first:end] = _WARM * (cut - first) + _USED * (end - cut)
        if cut < end:
            _madvise(address + cut * _BLOCK - offset, (end - cut) * _BLOCK, mmap.MADV_REMOVE)


class Adoptions:
    """A session's adopted ranges. A storage may die on any thread."""

    def __init__(self) -> None:
        # Of live storages. The system counts these as shared, and not as the worker's own.
        self.shared_bytes = 0
        self._live: dict[int, _Pages] = {}
        self._dead = _DeadBlocks()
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
        if not resizable.is_possible():
            return None
        storage = torch.frombuffer(data, dtype=torch.uint8).untyped_storage()
        resizable.make_resizable(storage)
        self._live[offset] = _Pages(data, storage.data_ptr())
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
