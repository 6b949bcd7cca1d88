"""What MPI's launchers need of a process, on Linux."""

import contextlib
import os
import socket
import subprocess
from pathlib import Path

from torchbridge.system import IS_PORTABLE

ARE_SUPPORTED = not IS_PORTABLE

_GRACE_SECONDS = 3

_holders: list[subprocess.Popen[bytes]] = []


def hold() -> None:
    """Gives a JVM time to report its worker's end. Call it once MPI has connected.

    MPICH's mpirun kills every rank the moment that one's connection to it closes, and that is the
    worker's. So another process holds it open, and ends by itself soon after this one.
    """
    port = os.environ.get("PMI_PORT", "").rpartition(":")[2]
    connections = [int(entry.name) for entry in Path("/proc/self/fd").iterdir()] if port else []
    connections = [descriptor for descriptor in connections if _peer_port(descriptor) == port]
    if not connections:
        return
    holder = subprocess.Popen(
        ["/bin/sh", "-c", f"read line || exec sleep {_GRACE_SECONDS}"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        pass_fds=connections,
        # Out of the worker's process group, which is killed with it.
        start_new_session=True,
    )
    _holders.append(holder)


def let_go() -> None:
    while _holders:
        _holders.pop().communicate(b"\n")


def _peer_port(descriptor: int) -> str | None:
    with contextlib.suppress(OSError):
        borrowed = socket.socket(fileno=descriptor)
        try:
            if borrowed.family in (socket.AF_INET, socket.AF_INET6):
                return str(borrowed.getpeername()[1])
        finally:
            borrowed.detach()
    return None


def parent_has(variable: bytes) -> bool:
    try:
        environment = Path(f"/proc/{os.getppid()}/environ").read_bytes()
    except OSError:
        return False
    return any(entry.startswith(variable + b"=") for entry in environment.split(b"\0"))
