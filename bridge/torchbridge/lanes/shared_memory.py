"""Memory that a client on the same machine can map. Only touched pages cost anything."""

import secrets
from pathlib import Path

from torchbridge.system import pages
from torchbridge.system.files import SharedFile
from torchbridge.wire.rules import Limits, Rules

# The first 512 MiB carry uploads and downloads, and the rest may become the storage of tensors.
SIZE_BYTES = (1024 if pages.CAN_MOVE else 512) << 20
_GRAIN_BYTES = 128 << 10


def is_rationed(rules: Rules) -> bool:
    """False where the machine's memory would run out first."""
    return rules.limits.max_memory < Limits.max_memory


def size_under(rules: Rules | None) -> int:
    """A client may fill every page at any time, so all of it comes out of a session's limit."""
    if rules is None or not is_rationed(rules):
        return SIZE_BYTES
    grains = max(1, rules.limits.max_memory // 8 // _GRAIN_BYTES)
    return min(SIZE_BYTES, grains * _GRAIN_BYTES)


class SharedMemory(SharedFile):
    def __init__(self, folder: Path, size: int = SIZE_BYTES, suffix: str = "") -> None:
        self.name = f"torchbridge-{secrets.token_hex(16)}{suffix}"
        super().__init__(self.name, size, folder)
