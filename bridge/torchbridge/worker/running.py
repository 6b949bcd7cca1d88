"""Operations in progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from torchbridge.wire.lane_pb2 import WorkerMessage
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

    def __init__(self, operation: Operation, stream: Stream) -> None:
        self.operation = operation
        self.number = operation.number
        self.stream = stream

    @property
    def latest(self) -> Operation:
        return self.finish or self.operation

    def end_body(self, finish: Operation) -> None:
        self.number, self.finish = finish.number, finish


class Replaying(Running):
    """A plan's step, which only moves `number` on. The operation is made for whoever asks."""

    _forward_number = 0

    def __init__(self, replay: Replay, number: int, stream: Stream) -> None:
        self.replay = replay
        self.number = number
        self.stream = stream

    @property
    def operation(self) -> Operation:  # type: ignore[override]
        # In this order, since another thread may ask while a body ends.
        number = self.number
        return self.replay.operation(self._forward_number or number)

    def end_body(self, finish: Operation) -> None:
        self._forward_number = self.number
        self.number, self.finish = finish.number, finish


@dataclass(slots=True)
class InlineBody:
    """A forward has announced that this module's body is its stream's next operations."""

    module: Any
    entry: Running
    # The handles for what the body receives.
    results: Sequence[int]
    is_flat: bool
    reply: bool
