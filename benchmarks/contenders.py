"""Starts contenders.

A contender is a process, or one for each rank. Its arguments are the program's name, the thread
count, the steps of a round, and its options. When it is ready it prints its thread count and what
runs it. For each line of its input it then runs a round, and prints the nanoseconds that this took,
its round trips, the bytes that it sent, the graphs that PyTorch has compiled for it, and its
results.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import worlds
from relay import relay
from torchbridge.hosts import jvm
from torchbridge.wire import placement

BUILD = worlds.HERE.parent / "out" / "bench"
ADDED_SECONDS = 0.005

_TORCHBRIDGE = (sys.executable, "-m", "torchbridge")
_PYTHON = (sys.executable, "-m", "works")
_RUN = (*_TORCHBRIDGE, "run", "--classpath", str(BUILD / "classes"))
_JAVA = (*_RUN, "works.Main")


@dataclass(frozen=True)
class Host:
    """Where a program runs."""

    title: str
    command: tuple[str, ...]
    # What the contender must say runs it, so that no row falls back to another lane unseen.
    runner: str
    environment: Mapping[str, str] = field(default_factory=dict)
    served: bool = False
    delayed: bool = False


def _peer(library: str, main_class: str, libtorch: str) -> Host:
    folder = BUILD / "peers"
    command = (
        jvm.find_java(),
        *("-cp", f"{folder / 'classes'}{os.pathsep}{folder / 'jars' / '*'}"),
        f"-Dorg.bytedeco.javacpp.cachedir={folder / 'natives'}",
        "-Dslf4j.internal.verbosity=ERROR",
        f"peers.{main_class}",
    )
    environment = {
        "BENCH_NUMBERS": str(folder / "numbers.bin"),
        "DJL_CACHE_DIR": str(folder / "natives"),
        "DJL_OFFLINE": "true",
        "OPT_OUT_TRACKING": "true",
    }
    return Host(f"{library} on libtorch {libtorch}", command, f"libtorch-{libtorch}", environment)


_SOCKET, _GRPC = ({"TORCHBRIDGE_LANE": lane} for lane in ("socket", "grpc"))
HOSTS = {
    "python": Host("Python", _PYTHON, "python"),
    "socket": Host("Java, socket", _JAVA, "socket", _SOCKET),
    "portable": Host("Java, portable path", _JAVA, "socket", {"TORCHBRIDGE_PORTABLE": "1"}),
    "grpc": Host("Java, gRPC", _JAVA, "grpc", _GRPC),
    "relay": Host("Java, gRPC + 5 ms", _JAVA, "grpc", _GRPC, served=True, delayed=True),
    "served": Host("Java, on a running service", _JAVA, "socket", _SOCKET, served=True),
    "jpype": Host("Java, JPype", (*_RUN, "--embedded", "works.Main"), "direct"),
    "javacpp": _peer("javacpp 1.5.13", "Javacpp", "2.10.0"),
    "djl": _peer("DJL 0.36.0", "Djl", "2.7.1"),
}
# Workers have this setting, so a contender with it shows what it is worth apart from the bridge.
_HUGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}
_OPTION_TITLES = {
    "hugepages": "huge pages",
    "fused": "fused Adam",
    "static": "static cache",
    "compiled": "compiled",
    "async": "async read",
    "autocast": "bf16",
    "copy": "array copy",
    "up": "up",
    "down": "down",
}
_UNTITLED = ("ddp", "accelerator")


@dataclass(frozen=True)
class Contender:
    """Its name is a host and then its options, as in socket-fused. With ddp2 it is two ranks."""

    name: str

    @property
    def host(self) -> Host:
        return HOSTS[self.name.split("-")[0]]

    @property
    def options(self) -> list[str]:
        return [option.rstrip("0123456789") for option in self.name.split("-")[1:]]

    @property
    def ranks(self) -> int | None:
        found = re.search(r"-ddp(\d+)", self.name)
        return int(found[1]) if found else None

    @property
    def is_python(self) -> bool:
        return self.host.runner == "python"

    @property
    def is_bridged(self) -> bool:
        return not (self.is_python or self.is_peer or "copy" in self.options)

    @property
    def is_peer(self) -> bool:
        return self.host.runner.startswith("libtorch")

    @property
    def arithmetic(self) -> str:
        """Contenders that agree in this must compute the same bits."""
        # A GPU's attention sums its gradients in no fixed order.
        if {"compiled", "autocast"} & set(self.options) or self.is_peer:
            return self.name
        return "fused" if "fused" in self.options else "eager"

    @property
    def title(self) -> str:
        if "copy" in self.options:
            return "Java, array copy"
        titles = [_OPTION_TITLES[option] for option in self.options if option not in _UNTITLED]
        return ", ".join([self.host.title, *titles])


@dataclass(frozen=True)
class Service:
    environment: Mapping[str, str]
    pids: list[int]


@contextmanager
def service_for(contender: Contender, threads: int) -> Iterator[Service]:
    """A `torchbridge serve` with its default settings, for a contender that connects to one."""
    if not contender.host.served:
        yield Service({}, [])
        return
    with ExitStack() as stack:
        token = Path(stack.enter_context(tempfile.TemporaryDirectory()), "token")
        process = subprocess.Popen(
            [*_TORCHBRIDGE, "serve", "--port", "0", "--token-file", str(token)],
            env={**os.environ, placement.THREADS: str(threads)},
            stdout=subprocess.PIPE,
            stderr=stack.enter_context((BUILD / "service.log").open("w")),
            text=True,
        )
        stack.enter_context(process)
        stack.callback(process.terminate)
        assert process.stdout is not None
        found = re.search(r":(\d+);", process.stdout.readline())
        if found is None:
            sys.exit(f"the service did not start: see {BUILD / 'service.log'}")
        port = int(found[1])
        if contender.host.delayed:
            port = stack.enter_context(relay(port, ADDED_SECONDS))
        address = {"BENCH_SERVICE": f"127.0.0.1:{port}", "BENCH_TOKEN": token.read_text().strip()}
        yield Service(address, [process.pid])


@contextmanager
def start(
    contender: Contender, program: str, threads: int, steps: int, service: Service
) -> Iterator[worlds.World]:
    host = contender.host
    command = [*host.command, program, str(threads), str(steps), *contender.options]
    environment = {**host.environment, **service.environment, placement.THREADS: str(threads)}
    if "hugepages" in contender.options:
        environment |= _HUGE_PAGES
    with worlds.start_command(command, contender.ranks, environment) as world:
        yield world


def await_ready(contender: Contender, world: worlds.World, threads: int) -> None:
    wanted = [str(threads), contender.host.runner]
    for said in world.answers():
        if said != wanted:
            sys.exit(f"{contender.name} has the threads and runner {said}, not {wanted}")
