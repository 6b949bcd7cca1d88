"""PyTorch's context managers, which a stream enters and leaves by command."""

import functools
from collections.abc import Callable
from typing import Any, NoReturn

import torch

from torchbridge.pytorch import ranges
from torchbridge.wire.commands_pb2 import EnterMode, ExitMode
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.operations.callees import Mode, Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.operations.table import kind
from torchbridge.worker.operations.terms import Built
from torchbridge.worker.session import Session


def _loss_parallel() -> Any:
    from torch.distributed.tensor.parallel import loss_parallel

    return loss_parallel()


_MODES: dict[int, Callable[..., Any]] = {
    EnterMode.MODE_NO_GRAD: torch.no_grad,
    EnterMode.MODE_ENABLE_GRAD: torch.enable_grad,
    EnterMode.MODE_INFERENCE: torch.inference_mode,
    EnterMode.MODE_AUTOCAST: torch.autocast,
    EnterMode.MODE_DETECT_ANOMALY: torch.autograd.set_detect_anomaly,
    EnterMode.MODE_RECORD_FUNCTION: ranges.named,
    EnterMode.MODE_NO_SYNC: torch.nn.parallel.DistributedDataParallel.no_sync,
    EnterMode.MODE_DEVICE: torch.device,
    EnterMode.MODE_LOSS_PARALLEL: _loss_parallel,
}


@kind("enter_mode", is_bookkeeping=True, survives_failure=True)
def _enter(session: Session, read: Reader, command: EnterMode) -> Operation:
    # A mode that is refused still counts, so nothing may refuse it before it is entered.
    make = _MODES.get(command.mode) or functools.partial(_unknown, command.mode)
    positional, keywords = read.arguments(command.arguments)
    return Operation(
        Mode(make, is_in_graph=make is not ranges.named),
        [Built(_no_bytes, [term]) for term in positional],
        {name: Built(_no_bytes, [term]) for name, term in keywords.items()},
    )


def _unknown(mode: int, /, *positional: Any, **keywords: Any) -> NoReturn:
    raise invalid_argument(f"{mode} is no mode that this worker knows")


def _no_bytes(argument: Any) -> Any:
    """PyTorch would read them as a device's name, and fail to decode its own error."""
    if isinstance(argument, bytes):
        raise expectations.mismatch("a mode's argument", argument)
    return argument


@kind("exit_mode", is_bookkeeping=True, survives_failure=True)
def _exit(session: Session, read: Reader, command: ExitMode) -> Operation:
    def leave(remaining: int) -> None:
        session.running[-1].stream.exit_modes(remaining)

    return Operation(Operator(leave), [command.remaining])
