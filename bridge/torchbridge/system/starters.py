"""What a service needs of whatever starts its workers, and what a new worker gets."""

import asyncio
import contextlib
import os
import socket
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn

from torchbridge.system import files

# What a process says once it has loaded PyTorch. Anything else is why it could not.
READY = b"ready"
MAX_MESSAGE_BYTES = 1 << 17
PAGE_BYTES = 4096
EXIT_SECONDS = 3

_WATCH_SECONDS = 1

# A worker's main function. It takes an order, and its ends of the control socket, relay and page.
Run = Callable[[bytes, socket.socket, socket.socket, int], NoReturn]
# Loads PyTorch. It gives that function, or else why it cannot.
Load = Callable[[], Run | str]


class NoWorkers(Exception):
    """No worker could be started."""


class Ends(NamedTuple):
    """One side of all that joins a service and a worker."""

    # Gives the worker's return code, in digits. The worker is killed when the service shuts it.
    status: socket.socket
    control: socket.socket
    relay: socket.socket
    # The worker's standard output and error.
    log: socket.socket
    # A descriptor of memory for both to map.
    page: int


@contextlib.contextmanager
def new_ends() -> Iterator[tuple[Ends, Ends]]:
    """The service's and the far ones. After the block only the service's are open, if it passed."""
    with contextlib.ExitStack() as far_ends, contextlib.ExitStack() as near_ends:
        try:
            near, far = [], []
            for _ in range(4):
                ours, theirs = socket.socketpair()
                near.append(near_ends.enter_context(ours))
                far.append(far_ends.enter_context(theirs))
            page = files.nameless("torchbridge-board")
            near_ends.callback(os.close, page)
            os.ftruncate(page, PAGE_BYTES)
        except OSError as error:
            raise NoWorkers(f"the service cannot open more files: {error}") from error
        yield Ends._make([*near, page]), Ends._make([*far, page])
        near_ends.pop_all()


class Starter(ABC):
    """It begins to load PyTorch at once, while the service sets itself up."""

    runtime_dir: Path

    @abstractmethod
    async def wait_until_ready(self) -> None:
        """Raises NoWorkers."""

    @abstractmethod
    async def launch(self, order: bytes) -> Ends:
        """Raises NoWorkers. The ends are the caller's to close."""

    @abstractmethod
    def has_died(self) -> bool:
        """Whether the process that had PyTorch loaded for the next worker is gone."""

    @abstractmethod
    def stop_loading(self) -> None:
        """Fails the launches that wait for PyTorch, which a cold disk can make long."""

    @abstractmethod
    def close(self) -> None:
        """Kills the workers that are left."""

    async def keep_ready(self) -> None:
        """So that the next session need not wait for PyTorch to load."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            if self.has_died():
                # The next session tries again, and its client gets the reason.
                with contextlib.suppress(NoWorkers, OSError):
                    await self.wait_until_ready()
