"""Stops Python code that a client has stopped waiting for, as Ctrl-C would."""

import threading
import time
import traceback
from pathlib import Path
from types import FrameType

import torch

from torchbridge.system import processes
from torchbridge.worker.failures import Cancelled
from torchbridge.worker.operations.callees import Function
from torchbridge.worker.running import Running
from torchbridge.worker.session import Session

# A call that ends within this time is left to end.
_POLL_SECONDS = 0.02
_OURS = f"{Path(__file__).parents[1].as_posix()}/"
_PYTORCHS = f"{Path(torch.__file__).parent.as_posix()}/"
_GLUE = f"{_OURS}language/"
# Cut short, these would leave a module half imported, or weights half changed.
_MUST_END = ("<frozen importlib", f"{_PYTORCHS}optim/")
_MUST_END_FUNCTIONS = ("load_state_dict", "_apply", "save_pretrained", "__del__", "__exit__")
# Where a command's own call is made. Our other code keeps the session's books.
_CALLERS = (f"{_OURS}worker/operations/callees.py", f"{_OURS}features/core/", f"{_OURS}programs/")


class Canceller:
    """The thread that runs the commands must make it, and be the main one."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # By stream, the last of the commands that its thread has given up.
        self._wanted: dict[int, int] = {}
        self._poke = processes.on_poke(self._stop_if_safe)

    def cancel(self, stream: int, through: int) -> None:
        """Returns at once. The command may be yet to begin."""
        is_watched = stream in self._wanted
        self._wanted[stream] = through
        if not is_watched:
            threading.Thread(target=self._watch, args=(stream,), name="cancel", daemon=True).start()

    def _watch(self, stream: int) -> None:
        seen = None
        while self._session.running or self._session.inbox.begun < self._wanted[stream]:
            if (outermost := self._session.running[:1]) and outermost[0].number > self._wanted[
                stream
            ]:
                break
            entry = self._given_up()
            if entry is not None and entry.number == seen:
                self._poke()
            seen = entry and entry.number
            time.sleep(_POLL_SECONDS)
        del self._wanted[stream]

    def _given_up(self) -> Running | None:
        lockstep = self._session.lockstep
        for entry in self._session.running[-1:]:
            if entry.number <= self._wanted.get(entry.stream.id, 0) and not lockstep.in_step:
                operation = entry.operation
                if operation.effects.is_cancellable and not lockstep.may_block(operation):
                    return entry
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
            is_foreign |= not file.startswith(_PYTORCHS)
        if is_foreign:
            # Once, so that the code's own clean-up can run.
            through, self._wanted[entry.stream.id] = self._wanted[entry.stream.id], 0
            raise Cancelled(through)
