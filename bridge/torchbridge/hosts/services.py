"""Starts a service in this process: a shared one, or a program's private one."""

import asyncio
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from torchbridge.service.fork_server import ForkServer
from torchbridge.service.settings import Settings
from torchbridge.service.tokens import new_token

# Marks the line that a client reads, since Python's start-up files may print too.
_ANNOUNCEMENT = "torchbridge-service"
# A socket's path has about 100 bytes, and a JVM in the C locale can name only ASCII.
_FIT_FOR_SOCKETS = re.compile(r"[ -~]{1,64}")


@contextmanager
def _fork_server(kind: str) -> Iterator[ForkServer]:
    parent = None if _FIT_FOR_SOCKETS.fullmatch(tempfile.gettempdir()) else "/tmp"
    runtime_dir = Path(tempfile.mkdtemp(prefix="torchbridge-", dir=parent))
    # -P, so that a file in the working folder cannot stand in for a library.
    forks = ForkServer([sys.executable, "-P", "-m", "torchbridge.hosts.forks", kind], runtime_dir)
    try:
        yield forks
    finally:
        forks.close()
        shutil.rmtree(runtime_dir, ignore_errors=True)


async def _serve(
    settings: Settings, forks: ForkServer, stop: asyncio.Event, ready: Callable[[int], None]
) -> None:
    # gRPC is imported here, while the fork server is already loading torch.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    from torchbridge.service.server import serve

    await serve(settings, forks, stop, ready)


async def serve_shared(settings: Settings, ready: Callable[[int], None]) -> None:
    with _fork_server("shared") as forks:
        await forks.wait_until_ready()
        watch = asyncio.create_task(forks.keep_ready())
        try:
            await _serve(settings, forks, asyncio.Event(), ready)
        finally:
            watch.cancel()


def serve_private() -> None:
    """Prints its port and token, and ends when its standard input closes."""
    asyncio.run(_serve_private())


async def _serve_private() -> None:
    # A terminal's Ctrl-C is for the program, whose shutdown hooks may still want to save.
    with suppress(PermissionError):
        os.setsid()
    token = new_token()
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()

    def on_input_closed() -> None:
        loop.remove_reader(sys.stdin)
        stop.set()

    def announce(port: int) -> None:
        print(f"\n{_ANNOUNCEMENT} {port} {token}", flush=True)

    loop.add_reader(sys.stdin, on_input_closed)
    with _fork_server("private") as forks:
        await _serve(Settings("127.0.0.1:0", token), forks, stop, announce)
