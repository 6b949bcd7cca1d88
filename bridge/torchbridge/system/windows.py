"""The calls of Windows that Python does not offer."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterator
from ctypes import wintypes
from pathlib import Path
from typing import Any

assert sys.platform == "win32"

import msvcrt  # noqa: E402

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
_kernel.CreateFileW.restype = wintypes.HANDLE

_EXTENDED_LIMITS = 9
_KILL_ON_CLOSE, _BREAKAWAY, _SILENT_BREAKAWAY = 0x2000, 0x800, 0x1000
_SET_QUOTA_AND_TERMINATE = 0x101

_ONLY_THE_OWNER = "D:P(A;OICI;FA;;;OW)"
_READ_AND_WRITE, _SHARE_ALL, _CREATE_NEW = 0xC000_0000, 7, 1
_CACHED_AND_DELETED_ON_CLOSE = 0x100 | 0x0400_0000
_SET_SPARSE = 0x900C4


class _JobLimits(ctypes.Structure):
    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("others", ctypes.c_uint64 * 15),
    )


class _Security(ctypes.Structure):
    _fields_ = (
        ("size", wintypes.DWORD),
        ("descriptor", wintypes.LPVOID),
        ("is_inherited", wintypes.BOOL),
    )


def _checked(result: Any) -> Any:
    if not result or result == wintypes.HANDLE(-1).value:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


def end_with_this_process(pid: int, with_children: bool) -> None:
    """Puts it in a job whose only handle stays open here."""
    job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
    limits = _JobLimits()
    limits.flags = _KILL_ON_CLOSE | (_BREAKAWAY if with_children else _SILENT_BREAKAWAY)
    size = ctypes.sizeof(limits)
    _checked(_kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
    process = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
    # It fails only for one that has ended already.
    _kernel.AssignProcessToJobObject(job, process)
    _kernel.CloseHandle(process)


@contextlib.contextmanager
def _only_for_owner() -> Iterator[Any]:
    descriptor = wintypes.LPVOID()
    library = ctypes.WinDLL("advapi32", use_last_error=True)
    convert = library.ConvertStringSecurityDescriptorToSecurityDescriptorW
    _checked(convert(_ONLY_THE_OWNER, 1, ctypes.byref(descriptor), None))
    try:
        yield ctypes.byref(_Security(ctypes.sizeof(_Security), descriptor))
    finally:
        _kernel.LocalFree(descriptor)


def create_private_folder(path: Path) -> None:
    """Before 3.11.10 and 3.12.4, Python's own would have the rights of its parent."""
    with _only_for_owner() as security:
        _checked(_kernel.CreateDirectoryW(str(path), security))


def create_passing_file(path: Path) -> int:
    """A sparse file that only its owner can open, and that goes with its last handle."""
    access, flags = wintypes.DWORD(_READ_AND_WRITE), _CACHED_AND_DELETED_ON_CLOSE
    with _only_for_owner() as security:
        handle = _checked(
            _kernel.CreateFileW(str(path), access, _SHARE_ALL, security, _CREATE_NEW, flags, None)
        )
    # Not every file system can, and the file then takes its full size.
    written = ctypes.byref(wintypes.DWORD())
    _kernel.DeviceIoControl(wintypes.HANDLE(handle), _SET_SPARSE, None, 0, None, 0, written, None)
    return msvcrt.open_osfhandle(handle, os.O_RDWR | os.O_NOINHERIT)
