"""The service's side of the process that imports torch once and forks the workers."""

import asyncio
import contextlib
import os
import pickle
import socket
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torchbridge.service.errors import NoWorkers
from torchbridge.wire.rules import Rules

READY = b"ready"
MAX_MESSAGE_BYTES = 1 << 17
DESCRIPTORS = 5

# Sent to a worker on its control socket.
INTERRUPT = b"interrupt"

_EXIT_SECONDS = 3
_FULL_QUEUE_SECONDS = 0.01
_WATCH_SECONDS = 1
# Lets malloc use transparent huge pages, which spares a large tensor most of its page faults.
_HUGE_PAGES = "glibc.malloc.hugetlb=1"


@dataclass(frozen=True)
class WorkerOrder:
    """Travels pickled, on a socket that only the service and its fork server hold."""

    socket_path: str
    environment: dict[str, str]
    rules: Rules | None
    client_version: str


class ForkServer:
    def __init__(self, command: Sequence[str], runtime_dir: Path) -> None:
        """Starts it at once, so that torch loads while the service sets itself up."""
        self.runtime_dir = runtime_dir
        self._command = [*command, str(runtime_dir)]
        self._starting = asyncio.Lock()
        self._start()

    def _start(self) -> None:
        # Requests arrive on its standard input. Its own session keeps a terminal's Ctrl-C away.
        self._requests, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._requests.setblocking(False)
        # The user's own tunables come later, so they win.
        tunables = ":".join(filter(None, [_HUGE_PAGES, os.environ.get("GLIBC_TUNABLES")]))
        environment = {**os.environ, "GLIBC_TUNABLES": tunables}
        with theirs:
            self._process = subprocess.Popen(
                self._command, stdin=theirs.fileno(), env=environment, start_new_session=True
            )
        self._ready = self._failed = False

    def _has_died(self) -> bool:
        return self._ready and self._process.poll() is not None

    async def keep_ready(self) -> None:
        """Replaces one that has died, so that the next session need not wait for torch to load."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            if self._has_died():
                # The next session tries again, and its client gets the reason.
                with contextlib.suppress(NoWorkers, OSError):
                    await self.wait_until_ready()

    async def wait_until_ready(self) -> None:
        async with self._starting:
            if self._failed or self._has_died():
                self.close()
                self._start()
            if self._ready:
                return
            loop = asyncio.get_running_loop()
            answer = await loop.sock_recv(self._requests, MAX_MESSAGE_BYTES)
            if answer != READY:
                self._failed = True
                raise NoWorkers(answer.decode() or "the process that loads PyTorch has ended")
            self._ready = True

    async def fork(self, order: WorkerOrder, descriptors: Sequence[int]) -> None:
        """Those of the status, control, relay and log sockets' far ends, and of the board."""
        await self.wait_until_ready()
        while True:
            try:
                socket.send_fds(self._requests, [pickle.dumps(order)], descriptors)
                return
            except BlockingIOError:
                await asyncio.sleep(_FULL_QUEUE_SECONDS)
            except OSError as error:
                raise NoWorkers(f"the process that forks workers is gone: {error}") from error

    def close(self) -> None:
        """It kills the workers that are left."""
        self._requests.close()
        try:
            self._process.wait(_EXIT_SECONDS if self._ready else 0)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
