"""Numbers and decodes the client's commands, and holds back those that must wait for a body."""

import queue
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from operator import length_hint
from typing import cast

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
        # What `look_ahead` has read. It comes after the replay, and before the unread commands.
        self._ahead: deque[Operation | Replay] = deque()
        # A replay's commands are counted as it is read.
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
        if self._deferred:
            return min(held[0].number for held in self._deferred.values()) - 1
        if self._replay and length_hint(self._replay.unbegun):
            return _first_number(self._replay) - 1
        return _first_number(self._ahead[0]) - 1 if self._ahead else self._count

    @property
    def room(self) -> int:
        """How many more commands may wait. Any thread may ask."""
        # Against the way that commands move, so that none counts twice.
        waiting = self._held_back + len(self._unread)
        if replay := self._replay:
            waiting += length_hint(replay.unbegun)
        waiting += sum(map(_size, self._ahead.copy()))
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

    def look_ahead(
        self, stream: int, answer_ping: Callable[[Operation], None]
    ) -> Iterator[Operation | Replay]:
        """One stream's next commands, which stay in their turn. It waits for more for good.

        The client may send no more until its ping is answered, so that goes out of turn.
        """
        yield from self._deferred.get(stream, ())
        if self._replay and self._replay.plan.stream == stream and _size(self._replay):
            yield self._replay
        yield from [one for one in self._ahead if _stream_of(one) == stream]
        while True:
            read = self._read_replay() or self._decode_next()
            if type(read) is Operation and read.effects.releases and not read.operands:
                answer_ping(read)
                continue
            self._ahead.append(read)
            if self.limit != sys.maxsize and self.room < 0:
                raise self.overflow()
            if _stream_of(read) == stream:
                yield read

    def skip(self, stream: int, count: int) -> None:
        """Drops the first of the commands that `look_ahead` has shown."""
        while count and stream in self._deferred:
            self._undefer(stream)
            count -= 1
        if self._replay and self._replay.plan.stream == stream:
            count -= _drop(self._replay, count)
        passed = []
        while count:
            one = self._ahead.popleft()
            if _stream_of(one) != stream:
                passed.append(one)
            elif isinstance(one, Operation):
                count -= 1
            else:
                count -= _drop(one, count)
                passed += [one] if _size(one) else []
        self._ahead.extendleft(reversed(passed))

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
        return cast("Operation", self._ahead.popleft()) if self._ahead else self._decode_next()

    def _decode_next(self) -> Operation:
        self._count += 1
        return self._decode(self._reader, self._unread.popleft(), self._count)

    def _fill(self) -> Replay | None:
        self._replay = None
        if not self._ahead:
            self._replay = self._read_replay()
            if self._held_back and self.room < 0:
                raise self.overflow()
        elif type(self._ahead[0]) is Replay:
            self._replay = cast("Replay", self._ahead.popleft())
        return self._replay

    def _read_replay(self) -> Replay | None:
        """Waits for a command. None if the next one is no plan's."""
        while not self._unread:
            self.idle = True
            data = self.receive()
            self.idle = False
            if data is None:
                raise SessionOver
            short = len(data) <= _SHORT_RUN_BYTES
            if run := (short and self._known_runs.get(data)) or self._take(data, short):
                replay = Replay(self._plans, run, self._count + 1)
                self._count += len(replay.plan.operations)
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


def _size(one: Operation | Replay) -> int:
    return length_hint(one.unbegun) if isinstance(one, Replay) else 1


def _stream_of(one: Operation | Replay) -> int:
    return one.plan.stream if isinstance(one, Replay) else one.stream


def _first_number(one: Operation | Replay) -> int:
    if isinstance(one, Operation):
        return one.number
    return one.first + len(one.plan.operations) - _size(one)


def _drop(replay: Replay, most: int) -> int:
    return len(list(islice(replay.unbegun, most)))


def _parse(data: bytes) -> Batch:
    try:
        return Batch.FromString(data)
    except DecodeError:
        reason = "a message from the client is no Batch, or is nested far past --max-depth"
        raise SessionOver(reason) from None
