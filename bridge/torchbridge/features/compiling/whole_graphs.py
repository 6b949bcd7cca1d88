"""Runs a part as one graph, with its backward pass and optimizer, and picks the graph that fits."""

import marshal
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from itertools import compress, repeat
from operator import attrgetter, is_not
from typing import Any, NamedTuple

import torch
from torch import Tensor

from torchbridge.features.compiling import admission, arithmetic, tracing, updates
from torchbridge.features.compiling.backends import Backend
from torchbridge.features.compiling.backups import Backups
from torchbridge.features.compiling.parts import Part
from torchbridge.features.compiling.scenes import Scene
from torchbridge.features.compiling.sightings import Clock, NotNow
from torchbridge.features.compiling.stretches import pattern
from torchbridge.features.compiling.tracing import Found, NotWhole, Operands, Trace
from torchbridge.pytorch import compiler, pytree, step_insides
from torchbridge.worker.lockstep import Lockstep

# For one part. Past either, PyTorch's dynamic shapes serve better.
_MAX_GRAPHS = 8
_MAX_STRANGERS_IN_A_ROW = 4
_MAX_REMEMBERED = 64

_grad_of = attrgetter("grad")


@dataclass
class Outcome:
    outputs: Sequence[Any]
    # Ends the backward pass, which is the part's last operation, if DDP is to exchange it.
    exchange: Callable[[], None] | None = None


class Graph:
    def __init__(
        self,
        trace: Trace,
        examples: Sequence[Tensor],
        scene: Scene,
        operands: Operands,
        backend: Backend,
    ) -> None:
        self._trace = trace
        inputs = trace.graph.graph.find_nodes(op="placeholder")
        self._is_used = [bool(one.users) for one in inputs]
        for unused in [one for one in inputs if not one.users]:
            trace.graph.graph.erase_node(unused)
        trace.graph.recompile()
        used = list(compress(examples, self._is_used))
        self._run = backend.whole(trace.graph, used, scene.members + scene.states)
        self._cleared = [leaf for leaf, at in trace.old_grads.items() if not self._is_used[at]]
        self._backups = Backups(trace.written, operands)
        self._is_flat = trace.layout.num_nodes == trace.layout.num_leaves + 1

    def run(
        self, scene: Scene, operands: Operands, changing: list[float], lockstep: Lockstep
    ) -> Outcome:
        """It uses the operands up."""
        trace, leaves, numbers = self._trace, operands.leaves, changing.copy()
        for optimizer in scene.optimizers:
            numbers += updates.numbers(optimizer)
        vector = tracing.as_vector(numbers, operands) if numbers else None
        replica = None if trace.replica is None else operands.inputs[trace.replica]
        if replica is not None:
            with torch.enable_grad():
                lockstep.before_forward(replica)
                step_insides.before_replica_forward(replica)
        found: list[Any] = operands.tensors
        arguments = list(compress([*found, vector], self._is_used))
        # The old gradients go first, or the new ones would need as much memory again.
        first_grad = len(leaves) + len(scene.states)
        found[first_grad:] = [None] * (len(found) - first_grad)
        for leaf in self._cleared:
            leaves[leaf].grad = None
        found += self._backups.around(found, step_insides.without_modes, self._run, arguments)
        if trace.counts:
            step_insides.count_step([found[place] for place in trace.counts])
        for leaf, place in trace.grads.items():
            leaves[leaf].grad = None if place is None else found[place]
        for at in trace.stepped:
            step_insides.note_step(scene.optimizers[at])
            lockstep.end_step()
        flat = [_result(one, found) if type(one) is Found else one for one in trace.results]
        outputs = flat if self._is_flat else pytree.tree_unflatten(flat, trace.layout)
        if replica is None:
            return Outcome(outputs)

        def exchange() -> None:
            with torch.enable_grad():
                step_insides.after_replica_forward(replica)
            weights = [found[place] for place in trace.exchanged]
            torch.autograd.backward(weights, [found[place] for place in trace.exchanged.values()])

        return Outcome(outputs, exchange)


class Call(NamedTuple):
    graph: Graph
    operands: Operands
    # The numbers that the graph takes.
    changing: list[float]

    def run(self, scene: Scene, lockstep: Lockstep) -> Outcome:
        return self.graph.run(scene, self.operands, self.changing, lockstep)


def _result(result: Found, found: list[Tensor]) -> Tensor:
    if result.is_view:
        # One that was made with no gradients on would refuse to be changed with them on.
        return found[result.place].detach()
    if result.is_spent and not found[result.place].requires_grad:
        found[result.place] = step_insides.with_spent_history(found[result.place])
    return found[result.place]


@dataclass
class _Sized:
    """The graphs for tensors of one set of shapes, strides and dtypes."""

    fits: Callable[..., bool]
    first_numbers: Sequence[Any]
    # The numbers that have changed, and go in as a tensor.
    changing: list[int] = field(default_factory=list)
    # By the other numbers: the graph, or else the last call that had them.
    graphs: dict[Hashable, Graph] = field(default_factory=dict)
    sightings: dict[Hashable, int] = field(default_factory=dict)
    is_whole: bool = True
    last_call: int = 0


class WholeGraphs:
    """Of the parts that have one text."""

    def __init__(self, backend: Backend, clock: Clock) -> None:
        self._backend = backend
        self._clock = clock
        self._known: dict[Hashable, list[_Sized]] = {}
        self.count = self._strangers = self._remembered = 0

    def find(self, part: Part, scene: Scene, operands: Operands, numbers: Sequence[Any]) -> Call:
        """Raises NotNow or NotWhole."""
        sized = self._sized(scene, operands, numbers)
        if not sized.is_whole:
            raise NotWhole
        fixed = _fixed(numbers, sized.changing)
        graph = sized.graphs.get(fixed)
        try:
            graph = graph or self._new_graph(part, scene, operands, numbers, sized)
        finally:
            sized.last_call = self._clock.now
        self._strangers = 0
        changing = [numbers[at] for at in sized.changing]
        if any(type(one) is int and abs(one) > arithmetic.MAX_EXACT for one in changing):
            raise NotWhole
        return Call(graph, operands, changing)

    def _sized(self, scene: Scene, operands: Operands, numbers: Sequence[Any]) -> _Sized:
        ids = list(map(id, operands.tensors))
        # The guard refuses a tensor that comes twice.
        tensors = list(dict(zip(ids, operands.tensors, strict=True)).values())
        key = (
            scene.text,
            step_insides.ambient_modes(),
            *map(updates.choices, scene.optimizers),
            tuple(operands.has_grads),
            pattern(ids),
            pattern(map(step_insides.storage_of, tensors)),
        )
        for sized in self._known.get(key, ()):
            if sized.fits(*tensors):
                return sized
        if self._remembered == _MAX_REMEMBERED:
            self._forget_strangers()
        self._remembered += 1
        sized = _Sized(compiler.tensor_guard(tensors), numbers)
        sized.is_whole = all(map(admission.is_dense, tensors))
        self._known.setdefault(key, []).append(sized)
        return sized

    def _forget_strangers(self) -> None:
        kept = {key: [one for one in known if one.graphs] for key, known in self._known.items()}
        self._known = {key: known for key, known in kept.items() if known}
        self._remembered = 0

    def _new_graph(
        self, part: Part, scene: Scene, operands: Operands, numbers: Sequence[Any], sized: _Sized
    ) -> Graph:
        if self.count == _MAX_GRAPHS:
            raise NotWhole
        first = sized.first_numbers
        changed = part.changed(numbers, first)
        if not changed.issubset(sized.changing):
            sized.changing = sorted(changed.union(sized.changing))
            sized.graphs.clear()
            sized.sightings = {_fixed(first, sized.changing): sized.last_call}
        fixed = _fixed(numbers, sized.changing)
        if not self._clock.is_recent(sized.sightings.get(fixed)):
            if len(sized.sightings) == _MAX_REMEMBERED:
                sized.sightings.clear()
            sized.sightings[fixed] = self._clock.now
            self._strangers += 1
            raise NotWhole if self._strangers > _MAX_STRANGERS_IN_A_ROW else NotNow
        try:
            trace, examples = tracing.trace(part, scene, operands, numbers, sized.changing)
        except updates.NoStateYet:
            raise NotNow from None
        except Exception:
            # Such as a shape that depends on values, which Dynamo can follow.
            sized.is_whole = False
            raise NotWhole from None
        graph = sized.graphs[fixed] = Graph(trace, examples, scene, operands, self._backend)
        self.count += 1
        return graph


def _fixed(numbers: Sequence[Any], changing: Sequence[int]) -> Hashable:
    others = list(numbers)
    for at in changing:
        others[at] = None
    # Unlike equality, it tells 0.0 from -0.0, and finds NaN again.
    return marshal.dumps(others, 2)


def operands_of(part: Part, scene: Scene, inputs: list[Any]) -> Operands:
    """Raises NotWhole where autograd has work to do that is not in the part."""
    leaves = [one for one in inputs if isinstance(one, Tensor)]
    leaves += scene.members
    if not scene.is_plain or step_insides.autograd_looks_at(leaves):
        raise NotWhole
    only_forwards = torch.is_grad_enabled() and not (part.trains or part.has_modes)
    if only_forwards and any(leaf.requires_grad for leaf in leaves):
        raise NotWhole
    grads = list(map(_grad_of, leaves))
    present = [grad for grad in grads if grad is not None]
    has_grads = list(map(is_not, grads, repeat(None)))
    return Operands(inputs, leaves, has_grads, [*leaves, *scene.states, *present])
