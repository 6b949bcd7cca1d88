"""Runs a part through torch.compile, so that autograd goes on through its result."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from torchbridge.features.compiling.backends import Backend
from torchbridge.features.compiling.parts import Part
from torchbridge.features.compiling.scenes import Scene
from torchbridge.features.compiling.sightings import Clock, NotNow
from torchbridge.pytorch import pytree, step_insides
from torchbridge.pytorch.training import is_checkpointed


class ForwardGraphs:
    """Of the parts that have one text. Dynamo keeps them, and picks the one that fits."""

    def __init__(self, backend: Backend, clock: Clock) -> None:
        self._backend = backend
        self._clock = clock
        self._compiled: Callable[..., Any] | None = None
        # The last call in which the part ran uncompiled, with no failure.
        self._last_run: int | None = None
        self._numbers: Sequence[Any] | None = None
        # Dynamo would compile anew for each value of some reals.
        self._changing: set[int] = set()

    @property
    def exist(self) -> bool:
        return self._compiled is not None

    def note_run(self, numbers: Sequence[Any]) -> None:
        self._last_run, self._numbers = self._clock.now, numbers

    def run(self, part: Part, scene: Scene, inputs: list[Any], numbers: list[Any]) -> Any:
        if part.writes and _share_memory([*pytree.tree_leaves(inputs), *scene.members]):
            # PyTorch would build in where each lies in that memory, and not check it.
            raise NotNow
        if self._compiled is None:
            # A recomputation has to save the same tensors as the run before it.
            if not self._clock.is_recent(self._last_run) and not is_checkpointed():
                raise NotNow
            self._compiled = self._backend.forward(part.function)
        if self._numbers is not None and numbers != self._numbers and not is_checkpointed():
            changed = part.changed(numbers, self._numbers)
            self._changing.update(at for at in changed if type(numbers[at]) is float)
        self._numbers, given = numbers, numbers.copy()
        for at in self._changing:
            given[at] = torch.tensor(numbers[at], dtype=torch.float64, device="cpu")
        return self._compiled(None, inputs, given)


def _share_memory(values: Sequence[Any]) -> bool:
    tensors = {id(one): one for one in values if isinstance(one, torch.Tensor)}
    dense = [one for one in tensors.values() if one.layout == torch.strided]
    return len(set(map(step_insides.storage_of, dense))) < len(dense)
