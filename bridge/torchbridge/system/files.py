"""Files that stand for memory, and what makes a folder lasting or fit for sockets."""

import contextlib
import mmap
import os
import re
import secrets
import shutil
import stat
import sys
import tempfile
import weakref
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from torchbridge.system import IS_PORTABLE

if sys.platform == "win32":
    from torchbridge.system import windows

# A socket's path has about 100 bytes. A JVM in the C locale can name only ASCII, and so can
# PyTorch's file store on Windows.
_PLAIN_PATH = re.compile(r"[ -~]{1,64}")


def runtime_parent() -> str:
    """Where to make a folder for sockets and stores."""
    if _PLAIN_PATH.fullmatch(usual := tempfile.gettempdir()):
        return usual
    return os.environ.get("PROGRAMDATA", usual) if sys.platform == "win32" else "/tmp"


@contextlib.contextmanager
def runtime_folder() -> Iterator[Path]:
    """Only its owner can open it."""
    folder = Path(runtime_parent(), f"torchbridge-{secrets.token_hex(6)}").absolute()
    if sys.platform == "win32":
        windows.create_private_folder(folder)
    else:
        folder.mkdir(0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def nameless(label: str) -> int:
    """The descriptor of a file that only its owner can open, and that no crash leaves behind."""
    if IS_PORTABLE:
        with tempfile.TemporaryFile(prefix=label) as file:
            return os.dup(file.fileno())
    descriptor = os.memfd_create(label)
    os.fchmod(descriptor, 0o600)
    return descriptor


@contextlib.contextmanager
def path_of(file: IO[bytes]) -> Iterator[str]:
    """By which a library can open a nameless file. Let go of all that maps it within the block."""
    if sys.platform == "win32":
        # PyTorch cannot open a file that is deleted on close.
        with runtime_folder() as folder:
            file.seek(0)
            with (path := folder / "file").open("wb") as copy:
                shutil.copyfileobj(file, copy)
            yield str(path)
    else:
        yield f"{'/dev' if IS_PORTABLE else '/proc/self'}/fd/{file.fileno()}"


class SharedFile:
    """Sparse memory that another process of this user can map, by `path`, until `withdraw`."""

    def __init__(self, name: str, size: int, folder: Path) -> None:
        """It is in the folder only on macOS, and on Linux's portable path."""
        self._listed: Path | None = None
        if sys.platform == "win32":
            # A JVM lets go of it only in a collection, and until then its folder could not go.
            self.path = str(Path(tempfile.gettempdir(), name))
            descriptor = windows.create_passing_file(Path(self.path))
        elif IS_PORTABLE:
            self._listed = folder / name
            self.path = str(self._listed)
            descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT | os.O_EXCL, 0o600)
        else:
            descriptor = nameless(name)
            self.path = f"/proc/{os.getpid()}/fd/{descriptor}"
        weakref.finalize(self, os.close, descriptor)
        try:
            # On Windows the mapping sets the size, and a truncation would write every byte.
            if sys.platform != "win32":
                os.ftruncate(descriptor, size)
            self.view = memoryview(mmap.mmap(descriptor, size))
        except OSError:
            self.withdraw()
            raise

    def withdraw(self) -> None:
        """From now on no crash can leave it behind."""
        if self._listed is not None:
            self._listed.unlink(missing_ok=True)


def check_reachable(path: str) -> None:
    """Opens a shared file again, as a client would. On Windows, Python's `open` cannot."""
    if sys.platform != "win32":
        os.close(os.open(path, os.O_RDWR))


def sync_folder(folder: Path) -> None:
    """Windows has no such call, and journals a folder's changes itself."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def hide_from_others(path: Path) -> None:
    """Its group keeps its access. On Windows a file has that of its folder."""
    mode = stat.S_IMODE(path.stat().st_mode)
    if sys.platform != "win32" and mode & stat.S_IRWXO:
        path.chmod(mode & ~stat.S_IRWXO)
