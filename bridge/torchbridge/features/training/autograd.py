"""Gradients set by hand, and autograd functions that run in the client."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch

from torchbridge.wire.commands_pb2 import ApplyFunction, SetGrad
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.operations.callees import Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.operations.table import kind, procedure
from torchbridge.worker.session import Session


@dataclass(frozen=True)
class _Halves:
    # A trace is checked by comparing the text of two graphs, so the repr must not vary.
    forward: Callable[..., Any] = field(repr=False)
    backward: Callable[..., Any] = field(repr=False)


class _ClientAutogradFunction(torch.autograd.Function):
    """The client's two halves come as a last argument, so the inputs keep their positions."""

    @staticmethod
    def forward(ctx: Any, *arguments: Any) -> tuple[Any, ...]:
        *inputs, halves = arguments
        ctx.client_backward = halves.backward
        return tuple(expectations.sequence(halves.forward(ctx, *inputs)))

    @staticmethod
    def backward(ctx: Any, *grad_outputs: Any) -> tuple[Any, ...]:
        gradients = expectations.sequence(ctx.client_backward(ctx, *grad_outputs))
        inputs = len(ctx.needs_input_grad) - 1
        if len(gradients) != inputs:
            counts = f"{len(gradients)} gradients for {inputs} inputs"
            raise invalid_argument(f"{type(ctx).__name__} returned {counts}")
        return (*gradients, None)


@functools.cache
def _named_function(name: str) -> type[_ClientAutogradFunction]:
    """PyTorch's errors and a tensor's repr show the class's name."""
    return type(name or "Function", (_ClientAutogradFunction,), {})


@procedure("apply_function", stays_in_client=True)
def _apply_function(session: Session, command: ApplyFunction) -> Any:
    decode = session.values.decode
    halves = _Halves(decode(command.forward), decode(command.backward))
    return _named_function(command.class_name).apply(*map(decode, command.inputs), halves)


@kind("set_grad", trains=True)
def _set_grad(session: Session, read: Reader, command: SetGrad) -> Operation:
    operands = [read.tensor(command.tensor), "grad", read.value(command.grad)]
    return Operation(Operator(setattr), operands)
