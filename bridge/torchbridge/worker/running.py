"""Operations in progress."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from torchbridge.wire.lane_pb2 import WorkerMessage
from torchbridge.worker.anomalies import Forward
from torchbridge.worker.handles import MISSING, Handles
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.plans import Replay
from torchbridge.worker.streams import Stream


class Running:
    # What ended its inline body. That then takes the outcome, or the failure.
    finish: Operation | None = None
    # The targets of the client's functions that Python has received from it.
    decoded: tuple[int, ...] = ()
    # Sent once it has let go of its operands, so that the client hears of what died with them.
    reply: WorkerMessage | None = None
    # What anomaly detection has blamed for the failure that it is about to raise.
    failed_forward: Forward | None = None

    def __init__(self, operation: Operation, stream: Stream) -> None:
        self.operation = operation
        self.number = operation.number
        self.stream = stream

    @property
    def latest(self) -> Operation:
        return self.finish or self.operation

    def end_body(self, finish: Operation) -> None:
        self.number, self.finish = finish.number, finish

    def settle(self, handles: Handles) -> None:
        """Before other operations run inside this one."""


class Replaying(Running):
    """A plan's step, which only notes where it is. The rest is worked out for whoever asks."""

    _forward_number = 0
    # Results that the table has yet to get, under the handles from `first_made` up.
    made: Any = ()
    first_made = 0
    # What an operation has left to do once the step's reply has gone, and its index in the plan.
    postponed: Callable[[], None] | None = None
    postponed_at = 0

    def __init__(self, replay: Replay, at: int, stream: Stream) -> None:
        self.replay = replay
        # The index in the plan of the operation that is running.
        self.at = at
        self.stream = stream
        # The inbox may have handed out later operations, so the step must end after this one.
        self.is_settled = False

    @property
    def number(self) -> int:  # type: ignore[override]
        return self.replay.first + self.at

    @property
    def operation(self) -> Operation:  # type: ignore[override]
        # In this order, since another thread may ask while a body ends.
        number = self.number
        return self.replay.operation(self._forward_number or number)

    def end_body(self, finish: Operation) -> None:
        self._forward_number = self.number
        self.at, self.finish = finish.number - self.replay.first, finish

    def find(self, table: Mapping[int, Any], handle: int) -> Any:
        slot = handle - self.first_made
        value = self.made[slot] if 0 <= slot < len(self.made) else MISSING
        return table[handle] if value is MISSING else value

    def file(self, handles: Handles) -> None:
        if made := self.made:
            handles.store_new(self.first_made, made)
            made[:] = [MISSING] * len(made)

    def catch_up(self) -> None:
        """Tells the inbox how far the step has come."""
        if not self.is_settled:
            self.is_settled = True
            self.replay.go_past(self.at)

    def settle(self, handles: Handles) -> None:
        if not self.is_settled:
            self.catch_up()
            self.file(handles)


@dataclass(slots=True)
class InlineBody:
    """A forward has announced that this module's body is its stream's next operations."""

    module: Any
    entry: Running
    # The handles for what the body receives.
    results: Sequence[int]
    is_flat: bool
    reply: bool
