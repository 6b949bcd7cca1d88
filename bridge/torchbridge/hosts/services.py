"""Starts a service in this process: a shared one, or a program's private one."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from torchbridge.service.errors import ServiceError
from torchbridge.service.settings import Settings
from torchbridge.service.tokens import new_token
from torchbridge.system import files, processes, workers
from torchbridge.system.starters import NoWorkers, Starter

# Marks the line that a client reads, since Python's start-up files may print too.
_ANNOUNCEMENT = "torchbridge-service"


@contextmanager
def _starter(kind: str) -> Iterator[Starter]:
    # -P, so that a file in the working folder cannot stand in for a library.
    command = [sys.executable, "-P", "-m", "torchbridge.hosts.loader", kind]
    with (
        files.runtime_folder() as folder,
        closing(workers.starter(command, folder, kind == "shared")) as starter,
    ):
        yield starter


async def _serve(
    settings: Settings, starter: Starter, stop: asyncio.Event, ready: Callable[[int], None]
) -> None:
    # gRPC is imported here, while another process is already loading torch.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    from torchbridge.service.server import serve

    await serve(settings, starter, stop, ready)


async def serve_shared(settings: Settings, ready: Callable[[int], None]) -> None:
    with _starter("shared") as starter:
        try:
            await starter.wait_until_ready()
        except NoWorkers as error:
            raise ServiceError(str(error)) from None
        watch = asyncio.create_task(starter.keep_ready())
        try:
            await _serve(settings, starter, asyncio.Event(), ready)
        finally:
            watch.cancel()


def serve_private() -> None:
    """Prints its port and token, and ends when its standard input closes."""
    asyncio.run(_serve_private())


async def _serve_private() -> None:
    # A terminal's Ctrl-C is for the program, whose shutdown hooks may still want to save.
    processes.leave_terminal()
    token = new_token()
    stop = asyncio.Event()

    def announce(port: int) -> None:
        print(f"\n{_ANNOUNCEMENT} {port} {token}", flush=True)

    processes.at_end_of_input(stop.set)
    with _starter("private") as starter:
        await _serve(Settings("127.0.0.1:0", token), starter, stop, announce)
