"""Holds one session to its limits, and shows what it is doing."""

import functools
import re
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from torchbridge.features.sessions import new_session
from torchbridge.guard.trust import SharedTrust
from torchbridge.wire import units
from torchbridge.wire.errors import BridgeError, past_limit
from torchbridge.wire.lane_pb2 import Reply
from torchbridge.wire.rules import Rules
from torchbridge.worker.expectations import is_sequence
from torchbridge.worker.interceptors import Proceed, StepWatcher
from torchbridge.worker.link import Link, SessionOver
from torchbridge.worker.operations.callees import Function, Method
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.plans import Step

# Takes the fields of a board's Activity.
Show = Callable[[float, int, int, int, str], None]

_DATA = (type(None), int, float, complex, str, bytes, torch.dtype, torch.device, torch.layout)
_NO_MEMORY = re.compile(
    r"can't allocate memory|not enough memory|std::bad_alloc|Cannot allocate memory"
)


class Warden(StepWatcher):
    """Stands between a session and its lane, and around each of its operations."""

    def __init__(self, lane: Link, rules: Rules, show: Show) -> None:
        self.memory = lane.memory
        self._lane = lane
        self._limits = rules.limits
        self._show = show
        self._commands = self._last_announced = 0
        # The start and the name of each command in progress, outermost first. None for a step that
        # has announced none yet.
        self._running: list[tuple[float, str] | None] = []
        self.session = session = new_session(self, SharedTrust(rules))
        session.handles.limit = rules.limits.max_handles
        session.inbox.limit = rules.limits.max_queue
        session.interceptors.push(self)
        # Not in `receive`, which another thread may call while a command runs.
        self._next_batch = session.inbox.receive
        session.inbox.receive = self._wait_for_client

    def send(self, message: bytes) -> bool:
        # The service may have to hold it.
        if len(message) > self._limits.max_message:
            limit = f"--max-message {units.size(self._limits.max_message)}"
            raise SessionOver(f"an answer of {len(message)} bytes is past {limit}")
        return self._lane.send(message)

    def receive(self) -> bytes | None:
        try:
            batch = self._lane.receive()
        except BridgeError as refusal:
            raise SessionOver(str(refusal)) from None
        except MemoryError:
            raise SessionOver(str(self._out_of_memory())) from None
        if batch is not None and holds_more_commands(batch, self.session.inbox.room):
            raise self.session.inbox.overflow()
        return batch

    def _wait_for_client(self) -> bytes | None:
        shared = self.session.adoptions.shared_bytes
        self._show(time.monotonic(), self._commands, len(self.session.handles), shared, "")
        batch = self._next_batch()
        self._show_running()
        return batch

    def _show_running(self) -> None:
        if self._running and (innermost := self._running[-1]):
            since, name = innermost
            shared = self.session.adoptions.shared_bytes
            self._show(since, self._commands, len(self.session.handles), shared, name)

    def around(self, operation: Operation, proceed: Proceed) -> Any:
        def checked() -> Any:
            self._announce(_name(operation))
            self._make_room(len(operation.results) or operation.effects.adds_handle)
            outcome = proceed()
            if operation.reply and not operation.results:
                self._make_room(_handles_in_reply(outcome))
            return outcome

        return self._run(checked)

    def around_step(self, step: Step, operations: Sequence[Operation]) -> Step:
        """Near the limit on handles, operations run one by one, so that the right one fails."""
        handles = self.session.handles
        most = self._limits.max_handles - sum(len(one.results) for one in operations)

        def checked(entry: Any, base: int, numbers: list[Any]) -> Any:
            return entry.operation if len(handles) > most else self._run(step, entry, base, numbers)

        return checked

    def announcer(self, operation: Operation) -> Callable[[], None]:
        return functools.partial(self._announce, _name(operation))

    def _announce(self, name: str) -> None:
        # A step may announce an operation, and then leave it to run alone.
        number = self.session.running[-1].number
        self._commands += number != self._last_announced
        self._last_announced = number
        self._running[-1] = time.monotonic(), name
        self._show_running()

    def _run(self, run: Callable[..., Any], *arguments: Any) -> Any:
        self._running.append(None)
        try:
            return run(*arguments)
        except (MemoryError, RuntimeError, OSError) as error:
            if isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)):
                raise self._out_of_memory() from None
            raise
        finally:
            self._running.pop()
            self._show_running()

    def _make_room(self, handles: int) -> None:
        if handles and len(self.session.handles) + handles > self._limits.max_handles:
            raise past_limit(
                f"the session would hold more handles than --max-handles {self._limits.max_handles}"
                ": release some, with scopes"
            )

    def _out_of_memory(self) -> BridgeError:
        limit = units.size(self._limits.max_memory)
        return past_limit(f"there is not enough memory; a session may take --max-memory {limit}")


def _name(operation: Operation) -> str:
    callee = operation.callee
    return f"call {callee.name[:200]}" if isinstance(callee, Function | Method) else operation.kind


def _handles_in_reply(outcome: Any) -> int:
    if isinstance(outcome, Reply):
        return 0
    if isinstance(outcome, Mapping):
        items = [*outcome, *outcome.values()]
    else:
        items = outcome if is_sequence(outcome) else [outcome]
    return sum(not isinstance(item, _DATA) for item in items)


def holds_more_commands(batch: bytes, count: int) -> bool:
    """Skips over the serialized commands, since each would take far more memory once parsed."""
    if len(batch) <= 2 * count:
        return False
    at = 0
    for _ in range(count + 1):
        if at >= len(batch):
            return False
        # Every field of a Batch is a message, and has a tag of one byte.
        if batch[at] & 0x87 != 2:
            raise SessionOver("a message from the client is not a Batch")
        length = shift = 0
        for byte in batch[at + 1 : at + 6]:
            length |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                break
        at += 1 + shift // 7 + length
    return True
