"""Memory that a client on the same machine can map.

It is a memfd: it has no name in any folder, so no crash can leave it behind. It is sparse, so only
the pages that a session touches cost anything.
"""

import mmap
import os
import secrets
import weakref

from torchbridge.wire.rules import Rules

# The first 512 MiB carry uploads and downloads, and the rest may become the storage of tensors.
SIZE_BYTES = 1 << 30
_GRAIN_BYTES = 128 << 10


def size_under(rules: Rules | None) -> int:
    """A client may fill every page at any time, so all of it comes out of a session's limit."""
    if rules is None or not rules.limits.rations_memory:
        return SIZE_BYTES
    grains = max(1, rules.limits.max_memory // 8 // _GRAIN_BYTES)
    return min(SIZE_BYTES, grains * _GRAIN_BYTES)


class SharedMemory:
    def __init__(self, size: int = SIZE_BYTES) -> None:
        self.name = f"torchbridge-{secrets.token_hex(16)}"
        self._descriptor = os.memfd_create(self.name)
        weakref.finalize(self, os.close, self._descriptor)
        os.fchmod(self._descriptor, 0o600)
        os.ftruncate(self._descriptor, size)
        self.view = memoryview(mmap.mmap(self._descriptor, size))

    @property
    def path(self) -> str:
        return f"/proc/{os.getpid()}/fd/{self._descriptor}"
