"""Moves and frees the shared pages under a tensor's storage, as only Linux can."""

import ctypes
import mmap
import os
import weakref

from torchbridge.system import IS_PORTABLE

CAN_MOVE = not IS_PORTABLE

_MAY_MOVE, _FIXED = 1, 2
_FAILED = ctypes.c_void_p(-1).value
_ADDRESS, _SIZE, _INT = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
if CAN_MOVE:
    _libc = ctypes.CDLL(None, use_errno=True)
    _mmap, _mremap, _munmap, _madvise = _libc.mmap, _libc.mremap, _libc.munmap, _libc.madvise
    _mmap.argtypes = _ADDRESS, _SIZE, _INT, _INT, _INT, _SIZE
    _mremap.argtypes = _ADDRESS, _SIZE, _SIZE, _INT, _ADDRESS
    _munmap.argtypes = _ADDRESS, _SIZE
    _madvise.argtypes = _ADDRESS, _SIZE, _INT
    _mmap.restype = _mremap.restype = _ADDRESS

_BLOCK = max(64 << 10, mmap.PAGESIZE)
# A loop that runs ahead has up to four batches on their way, here of 64 MiB.
_MAX_WARM_BYTES = 256 << 20
_NEW, _USED, _WARM = b"n", b"u", b"w"


def _mapped(address: int) -> int:
    if address == _FAILED:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return address


class Pages:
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


class DeadBlocks:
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
