"""Starts the ranks of a contender, and talks to each over its standard input and output."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from torchbridge.system import network
from torchbridge.wire import placement

HERE = Path(__file__).resolve().parent
_SECONDS_TO_END = 10


class World:
    def __init__(self, ranks: Sequence[subprocess.Popen[str]]) -> None:
        self._ranks = ranks
        self.pids = [rank.pid for rank in ranks]

    def tell(self, order: object) -> None:
        for rank in self._ranks:
            assert rank.stdin is not None
            # Reading the answer reports a rank that has ended.
            with suppress(BrokenPipeError):
                os.write(rank.stdin.fileno(), f"{order}\n".encode())

    def answers(self) -> list[list[str]]:
        """The words of each rank's next line."""
        return [_answer(rank) for rank in self._ranks]

    def ask(self, order: object) -> list[list[float]]:
        """Gives every rank one line, and returns the numbers in each one's answer."""
        self.tell(order)
        return [[float(word) for word in answer] for answer in self.answers()]

    def dismiss(self) -> None:
        """A rank ends when its input does."""
        for rank in self._ranks:
            assert rank.stdin is not None
            rank.stdin.close()


def _answer(rank: subprocess.Popen[str]) -> list[str]:
    assert rank.stdout is not None
    line = rank.stdout.readline()
    if not line:
        sys.exit(f"a contender ended early: {rank.args!r}")
    return line.split()


def _end(rank: subprocess.Popen[str]) -> None:
    try:
        rank.wait(_SECONDS_TO_END)
    except subprocess.TimeoutExpired:
        rank.kill()


@contextmanager
def start_command(
    command: Sequence[str], size: int | None, environment: Mapping[str, str]
) -> Iterator[World]:
    """With no size it starts one process, which is in no process group."""
    with ExitStack() as stack:
        places: list[dict[str, str]] = [{}]
        if size is not None:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            shared = {
                "WORLD_SIZE": str(size),
                placement.STORE_FILE: f"{folder}/store",
                placement.GLOO_INTERFACE: network.loopback(),
            }
            places = [shared | {"RANK": str(rank)} for rank in range(size)]
        ranks = []
        for place in places:
            process = subprocess.Popen(
                command,
                cwd=HERE,
                env={**os.environ, **environment, **place},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            ranks.append(stack.enter_context(process))
            stack.callback(_end, process)
        world = World(ranks)
        stack.callback(world.dismiss)
        try:
            yield world
        except BaseException:
            for rank in ranks:
                rank.terminate()
            raise


@contextmanager
def start(program: str, size: int, *arguments: str) -> Iterator[World]:
    """The program is a Java or Python file of this folder. Each rank has one thread."""
    launcher = ["-m", "torchbridge", "run"] if program.endswith(".java") else []
    command = [sys.executable, *launcher, str(HERE / program), *arguments]
    with start_command(command, size, {placement.THREADS: "1"}) as world:
        yield world


def join() -> None:
    """For a Python contender: what `torch.distributed().init()` does for a Java one."""
    import torch.distributed as dist

    rank, size = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
    url = Path(os.environ[placement.STORE_FILE]).as_uri()
    dist.init_process_group("gloo", url, rank=rank, world_size=size)
