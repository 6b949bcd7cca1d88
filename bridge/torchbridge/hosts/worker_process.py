"""A worker's life once PyTorch is loaded: joins a lane to an executor."""

import atexit
import io
import os
import pickle
import socket
import sys
import threading
import time
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

import numpy as np
import torch

from torchbridge.features.sessions import new_session
from torchbridge.guard.limits import Warden
from torchbridge.guard.pickles import restrict_unpickling
from torchbridge.lanes.board import Board
from torchbridge.lanes.framing import FramedSocket
from torchbridge.lanes.offer import LaneOffer
from torchbridge.lanes.shared_memory import is_rationed
from torchbridge.service.orders import INTERRUPT, WorkerOrder
from torchbridge.system import memory
from torchbridge.wire import placement, units
from torchbridge.wire.rules import ANYTHING, Rules
from torchbridge.wire.service_pb2 import SessionOpened
from torchbridge.worker import executor
from torchbridge.worker.cancelling import Canceller
from torchbridge.worker.operations import table
from torchbridge.worker.session import Session

# A collective that is merely under way ends within this time, and its session goes on.
_BLOCKED_SECONDS = 0.5
# After the service lets go, for the executor to exit by itself.
_EXIT_SECONDS = 1.0
# For a spawned worker to remove the folder of a service that has died.
_CLEARING_SECONDS = 0.1
_INTERRUPTED_STATUS = 130
# Each level of nested client modules takes about ten Python frames.
_RECURSION_LIMIT = 10_000


def run(given: bytes, control_socket: socket.socket, relay: socket.socket, board: int) -> NoReturn:
    order: WorkerOrder = pickle.loads(given)
    prepare_process(order.environment)
    offer = LaneOffer(relay, Path(order.socket_path), order.rules)
    control = FramedSocket(control_socket)
    opened = SessionOpened(
        worker_pid=os.getpid(), torch_version=str(torch.__version__), local_lane=offer.local_lane
    )
    control.send(opened.SerializeToString())
    lane = offer.wait_for_client()
    if lane is not None:
        rules = order.rules
        session = new_session(lane) if rules is None else _confine(lane, rules, control, board)
        os.close(board)
        session.client_may_be_newer = table.may_be_newer(order.client_version)
        send_warnings_to(session)
        session.exit_process = _exit
        orders = (control, session, Canceller(session))
        threading.Thread(target=_obey, args=orders, name="control", daemon=True).start()
        if reason := str(executor.serve(session)):
            control.send(reason.encode())
        # The client learns of the end now, not after the exit handlers.
        lane.close()
    atexit._run_exitfuncs()
    _exit(0)


def _confine(lane: FramedSocket, rules: Rules, control: FramedSocket, board: int) -> Session:
    def end_on_excess() -> None:
        limit = units.size(rules.limits.max_memory)
        control.send(f"it took more memory than --max-memory {limit}".encode())
        _exit(1)

    lane.max_bytes = rules.limits.max_message
    shared_bytes = len(lane.memory) if lane.memory and is_rationed(rules) else 0
    memory.cap(rules.limits.max_memory - shared_bytes, end_on_excess)
    if not rules.access.allow_code and ANYTHING not in rules.access.allow:
        restrict_unpickling()
    if rules.access.root is not None:
        # For the relative paths of what --allow adds.
        os.chdir(rules.access.root)
    return Warden(lane, rules, Board(board).show).session


def prepare_process(environment: Mapping[str, str]) -> None:
    os.environ.update(environment)
    if placement.THREADS in environment:
        torch.set_num_threads(int(environment[placement.THREADS]))
    # Every fork starts with its parent's generators.
    torch.default_generator.seed()
    np.random.seed()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)


def send_warnings_to(session: Session) -> None:
    def show(message: Warning | str, category: type[Warning], *where: Any) -> None:
        session.warn(category.__name__, str(message))

    warnings.showwarning = show  # type: ignore[assignment]


def _obey(control: FramedSocket, session: Session, canceller: Canceller) -> None:
    while (order := control.receive()) is not None:
        canceller.cancel(*INTERRUPT.unpack(order))
        blocked = session.blocking_command()
        if blocked is not None:
            time.sleep(_BLOCKED_SECONDS)
            if session.blocking_command() == blocked:
                print("A wait for other ranks was interrupted.", file=sys.stderr)
                _exit(_INTERRUPTED_STATUS)
    time.sleep(_EXIT_SECONDS if session.inbox.idle else _CLEARING_SECONDS)
    _exit(0)


def _exit(status: int) -> NoReturn:
    """A plain exit would wait for gloo's threads, which may be blocked for good."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)
