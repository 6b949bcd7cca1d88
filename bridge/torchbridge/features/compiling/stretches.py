"""Looks at what a body has queued, and splits that into its form and the values that go with it."""

import sys
from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from itertools import count, repeat
from operator import add, itemgetter, length_hint, mul
from typing import Any
from weakref import WeakKeyDictionary

from torchbridge.worker.executor import execute
from torchbridge.worker.operations import callees
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Sort
from torchbridge.worker.operations.terms import Built, Held, Place
from torchbridge.worker.plans import Plan, Replay
from torchbridge.worker.session import Session
from torchbridge.worker.streams import Stream

# A body that never reads must not fill the worker's memory.
_MAX_OPERATIONS = 1 << 16


def pattern(items: Iterable[Hashable]) -> tuple[int, ...]:
    """For each item, where the first that equals it stands."""
    firsts: dict[Hashable, int] = {}
    return tuple(map(firsts.setdefault, items, count()))


def free_terms(operation: Operation) -> Sequence[Any]:
    """Those whose numbers are values. The others are part of the form, or no matter to it."""
    match operation.callee:
        case callees.Upload() | callees.Mode():
            return ()
        case callees.Release():
            return [Held(handle) for handle in operation.operands]
        case callees.Finish():
            return operation.operands[1:]
    return () if operation.effects.is_bookkeeping else operation.terms


class _Slice:
    """The form of some operations, and where a run of their plan has the values."""

    def __init__(self, operations: Iterable[Operation], depth: int, plan: Plan | None) -> None:
        self._sorts = plan.sorts if plan else []
        self.constants: list[Any] = []
        self.texts: list[str] = []
        self.handles: list[int] = []
        self.numbers: list[int] = []
        # Of the bodies that begin in the stretch.
        self.depth = depth
        self.is_last = not all(map(self._add, operations))
        self.moves = [int(plan is not None and at in plan.moving) for at in self.handles]

    def _add(self, operation: Operation) -> bool:
        callee = operation.callee
        if operation.reply or operation.refusal or type(callee) is callees.Procedure:
            return False
        if type(callee) is callees.Finish and not self.depth:
            return False
        self.depth += type(callee) is callees.Forward and bool(callee.inline_body)
        self.depth -= type(callee) is callees.Finish
        self.handles += map(self._place, operation.results)
        outcome = len(operation.results), operation.expect, operation.unpack
        terms = [self._text(term) for term in free_terms(operation)]
        form = operation.kind, _fixed_part(operation), outcome, terms, list(operation.keywords)
        self.texts.append(sys.intern(repr(form)))
        return True

    def _text(self, term: Any) -> Any:
        kind = type(term)
        if kind is Held:
            self.handles.append(self._place(term.handle))
            return "handle"
        if kind is Built:
            return term.function, [self._text(part) for part in term.parts]
        if kind is Place:
            kind = float if self._sorts[term.index] is Sort.REAL else int
        if kind in (int, float):
            self.numbers.append(self._place(term))
            return kind
        return (term,)

    def _place(self, content: Any) -> int:
        if type(content) is Place:
            return content.index
        self.constants.append(content)
        return len(self._sorts) + len(self.constants) - 1


def _fixed_part(operation: Operation) -> Any:
    match callee := operation.callee:
        case callees.Named(name):
            return type(callee), name
        case callees.Forward():
            return callee, operation.operands[0]
        case callees.Upload(function):
            return function
        case callees.Mode():
            return callee, operation.terms
        case callees.Operator(function, in_graph):
            fixed = operation.operands if operation.effects.is_bookkeeping else ()
            # By its code, since some are made anew for each command.
            return in_graph or getattr(function, "__code__", function), fixed
        case callees.Identity():
            return None
    return callee


_slices: WeakKeyDictionary[Plan, dict[tuple[int, int], _Slice]] = WeakKeyDictionary()


class Stretch:
    """A stream's next operations, up to one that the client waits for or that ends the body.

    They stay in the inbox. Equal forms are equal operations, but for their handles and numbers.
    """

    def __init__(self, session: Session, stream: Stream) -> None:
        # Each with the index of its first operation here, and in its plan.
        self._pieces: list[tuple[int, Operation | Replay, int]] = []
        self._texts: list[str] = []
        self.handles: list[int] = []
        # For each handle, 1 if it keeps its distance from the base of its plan's run.
        self.moves: list[int] = []
        self.numbers: list[Any] = []
        depth = 0
        for piece in session.inbox.look_ahead(stream.id, lambda one: execute(session, one, stream)):
            taken = self._take(piece, depth)
            depth = taken.depth
            if taken.is_last or len(self._texts) >= _MAX_OPERATIONS:
                break
        self.length = len(self._texts)
        self.mode_count = stream.mode_count
        self.form = tuple(self._texts), pattern(self.handles), self.mode_count

    def _take(self, piece: Operation | Replay, depth: int) -> _Slice:
        if isinstance(piece, Operation):
            start, base, taken = 0, 0, _Slice([piece], depth, None)
            values = taken.constants
        else:
            plan, base = piece.plan, piece.base
            start = len(plan.operations) - length_hint(piece.unbegun)
            known = _slices.get(plan) or _slices.setdefault(plan, {})
            if (start, depth) not in known:
                known[start, depth] = _Slice(plan.operations[start:], depth, plan)
            taken = known[start, depth]
            values = piece.numbers + taken.constants
        self._pieces.append((len(self._texts), piece, start))
        self._texts += taken.texts
        offsets = map(mul, taken.moves, repeat(base))
        self.handles += map(add, map(values.__getitem__, taken.handles), offsets)
        self.moves += taken.moves
        self.numbers += map(values.__getitem__, taken.numbers)
        return taken

    @property
    def only_replay(self) -> Replay | None:
        """The run of a plan that has all of it, and its end."""
        piece = self._pieces[0][1]
        return piece if len(self._pieces) == 1 and isinstance(piece, Replay) else None

    def operation(self, index: int) -> Operation:
        first, piece, start = self._pieces[bisect_right(self._pieces, index, key=itemgetter(0)) - 1]
        if isinstance(piece, Operation):
            return piece
        return piece.operation(piece.first + start + index - first)
