"""Backward passes and optimizer steps."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

import torch

from torchbridge.features.parallel import fsdp
from torchbridge.pytorch import meshes, optimizers, training
from torchbridge.wire.commands_pb2 import Backward, Step
from torchbridge.worker import expectations
from torchbridge.worker.operations.callees import Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.operations.table import kind
from torchbridge.worker.operations.terms import Built, Held
from torchbridge.worker.session import Session


@kind("backward", has_places=True, trains=True, is_collective_with_replicas=True)
def _backward(session: Session, read: Reader, command: Backward) -> Operation:
    tensor = read.tensor(command.tensor)
    positional, keywords = read.arguments(command.arguments)
    shortcut = None if positional or keywords else training.backward
    return Operation(Operator(_run_backward, "backward", shortcut), [tensor, *positional], keywords)


def _run_backward(tensor: torch.Tensor, /, *positional: Any, **keywords: Any) -> None:
    tensor.backward(*positional, **keywords)


@kind("step", trains=True, steps_optimizer=True, is_collective_with_replicas=True)
def _step(session: Session, read: Reader, command: Step) -> Operation:
    """It is `optimizer.step(closure)`, or `scaler.step(optimizer)`."""
    operands = [_instance(command.optimizer, torch.optim.Optimizer, "an optimizer")]
    if command.scaler:
        operands.insert(0, _instance(command.scaler, torch.amp.GradScaler, "a GradScaler"))
    keywords = (
        {"closure": read.value(command.closure)} if command.closure.WhichOneof("kind") else {}
    )
    callee = Operator(functools.partial(_run_step, session), "step")
    if not (command.scaler or keywords or session.has_meshes):
        callee.shortcut = functools.partial(_step_directly, session)
        callee.before_read = functools.partial(_step_before_read, session)
    return Operation(callee, operands, keywords)


def _instance(handle: int, wanted: type, description: str) -> Built:
    return Built(expectations.instance, [Held(handle), wanted, description])


def _run_step(session: Session, *steppers: Any, closure: Any = None) -> Any:
    optimizer = steppers[-1]
    fsdp.before_step(optimizer)
    given = {} if closure is None else {"closure": closure}
    with meshes.groups_apart(optimizer) if session.has_meshes else contextlib.nullcontext():
        if len(steppers) > 1:
            loss = steppers[0].step(optimizer, **given)
        else:
            loss = optimizer.step(*given.values())
    session.lockstep.end_step()
    return loss


def _step_directly(session: Session, optimizer: torch.optim.Optimizer) -> Any:
    loss = optimizers.step(optimizer)
    session.lockstep.end_step()
    return loss


def _step_before_read(
    session: Session, optimizer: torch.optim.Optimizer, read: Any
) -> Callable[[], None] | None:
    update = optimizers.step_around_read(optimizer, read)
    session.lockstep.end_step()
    return update
