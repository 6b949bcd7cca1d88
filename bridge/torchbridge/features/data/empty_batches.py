"""Keeps the NaN that is the mean of no rows out of a rank's gradients.

A weight of 0 is not enough: a parameter that multiplies the mean gets 0 times NaN, and DDP spreads
that to every rank. The NaN is dropped at the op where it arises, so that other terms of the loss,
such as a penalty on the same parameter, still count.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from torch.autograd.graph import GradientEdge, Node

from torchbridge.pytorch import training

_Gradients = Sequence[torch.Tensor | None]

_batch_is_empty = False


def note_batch(is_empty: bool) -> None:
    """The client calls it when that changes. A rank that always has rows never pays."""
    global _batch_is_empty
    _batch_is_empty = is_empty
    _watch_backward_passes()


@functools.cache
def _watch_backward_passes() -> None:
    # Every way to a backward pass leads here: a command, a plan, a compiled step, autograd.grad.
    training.wrap_backward_passes(_run)


def _run(
    engine: Callable[..., Any],
    roots: Sequence[torch.Tensor | GradientEdge],
    *arguments: Any,
    **keywords: Any,
) -> Any:
    with contextlib.ExitStack() as hooks:
        for node in _nodes_under(roots):
            hooks.enter_context(node.register_hook(_without_nan))
        return engine(roots, *arguments, **keywords)


def _nodes_under(roots: Sequence[torch.Tensor | GradientEdge]) -> Iterator[Node]:
    pending = [root.grad_fn if isinstance(root, torch.Tensor) else root.node for root in roots]
    seen: set[Node] = set()
    while pending:
        node = pending.pop()
        if node is not None and node not in seen and node.next_functions:
            seen.add(node)
            pending.extend(following for following, _ in node.next_functions)
            yield node


def _without_nan(made: _Gradients, received: _Gradients) -> _Gradients | None:
    # A program that reads ahead may be on an earlier batch, which then shows by its weight of 0.
    if not _batch_is_empty and any(one is not None and _is_not_zero(one) for one in received):
        return None
    return tuple(
        one if one is None or one.layout != torch.strided else one.masked_fill(one.isnan(), 0)
        for one in made
    )


def _is_not_zero(gradient: torch.Tensor) -> bool:
    return gradient.layout != torch.strided or bool(gradient.any())
