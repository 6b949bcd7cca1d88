"""What building a virtual environment takes on each system. It runs on a bare Python."""

import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import IO

MAVEN = "mvn.cmd" if sys.platform == "win32" else "mvn"


def program(environment: Path, name: str) -> Path:
    if sys.platform == "win32":
        return environment / "Scripts" / f"{name}.exe"
    return environment / "bin" / name


def site_packages(environment: Path) -> Path:
    """Of an environment that this Python made."""
    return Path(sysconfig.get_path("purelib", "venv", {"base": str(environment)}))


def try_lock(file: IO[bytes]) -> bool:
    """Holds until the file is closed or the process dies. filelock is not installed yet."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def flush_disks() -> None:
    """Windows lets only an administrator do so."""
    if sys.platform != "win32":
        os.sync()


def pip_install(*packages: str) -> str:
    """The line that a user types to get them into this Python."""
    words = [sys.executable, "-m", "pip", "install", *packages]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
