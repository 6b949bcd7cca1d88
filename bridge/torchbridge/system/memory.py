"""Measures a process's memory, limits it, and gives it back."""

import contextlib
import ctypes
import mmap
import os
import sys
import threading
import time
import weakref
from collections.abc import Callable
from pathlib import Path

import psutil

from torchbridge.system import IS_PORTABLE

_WATCH_SECONDS = 0.05
_PURGE_SECONDS = 0.15
# Past its segments of 32 MiB, or only the one that served the call would be looked at.
_PURGING_BYTES = 64 << 20
_WORTH_PURGING_BYTES = 128 << 20

_bytes_after_purge = 0


def own_bytes(pid: int) -> int:
    """Bytes that the process alone holds, or 0 if it is gone.

    They are the resident ones, to which macOS adds shared ones. On Windows they are the committed.
    """
    try:
        figures = psutil.Process(pid).memory_info()
    except psutil.Error:
        return 0
    return int(getattr(figures, "pagefile", 0) or figures.rss - getattr(figures, "shared", 0))


class OwnMemory:
    """As `own_bytes` for this process. On Linux it keeps its file open, since replies ask."""

    def __init__(self) -> None:
        self._statm = None if IS_PORTABLE else os.open("/proc/self/statm", os.O_RDONLY)
        if self._statm is not None:
            weakref.finalize(self, os.close, self._statm).atexit = False

    def read(self) -> int:
        if self._statm is None:
            return own_bytes(os.getpid())
        _, resident, shared = os.pread(self._statm, 128, 0).split()[:3]
        return (int(resident) - int(shared)) * mmap.PAGESIZE


def cap(max_bytes: int, on_excess: Callable[[], None]) -> None:
    """Allows this process `max_bytes` beyond what it has now.

    Linux refuses it more. On the portable path a thread watches, and calls `on_excess`.
    """
    if IS_PORTABLE:
        most = own_bytes(os.getpid()) + max_bytes

        def watch() -> None:
            while own_bytes(os.getpid()) <= most:
                time.sleep(_WATCH_SECONDS)
            on_excess()

        if max_bytes < psutil.virtual_memory().total:
            threading.Thread(target=watch, name="memory", daemon=True).start()
        return
    import resource

    status = Path("/proc/self/status").read_text()
    wanted = (int(status.partition("VmData:")[2].split()[0]) << 10) + max_bytes
    hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
    limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    # If the machine runs out all the same, the kernel then picks a worker and not the service.
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def is_capped() -> bool:
    """Whether the kernel counts each private mapping of this process against a limit."""
    if IS_PORTABLE:
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_DATA)[0] != resource.RLIM_INFINITY


def private_pages(size: int) -> mmap.mmap:
    """Untouched they cost nothing, and once closed they no longer count."""
    return mmap.mmap(-1, size, access=mmap.ACCESS_COPY)


def return_free_memory(allocate: Callable[[int], object]) -> None:
    """Or the client would take what a collection has freed for live, and let the worker grow.

    `allocate` takes that many bytes from PyTorch's allocator.
    """
    global _bytes_after_purge
    if sys.platform == "win32":
        # That is mimalloc, which gives pages back only in a later call, once they have lain idle.
        if own_bytes(os.getpid()) - _bytes_after_purge > _WORTH_PURGING_BYTES:
            time.sleep(_PURGE_SECONDS)
            allocate(_PURGING_BYTES)
            _bytes_after_purge = own_bytes(os.getpid())
    elif sys.platform == "darwin":
        ctypes.CDLL(None).malloc_zone_pressure_relief(None, ctypes.c_size_t(0))
    elif sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def free_shared_pages(mapping: mmap.mmap) -> None:
    """Another process may still have them mapped. On the portable path they go with its mapping."""
    if not IS_PORTABLE:
        mapping.madvise(mmap.MADV_REMOVE)
