"""Backward passes and optimizer steps."""

from typing import Any

import torch

from torchbridge.features.parallel import fsdp
from torchbridge.wire.commands_pb2 import Backward, Step
from torchbridge.worker import expectations
from torchbridge.worker.session import Session
from torchbridge.worker.table import procedure


@procedure("backward")
def _backward(session: Session, command: Backward) -> None:
    tensor = expectations.tensor(session.handles[command.tensor])
    positional, keywords = session.values.decode_arguments(command.arguments)
    tensor.backward(*positional, **keywords)


@procedure("step")
def _step(session: Session, command: Step) -> Any:
    held = session.handles[command.optimizer]
    optimizer = expectations.instance(held, torch.optim.Optimizer, "an optimizer")
    closure = session.values.decode(command.closure)
    fsdp.before_step(optimizer)
    if command.scaler:
        held = session.handles[command.scaler]
        scaler = expectations.instance(held, torch.amp.GradScaler, "a GradScaler")
        loss = scaler.step(optimizer, **({} if closure is None else {"closure": closure}))
    else:
        loss = optimizer.step() if closure is None else optimizer.step(closure)
    session.lockstep.end_step()
    return loss
