"""The source of one step of a plan: its lines, its constants, and where it has each handle.

It has only our own words, numbers, and the names of a tensor's members. All else that a client
sent is bound to it as a constant.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, cast

import torch

from torchbridge.worker import expectations
from torchbridge.worker.handles import MISSING, Handles, Indirect
from torchbridge.worker.operations.terms import Built, Held, Place
from torchbridge.worker.plans import MAX_COMMANDS, Plan, Steady, Step

_GLOBALS = {
    "MISSING": MISSING,
    "Module": torch.nn.Module,
    "Tensor": torch.Tensor,
    "__name__": __name__,
    "__warningregistry__": {},
}
# The step has done nothing for the operation that it is at, which must run alone.
LEAVE = "return entry.operation"
_MAX_SLOTS = 4 * MAX_COMMANDS


class Source:
    """The methods that return text return a Python expression.

    A new result goes into a slot of `Replaying.made`, and reaches the table only if it outlives
    the step. What the step reads from the table stays in a variable.
    """

    def __init__(self, plan: Plan, handles: Handles, has_slots: bool) -> None:
        self._plan = plan
        self._steady = plan.steady_at
        self._handles = handles
        self._constants: dict[int, tuple[str, Any]] = {}
        self._variables: dict[Steady, str] = {}
        self._named = 0
        self._fixed: list[int] = []
        self._has_slots = has_slots
        # The first slot's distance from the run's base.
        self._first = 0
        self._slot_count = 0
        # The slots that hold something, and whether that is sure to be a tensor.
        self._filled: dict[int, bool] = {}
        self.lines: list[str] = []
        # How many lines so far store a result in the table.
        self.table_stores = 0

    def compile(self) -> Step:
        start = ["def step(entry, base, numbers):"]
        if self._slot_count:
            # Results must be newer than all that they could be mistaken for.
            older = [f"{self.constant(self._handles)}.newest"]
            older += [f"{max(self._fixed):d}"] if self._fixed else []
            start += [
                f"first = entry.first_made = base + {self._first:d}",
                f"if {' or '.join(f'first <= {one}' for one in older)}: {LEAVE}",
                f"made = entry.made = [MISSING] * {self._slot_count:d}",
            ]
        scope = {**_GLOBALS, **dict(self._constants.values())}
        # Under this file's name, so that tracebacks and Ctrl-C know its frames as an operation's.
        exec(compile("\n ".join(start + self.lines), f"{__file__}:step", "exec"), scope)
        return cast("Step", scope.pop("step"))

    def line(self, text: str) -> None:
        self.lines.append(text)

    def constant(self, value: Any) -> str:
        return self._constants.setdefault(id(value), (f"k{len(self._constants)}", value))[0]

    def apply(self, function: Callable[..., Any], *arguments: str) -> str:
        return f"{self.constant(function)}({', '.join(arguments)})"

    def number(self, place: Place | int) -> str:
        if isinstance(place, int):
            return f"{place:d}"
        steady = self._steady(place)
        number = f"numbers[{place.index:d}]" if steady is None else f"{steady.number:d}"
        if place.index in self._plan.frames:
            return f"entry.replay.first + {number}"
        return f"base + {number}" if place.index in self._plan.moving else number

    def held(self, place: Place | int) -> str:
        """The object that the handle names."""
        steady, table = self._steady(place), self.constant(self._handles.table)
        if (slot := self._slot(steady)) in self._filled:
            return f"made[{slot:d}]"
        if steady in self._variables:
            return self._variables[steady]
        if steady is None or isinstance(self._handles.peek(self._now(steady)), Indirect):
            number = self.number(place)
            return f"entry.find({table}, {number})" if self._filled else f"{table}[{number}]"
        self._named += 1
        name = self._variables[steady] = f"v{self._named}"
        self.line(f"if ({name} := {table}.get({self.number(place)}, MISSING)) is MISSING: {LEAVE}")
        return name

    def holds_tensor(self, term: Any) -> bool:
        if type(term) is Built and term.function is expectations.tensor:
            return self.holds_tensor(term.parts[0])
        slot = self._slot(self._steady(term.handle)) if type(term) is Held else None
        return slot is not None and self._filled.get(slot, False)

    def variable(self, term: Any) -> str | None:
        """The one that has the term's object, if it is a handle that the step has read."""
        steady = self._steady(term.handle) if type(term) is Held else None
        return None if steady is None else self._variables.get(steady)

    def has(self, place: Place, term: Any, expect: int) -> bool:
        """Whether the term is that very handle, and sure to be what is expected."""
        is_same = type(term) is Held and self._steady(place) == self._steady(term.handle)
        return is_same and expect == expectations.TENSOR and self.holds_tensor(term)

    def store(self, place: Place, outcome: str, expect: int, is_tensor: bool = False) -> None:
        steady = self._steady(place)
        if outcome != "outcome":
            self.line(f"outcome = {outcome}")
        check = self.apply(expectations.check, f"{expect:d}", "outcome")
        if expect == expectations.TENSOR:
            # A subclass's code may have changed the modules that the step has checked.
            self.line(f"if type(outcome) is not Tensor: outcome = {check}; calls = None")
            is_tensor = True
        elif expect:
            self.line(f"outcome = {check}")
        is_new = steady is not None and steady.moves and steady not in self._variables
        if steady and is_new and self._has_slots and not self._slot_count:
            self._first, self._slot_count = steady.number, 1
        if (slot := self._slot(steady)) is not None:
            self._slot_count = max(self._slot_count, slot + 1)
            self._filled[slot] = is_tensor
            self.line(f"made[{slot:d}] = outcome")
            return
        if steady is None:
            self.file()
        elif not steady.moves:
            self._fixed.append(steady.number)
        self.line(f"{self.constant(self._handles)}[{self.number(place)}] = outcome")
        self.table_stores += 1
        self._forget_variables()

    def release(self, places: Sequence[Place]) -> str | None:
        """Returns the handles that it has taken from the table, if any."""
        slots = {self._slot(self._steady(place)) for place in places} & self._filled.keys()
        others = [place for place in places if self._slot(self._steady(place)) not in slots]
        unknown = [self.number(place) for place in others if self._steady(place) is None]
        if unknown and self._filled:
            self.line(f"if max({', '.join(unknown)}, 0) >= first: {LEAVE}")
        self.line("function = outcome = rest = None")
        for start, end in _ranges(sorted(cast("set[int]", slots))):
            self.line(f"made[{start:d}:{end:d}] = {self.constant((MISSING,) * (end - start))}")
        self._filled = {slot: kind for slot, kind in self._filled.items() if slot not in slots}
        return self._release_from_table(others) if others else None

    def file(self) -> None:
        """Before other code uses the table. From here on, that has every result."""
        if self._filled:
            self.line(f"entry.file({self.constant(self._handles)})")
        self._has_slots, self._filled = False, {}

    def let_go(self) -> None:
        """Before other steps run inside this one, since they may release what it holds."""
        self._forget_variables()
        self.line("outcome = calls = rest = None")
        self.line(f"entry.settle({self.constant(self._handles)})")
        self._has_slots, self._filled = False, {}

    def _release_from_table(self, places: Sequence[Place]) -> str:
        released = [self._steady(place) for place in places]
        self._fixed += [one.number for one in released if one and not one.moves]
        self._forget_variables()
        offsets = [one.number for one in released if one and one.moves]
        # For a few, the loop is faster.
        if len(offsets) >= 16 and offsets == list(range(offsets[0], offsets[0] + len(places))):
            ends = f"base + {offsets[0]:d}", f"base + {offsets[-1] + 1:d}"
            self.line(self.apply(self._handles.release_range, *ends))
            return f"range({', '.join(ends)})"
        listed = f"[{', '.join(map(self.number, places))}]"
        self.line(self.apply(self._handles.release, listed))
        return listed

    def _slot(self, steady: Steady | None) -> int | None:
        if not (self._has_slots and self._slot_count and steady and steady.moves):
            return None
        return slot if 0 <= (slot := steady.number - self._first) < _MAX_SLOTS else None

    def _now(self, steady: Steady) -> int:
        return steady.number + (self._plan.base if steady.moves else 0)

    def _forget_variables(self) -> None:
        if self._variables:
            self.line(f"del {', '.join(self._variables.values())}")
            self._variables.clear()


def _ranges(rising: Iterable[int]) -> Iterator[tuple[int, int]]:
    for _, run in groupby(enumerate(rising), lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in run]
        yield numbers[0], numbers[-1] + 1
