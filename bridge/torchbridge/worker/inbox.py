"""Numbers and decodes the client's commands, and holds back those that must wait for a body."""

import queue
import sys
import threading
from collections import deque
from collections.abc import Callable
from operator import length_hint

from google.protobuf.message import DecodeError

from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.lane_pb2 import BackendResult, Batch
from torchbridge.worker.link import HostsLink, Link, SessionOver
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.plans import MAX_PLANS, Decode, Plan, Replay, Run

# No stream has this key, so releases that are held back wait until no body is open.
_RELEASES = None
# A steady loop sends the same few bytes at each step, and parsing them is most of their cost.
_SHORT_RUN_BYTES = 64
_KNOWN_RUNS = 1024


class Inbox:
    def __init__(self, link: Link, reader: Reader, decode: Decode) -> None:
        self._link = link
        self._reader = reader
        self._decode = decode
        self._unread: deque[Command] = deque()
        self._plans: dict[int, Plan] = {}
        self._known_runs: dict[bytes, Run] = {}
        self._replay: Replay | None = None
        # A replay's commands are counted as it begins.
        self._count = 0
        self._deferred: dict[int | None, deque[Operation]] = {}
        self._held_back = 0
        self._read_ahead: queue.SimpleQueue[tuple[bytes, int] | BaseException] | None = None
        # The commands that have gone into that queue and out of it. Each count has one writer.
        self._queued = self._dequeued = 0
        # The most commands that may wait.
        self.limit = sys.maxsize
        self.idle = False
        # The profiler wraps it, to show the time spent waiting for the client.
        self.receive: Callable[[], bytes | None] = self._receive

    @property
    def begun(self) -> int:
        """Every command up to this number has been handed out."""
        if not self._deferred:
            return self._count - (length_hint(self._replay.unbegun) if self._replay else 0)
        return min(held[0].number for held in self._deferred.values()) - 1

    @property
    def room(self) -> int:
        """How many more commands may wait. Any thread may ask."""
        # Against the way that commands move, so that none counts twice.
        waiting = self._held_back + len(self._unread)
        if replay := self._replay:
            waiting += length_hint(replay.unbegun)
        return self.limit - waiting - (self._queued - self._dequeued)

    def overflow(self) -> SessionOver:
        return SessionOver(f"more commands are waiting than --max-queue {self.limit}")

    def read_ahead(self, accept: Callable[[BackendResult], None], end: Callable[[], None]) -> None:
        """From now on another thread reads the lane, so that results come while a command runs.

        It calls `accept` and, after the last batch, `end`. Neither may wait.
        """
        plan_sizes = {number: len(plan.operations) for number, plan in self._plans.items()}

        def sift(data: bytes) -> int:
            """The number of commands that the batch stands for."""
            batch = _parse(data)
            for result in batch.backend_results:
                accept(result)
            if batch.HasField("run"):
                return plan_sizes.get(batch.run.plan) or 1
            if batch.HasField("keep") and batch.commands:
                plan_sizes[batch.keep.plan] = len(batch.commands)
            return len(batch.commands)

        if isinstance(self._link, HostsLink):
            self._link.read_ahead(lambda data: sift(data) > 0, end)
            return
        batches = self._read_ahead = queue.SimpleQueue()

        def read() -> None:
            try:
                while (data := self._link.receive()) is not None:
                    if count := sift(data):
                        if count > self.room:
                            raise self.overflow()
                        self._queued += count
                        batches.put((data, count))
                raise SessionOver
            except BaseException as reason:
                batches.put(reason)
                end()

        threading.Thread(target=read, name="lane", daemon=True).start()

    def next_replay(self) -> Replay | None:
        """Waits for the oldest command. If a plan's run has it, the caller may take it there."""
        if self._deferred:
            return None
        replay = self._replay
        return replay if replay is not None and length_hint(replay.unbegun) else self._fill()

    def next_operation(self) -> Operation:
        """The oldest command of any stream."""
        if self._deferred:
            return self._undefer(min(self._deferred, key=lambda key: self._deferred[key][0].number))
        return self._read()

    def next_in_body(self, stream: int) -> Operation:
        """The oldest command of one stream, or a release that no waiting command precedes."""
        if stream in self._deferred:
            return self._undefer(stream)
        while True:
            operation = self._read()
            if operation.effects.releases and operation.operands:
                if not self._deferred:
                    return operation
                self._defer(_RELEASES, operation)
            elif operation.stream == stream:
                return operation
            else:
                self._defer(operation.stream, operation)

    def _defer(self, key: int | None, operation: Operation) -> None:
        self._deferred.setdefault(key, deque()).append(operation)
        self._held_back += 1

    def _undefer(self, key: int | None) -> Operation:
        self._held_back -= 1
        held = self._deferred[key]
        if len(held) == 1:
            del self._deferred[key]
        return held.popleft()

    def _read(self) -> Operation:
        replay = self._replay
        if replay := replay if replay and length_hint(replay.unbegun) else self._fill():
            return replay.operation(next(replay.unbegun))
        self._count += 1
        return self._decode(self._reader, self._unread.popleft(), self._count)

    def _fill(self) -> Replay | None:
        self._replay = None
        while not self._unread:
            self.idle = True
            data = self.receive()
            self.idle = False
            if data is None:
                raise SessionOver
            short = len(data) <= _SHORT_RUN_BYTES
            if run := (short and self._known_runs.get(data)) or self._take(data, short):
                replay = self._replay = Replay(self._plans, run, self._count + 1)
                self._count += len(replay.plan.operations)
                if self._held_back and self.room < 0:
                    raise self.overflow()
                return replay
        return None

    def _take(self, data: bytes, short: bool) -> Run | None:
        batch = _parse(data)
        if batch.HasField("run"):
            if batch.commands:
                raise SessionOver("a batch that runs a plan can have no commands")
            run = Run.of(batch.run)
            if len(self._known_runs) == _KNOWN_RUNS:
                self._known_runs.clear()
            if short:
                self._known_runs[data] = run
            return run
        if batch.HasField("keep"):
            if batch.keep.plan >= MAX_PLANS:
                raise SessionOver(f"a plan's id must be below {MAX_PLANS}")
            self._plans[batch.keep.plan] = Plan(
                batch.keep, batch.commands, self._count + 1, self._reader, self._decode
            )
        self._unread.extend(batch.commands)
        return None

    def _receive(self) -> bytes | None:
        if self._read_ahead is None:
            return self._link.receive()
        taken = self._read_ahead.get()
        if isinstance(taken, BaseException):
            self._read_ahead.put(taken)
            raise taken
        data, count = taken
        self._dequeued += count
        return data


def _parse(data: bytes) -> Batch:
    try:
        return Batch.FromString(data)
    except DecodeError:
        reason = "a message from the client is no Batch, or is nested far past --max-depth"
        raise SessionOver(reason) from None
