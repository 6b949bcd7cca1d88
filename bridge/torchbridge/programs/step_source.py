"""The source of one step of a plan: its lines, its constants, and the handles in its variables.

It has only our own words, numbers, and the names of a tensor's members. All else that a client
sent is bound to it as a constant.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, cast

import torch

from torchbridge.worker import expectations
from torchbridge.worker.handles import Handles, Indirect
from torchbridge.worker.operations.terms import Held, Place
from torchbridge.worker.plans import Plan, Steady, Step

_GLOBALS = {
    "MISSING": object(),
    "Module": torch.nn.Module,
    "Tensor": torch.Tensor,
    "__name__": __name__,
    "__warningregistry__": {},
}
# The step has done nothing for the operation that it is at, which must run alone.
LEAVE = "return entry.operation"
_DROP_TEMPORARIES = "outcome = None"


class _Variable(NamedTuple):
    name: str
    # By this step, so no other place of the step can have the same handle under another key.
    is_made_here: bool = False
    is_tensor: bool = False


class Source:
    """The methods that return text return a Python expression.

    The table has every result at once. A variable only spares the look-ups that follow.
    """

    def __init__(self, plan: Plan, handles: Handles) -> None:
        self._plan = plan
        self._steady = plan.steady_at
        self._handles = handles
        self._constants: dict[int, tuple[str, Any]] = {}
        self._variables: dict[Steady, _Variable] = {}
        self._named = 0
        self._made: list[int] = []
        self._fixed: list[int] = []
        self.lines: list[str] = []

    def compile(self) -> Step:
        start = ["def step(entry, base, numbers):", "unbegun = entry.replay.unbegun"]
        if self._made:
            # Results must be newer than all that they could be mistaken for.
            older = [f"{self.constant(self._handles)}.newest_indirect"]
            older += [f"{max(self._fixed):d}"] if self._fixed else []
            clash = " or ".join(f"base + {min(self._made):d} <= {one}" for one in older)
            start.append(f"if {clash}: {LEAVE}")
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
        if steady in self._variables:
            return self._variables[steady].name
        if steady is None or isinstance(self._handles.peek(self._now(steady)), Indirect):
            return f"{table}[{self.number(place)}]"
        name, found = self._name(steady), f"{table}.get({self.number(place)}, MISSING)"
        self.line(f"if ({name} := {found}) is MISSING: {LEAVE}")
        return name

    def holds_tensor(self, term: Any) -> bool:
        steady = self._steady(term.handle) if type(term) is Held else None
        return steady in self._variables and self._variables[steady].is_tensor

    def has(self, place: Place, term: Any, expect: int) -> bool:
        """Whether the term is that very handle, and sure to be what is expected."""
        steady = self._steady(place)
        if type(term) is not Held or steady != self._steady(term.handle):
            return False
        return expect == expectations.TENSOR and self.holds_tensor(term)

    def store(self, place: Place, outcome: str, expect: int) -> None:
        steady, is_tensor = self._steady(place), expect == expectations.TENSOR
        is_new = steady is not None and steady.moves and steady not in self._variables
        name = self._name(steady, True, is_tensor) if steady and is_new else "outcome"
        self.line(f"{name} = {outcome}")
        if expect:
            unless = f"if type({name}) is not Tensor: " if is_tensor else ""
            self.line(f"{unless}{name} = {self.apply(expectations.check, f'{expect:d}', name)}")
        if steady and is_new:
            self._made.append(steady.number)
            self.line(f"{self.constant(self._handles.table)}[{self.number(place)}] = {name}")
        else:
            self.line(f"{self.constant(self._handles)}[{self.number(place)}] = {name}")
            self._forget(self._variables)

    def release(self, places: Sequence[Place]) -> None:
        released = [self._steady(place) for place in places]
        self._fixed += [one.number for one in released if one and not one.moves]
        variables = self._variables
        spared = {one for one in variables if variables[one].is_made_here} - set(released)
        self._forget(variables.keys() if None in released else variables.keys() - spared)
        self.line(f"function = {_DROP_TEMPORARIES}")
        offsets = [one.number for one in released if one and one.moves]
        # For a few, the loop is faster.
        if len(offsets) >= 16 and offsets == list(range(offsets[0], offsets[0] + len(places))):
            ends = f"base + {offsets[0]:d}", f"base + {offsets[-1] + 1:d}"
            self.line(self.apply(self._handles.release_range, *ends))
        else:
            self.line(self.apply(self._handles.release, f"[{', '.join(map(self.number, places))}]"))

    def let_go(self) -> None:
        """Before other steps run inside this one, since they may release what it holds."""
        self._forget(self._variables)
        self.line(_DROP_TEMPORARIES)

    def _now(self, steady: Steady) -> int:
        return steady.number + (self._plan.base if steady.moves else 0)

    def _name(self, steady: Steady, is_made_here: bool = False, is_tensor: bool = False) -> str:
        self._named += 1
        self._variables[steady] = _Variable(f"v{self._named}", is_made_here, is_tensor)
        if not steady.moves:
            self._fixed.append(steady.number)
        return f"v{self._named}"

    def _forget(self, handles: Iterable[Steady]) -> None:
        if names := [self._variables.pop(handle).name for handle in list(handles)]:
            self.line(f"del {', '.join(names)}")
