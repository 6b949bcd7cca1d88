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
    # For each op, the numbers that tensors can stand in for: all or none, as `clamp` wants it.
    operand_numbers: Sequence[Sequence[int]]
    computes: bool
    # It runs a backward pass or an optimizer, or looks at gradients.
    trains: bool
    has_modes: bool
    # An op or a layer of it may change a tensor in place.
    writes: bool
    # False if a fault cut it short, which the next stretch of this form may not have.
    is_settled: bool = True
    # By handle, the modules and optimizers that decided what it holds.
    consulted: dict[int, Any] = field(default_factory=dict)

    def changed(self, numbers: Sequence[Any], earlier: Sequence[Any]) -> set[int]:
        """The numbers that need a stand-in, if one graph is to serve for both lists."""
        differs = [repr(one) != repr(other) for one, other in zip(numbers, earlier, strict=True)]
        groups = (group for group in self.operand_numbers if any(differs[at] for at in group))
        return {at for group in groups for at in group}
