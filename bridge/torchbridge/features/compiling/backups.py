"""Undoes a failed graph's writes to small tensors, such as counters and running statistics.

A graph does not keep the program's order, so it may have made some that come after the op that
failed, and not yet those before it. Weights need no undoing, since their gradients wait for it.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor

from torchbridge.features.compiling.tracing import Operands
from torchbridge.pytorch import step_insides

_MAX_ELEMENTS = 4096


class Undone(Exception):
    """The graph failed with this one's cause. These tensors are as they were before it ran."""

    def __init__(self, tensors: Sequence[Tensor]) -> None:
        self.tensors = tensors


class Backups:
    def __init__(self, written: Sequence[int], operands: Operands) -> None:
        # On a device, a kernel that fails ends the session.
        self._places = [
            place
            for place, leaf in enumerate(operands.leaves)
            if place in written and leaf.is_cpu and not leaf.requires_grad
            if leaf.numel() <= _MAX_ELEMENTS
        ]
        self._copies = [torch.empty_like(operands.leaves[place]) for place in self._places]

    def around(self, tensors: Sequence[Tensor], run: Callable[..., Any], *arguments: Any) -> Any:
        if not self._places:
            return run(*arguments)
        originals = [tensors[place] for place in self._places]
        step_insides.copy_each(self._copies, originals)
        try:
            return run(*arguments)
        except Exception as error:
            step_insides.copy_each(originals, self._copies)
            raise Undone(originals) from error
