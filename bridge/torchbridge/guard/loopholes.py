"""Functions in the table that would otherwise get or set any attribute for their caller."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import torch
from torch.optim import lr_scheduler

from torchbridge.pytorch import modules
from torchbridge.wire.errors import forbidden

ESCAPE = "`torchbridge serve --allow '*'` would allow it"
_SCHEDULERS = "torch.optim.lr_scheduler."


def contents(value: Any) -> Iterator[Any]:
    """The value, and all that its containers hold, keys included."""
    pending, seen = [value], set()
    while pending:
        item = pending.pop()
        if isinstance(item, Mapping | list | tuple | set | frozenset):
            if id(item) in seen:
                continue
            seen.add(id(item))
            pending.extend(item)
            if isinstance(item, Mapping):
                pending.extend(item.values())
        yield item


def closed_function(name: str, function: Any) -> Any:
    if name.startswith(_SCHEDULERS):
        return _checking(function, _no_modules)
    return _checking(function, _only_tensors) if name == "torch.nn.ParameterDict" else function


def closed_member(receiver: Any, name: str, member: Any) -> Any:
    if name == "update" and isinstance(receiver, torch.nn.ParameterDict):
        return _checking(member, _only_tensors)
    if name == "load_state_dict" and isinstance(receiver, lr_scheduler.LRScheduler):
        return _checking(member, _no_special_names)
    return member


def check_item(receiver: Any, key: Any) -> None:
    # Its __getitem__ is getattr.
    if isinstance(receiver, torch.nn.ParameterDict) and key not in modules.parameters(receiver):
        raise KeyError(key)


def _checking(function: Any, check: Callable[[Any], None]) -> Any:
    def checked(*positional: Any, **keywords: Any) -> Any:
        for argument in (*positional, *keywords.values()):
            check(argument)
        return function(*positional, **keywords)

    return checked


def _no_modules(argument: Any) -> None:
    # A scheduler's state dict reads and writes the __dict__ of its callable.
    if any(isinstance(item, torch.nn.Module) for item in contents(argument)):
        raise forbidden(f"a module cannot be a scheduler's function here; {ESCAPE}")


def _only_tensors(argument: Any) -> None:
    # Any other value would become an attribute, and a key that is one would then read it.
    tensors = isinstance(argument, dict) and all(map(torch.is_tensor, argument.values()))
    if argument is not None and not (
        tensors and set(dir(torch.nn.ParameterDict())).isdisjoint(argument)
    ):
        raise forbidden(
            f"a ParameterDict takes only a map of tensors, with no key of its own; {ESCAPE}"
        )


def _no_special_names(argument: Any) -> None:
    # Each key becomes an attribute, and one such as __array_interface__ names raw memory.
    if any(isinstance(item, str) and item.startswith("__") for item in contents(argument)):
        raise forbidden(f"a scheduler's state cannot hold a name that starts with __; {ESCAPE}")
