"""The module and the example arguments that a trace, a recording or an export starts from."""

import inspect
import keyword
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from torch.nn.parallel import DistributedDataParallel

from torchbridge.programs.graph import check_identifier, holds_tensor
from torchbridge.pytorch import modules, pytree
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.session import Session

_UNQUOTABLE = re.compile(r"""["'\\\x00-\x1f]""")
# PyTorch's wrapper and ours. By name, since importing PyTorch's takes seconds.
_COMPILED = ("OptimizedModule", "CompiledModule")


def module_of(session: Session, handle: int) -> torch.nn.Module:
    return layers(expectations.module(session.handles[handle]))[-1]


def layers(module: torch.nn.Module) -> list[torch.nn.Module]:
    """The wrappers of DDP and of torch.compile from the outside in, and then what they wrap."""
    if isinstance(module, DistributedDataParallel):
        return [module, *layers(module.module)]
    original = modules.original_of(module)
    if original is not None and type(module).__name__ in _COMPILED:
        return [module, *layers(original)]
    return [module]


def is_replicated(module: torch.nn.Module) -> bool:
    return any(isinstance(layer, DistributedDataParallel) for layer in layers(module))


def check_member_names(module: torch.nn.Module) -> None:
    """A graph's source code holds these names as they are, and a saved one would not load."""
    for part in module.modules():
        for name in modules.member_names(part):
            if _UNQUOTABLE.search(name) or not name.isascii() or keyword.iskeyword(name):
                raise invalid_argument(
                    f"rename {name!r}: a graph needs a name in ASCII that is no Python keyword, "
                    "with no quotes, backslashes or control characters"
                )


def check_texts(example: Any) -> None:
    """An exported program's checks are Python source, into which these go unescaped."""
    if isinstance(example, str) and _UNQUOTABLE.search(example):
        raise invalid_argument(
            f"an export cannot take the text {example!r} as an example or a key: it has quotes, "
            "backslashes or control characters"
        )
    if isinstance(example, Mapping):
        for key, item in example.items():
            if not isinstance(key, str | int):
                raise expectations.mismatch("a string or an integer as an example's key", key)
            check_texts([key, item])
    elif isinstance(example, list | tuple):
        for item in example:
            check_texts(item)


@contextmanager
def restoring(tensors: Iterable[torch.Tensor]) -> Iterator[None]:
    """Undoes what the block does to their values."""
    copies = [
        (each, each.detach().clone())
        for each in tensors
        if not torch.nn.parameter.is_lazy(each) and not each.is_meta
    ]
    try:
        yield
    finally:
        with torch.no_grad():
            for tensor, before in copies:
                # A write would spoil the graph of a forward that is yet to run its backward.
                if not torch.equal(tensor, before):
                    tensor.copy_(before)


def name_parameters(function: Any, names: Iterable[str]) -> None:
    """Captures name their inputs after the signature."""
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    function.__signature__ = inspect.Signature([inspect.Parameter(name, kind) for name in names])


class Examples:
    def __init__(self, positional: Sequence[Any], keywords: Mapping[str, Any]) -> None:
        for name in keywords:
            check_identifier(name, "an argument")
        # For each tensor that the client sent, by its id: itself, then any copies.
        self.copies: dict[int, list[torch.Tensor]] = {}
        self.positional: tuple[Any, ...] = self._distinct(tuple(positional))
        self.keywords: dict[str, Any] = self._distinct(dict(keywords))
        named = {f"inputs_{index}": value for index, value in enumerate(self.positional)}
        if clash := named.keys() & keywords.keys():
            raise invalid_argument(f"{min(clash)!r} is the name of a positional argument")
        self.named = named | self.keywords
        # The arguments of a TorchScript module. The other examples are fixed in it.
        self.inputs = {name: value for name, value in self.named.items() if holds_tensor(value)}

    def _distinct(self, examples: Any) -> Any:
        """Captures tell inputs apart by identity, and would read one input in place of another."""

        def own(tensor: torch.Tensor) -> torch.Tensor:
            earlier = self.copies.setdefault(id(tensor), [])
            earlier.append(tensor.detach().clone() if earlier else tensor)
            return earlier[-1]

        return pytree.tree_map_only(torch.Tensor, own, examples)

    def call(self, module: torch.nn.Module, inputs: Sequence[Any]) -> Any:
        """Runs the module with these in place of `self.inputs`."""
        values = list((self.named | dict(zip(self.inputs, inputs, strict=True))).values())
        count = len(self.positional)
        return module(*values[:count], **dict(zip(self.keywords, values[count:], strict=True)))
