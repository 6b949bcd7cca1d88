"""Runs one JVM for each rank on this machine, under torchrun."""

import argparse
import contextlib
import logging
import os
import socket
import sys
import uuid
from collections.abc import Mapping, Sequence
from pathlib import Path

from torch.distributed import run as torchrun
from torch.distributed.elastic.multiprocessing import SignalException
from torch.distributed.elastic.multiprocessing.errors import ChildFailedError
from torch.distributed.elastic.multiprocessing.subprocess_handler import SubprocessHandler
from torch.distributed.elastic.rendezvous import RendezvousError, RendezvousTimeoutError
from torch.distributed.elastic.rendezvous.utils import parse_rendezvous_endpoint

from torchbridge.hosts.jvm import SetupError
from torchbridge.system import files, network, processes
from torchbridge.wire import placement

_RENDEZVOUS_PORT = 29400
_MEETING_FLAGS = ("rdzv-endpoint", "master-addr", "master-port")


def run_ranks(
    count: str, flags: Mapping[str, str], standalone: bool, command: Sequence[str]
) -> int:
    """Returns the exit status of the first rank that failed, or 0. The flags are torchrun's."""
    # The agent's own report of a failure is a page of Python that hides the program's.
    logging.getLogger("torch.distributed.elastic").setLevel(logging.CRITICAL)
    processes.mend_rank_ending(SubprocessHandler)
    with files.runtime_folder() as folder:
        chosen = {"nproc-per-node": count, "log-dir": str(folder / "logs"), **flags}
        if _is_one_node(flags, standalone):
            chosen |= _meet_in(folder)
        else:
            os.environ.pop(placement.STORE_FILE, None)
            # torchrun tells of a shared store in its first round alone, so a later node would hang.
            if len(set(flags.get("nnodes", "1").split(":"))) > 1:
                os.environ.setdefault("TORCH_DISABLE_SHARE_RDZV_TCP_STORE", "1")
        guard = [sys.executable, "-P", "-m", "torchbridge.hosts.rank_guard", str(os.getpid())]
        options = torchrun.parse_args(
            [*(f"--{flag}={value}" for flag, value in chosen.items()), "--no-python", guard[0]]
        )
        # The agent expands $local_rank in arguments, and reads $$ as one dollar.
        options.training_script_args = [one.replace("$", "$$") for one in [*guard[1:], *command]]
        try:
            # torchrun would do the same, with a banner.
            if torchrun.determine_local_world_size(count) > 1:
                os.environ.setdefault(placement.THREADS, "1")
            _place_this_node(options)
            torchrun.run(options)
        except ChildFailedError as error:
            rank, failure = error.get_first_failure()
            return _report(rank, failure.exitcode)
        except SignalException as error:
            return processes.exit_status(-error.sigval)
        except (RendezvousError, RuntimeError, ValueError, OSError) as error:
            raise SetupError(_describe(error, flags)) from error
    return 0


def _is_one_node(flags: Mapping[str, str], standalone: bool) -> bool:
    nodes = flags.get("nnodes", "1")
    is_single = int(nodes.split(":")[-1]) == 1
    has_meeting_place = any(flag in flags for flag in _MEETING_FLAGS)
    if not is_single and standalone:
        raise SetupError(f"--standalone runs one node, but --nnodes is {nodes}")
    if not is_single and not has_meeting_place:
        raise SetupError(
            f"--nnodes is {nodes}, so the nodes need a place to meet: give each "
            "--rdzv-backend c10d --rdzv-endpoint HOST:PORT, or --master-addr HOST and --node-rank N"
        )
    if flags.get("rdzv-backend", "static") == "static":
        node = int(flags.get("node-rank", "0"))
        if node >= int(nodes.split(":")[-1]):
            raise SetupError(f"--node-rank is {node}, but --nnodes is {nodes}")
    return standalone or not has_meeting_place


def _meet_in(folder: Path) -> dict[str, str]:
    """With these flags and variables, neither the agent nor a store opens a port."""
    os.environ[placement.STORE_FILE] = str(folder / "ranks.store")
    os.environ["TORCH_DISABLE_SHARE_RDZV_TCP_STORE"] = "1"
    return {
        "rdzv-id": uuid.uuid4().hex,
        "rdzv-backend": "c10d",
        "rdzv-endpoint": str(folder / "rendezvous"),
        "rdzv-conf": "store_type=file",
        "local-addr": "127.0.0.1",
    }


def _place_this_node(options: argparse.Namespace) -> None:
    """torchrun goes by the host's name, which says nothing where it is a loopback address."""
    is_ours = placement.STORE_FILE in os.environ
    if is_ours or options.rdzv_backend == "static" or network.name_leads_here():
        return
    if "store_type=file" in options.rdzv_conf:
        options.local_addr = options.local_addr or network.outward_address()
        return
    host, port = parse_rendezvous_endpoint(options.rdzv_endpoint, _RENDEZVOUS_PORT)
    own = network.address_towards(host)
    if not options.local_addr:
        options.local_addr = host if network.is_loopback_only_here(host) else own
    if own and own in network.addresses_of(host) and "is_host" not in options.rdzv_conf:
        # Of several nodes on the endpoint's host, only the first can serve.
        with contextlib.suppress(OSError):
            family = socket.AF_INET6 if ":" in own else socket.AF_INET
            socket.create_server((own, port), family=family).close()
            options.rdzv_conf = ",".join(filter(None, [options.rdzv_conf, "is_host=true"]))


def _describe(error: Exception, flags: Mapping[str, str]) -> str:
    causes = [one for one in (error, error.__cause__) if one is not None]
    text = ": ".join(str(one).strip().partition("\n")[0] or type(one).__name__ for one in causes)
    if isinstance(error, RendezvousTimeoutError):
        text = "the other nodes did not come within the rendezvous' join_timeout"
    named = [f"--{flag} {flags[flag]}" for flag in ("nnodes", *_MEETING_FLAGS) if flag in flags]
    return f"torchrun could not run the job{' with ' * bool(named)}{' '.join(named)}: {text}"


def _report(rank: int, code: int) -> int:
    print(f"torchbridge: rank {rank} {processes.describe_end(code)}", file=sys.stderr)
    return processes.exit_status(code)
