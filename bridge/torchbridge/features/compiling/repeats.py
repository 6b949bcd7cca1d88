"""Spares a steady loop the search for its graph, which takes longer than a small step's kernels.

Only commands change a worker's modules and tensors. So when one plan runs again and again, and none
of its other operations can change them, the graph that fitted twice in a row fits again.
"""

from collections.abc import Sequence
from operator import length_hint
from typing import Any, NamedTuple

import torch
from torch import Tensor

from torchbridge.features.compiling import admission, updates
from torchbridge.features.compiling.cuts import Cut
from torchbridge.features.compiling.stretches import Stretch
from torchbridge.features.compiling.tracing import Operands
from torchbridge.features.compiling.whole_graphs import Call
from torchbridge.features.modules.members import Member
from torchbridge.pytorch import compiler, step_insides
from torchbridge.worker import expectations
from torchbridge.worker.link import HostsLink
from torchbridge.worker.operations import callees
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.terms import Held
from torchbridge.worker.plans import Replay
from torchbridge.worker.session import Session


class _Moving(NamedTuple):
    """A handle, as its distance from the run's base or as it stands."""

    moves: int
    number: int


class Repeat:
    def __init__(
        self, session: Session, replay: Replay, stretch: Stretch, cut: Cut, call: Call
    ) -> None:
        part, operands = cut.part, call.operands
        self.cut = cut
        self._session = session
        self._numbers = replay.numbers
        self._left = length_hint(replay.unbegun)
        self._next_first = _after(replay)
        self.has_more = part.length < stretch.length
        self._settings = _settings(cut)
        handles = [
            _Moving(moves, handle - moves * replay.base)
            for moves, handle in zip(stretch.moves, stretch.handles, strict=True)
        ]
        self._released = [handles[place] for place in part.released]
        self._outputs = [handles[place] for place in part.outputs]
        moves = [handles[place].moves for place in part.inputs] + [1] * len(part.uploads)
        self._new_handles = [handles[at].number for at in part.inputs if handles[at].moves]
        self._uploads = [stretch.operation(at).number - replay.first for at in part.uploads]
        # Where each run's own tensors go among the inputs, and among the leaves.
        is_leaf = [isinstance(one, Tensor) for one in operands.inputs]
        self._places = [(at, sum(is_leaf[:at])) for at, one in enumerate(moves) if one]
        self._fits = compiler.tensor_guard([operands.inputs[at] for at, _ in self._places])
        self._has_grads = any(operands.has_grads)
        self._call = call._replace(operands=self._with([None] * len(self._places), operands))

    def next_call(self) -> tuple[Call, list[int], list[int]] | None:
        """With the handles that the part releases and gives. None if this is no repetition."""
        session = self._session
        replay = session.inbox.next_replay()
        if replay is None or replay.numbers is not self._numbers:
            return None
        is_next = replay.first == self._next_first and length_hint(replay.unbegun) == self._left
        if not is_next or _settings(self.cut) != self._settings:
            return None
        base, table = replay.base, session.handles.table
        new = [table.get(base + distance) for distance in self._new_handles]
        for index in self._uploads:
            upload = replay.operation(replay.first + index)
            new.append(upload.callee.run(session, upload))
        if not self._fits(*new):
            return None
        self._next_first = _after(replay)
        graph, operands, changing = self._call
        operands = self._with(new, operands)
        if self._has_grads:
            operands.tensors.extend([it for one in operands.leaves if (it := one.grad) is not None])
        released = [moves * base + number for moves, number in self._released]
        outputs = [moves * base + number for moves, number in self._outputs]
        return Call(graph, operands, changing), released, outputs

    def _with(self, new: Sequence[Any], operands: Operands) -> Operands:
        """Without the gradients."""
        inputs, leaves = operands.inputs.copy(), operands.leaves.copy()
        for (as_input, as_leaf), tensor in zip(self._places, new, strict=True):
            inputs[as_input] = leaves[as_leaf] = tensor
        return Operands(inputs, leaves, [], leaves + self.cut.scene.states)


class Repeats:
    """Watches the calls of whole graphs for one that repeats."""

    def __init__(self, session: Session) -> None:
        self.current: Repeat | None = None
        self._session = session
        # The graph, the plan's numbers and its run's first command, were the last call to repeat.
        self._expected: tuple[Any, Any, int] = None, None, 0
        self._refused: Any = None

    def note(self, stretch: Stretch, cut: Cut, call: Call) -> None:
        """Before the call runs."""
        replay = stretch.only_replay
        if self.current is not None and self.current.cut is cut:
            self.current = None
        # A host's Python program changes things with no command.
        if replay is None or isinstance(self._session.link, HostsLink):
            return
        graph, numbers, first = self._expected
        self._expected = call.graph, replay.numbers, _after(replay)
        is_same = graph is call.graph and numbers is replay.numbers and first == replay.first
        if not is_same or replay.plan is self._refused:
            return
        moving = (at for at, place in enumerate(cut.part.inputs) if stretch.moves[place])
        new = (call.operands.inputs[at] for at in moving)
        if all(isinstance(one, Tensor) for one in new) and self._is_alone(replay, cut.part.length):
            self.current = Repeat(self._session, replay, stretch, cut, call)
        else:
            self._refused = replay.plan

    def _is_alone(self, replay: Replay, length: int) -> bool:
        """Whether the operations before and after the part leave all that it uses as it is."""
        start = _after(replay) - length_hint(replay.unbegun)
        numbers = *range(replay.first, start), *range(start + length, _after(replay))
        others = list(map(replay.operation, numbers))
        tensors = {it for one in others if one.expect == expectations.TENSOR for it in one.results}
        return all(self._is_harmless(one, tensors) for one in others)

    def _is_harmless(self, operation: Operation, tensors: set[int]) -> bool:
        effects, first = operation.effects, next(iter(operation.operands), None)
        subject = self._session.handles.peek(first.handle) if type(first) is Held else None
        is_tensor = isinstance(subject, Tensor | Member) or (
            type(first) is Held and first.handle in tensors
        )
        match operation.callee:
            # An `out` may be resized.
            case _ if operation.refusal or "out" in operation.keywords:
                return False
            case callees.Upload() | callees.Identity():
                return True
            case callees.Method("step"):
                return type(subject).__module__ == torch.optim.lr_scheduler.__name__
            case callees.Method(name):
                return is_tensor and admission.is_tensor_method(name)
            case callees.Function(name):
                return admission.is_tensor_function(name, self._session.names.function(name))
            case callees.Forward() if isinstance(subject, torch.nn.Module):
                return admission.without_wrappers(subject) is not None
        is_item = operation.kind == "get_item" and is_tensor
        return is_item or effects.is_bookkeeping or effects.is_query or effects.reads_elements


def _after(replay: Replay) -> int:
    return replay.first + len(replay.plan.operations)


def _settings(cut: Cut) -> Any:
    return step_insides.ambient_modes(), *map(updates.choices, cut.scene.optimizers)
