"""Remembers tensors and objects as they are, to put them back after a load that fails."""

import operator
from collections.abc import Callable
from contextlib import ExitStack
from types import TracebackType
from typing import Any

import torch

from torchbridge.pytorch import distributed, pytree


class Rollback:
    """As a context manager, it undoes when its block raises. Copies of tensors are on the CPU."""

    def __init__(self) -> None:
        self._steps = ExitStack()
        self._tensors: set[int] = set()

    def __enter__(self) -> "Rollback":
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error is not None:
            self.undo()

    def undo(self) -> None:
        self._steps.close()

    def on_undo(self, step: Callable[[], Any]) -> None:
        """Steps run in the reverse of the order in which they were added."""
        self._steps.callback(step)

    def keep_attributes(self, owner: Any) -> None:
        """Which objects it refers to, directly or through a dict, a list or a set."""
        for held in (vars(owner), *vars(owner).values()):
            if isinstance(held, dict | list | set):
                self.keep_items(held)

    def keep_items(self, container: Any) -> None:
        items = dict(container) if isinstance(container, dict) else list(container)
        before = _members(container)

        def refill() -> None:
            # Some are frozen, as a model's config may be.
            now = _members(container)
            if len(now) == len(before) and all(map(operator.is_, now, before)):
                return
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(items)

        self.on_undo(refill)

    def keep_tensor(self, tensor: torch.Tensor) -> None:
        """Its values, and its size and memory, so that its views stay its views."""
        if id(tensor) in self._tensors:
            return
        self._tensors.add(id(tensor))
        kind, data = type(tensor), tensor.data
        if torch.nn.parameter.is_lazy(tensor):
            self.on_undo(lambda: setattr(tensor, "__class__", kind))
            self.on_undo(lambda: setattr(tensor, "data", data))
            return
        if type(data) is torch.Tensor:
            self.on_undo(lambda: setattr(tensor, "data", data))
        if not data.is_meta:
            self._keep_values(distributed.local_part(data))

    def _keep_values(self, data: torch.Tensor) -> None:
        if data.layout == torch.strided and 0 in data.stride():
            # An expanded tensor cannot be written as a whole.
            data = data[tuple(slice(None) if stride else slice(1) for stride in data.stride())]
        values = data.detach().to("cpu", copy=True)

        def write() -> None:
            with torch.inference_mode(data.is_inference()), torch.no_grad():
                data.copy_(values)

        self.on_undo(write)

    def keep_module(self, root: torch.nn.Module) -> None:
        """All that a load hook is likely to change."""
        for module in root.modules():
            self.keep_attributes(module)
            for held in (*module.parameters(False), *module.buffers(False), *vars(module).values()):
                if isinstance(held, torch.Tensor):
                    self.keep_tensor(held)
            if type(module).get_extra_state is not torch.nn.Module.get_extra_state:
                self._keep_extra_state(module)

    def _keep_extra_state(self, module: torch.nn.Module) -> None:
        if type(module).set_extra_state is not torch.nn.Module.set_extra_state:
            extra = pytree.tree_map_only(torch.Tensor, torch.clone, module.get_extra_state())
            self.on_undo(lambda: module.set_extra_state(extra))


def _members(container: Any) -> list[Any]:
    return [*container, *(container.values() if isinstance(container, dict) else ())]
