"""Arithmetic on sizes. One is an int, a tensor under the tracer, and a symbol under export."""

import operator
from collections.abc import Callable
from typing import Any

import torch

from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.exporting_pb2 import ComputeSize
from torchbridge.worker import expectations
from torchbridge.worker.operations.callees import Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.operations.table import kind
from torchbridge.worker.operations.terms import Built
from torchbridge.worker.session import Session

_OPERATORS: dict[int, Callable[[Any, Any], Any]] = {
    ComputeSize.OPERATION_ADD: operator.add,
    ComputeSize.OPERATION_SUBTRACT: operator.sub,
    ComputeSize.OPERATION_MULTIPLY: operator.mul,
    ComputeSize.OPERATION_FLOOR_DIVIDE: operator.floordiv,
    ComputeSize.OPERATION_REMAINDER: operator.mod,
}


def _size(value: Any) -> Any:
    if not isinstance(value, int | torch.SymInt | torch.Tensor):
        raise expectations.mismatch("a size", value)
    return value


@kind("compute_size", has_places=True, gives_size=True)
def _compute(session: Session, read: Reader, command: ComputeSize) -> Operation:
    operands = [Built(_size, [read.value(side)]) for side in (command.left, command.right)]
    if command.operation not in _OPERATORS:
        raise invalid_argument(f"{command.operation} is no operation that this worker knows")
    return Operation(Operator(_OPERATORS[command.operation]), operands)
