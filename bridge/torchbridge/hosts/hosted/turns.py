"""The executor of a hosted session, which is whichever thread has the turn.

A thread that calls Java runs the commands itself, so that Ctrl-C, the profiler, the tracer and the
thread count work as they do for its Python code. A thread of our own serves the rest of the time.
"""

import contextlib
import enum
import mmap
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator

from torchbridge.features.sessions import new_session
from torchbridge.hosts.hosted import errors, modes
from torchbridge.hosts.hosted.driver import Lane
from torchbridge.hosts.hosted.interrupts import CtrlC
from torchbridge.hosts.hosted.read_ahead import ReadAhead
from torchbridge.hosts.hosted.thread_devices import SessionDevices
from torchbridge.pytorch.training import is_in_backward, waits_for_backward
from torchbridge.system.memory import free_shared_pages
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_CALLBACK
from torchbridge.worker import executor
from torchbridge.worker.link import HostsLink, SessionOver
from torchbridge.worker.operations.callees import Identity
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.running import Running
from torchbridge.worker.streams import Stream

# A signal's handler runs only between waits.
_TICK_SECONDS = 0.05
_IDLE_SECONDS = 60.0
# So that a Python loop of calls need not take the turn from the spare thread each time.
_SPARE_DELAY_SECONDS = 0.005


class _Claim(enum.IntEnum):
    """A thread gives up the turn to a higher claim, once it is between batches."""

    NONE = 0
    SPARE = 1
    CALL = 2
    CALLBACK = 3


class _TurnOver(SessionOver):
    """Unwinds the executor from between two commands."""


class SharedExecutor(HostsLink):
    def __init__(self, lane: Lane, on_thread_end: Callable[[], None]) -> None:
        self.memory = lane.memory
        self.session = new_session(self)
        self._lane = lane
        self._pid = os.getpid()
        self._streams: dict[int, Stream] = {}
        self._devices = SessionDevices()
        self._changed = threading.Condition()
        self._claims: list[_Claim] = []
        self._holder: int | None = None
        self._held_for = _Claim.NONE
        self._done: Callable[[], bool] = _never
        self._stopping = False
        self._over = False
        self._spare = threading.Thread(
            target=self._serve_when_idle, args=(on_thread_end,), name="torchbridge", daemon=True
        )
        self._spare.start()

    def receive(self) -> bytes | None:
        seconds = _IDLE_SECONDS if self._held_for is _Claim.SPARE else _TICK_SECONDS
        while not self._stopping:
            wanted = self._done() or max(self._claims, default=_Claim.NONE) > self._held_for
            if wanted and not self.session.running:
                raise _TurnOver
            batch = self._lane.receive(seconds)
            if batch != b"":
                return batch
        return None

    def send(self, message: bytes) -> bool:
        return self._lane.send(message)

    def read_ahead(self, sift: Callable[[bytes], bool], end: Callable[[], None]) -> None:
        self._lane = ReadAhead(self._lane, sift, end)

    @property
    def is_mine(self) -> bool:
        """Whether this thread is running a command, or works for the thread that is."""
        holder = self._holder
        return holder == threading.get_ident() or (
            self._held_for is not _Claim.CALLBACK and _is_autograd_thread_of(holder)
        )

    @property
    def is_forked(self) -> bool:
        return os.getpid() != self._pid

    def check_process(self) -> None:
        if self.is_forked:
            raise errors.ended(
                "a forked process cannot use its parent's JVM: start it with the 'spawn' method, "
                "and start a JVM in it"
            )

    def share_devices(self) -> None:
        """Before a call of Java, whose commands another thread may be the first to run."""
        if self._devices.has_thread_changed_them():
            with self._turn_for_callback():
                pass

    def serve_until(self, done: Callable[[], bool]) -> None:
        """`done` is asked between batches and at each tick. Call `wake` when it turns true."""
        while self._take(_Claim.CALL, done):
            self._serve(done)
        with self._changed:
            while not done():
                self._changed.wait(_TICK_SECONDS)

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()
            if self._held_for is _Claim.CALL:
                self._lane.wake()

    def turn(self) -> contextlib.AbstractContextManager[None]:
        self.check_process()
        return contextlib.nullcontext() if self.is_mine else self._turn_for_callback()

    @contextlib.contextmanager
    def _turn_for_callback(self) -> Iterator[None]:
        if not self._take(_Claim.CALLBACK, _never):
            raise errors.ended("the JVM that ran this code is closed, or its session has ended")
        self.session.running.append(Running(Operation(Identity()), Stream(0)))
        try:
            # In a backward pass, autograd has set the device.
            devices = (
                contextlib.nullcontext() if is_in_backward() else self._devices.on_this_thread()
            )
            with CtrlC(self.session, self.stop), executor.backward_on_this_thread(), devices:
                yield
        except SessionOver:
            self._stopping = True
            raise errors.ended("the session ended while Java code ran") from None
        except BridgeError as error:
            if error.code != ERROR_CODE_CALLBACK:
                raise errors.JavaError(str(error)) from None
            raise errors.JavaError(str(error), str(error).partition(":")[0]) from None
        finally:
            self.session.running.pop()
            self._give_up_turn()

    def stop(self) -> None:
        """Ends the session after the running command. Does not wait."""
        self._stopping = True
        self._lane.wake()

    def close(self) -> None:
        self.stop()
        with self._changed:
            self._changed.notify_all()
        if not self.is_mine:
            self._spare.join()

    def _serve_when_idle(self, on_end: Callable[[], None]) -> None:
        while not self._over:
            with self._changed:
                self._changed.wait_for(lambda: self._holder is None)
            time.sleep(_SPARE_DELAY_SECONDS)
            if self._take(_Claim.SPARE, lambda: self._holder is not None):
                self._serve(_never)
        on_end()

    def _take(self, claim: _Claim, unwanted: Callable[[], bool]) -> bool:
        with self._changed:
            self._claims.append(claim)
            try:
                while not self._over and not unwanted():
                    if self._holder is None and claim == max(self._claims):
                        self._holder, self._held_for = threading.get_ident(), claim
                        return True
                    if _Claim.NONE < self._held_for < claim:
                        self._lane.wake()
                    self._changed.wait(_TICK_SECONDS)
                return False
            finally:
                self._claims.remove(claim)

    def _serve(self, done: Callable[[], bool]) -> None:
        self._done = done
        try:
            with modes.set_aside(), self._devices.on_this_thread():
                if not isinstance(executor.serve(self.session, self._streams), _TurnOver):
                    self._stopping = True
        finally:
            self._done = _never
            self._give_up_turn()

    def _give_up_turn(self) -> None:
        if self._stopping:
            self._end()
        with self._changed:
            self._holder, self._held_for = None, _Claim.NONE
            self._changed.notify_all()

    def _end(self) -> None:
        self._over = True
        self._lane.close()
        self.session.handles.clear()
        self._streams.clear()
        if self.memory is not None and isinstance(self.memory.obj, mmap.mmap):
            free_shared_pages(self.memory.obj)


def _never() -> bool:
    return False


def _is_autograd_thread_of(thread: int | None) -> bool:
    """Python code that a command runs may turn autograd's threads on again, and wait for them."""
    if not (isinstance(threading.current_thread(), threading._DummyThread) and is_in_backward()):
        return False
    frame = sys._current_frames().get(thread or 0)
    return frame is not None and waits_for_backward(frame)
