"""Linux's way to start workers: a process loads PyTorch once, and forks them at our request."""

import asyncio
import os
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path

from torchbridge.system.starters import (
    EXIT_SECONDS,
    MAX_MESSAGE_BYTES,
    READY,
    Ends,
    NoWorkers,
    Starter,
    new_ends,
)

_FULL_QUEUE_SECONDS = 0.01
# Lets malloc use transparent huge pages, which spares a large tensor most of its page faults.
_HUGE_PAGES = "glibc.malloc.hugetlb=1"


class ForkServer(Starter):
    def __init__(self, command: Sequence[str], runtime_dir: Path) -> None:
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

    def has_died(self) -> bool:
        return self._ready and self._process.poll() is not None

    async def wait_until_ready(self) -> None:
        async with self._starting:
            if self._failed or self.has_died():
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

    async def launch(self, order: bytes) -> Ends:
        await self.wait_until_ready()
        with new_ends() as (near, (*sockets, page)):
            await self._send(order, [*(end.fileno() for end in sockets), page])
        return near

    async def _send(self, order: bytes, descriptors: Sequence[int]) -> None:
        while True:
            try:
                socket.send_fds(self._requests, [order], descriptors)
                return
            except BlockingIOError:
                await asyncio.sleep(_FULL_QUEUE_SECONDS)
            except OSError as error:
                raise NoWorkers(f"the process that forks workers is gone: {error}") from error

    def stop_loading(self) -> None:
        if not self._ready:
            self._process.kill()

    def close(self) -> None:
        self._requests.close()
        try:
            self._process.wait(EXIT_SECONDS if self._ready else 0)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
