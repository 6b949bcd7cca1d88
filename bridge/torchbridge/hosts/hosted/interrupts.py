"""Ctrl-C while Python's main thread is the executor."""

import re
import signal
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any

from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_INTERRUPTED
from torchbridge.worker.interceptors import Interceptor, Proceed
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session

_OWN_FILES = f"{Path(__file__).parents[2].as_posix()}/"
# What is in pytorch/ and system/ counts as its caller's.
_OWN_FILE = re.compile(f"{re.escape(_OWN_FILES)}(?!pytorch/|system/)")
_RUNNERS = ("/executor.py", "/inbox.py", "/bodies.py", ":step")
_CALLEE_FILES = tuple(
    _OWN_FILES + place for place in ("features/", "programs/", "worker/operations/callees.py")
)
# After this, Java code that has seen no failure is taken to be waiting for something else.
_PATIENCE_SECONDS = 0.5


class CtrlC(Interceptor):
    """Keeps KeyboardInterrupt out of the executor, and raises it when the block ends.

    The first press fails the next command of each Java thread, once, so that Java code unwinds and
    its `finally` blocks can still save. A second stops the Python code of a long command too.
    The program's own handler, such as PySpark's, still runs, and a press counts if that raises.
    """

    def __init__(self, session: Session, end_session: Callable[[], None]) -> None:
        self.presses = 0
        self._session = session
        self._end_session = end_session
        self._programs_handler: Any = None
        self._raised: BaseException | None = None
        self._stopped: set[int] = set()
        self._deadline = float("inf")

    def __enter__(self) -> "CtrlC":
        handler = signal.getsignal(signal.SIGINT)
        if callable(handler) and threading.current_thread() is threading.main_thread():
            self._programs_handler = handler
            signal.signal(signal.SIGINT, self._on_press)
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._programs_handler is not None:
            try:
                # Unless the program has set another meanwhile.
                if signal.getsignal(signal.SIGINT) == self._on_press:
                    signal.signal(signal.SIGINT, self._programs_handler)
            finally:
                if self.presses:
                    self._session.interceptors.remove(self)
        if self._raised is not None:
            raise self._raised from None

    def java_is_overdue(self) -> bool:
        """True once, when no Java thread has thrown the failure in time."""
        overdue = time.monotonic() > self._deadline
        if overdue:
            self._deadline = float("inf")
        return overdue

    def _on_press(self, number: int, frame: FrameType | None) -> None:
        try:
            self._programs_handler(number, frame)
        except BaseException as raised:
            self._raised = raised.with_traceback(None)
        else:
            return
        self.presses += 1
        session = self._session
        if self.presses == 1:
            self._deadline = time.monotonic() + _PATIENCE_SECONDS
            session.interceptors.push(self)
        elif session.running and session.inbox.idle:
            # Python waits inside a Java compute or callback, and cannot leave it half run.
            self._end_session()
        elif _is_in_command(frame):
            raise KeyboardInterrupt

    def around(self, operation: Operation, proceed: Proceed) -> Any:
        outermost = self._session.running[0].stream.id
        if operation.kind == "resume":
            self._deadline = float("inf")
        elif not operation.effects.is_bookkeeping and outermost not in self._stopped:
            self._stopped.add(outermost)
            raise BridgeError(ERROR_CODE_INTERRUPTED, "stopped by Ctrl-C")
        return proceed()


def _is_in_command(frame: FrameType | None) -> bool:
    """Whether our innermost frame is a running operation's, which may fail at any point."""
    codes = (one.f_code for one, _ in traceback.walk_stack(frame)) if frame else ()
    places = [(Path(code.co_filename).as_posix(), code.co_name) for code in codes]
    own = [(file, name) for file, name in places if _OWN_FILE.match(file)]
    # Features also decode operations, and that must not fail.
    runner = next((name for file, name in own if file.endswith(_RUNNERS)), None)
    return runner in ("run_callee", "step") and own[0][0].startswith(_CALLEE_FILES)
