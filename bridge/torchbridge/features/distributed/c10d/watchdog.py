"""Ends the session with the right error when an exchange on a GPU times out or loses a rank.

NCCL's exchanges fail behind the program's back, and PyTorch's watchdog then aborts the process.
Aborting only the communicator would let the program go on with whatever the buffers held. So the
watchdog is told only to take note, and a thread of ours tells the client and ends the worker.
"""

import threading
import time

from torchbridge.features.distributed.c10d import rolls
from torchbridge.features.distributed.c10d.registry import Group
from torchbridge.pytorch.distributed import backend_of
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_PEER_LOST, ERROR_CODE_TIMEOUT, Error
from torchbridge.worker.session import Session

# A group reads these as it is made. torchrun sets the first to 1 for every rank.
ONLY_TAKE_NOTE = {"TORCH_NCCL_ASYNC_ERROR_HANDLING": "0", "TORCH_NCCL_RETHROW_CUDA_ERRORS": "0"}

_POLL_SECONDS = 0.25


def applies(session: Session, backend: str) -> bool:
    """A host's process is not ours to end, so there PyTorch's watchdog stays in charge."""
    return backend == "nccl" and session.exit_process is not None


def watch(session: Session, group: Group) -> None:
    def poll() -> None:
        while (state := _state(group)) == "SUCCESS":
            time.sleep(_POLL_SECONDS)
        if state is not None and session.exit_process is not None:
            session.report_fatal(_error(group, state), sum(e.number for e in session.running[-1:]))
            session.exit_process(1)

    threading.Thread(target=poll, name="watchdog", daemon=True).start()


def _state(group: Group) -> str | None:
    """The name of PyTorch's ErrorType, or None once the group is being destroyed."""
    try:
        state = str(backend_of(group.resolve(), group.backend.device).get_error().name)
    except BridgeError:
        return None
    return None if group.is_closing else state


def _error(group: Group, state: str) -> Error:
    exchange = f"an exchange of the {group.backend.name} group {group.name!r}"
    if state == "TIMEOUT":
        waited = f"did not end within {rolls.spelled(group.timeout)}"
        cause = "another rank never came, made another call or died"
        return Error(code=ERROR_CODE_TIMEOUT, message=f"{exchange} {waited}: {cause}")
    return Error(code=ERROR_CODE_PEER_LOST, message=f"{exchange} lost another rank")
