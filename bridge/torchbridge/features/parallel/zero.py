"""ZeroRedundancyOptimizer, with which each rank holds the state of a part of the parameters."""

import inspect
from typing import Any

import torch

from torchbridge.features.distributed.groups import process_group
from torchbridge.pytorch import training
from torchbridge.wire import parallel_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


def _zero_class() -> Any:
    from torch.distributed.optim.zero_redundancy_optimizer import ZeroRedundancyOptimizer

    return ZeroRedundancyOptimizer


@procedure("wrap_zero", is_collective=True)
def _wrap(session: Session, command: wire.WrapZero) -> torch.optim.Optimizer:
    held = session.handles[command.optimizer]
    plain = expectations.instance(held, torch.optim.Optimizer, "an optimizer")
    if isinstance(plain, _zero_class()):
        raise invalid_argument("the optimizer is a ZeroRedundancyOptimizer already")
    if training.has_scheduler(plain):
        raise invalid_argument(
            "the optimizer has a scheduler, which would not reach the wrapper: "
            "wrap it first, and give the scheduler the wrapper"
        )
    # AdamW has defaults that its constructor does not take.
    accepted = inspect.signature(type(plain)).parameters
    zero: torch.optim.Optimizer = _zero_class()(
        [dict(group) for group in plain.param_groups],
        type(plain),
        process_group(session, command.group),
        command.parameters_as_bucket_view,
        **{name: value for name, value in plain.defaults.items() if name in accepted},
    )
    local = local_part(zero)
    for group in local.param_groups:
        local.state.update({p: plain.state[p] for p in group["params"] if p in plain.state})
    session.lockstep.watch(zero)
    return zero


def local_part(optimizer: torch.optim.Optimizer) -> torch.optim.Optimizer:
    """The optimizer that holds this rank's state: a ZeRO's inner one, and any other itself."""
    inner = getattr(optimizer, "optim", None)
    return inner if isinstance(inner, torch.optim.Optimizer) else optimizer


@procedure("consolidate_zero", is_collective=True)
def _consolidate(session: Session, command: wire.ConsolidateZero) -> None:
    held = session.handles[command.optimizer]
    zero: Any = expectations.instance(held, _zero_class(), "a ZeroRedundancyOptimizer")
    if not 0 <= command.root < zero.world_size:
        raise invalid_argument(f"{command.root} is no rank of a group of {zero.world_size}")
    zero.consolidate_state_dict(command.root)
