"""The modules and optimizers that a part uses, as they stood when it was written."""

import functools
import sys
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, compress
from operator import is_
from typing import Any

import torch
from torch.nn import Module
from torch.optim import Optimizer

from torchbridge.features.compiling import admission, updates
from torchbridge.programs.graph import CONSTANTS
from torchbridge.pytorch import modules, step_insides


class Scene:
    """Each call asks whether it is current, so that is one comparison with no loop of ours."""

    def __init__(self, consulted: Iterable[Any], used: Sequence[Any]) -> None:
        """Of the objects that decided what the part holds, `used` are its inputs."""
        # Live views of everything that could change.
        self._views: list[Collection[Any]] = [table.values() for table in step_insides.GLOBAL_HOOKS]
        self._watched: set[int] = set()
        for one in consulted:
            if isinstance(one, Module):
                self._watch_module(one)
            else:
                self._watch_optimizer(one)
        # With the objects themselves, so that no other can take one's id.
        self._held = list(chain.from_iterable(self._views))
        self._ids = list(map(id, self._held))

        self._is_root = [isinstance(one, Module | Optimizer) for one in used]
        self._roots = roots = list(compress(used, self._is_root))
        inside = (one for root in roots if isinstance(root, Module) for one in root.modules())
        self.modules = list(dict.fromkeys(inside))
        optimizers = [one for one in roots if isinstance(one, Optimizer)]
        # Those whose step a graph can take. Of any other it only clears the gradients.
        self.optimizers = list(filter(updates.is_covered, optimizers))
        found = [member for one in self.modules for member in admission.members_of(one)]
        found += [parameter for one in optimizers for parameter in updates.parameters(one)]
        self.members = _distinct(found)
        states = [state for one in self.optimizers for state in one.state.values()]
        self.states = _distinct(entry for state in states for entry in state.values())
        # Whether a whole graph can take all of it.
        self.is_plain = all(map(admission.is_dense, self.members + self.states)) and all(
            isinstance(one, Module | Optimizer | torch.Tensor | None) for one in used
        )
        # Equal for scenes in which a part traces to the same graph.
        described = map(self._describe, roots + self.modules) if self.is_plain else ()
        self.text = sys.intern(repr([list(map(type, used)), *described]))

    @property
    def is_current(self) -> bool:
        return list(map(id, chain.from_iterable(self._views))) == self._ids

    def has_roots(self, used: Sequence[Any]) -> bool:
        return all(map(is_, compress(used, self._is_root), self._roots))

    def _watch_module(self, root: Module) -> None:
        for module in root.modules():
            if id(module) not in self._watched:
                self._watched.add(id(module))
                tables = [*modules.forward_hooks(module), *modules.backward_hooks(module)]
                tables += modules.children(module), modules.parameters(module)
                tables.append(modules.buffers(module))
                tables.append(_settings(module))
                self._views += [table.values() for table in tables]

    def _watch_optimizer(self, optimizer: Optimizer) -> None:
        tables = [vars(optimizer), *step_insides.step_hooks(optimizer)]
        if type(optimizer) in updates.KINDS:
            tables += optimizer.state, *optimizer.state.values()
        self._views += [table.values() for table in tables]
        self._views += [optimizer.param_groups, *(one["params"] for one in optimizer.param_groups)]

    def _describe(self, one: Module | Optimizer) -> Any:
        places = self._places
        if isinstance(one, Optimizer):
            states = [one.state.get(parameter, {}) for parameter in updates.parameters(one)]
            return (
                type(one),
                [[places[id(member)] for member in group["params"]] for group in one.param_groups],
                [{name: places.get(id(entry)) for name, entry in it.items()} for it in states],
            )
        tables = modules.children(one), modules.parameters(one), modules.buffers(one)
        named = [(name, places.get(id(part))) for table in tables for name, part in table.items()]
        plain = [(name, _setting(value)) for name, value in _settings(one).items()]
        return type(one), places[id(one)], named, plain

    @functools.cached_property
    def _places(self) -> dict[int, int]:
        everything = (*self.modules, *self.members, *self.states)
        return {id(one): at for at, one in enumerate(everything)}


def _settings(module: Module) -> dict[str, Any]:
    """No graph has the code of any other module, which may change its attributes at each call."""
    return vars(module) if admission.is_of_torch_nn(module) else {}


def _distinct(found: Iterable[Any]) -> list[torch.Tensor]:
    return list({id(one): one for one in found if isinstance(one, torch.Tensor)}.values())


def _setting(value: Any) -> Any:
    """No graph holds a tensor that is a mere attribute, and the tables are described apart."""
    if isinstance(value, tuple | list):
        return [_setting(item) for item in value]
    return value if isinstance(value, CONSTANTS) or callable(value) else None
