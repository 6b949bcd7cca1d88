"""Stops Python code that a client has stopped waiting for, as Ctrl-C would."""

import contextlib
import sysconfig
import threading
import time
import traceback
from pathlib import Path
from types import FrameType

import torch

from torchbridge.pytorch import modules
from torchbridge.system import processes
from torchbridge.worker.failures import Cancelled
from torchbridge.worker.operations.callees import Function
from torchbridge.worker.running import Running
from torchbridge.worker.session import Session

# A call that ends within this time is left to end.
_POLL_SECONDS = 0.02
_OURS = f"{Path(__file__).parents[1].as_posix()}/"
_PYTORCHS = f"{Path(torch.__file__).parent.as_posix()}/"
_PYTHONS = f"{Path(sysconfig.get_path('stdlib')).as_posix()}/"
_GLUE = f"{_OURS}language/"
# Cut short, these would leave a module half imported, or weights half changed.
_MUST_END = ("<frozen importlib", f"{_PYTORCHS}optim/", f"{_GLUE}adapters.py")
_MUST_END_FUNCTIONS = (
    *("load_state_dict", modules.CONVERTING, "save_pretrained", "__del__", "__exit__"),
    *("inject_adapter", "merge_adapter", "merge_and_unload"),
)
# Where a command's own call is made. Our other code keeps the session's books.
_CALLERS = (f"{_OURS}worker/operations/callees.py", f"{_OURS}features/core/", f"{_OURS}programs/")


class Canceller:
    """The thread that runs the commands must make it, and be the main one."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # Each is a stream, and the numbers of the commands that its thread has given up.
        self._wanted: list[tuple[int, range]] = []
        # A command is stopped once, so that its own clean-up can run.
        self._stopped = 0
        self._poke = processes.on_poke(self._stop_if_safe)

    def cancel(self, stream: int, after: int, through: int) -> None:
        """Returns at once. The commands may be yet to begin."""
        if through > after:
            self._wanted.append(order := (stream, range(after + 1, through + 1)))
            threading.Thread(target=self._watch, args=(order,), name="cancel", daemon=True).start()

    def _watch(self, order: tuple[int, range]) -> None:
        seen = None
        while not self._is_past(order[1][-1]):
            entry = self._given_up()
            if entry is not None and entry.number == seen:
                self._poke()
            seen = entry and entry.number
            time.sleep(_POLL_SECONDS)
        self._wanted.remove(order)

    def _is_past(self, number: int) -> bool:
        session = self._session
        for outermost in session.running[:1]:
            return outermost.number > number
        # The inbox may change while it is read. A command that is being decoded counts as begun.
        with contextlib.suppress(RuntimeError, LookupError, ValueError):
            return session.inbox.begun >= number and session.inbox.idle and not session.running
        return False

    def _last_given_up(self, entry: Running) -> int:
        own = (numbers for stream, numbers in self._wanted.copy() if stream == entry.stream.id)
        return max((numbers[-1] for numbers in own if entry.number in numbers), default=0)

    def _given_up(self) -> Running | None:
        lockstep = self._session.lockstep
        for entry in self._session.running[-1:]:
            if entry.number != self._stopped and self._last_given_up(entry):
                operation = entry.operation
                is_shared = lockstep.in_step or lockstep.may_block(operation)
                return entry if operation.effects.is_cancellable and not is_shared else None
        return None

    def _stop_if_safe(self, frame: FrameType | None) -> None:
        entry = self._given_up()
        if entry is None or entry.stream.failure is not None or frame is None:
            return
        callee = entry.operation.callee
        is_foreign = isinstance(callee, Function) and not callee.name.startswith("torch.")
        for code in (one.f_code for one, _ in traceback.walk_stack(frame)):
            file = Path(code.co_filename).as_posix()
            if file.startswith(_MUST_END) or code.co_name in _MUST_END_FUNCTIONS:
                return
            if file.startswith(_CALLERS):
                break
            if file.startswith(_OURS) and not file.startswith(_GLUE):
                return
            is_foreign |= _is_foreign(file)
        if is_foreign:
            self._stopped = entry.number
            raise Cancelled(entry.stream.id, self._last_given_up(entry))


def _is_foreign(file: str) -> bool:
    is_pythons = file.startswith((_PYTHONS, "<frozen ")) and "-packages/" not in file
    return not is_pythons and not file.startswith(_PYTORCHS)
