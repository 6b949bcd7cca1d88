"""Gives a JVM time to report its worker's end.

MPICH's mpirun kills every rank the moment that one's connection to it closes, and that connection
is the worker's. So another process holds it open a little longer.
"""

import contextlib
import os
import socket
import subprocess
from pathlib import Path

_GRACE_SECONDS = 3


_holders: list[subprocess.Popen[bytes]] = []


def hold() -> None:
    """Call once MPI has connected. The process ends by itself, soon after this one."""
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
