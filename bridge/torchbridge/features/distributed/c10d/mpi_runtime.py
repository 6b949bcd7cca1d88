"""Drives MPI's requests to their end, since MPI has neither callbacks nor timeouts."""

import ctypes
import functools
import json
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import timedelta

from mpi4py import MPI

from torchbridge.features.distributed.c10d import background
from torchbridge.features.distributed.c10d.rolls import attempts, spelled
from torchbridge.features.distributed.c10d.transport import Delivery
from torchbridge.system import mpi_launchers
from torchbridge.wire.errors import BridgeError, invalid_argument, unsupported
from torchbridge.wire.errors_pb2 import ERROR_CODE_TIMEOUT

# A request is polled without a pause for this long, and then at the second interval.
_EAGER_SECONDS = 0.002
_PAUSE_SECONDS = 0.0002
_NOTES_SECONDS = 0.02


@dataclass(eq=False)
class Operation:
    request: MPI.Request
    timeout: timedelta
    deliver: Callable[[MPI.Status], Delivery]
    # The error, if a rank that it needs has left.
    doom: Callable[[], BridgeError | None]
    delivery: Future[Delivery] = field(default_factory=Future)
    began: float = field(default_factory=time.monotonic)


class Runtime:
    """Every call to MPI is made under `lock`."""

    def __init__(self, timeout: timedelta) -> None:
        self.lock = threading.Condition(threading.RLock())
        # How many have been destroyed. A try that failed does not count.
        self.worlds = 0
        self.finished = False
        self._timeout = timeout
        self._operations: list[Operation] = []
        # MPI may still write to the buffers of a request that was given up.
        self._abandoned: list[Operation] = []
        self._notes_sent: list[tuple[MPI.Request, bytes]] = []
        # Each topic's last number from each rank, with the time when it came.
        self._notes: dict[str, dict[int, tuple[int, float]]] = {}
        try:
            self._post, self._is_ours = _connection().result(timeout.total_seconds())
        except TimeoutError:
            message = f"not all of mpirun's ranks came within {spelled(timeout)}"
            raise BridgeError(ERROR_CODE_TIMEOUT, message) from None
        finally:
            mpi_launchers.hold()
        self.rank, self.size = self._post.Get_rank(), self._post.Get_size()
        threading.Thread(target=self._drive, name="mpi", daemon=True).start()

    def begin_world(self, timeout: timedelta) -> None:
        if MPI.Is_finalized():
            raise unsupported("MPI has ended in this process, and cannot start again")
        self._timeout = timeout

    def watch(self, operation: Operation) -> Future[Delivery]:
        with self.lock:
            self._operations.append(operation)
            self.lock.notify()
        return operation.delivery

    def tell(self, ranks: list[int], topic: str, number: int) -> None:
        """Sends a note beside the collectives, which no rank need be waiting for."""
        note = json.dumps([topic, number]).encode()
        with self.lock:
            self._notes_sent = [sent for sent in self._notes_sent if not sent[0].Test()]
            self._notes_sent += [(self._post.Isend(note, rank), note) for rank in ranks]

    def heard(self, topic: str) -> dict[int, tuple[int, float]]:
        status = MPI.Status()
        with self.lock:
            while self._post.Iprobe(status=status):
                note = bytearray(status.Get_count())
                self._post.Recv(note, status.Get_source())
                about, number = json.loads(note)
                self._notes.setdefault(about, {})[status.Get_source()] = number, time.monotonic()
            return dict(self._notes.get(topic, {}))

    def finish(self) -> None:
        if not self._is_ours or MPI.Is_finalized():
            return
        self.tell(list(range(self.size)), "finished", 1)
        for _ in attempts(self._timeout):
            if len(self.heard("finished")) == self.size:
                with self.lock:
                    self._operations.clear()
                    MPI.Request.Waitall([request for request, _ in self._notes_sent])
                    MPI.Finalize()
                self.finished = True
                mpi_launchers.let_go()
                return
        warnings.warn(
            f"other ranks were still running {spelled(self._timeout)} after this one closed, "
            "so mpirun will kill them: give init a longer timeout",
            stacklevel=1,
        )

    def _drive(self) -> None:
        last_review = 0.0
        while True:
            with self.lock:
                self.lock.wait_for(lambda: self._operations)
                now = time.monotonic()
                eager = now - self._operations[-1].began < _EAGER_SECONDS
                if review := now - last_review > _NOTES_SECONDS:
                    last_review = now
                self._operations = [one for one in self._operations if not self._ended(one, review)]
            time.sleep(0 if eager else _PAUSE_SECONDS)

    def _ended(self, operation: Operation, review: bool) -> bool:
        status = MPI.Status()
        # Before the test: a rank's last message may come just ahead of the note that it has left.
        error = _trouble(operation) if review else None
        try:
            if operation.request.Test(status):
                operation.delivery.set_result(operation.deliver(status))
                return True
        except MPI.Exception as failure:
            error = invalid_argument(f"MPI failed: {failure.Get_error_string()}")
        if error is not None:
            self._abandoned.append(operation)
            operation.delivery.set_exception(error)
        return error is not None


def _trouble(operation: Operation) -> BridgeError | None:
    if time.monotonic() - operation.began > operation.timeout.total_seconds():
        message = f"MPI did not end it within {spelled(operation.timeout)}"
        return BridgeError(ERROR_CODE_TIMEOUT, message)
    return operation.doom()


@functools.cache
def _connection() -> Future[tuple[MPI.Intracomm, bool]]:
    """A communicator for notes, and whether MPI was started here. A second try waits on."""
    outcome: Future[tuple[MPI.Intracomm, bool]] = Future()

    def connect() -> None:
        try:
            if ours := not MPI.Is_initialized():
                # mpi4py's own call keeps the GIL while it waits, so no timeout could end that.
                library, provided = ctypes.CDLL(MPI.__file__), ctypes.c_int()
                library.MPI_Init_thread(None, None, MPI.THREAD_SERIALIZED, ctypes.byref(provided))
                MPI.COMM_WORLD.Set_errhandler(MPI.ERRORS_RETURN)
            outcome.set_result((MPI.COMM_WORLD.Dup(), ours))
        except Exception as error:
            outcome.set_exception(error)

    background.run(connect)
    return outcome
