"""Arithmetic on sizes. One is an int, a tensor under the tracer, and a symbol under export."""

import operator
from collections.abc import Callable
from typing import Any

import torch

from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.exporting_pb2 import ComputeSize
from torchbridge.worker import expectations
from torchbridge.worker.session import Session
from torchbridge.worker.table import procedure

OPERATORS: dict[int, Callable[[Any, Any], Any]] = {
    ComputeSize.OPERATION_ADD: operator.add,
    ComputeSize.OPERATION_SUBTRACT: operator.sub,
    ComputeSize.OPERATION_MULTIPLY: operator.mul,
    ComputeSize.OPERATION_FLOOR_DIVIDE: operator.floordiv,
    ComputeSize.OPERATION_REMAINDER: operator.mod,
}


def size(value: Any) -> Any:
    if not isinstance(value, int | torch.SymInt | torch.Tensor):
        raise expectations.mismatch("a size", value)
    return value


@procedure("compute_size")
def _compute(session: Session, command: ComputeSize) -> Any:
    if command.operation not in OPERATORS:
        raise invalid_argument(f"{command.operation} is no operation that this worker knows")
    left, right = (size(session.values.decode(side)) for side in (command.left, command.right))
    return OPERATORS[command.operation](left, right)
