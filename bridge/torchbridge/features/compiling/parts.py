"""A part: as many of a stretch's first operations as one graph can hold, as a Python function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Part:
    """Handles are given by their place in the stretch's list."""

    length: int
    # The index of the last operation that is no release and in none of its bodies, if there is one.
    last: int | None
    # Takes a Tracing or None, the inputs with the uploads after them, and the numbers.
    function: Callable[..., Any]
    # Equal for parts that compute the same.
    text: str
    inputs: Sequence[int]
    # The indices of the operations.
    uploads: Sequence[int]
    outputs: Sequence[int]
    released: Sequence[int]
    number_count: int
    # The numbers that a tensor can stand in for.
    operand_numbers: frozenset[int]
    computes: bool
    # It runs a backward pass or an optimizer, or looks at gradients.
    trains: bool
    has_modes: bool
    # False if a fault cut it short, which the next stretch of this form may not have.
    is_settled: bool = True
    # By handle, the modules and optimizers that decided what it holds.
    consulted: dict[int, Any] = field(default_factory=dict)
