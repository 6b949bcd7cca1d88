"""Traces a part, with its backward pass and its optimizer, into one graph of PyTorch's own ops."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, fx
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn import Module
from torch.optim import Optimizer

from torchbridge.features.compiling import updates
from torchbridge.features.compiling.parts import Part
from torchbridge.features.compiling.scenes import Scene
from torchbridge.programs.graph import CONSTANTS
from torchbridge.pytorch import modules, pytree, step_insides


class NotWhole(Exception):
    """The part needs autograd to go on outside it, or does what a graph of ops cannot."""


class Operands(NamedTuple):
    """What one run of a part works on."""

    inputs: list[Any]
    # The tensors among the inputs, and then the scene's members. Any of these may have a gradient.
    leaves: list[Tensor]
    has_grads: list[bool]
    # The leaves, the optimizers' state, and the gradients that there are.
    tensors: list[Tensor]


@dataclass(frozen=True)
class Found:
    """Where a run finds a result: among the operands' tensors and, after those, the outputs."""

    place: int
    # It has a history, through which a backward pass has already run.
    is_spent: bool = False
    # It shares its memory with an operand.
    is_view: bool = False


@dataclass
class Trace:
    """The graph takes the operands' tensors, and then the numbers as one more."""

    graph: fx.GraphModule = field(init=False)
    # The part's outputs, flattened, with a Found for each tensor.
    results: list[Any] = field(default_factory=list)
    layout: Any = None
    # For each leaf whose gradient is replaced, the new one's place.
    grads: dict[int, int | None] = field(default_factory=dict)
    # For those of them that had one, the old one's place.
    old_grads: dict[int, int] = field(default_factory=dict)
    # Of the inputs, the DDP wrapper. The gradients for it to exchange are not yet in `grads`.
    replica: int | None = None
    exchanged: dict[int, int] = field(default_factory=dict)
    # Of the scene's optimizers, in the order of their numbers.
    stepped: list[int] = field(default_factory=list)
    # The places of their step counts, and of all that the graph may write to.
    counts: list[int] = field(default_factory=list)
    written: list[int] = field(default_factory=list)


def as_vector(values: Sequence[float], operands: Operands) -> Tensor:
    vector = torch.from_numpy(np.array(values, dtype=np.float64))
    # A CUDA graph takes no input from the CPU.
    return vector.to(operands.leaves[-1].device) if operands.leaves else vector


def trace(
    part: Part, scene: Scene, operands: Operands, numbers: Sequence[Any], changing: Sequence[int]
) -> tuple[Trace, list[Tensor]]:
    """Runs nothing for real. Also returns example arguments for the graph."""
    groups = [[numbers[at] for at in changing], *map(updates.numbers, scene.optimizers)]
    vector = as_vector(list(chain.from_iterable(groups)), operands)
    examples = [*(one.detach() for one in operands.tensors), vector]
    tracing = Tracing(scene, operands)

    def run(*fakes: Tensor) -> list[Tensor]:
        ends = pairwise(accumulate(map(len, groups), initial=0))
        own, *optimizers = (map(fakes[-1].__getitem__, range(*span)) for span in ends)
        given = list(numbers)
        for at, stand_in in zip(changing, own, strict=True):
            given[at] = stand_in
        return tracing.run(part, fakes[:-1], given, optimizers)

    tracing.trace.graph = make_fx(run, tracing_mode="fake")(*examples)
    tracing.check_spent()
    if any(
        isinstance(one.meta.get("val"), torch.SymInt) for one in tracing.trace.graph.graph.nodes
    ):
        # A size depends on values. The graph may assume things of it, and fail after a write.
        raise NotWhole
    return tracing.trace, examples


class Tracing:
    """Stands in for the real tensors. A part trains through its last four methods."""

    def __init__(self, scene: Scene, operands: Operands) -> None:
        self.trace = Trace()
        self._scene = scene
        self._operands = operands
        # By the id of the real tensor, and by that of the stand-in or the output.
        self._stand_ins: dict[int, Tensor] = {}
        self._places: dict[int, int] = {}
        self._leaves: list[Tensor] = []
        self._outputs: list[Tensor] = []
        self._optimizers_numbers: Sequence[Iterator[Tensor]] = ()

    def run(
        self,
        part: Part,
        fakes: Sequence[Tensor],
        numbers: Sequence[Any],
        optimizers_numbers: Sequence[Iterator[Tensor]],
    ) -> list[Tensor]:
        self._optimizers_numbers = optimizers_numbers
        self._make_stand_ins(fakes)
        grads = [leaf.grad for leaf in self._leaves]
        facts = list(map(_facts, self._stand_ins.values()))
        versions = list(map(step_insides.version_of, self._stand_ins.values()))
        inputs = [self._stand_ins.get(id(one), one) for one in self._operands.inputs]
        with _members_replaced(self._scene.modules, self._stand_ins):
            outputs = part.function(self, inputs, numbers)
        lacks_exchange = self.trace.replica is not None and not self.trace.exchanged
        if lacks_exchange or facts != list(map(_facts, self._stand_ins.values())):
            raise NotWhole
        self._note_writes(versions)
        flat, self.trace.layout = pytree.tree_flatten(outputs)
        self.trace.results = [self._result(one) for one in flat]
        for at, (leaf, old) in enumerate(zip(self._leaves, grads, strict=True)):
            if leaf.grad is not old:
                self.trace.grads[at] = None if leaf.grad is None else self._place(leaf.grad)
                if old is not None:
                    self.trace.old_grads[at] = self._place(old)
        return self._outputs

    def check_spent(self) -> None:
        """A result keeps no history, which is right only where that is of no more use."""
        leaves = [leaf for leaf in self._leaves if leaf.requires_grad]
        for output in self._outputs:
            if output.requires_grad and not step_insides.is_spent(output, leaves):
                raise NotWhole

    def _make_stand_ins(self, fakes: Sequence[Tensor]) -> None:
        for at, (real, fake) in enumerate(zip(self._operands.tensors, fakes, strict=True)):
            if id(real) not in self._stand_ins:
                stand_in = fake.detach().requires_grad_() if real.requires_grad else fake
                self._stand_ins[id(real)] = stand_in
                self._places[id(stand_in)] = at
        self._leaves = [self._stand_in(leaf) for leaf in self._operands.leaves]
        for leaf, real in zip(self._leaves, self._operands.leaves, strict=True):
            leaf.grad = None if real.grad is None else self._stand_in(real.grad)

    def _stand_in(self, real: Tensor) -> Tensor:
        return self._stand_ins[id(real)]

    def _note_writes(self, versions: Sequence[int | None]) -> None:
        reals = {id(one): one for one in self._operands.tensors}.values()
        users = Counter(map(step_insides.storage_of, reals))
        # Their kernels change the running statistics without saying so.
        norms = (one for one in self._scene.modules if getattr(one, "track_running_stats", False))
        statistics = {id(it) for one in norms if one.training for it in one.buffers()}
        for real, version in zip(reals, versions, strict=True):
            stand_in = self._stand_in(real)
            is_changed = version is None or version != step_insides.version_of(stand_in)
            if is_changed or id(real) in statistics:
                # The graph would not see the write in another operand that shares its memory.
                if users[step_insides.storage_of(real)] > 1:
                    raise NotWhole
                self.trace.written.append(self._place(stand_in))

    def _result(self, value: Any) -> Any:
        if isinstance(value, (*CONSTANTS, torch.Size)):
            return value
        if not isinstance(value, Tensor):
            raise NotWhole
        place = self._place(value)
        if place < len(self._operands.tensors):
            return Found(place)
        storages = map(step_insides.storage_of, self._stand_ins.values())
        return Found(place, value.requires_grad, step_insides.storage_of(value) in storages)

    def _place(self, tensor: Tensor) -> int:
        if id(tensor) not in self._places:
            self._places[id(tensor)] = len(self._operands.tensors) + len(self._outputs)
            self._outputs.append(tensor)
        return self._places[id(tensor)]

    def zero_grad(self, owner: Module | Optimizer, set_to_none: bool = True) -> None:
        if isinstance(owner, Module):
            owner.zero_grad(set_to_none)
            return
        for parameter in map(self._stand_in, updates.parameters(owner)):
            if parameter.grad is not None:
                parameter.grad = None if set_to_none else parameter.grad.zero_()

    def begin_exchange(self, replica: Module) -> None:
        if not torch.is_grad_enabled():
            raise NotWhole
        self.trace.replica = [one is replica for one in self._operands.inputs].index(True)

    def backward(self, tensor: Tensor, /, *positional: Any, **keywords: Any) -> None:
        # As an output it is computed, and so its labels are checked, even if nothing else uses it.
        self._place(tensor if id(tensor) in self._places else tensor.detach())
        if self.trace.replica is None:
            tensor.backward(*positional, **keywords)
            return
        # Autograd itself is to add these to the gradients, so that DDP's hooks see them come.
        earlier = [leaf.grad for leaf in self._leaves]
        for leaf in self._leaves:
            leaf.grad = None
        tensor.backward(*positional, **keywords)
        for leaf in self._leaves:
            if leaf.grad is not None:
                self.trace.exchanged[self._places[id(leaf)]] = self._place(leaf.grad)
        for leaf, grad in zip(self._leaves, earlier, strict=True):
            leaf.grad = grad

    def step(self, optimizer: Optimizer) -> None:
        at = self._scene.optimizers.index(optimizer)
        self.trace.stepped.append(at)
        with torch.no_grad():
            updates.step(optimizer, self._stand_in, self._optimizers_numbers[at])
        counts = map(self._stand_in, updates.counts(optimizer, self._stand_in))
        self.trace.counts += map(self._place, counts)


def _facts(tensor: Tensor) -> Any:
    return tensor.shape, tensor.stride(), tensor.requires_grad, tensor.is_leaf


@contextmanager
def _members_replaced(owners: Sequence[Module], stand_ins: Mapping[int, Tensor]) -> Iterator[None]:
    tables = [table(one) for one in owners for table in (modules.parameters, modules.buffers)]
    # A recurrent layer also notes its weights among its attributes.
    saved: list[tuple[Any, Any]] = [(one, dict(one)) for one in (*tables, *map(vars, owners))]
    for table in tables:
        table.update({name: stand_ins[id(one)] for name, one in table.items() if one is not None})
    try:
        yield
    finally:
        for table, contents in saved:
            table.update(contents)
