"""Makes a storage over borrowed memory resizable, as the storage of any ordinary tensor is.

PyTorch's C++ can build one, and moves it to its own memory at a resize. Python has no call for it,
so this sets the two fields that differ. It finds them by comparing live storages, and
`is_possible` is false in a PyTorch where they do not show as expected.
"""

import ctypes
import functools
from typing import NamedTuple

import torch

_WORD = ctypes.sizeof(ctypes.c_void_p)
# c10::StorageImpl has the flag within this many bytes, and the allocator within a few words of it.
_FLAG_WITHIN = 72
_ALLOCATOR_WITHIN = 4 * _WORD


class _Fields(NamedTuple):
    flag_offset: int
    allocator_offset: int
    allocator: int


def is_possible() -> bool:
    return _fields() is not None


def make_resizable(storage: torch.UntypedStorage) -> None:
    fields = _fields()
    assert fields is not None
    _word(storage, fields.allocator_offset).value = fields.allocator
    ctypes.c_bool.from_address(storage._cdata + fields.flag_offset).value = True


def _word(storage: torch.UntypedStorage, offset: int) -> ctypes.c_size_t:
    return ctypes.c_size_t.from_address(storage._cdata + offset)


@functools.cache
def _fields() -> _Fields | None:
    probe = torch.empty(_WORD, dtype=torch.uint8, device="cpu")
    first, second = probe.untyped_storage(), torch.UntypedStorage(_WORD, device="cpu")
    borrowed = torch.frombuffer(bytearray(_WORD), dtype=torch.uint8).untyped_storage()
    before = ctypes.string_at(first._cdata, _FLAG_WITHIN)
    # It clears the flag, and changes nothing else.
    probe.numpy()
    after = ctypes.string_at(first._cdata, _FLAG_WITHIN)
    changed = [at for at in range(_FLAG_WITHIN) if before[at] != after[at]]
    if [(before[at], after[at]) for at in changed] != [(1, 0)] or first.resizable():
        return None
    start = (changed[0] // _WORD + 1) * _WORD
    for offset in range(start, start + _ALLOCATOR_WITHIN, _WORD):
        one, other, none = (_word(storage, offset).value for storage in (first, second, borrowed))
        if one == other != 0 and none == 0:
            return _Fields(changed[0], offset, one)
    return None
