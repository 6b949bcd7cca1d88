"""A table of a module's layers, and eval mode for a while."""

import functools
from typing import Any

import torch

from torchbridge.pytorch import pytree
from torchbridge.wire.training_pb2 import BeginEval, Summarize
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_MOST_SHAPES = 3


class EvalMode:
    def __init__(self, module: torch.nn.Module) -> None:
        self._modes = [(one, one.training) for one in module.modules()]
        module.eval()

    def finish(self) -> None:
        """A layer that was frozen in eval mode stays so."""
        for module, was_training in self._modes:
            if module.training != was_training:
                module.train(was_training)


class Summary:
    def __init__(self, module: torch.nn.Module) -> None:
        self._module = module
        self._shapes: dict[str, str] = {}
        self._hooks = [
            one.register_forward_hook(functools.partial(self._note, name))
            for name, one in module.named_modules()
            if not isinstance(one, torch.jit.ScriptModule)
        ]

    def _note(self, name: str, module: torch.nn.Module, inputs: Any, output: Any) -> None:
        tensors = [one for one in pytree.tree_leaves(output) if isinstance(one, torch.Tensor)]
        shapes = ["nested" if one.is_nested else str(list(one.shape)) for one in tensors]
        shown = [*shapes[:_MOST_SHAPES], *["..."] * (len(shapes) > _MOST_SHAPES)]
        self._shapes.setdefault(name, ", ".join(shown))

    def finish(self) -> str:
        for hook in self._hooks:
            hook.remove()
        rows = [("Layer", "Type", "Output", "Parameters")] + [
            (
                "  " * name.count(".") + ("".join(c if c.isprintable() else "?" for c in name)),
                type(one).__name__,
                self._shapes.get(name, "-"),
                f"{_count(one.parameters()):,}",
            )
            for name, one in self._module.named_modules()
        ]
        rows[1] = ("(whole)", *rows[1][1:])
        name, kind, shape, count = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [f"{a:{name}}  {b:{kind}}  {c:{shape}}  {d:>{count}}" for a, b, c, d in rows]
        total = _count(self._module.parameters())
        trainable = _count(one for one in self._module.parameters() if one.requires_grad)
        totals = f"{total:,} parameters: {trainable:,} trainable, {total - trainable:,} frozen"
        return "\n".join([*lines, totals])


def _count(parameters: Any) -> int:
    return sum(one.numel() for one in parameters if not torch.nn.parameter.is_lazy(one))


def _module(session: Session, handle: int) -> torch.nn.Module:
    return expectations.instance(session.handles[handle], torch.nn.Module, "a module")


@procedure("begin_eval")
def _begin_eval(session: Session, command: BeginEval) -> EvalMode:
    return EvalMode(_module(session, command.module))


@procedure("summarize")
def _summarize(session: Session, command: Summarize) -> Summary:
    return Summary(_module(session, command.module))
