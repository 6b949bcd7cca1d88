"""Starts and ends MPI, through mpi4py: PyTorch's wheels are built without it."""

import atexit
import ctypes
import functools
import os
import sys
from datetime import timedelta
from typing import TYPE_CHECKING, Any

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d.transport_group import TransportGroup
from torchbridge.system import mpi_launchers
from torchbridge.wire import placement
from torchbridge.wire.errors import unsupported

if TYPE_CHECKING:
    from torchbridge.features.distributed.c10d.mpi_runtime import Runtime

NAME = "mpi"
# Under its own name, init_process_group would look for PyTorch's.
TORCH_NAME = "mpi4py"

_LAUNCHER_VARIABLES = ("PMI_FD", "PMI_PORT", "OMPI_COMM_WORLD_SIZE")

_runtime: "Runtime | None" = None


def started_this_rank() -> bool:
    """Whether mpirun did, and not a launcher inside it."""
    return "WORLD_SIZE" not in os.environ and any(map(os.environ.get, _LAUNCHER_VARIABLES))


@functools.cache
def obstacle() -> str | None:
    if not mpi_launchers.ARE_SUPPORTED:
        return "MPI is supported only on Linux, and not on its portable path. Use gloo"
    try:
        import mpi4py

        mpi4py.rc.initialize = False
        mpi4py.rc.finalize = True
        from mpi4py import MPI  # noqa: F401
    except (ImportError, RuntimeError) as error:
        reason = str(error).partition("\n")[0]
        return f"it needs mpi4py and an MPI library ({reason}). Install torchbridge's extra [mpi]"
    return None


def start(timeout: timedelta) -> tuple[int, int]:
    """Returns this rank and the number of ranks, for a new world."""
    global _runtime
    from torchbridge.features.distributed.c10d.mpi_runtime import Runtime

    if _runtime is None:
        _check_launcher()
        _runtime = Runtime(timeout)
        dist.Backend.register_backend(TORCH_NAME, _create, extended_api=True, devices=["cpu"])
        # torchrun's rule, so that every launcher gives the same numbers.
        if _runtime.size > 1 and placement.THREADS not in os.environ:
            torch.set_num_threads(1)
    _runtime.begin_world(timeout)
    return _runtime.rank, _runtime.size


def finish() -> None:
    """To mpirun, a rank that exits without this has crashed, and it ends the others."""
    if _runtime is not None:
        _runtime.finish()


@atexit.register
def _exit_as_c_does() -> None:
    """MPICH signs off from mpirun in a C exit handler, which a worker's own exit would skip."""
    if _runtime is not None and _runtime.finished:
        sys.stdout.flush()
        ctypes.PyDLL(None).exit(0)


def _create(options: Any, backend_options: Any) -> TransportGroup:
    from torchbridge.features.distributed.c10d.mpi_transport import MpiTransport

    assert _runtime is not None
    members = list(options.global_ranks_in_group) or list(range(_runtime.size))
    transport = MpiTransport(_runtime, options.group_id, members, options.timeout)
    return TransportGroup(TORCH_NAME, transport, roll=transport)


def _check_launcher() -> None:
    if int(os.environ.get("WORLD_SIZE", "1")) > 1:
        raise unsupported("MPI's ranks must be started by mpirun. With this launcher, use gloo")
    if "PMI_FD" in os.environ and mpi_launchers.parent_has(b"PMI_FD"):
        raise unsupported(
            "mpirun gave this rank a socket that a JVM cannot pass on to its worker: "
            "start it with `mpirun -pmi-port`"
        )
