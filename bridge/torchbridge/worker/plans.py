"""Keeps the batches that a client repeats, as operations with places for what changes."""

import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.plans_pb2 import KeepPlan, RunPlan
from torchbridge.worker.link import SessionOver
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader, Sort
from torchbridge.worker.operations.terms import Place, filled

MAX_PLANS = 256
MAX_COMMANDS = 1024
# Each costs a compilation. After these, no handle is taken to be steady.
_MAX_REVISIONS = 4

# Runs an operation, and maybe those after it, from its Replaying and a run's base and numbers.
# It returns the one that it has come to and left for its caller, if there is one.
Step = Callable[[Any, int, list[Any]], Operation | None]
Decode = Callable[[Reader, Command, int], Operation]

_BITS, _REAL = struct.Struct("q"), struct.Struct("d")


class Steady(NamedTuple):
    """What every run has had in a place: as it stands, or at this distance from the run's base."""

    moves: bool
    number: int


class _PlaceReader(Reader):
    def __init__(self, max_depth: int) -> None:
        super().__init__(max_depth)
        self.sorts: list[Sort] = []
        self.contents: list[Any] = []

    def place(self, sort: Sort, content: Any) -> Place:
        self.sorts.append(sort)
        self.contents.append(b"" if sort is Sort.BYTES else content)
        return Place(len(self.sorts) - 1)

    def places(self, sort: Sort, contents: Sequence[Any]) -> Sequence[Place]:
        return [self.place(sort, content) for content in contents]


class Plan:
    def __init__(
        self, keep: KeepPlan, commands: Sequence[Command], first: int, read: Reader, decode: Decode
    ) -> None:
        """`first` is the number of the first command."""
        if not 0 < len(commands) <= MAX_COMMANDS or len({one.stream for one in commands}) > 1:
            raise SessionOver(f"a plan needs 1 to {MAX_COMMANDS} commands of one stream")
        self.stream = commands[0].stream
        self.base = keep.base
        self.moving = frozenset(keep.moving)
        places = _PlaceReader(read.max_depth)
        # From copies, since a part of a message keeps the memory of its whole batch.
        copies = (Command.FromString(command.SerializeToString()) for command in commands)
        self.operations = [decode(places, copy, 0) for copy in copies]
        self.sorts = places.sorts
        self.numbers = places.contents
        handles = {at for at, sort in enumerate(self.sorts) if sort is Sort.HANDLE}
        # The executor has them written before a run. They count on the places that are steady.
        self.steps: list[Step | None] | None = None
        self._revisions = 0
        self.upload_places = [at for at, sort in enumerate(self.sorts) if sort is Sort.BYTES]
        self.frames = frozenset(at for at, sort in enumerate(self.sorts) if sort is Sort.FRAME)
        self.steady = handles | self.frames
        if not self.moving <= handles:
            raise SessionOver("only a plan's handles can move")
        for at in self.moving | self.frames:
            self.numbers[at] -= keep.base if at in self.moving else first

    def change(self, places: Sequence[int], changed: Sequence[int]) -> None:
        # A new list, since an earlier run may still be in a body.
        numbers = self.numbers = self.numbers.copy()
        for place, number in zip(places, changed, strict=True):
            real = self.sorts[place] is Sort.REAL
            numbers[place] = _REAL.unpack(_BITS.pack(number))[0] if real else number
        if not self.steady.isdisjoint(places):
            self._revisions += 1
            self.steady.difference_update(places)
            if self._revisions > _MAX_REVISIONS:
                self.steady.clear()
            self.steps = None

    def steady_at(self, place: Place | int) -> Steady | None:
        """A frame is given as the index of its forward."""
        if isinstance(place, int):
            return Steady(False, place)
        if place.index not in self.steady:
            return None
        return Steady(place.index in self.moving, self.numbers[place.index])

    def numbers_with(self, uploads: Sequence[bytes]) -> list[Any]:
        numbers = self.numbers.copy()
        for place, data in zip(self.upload_places, uploads, strict=True):
            numbers[place] = data
        return numbers


class Run(NamedTuple):
    """A RunPlan, whose fields cost far less to read in this form."""

    plan: int
    advance: int
    places: list[int]
    numbers: list[int]
    uploads: list[bytes]

    @staticmethod
    def of(run: RunPlan) -> "Run":
        return Run(run.plan, run.advance, run.places[:], run.numbers[:], run.uploads[:])


class Replay:
    """One run of a plan."""

    __slots__ = ("base", "first", "numbers", "plan", "unbegun")

    def __init__(self, plans: dict[int, Plan], run: Run, first: int) -> None:
        number, advance, places, changed, uploads = run
        try:
            plan = self.plan = plans[number]
            if places:
                plan.change(places, changed)
            self.numbers = plan.numbers_with(uploads) if plan.upload_places else plan.numbers
        except (LookupError, ValueError):
            raise SessionOver(f"no plan {number} with these places was kept") from None
        self.base = plan.base = plan.base + advance
        self.first = first
        # A body and the command that called it both take from this, so neither repeats a command.
        self.unbegun = iter(range(first, first + len(plan.operations)))

    def go_past(self, index: int) -> None:
        first = self.first
        self.unbegun = iter(range(first + index + 1, first + len(self.plan.operations)))

    def operation(self, number: int) -> Operation:
        """As the client would have sent it without a plan."""
        kept, content = self.plan.operations[number - self.first], self._content
        keywords = dict(zip(kept.keywords, filled(kept.keywords.values(), content), strict=True))
        operands, results = filled(kept.operands, content), filled(kept.results, content)
        return kept.in_run(number, operands, keywords, results)

    def _content(self, place: Place) -> Any:
        at = place.index
        if at in self.plan.moving:
            return self.numbers[at] + self.base
        return self.numbers[at] + self.first if at in self.plan.frames else self.numbers[at]
