"""torchbridge run"""

import argparse
import os
import re
import sys
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from torchbridge.hosts import jvm
from torchbridge.system import processes


class _Flag(NamedTuple):
    """One that goes to torchrun as it is."""

    metavar: str
    help: str
    check: Callable[[str], str] = str


def _matching(pattern: str, wanted: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise argparse.ArgumentTypeError(f"{text!r} is not {wanted}")
        return text

    return check


_POSITIVE = "0*[1-9][0-9]*"
_rank_count = _matching(
    f"{_POSITIVE}|auto|cpu|gpu", "a whole number of 1 or more, gpu, cpu or auto"
)
_count = _matching("[0-9]+", "a whole number of 0 or more")
_seconds = _matching(r"[0-9]*\.?[0-9]+", "a number of seconds")


def _node_range(text: str) -> str:
    bounds = _matching(f"{_POSITIVE}(:{_POSITIVE})?", "a number of nodes, or MIN:MAX")(text)
    if int(bounds.split(":")[0]) > int(bounds.split(":")[-1]):
        raise argparse.ArgumentTypeError(f"{text!r} has a minimum above its maximum")
    return text


def _port(text: str) -> str:
    if not 0 < int(_matching("[0-9]+", "a port")(text)) < 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port")
    return text


_TORCHRUN = {
    "nnodes": _Flag("N", "nodes in the job, or MIN:MAX if they may come and go", _node_range),
    "rdzv-backend": _Flag("NAME", "how the nodes meet: c10d, or static (the default)"),
    "rdzv-endpoint": _Flag("HOST:PORT", "where the nodes meet"),
    "rdzv-id": _Flag("ID", "names the job, the same on every node"),
    "rdzv-conf": _Flag("KEY=VALUE,..", "settings of the rendezvous, such as join_timeout=600"),
    "node-rank": _Flag("N", "this node's number, in a static rendezvous", _count),
    "master-addr": _Flag("HOST", "node 0, in a static rendezvous"),
    "master-port": _Flag("PORT", "its port (default 29500)", _port),
    "local-addr": _Flag("HOST", "this node's address, if its name does not reach it"),
    "max-restarts": _Flag("N", "how often to start all ranks again after a failure", _count),
    "monitor-interval": _Flag("SECONDS", "how often to look for a failed rank", _seconds),
    "log-dir": _Flag("FOLDER", "where --redirects and --tee write"),
    "redirects": _Flag("STREAMS", "send the ranks' output to files: 1 is out, 2 error, 3 both"),
    "tee": _Flag("STREAMS", "as --redirects, and show it too, marked with its rank"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Runs a .java file or a main class with the client on its class path. "
        "With several ranks, the first failure ends the others and gives the exit status."
    )
    parser.add_argument(
        "--nproc",
        "--nproc-per-node",
        "--nproc_per_node",
        type=_rank_count,
        default=os.environ.get("PET_NPROC_PER_NODE", "1"),
        metavar="N",
        help="ranks on this machine (default 1), or gpu for one on each GPU",
    )
    parser.add_argument("--classpath", metavar="CP", help="the program's own classes and jars")
    parser.add_argument(
        "--embedded", action="store_true", help="run each JVM inside its rank's Python, with JPype"
    )
    torchrun = parser.add_argument_group("flags that go to torchrun")
    for name, flag in _TORCHRUN.items():
        underscored = name.replace("-", "_")
        torchrun.add_argument(
            *dict.fromkeys([f"--{name}", f"--{underscored}"]),
            type=flag.check,
            # As torchrun does, for the cluster operators that set these.
            default=os.environ.get(f"PET_{underscored.upper()}"),
            metavar=flag.metavar,
            help=flag.help,
        )
    torchrun.add_argument("--standalone", action="store_true", help="one node: the default")
    # One list, since argparse would drop a "--" that follows a positional of its own.
    parser.add_argument(
        "program", nargs=argparse.PARSER, metavar="PROGRAM", help="the program, then its arguments"
    )
    parser.set_defaults(action=_run)


def _run(options: argparse.Namespace) -> NoReturn:
    program, *arguments = options.program
    command = jvm.java_command(program, arguments, options.classpath)
    if options.embedded:
        command = jvm.embedded_command(command)
    # The JVMs are to run their workers on this Python.
    os.environ.setdefault("TORCHBRIDGE_PYTHON", sys.executable)
    given = {name: vars(options)[name.replace("-", "_")] for name in _TORCHRUN}
    flags = {name: value for name, value in given.items() if value is not None}
    if options.nproc == "1" and not flags:
        processes.become(command)
    try:
        from torchbridge.hosts.ranks import run_ranks
    except ImportError as error:
        raise jvm.SetupError(f"cannot load PyTorch ({error}): run `torchbridge doctor`") from error
    status = run_ranks(options.nproc, flags, options.standalone, command)
    # Python's own exit would spend a second or more unloading torch.
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)
