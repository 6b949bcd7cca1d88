"""Keeps the batches that a client repeats, and makes their commands again."""

import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.plans_pb2 import KeepPlan, RunPlan
from torchbridge.worker.link import SessionOver
from torchbridge.worker.places import Sort, rewrite

MAX_PLANS = 256
MAX_COMMANDS = 1024
# Each costs a compilation. After these, no handle is taken to be steady.
_MAX_REVISIONS = 4

# Runs a command, and maybe those after it, from its Running and a run's base and numbers. It
# returns None, DECLINED, a reply or a number to send, or for a Finish its frame's distance, its
# result's handle and the tensor that it returns.
Step = Callable[[Any, int, list[Any]], Any]
# The step has done nothing for the command that it is at, which must run as any other.
DECLINED = object()

_BITS, _REAL = struct.Struct("q"), struct.Struct("d")


class Watcher(Protocol):
    """Does for a plan's steps what a wrapper of the session's handlers does for other commands."""

    def around(self, step: Step, templates: Sequence[Command]) -> Step: ...

    def announcer(self, template: Command) -> Callable[[], None]:
        """A step calls the result as it comes to the command, unless it calls its handler."""


def decline(entry: object, base: int, numbers: list[Any]) -> object:
    return DECLINED


class Plan:
    def __init__(self, keep: KeepPlan, commands: Sequence[Command], first: int) -> None:
        """`first` is the number of the first command."""
        if not 0 < len(commands) <= MAX_COMMANDS or len({one.stream for one in commands}) > 1:
            raise SessionOver(f"a plan needs 1 to {MAX_COMMANDS} commands of one stream")
        self.stream = commands[0].stream
        self.base = keep.base
        self.moving = frozenset(keep.moving)
        self.numbers: list[Any] = []
        self._sorts: list[Sort] = []
        # In a template each place holds its own index.
        self.templates = [self._template(command, keep.base, first) for command in commands]
        # The executor writes them before a run. They count on the places that are steady.
        self.steps: list[Step] | None = None
        self.steady = {at for at, sort in enumerate(self._sorts) if sort is Sort.HANDLE}
        self._revisions = 0
        self.upload_places = [at for at, sort in enumerate(self._sorts) if sort is Sort.BYTES]
        if not self.moving <= self.steady:
            raise SessionOver("only a plan's handles can move")

    def _template(self, command: Command, base: int, first: int) -> Command:
        def take(sort: Sort, content: Any) -> Any:
            place = len(self.numbers)
            self._sorts.append(sort)
            if sort is Sort.BYTES:
                self.numbers.append(b"")
                return b"%d" % place
            if sort is Sort.HANDLE and place in self.moving:
                content -= base
            self.numbers.append(content - first if sort is Sort.FRAME else content)
            return place

        template = Command()
        template.CopyFrom(command)
        rewrite(template, take)
        # A message keeps the memory of every value that it has held, an upload's too.
        return Command.FromString(template.SerializeToString())

    def change(self, places: Sequence[int], changed: Sequence[int]) -> None:
        # A new list, since an earlier run may still be in a body.
        numbers = self.numbers = self.numbers.copy()
        for place, number in zip(places, changed, strict=True):
            real = self._sorts[place] is Sort.REAL
            numbers[place] = _REAL.unpack(_BITS.pack(number))[0] if real else number
        if not self.steady.isdisjoint(places):
            self._revisions += 1
            self.steady.difference_update(places)
            if self._revisions > _MAX_REVISIONS:
                self.steady.clear()
            self.steps = None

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
        self.unbegun = iter(range(first, first + len(plan.templates)))

    def command(self, number: int) -> Command:
        """As the client would have sent it without a plan."""
        command = Command()
        command.CopyFrom(self.plan.templates[number - self.first])
        try:
            rewrite(command, self._content)
        except ValueError as error:
            raise SessionOver(f"a number does not fit its place in a plan: {error}") from None
        return command

    def _content(self, sort: Sort, place: Any) -> Any:
        content = self.numbers[int(place)]
        if sort is Sort.FRAME:
            return content + self.first
        return content + self.base if place in self.plan.moving else content
