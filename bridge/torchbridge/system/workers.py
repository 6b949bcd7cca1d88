"""Chooses how workers start, on both sides."""

from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from torchbridge.system import IS_PORTABLE, fork_supervisor, spawner
from torchbridge.system.fork_server import ForkServer
from torchbridge.system.starters import Load, Starter


def starter(command: Sequence[str], runtime_dir: Path, is_shared: bool) -> Starter:
    """The command must lead to `main`, with the arguments that are added to it."""
    if IS_PORTABLE:
        return spawner.Spawner(command, runtime_dir, keeps_spare=is_shared)
    return ForkServer(command, runtime_dir)


def main(arguments: Sequence[str], load: Load) -> NoReturn:
    (spawner.be_worker if IS_PORTABLE else fork_supervisor.be_fork_server)(arguments, load)
