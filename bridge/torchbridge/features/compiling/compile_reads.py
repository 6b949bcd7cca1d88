"""Knows what a compiled recording may take as fixed, and what depends on the tensors' values."""

from collections.abc import Iterator, Mapping
from typing import Any

import torch

from torchbridge.pytorch import captures
from torchbridge.pytorch.captures import TorchDispatchMode
from torchbridge.wire.errors import BridgeError, unsupported

_KIND_FACTS = captures.STATIC_FACTS | {"dtype", "device", "layout", "get_device", "result_type"}
_SIZE_FACTS = frozenset(
    {
        *("shape", "size", "numel", "nelement", "nbytes", "__len__", "is_same_size"),
        *("stride", "storage_offset", "is_contiguous"),
    }
)
_MASKS = (torch.bool, torch.uint8)


def value_was_read() -> BridgeError:
    return unsupported(
        "a value cannot be read inside compiled code, which runs only while it is recorded: "
        "return the tensor and read it outside, or choose with torch.where"
    )


def varying_size_was_read() -> BridgeError:
    return unsupported(
        "this size depends on a tensor's values, so it cannot be read inside compiled code, which "
        "runs only while it is recorded: keep it in the worker with Tensor.symSize"
    )


def expect(found: Any, recorded: Any, name: str) -> None:
    """Stands in the graph for each read. The compiler drops those that it can prove."""
    is_nan = found != found and recorded != recorded
    if found != recorded and not is_nan:
        raise unsupported(
            f"the compiled code read {name} as {recorded} while it was recorded, but now it is "
            f"{found}: read it outside, or compile again"
        )


def parts(value: Any) -> Iterator[Any]:
    """The value, and all that it holds."""
    yield value
    if isinstance(value, slice):
        value = value.start, value.stop, value.step
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from parts(item)


class ShapeWatch(TorchDispatchMode):
    """Notices an op such as nonzero, whose result has a shape that depends on values."""

    supports_higher_order_operators = True
    saw_varying_shape = False

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if op is torch.ops.aten.index.Tensor:
            self.saw_varying_shape |= any(at is not None and at.dtype in _MASKS for at in args[1])
        elif torch.Tag.dynamic_output_shape in getattr(op, "tags", ()):
            self.saw_varying_shape |= kwargs.get("output_size") is None
        return op(*args, **kwargs)


class Dependence:
    """Follows values into shapes and numbers. `expect` catches at run time what this misses."""

    def __init__(self) -> None:
        # By id: tensors with a varying shape, and numbers or containers made from values.
        self._varying: dict[int, Any] = {}

    def refusal(self, name: str, operands: Any) -> BridgeError | None:
        """Why the numbers that this op gives may differ at the next run."""
        if name in _KIND_FACTS:
            return None
        if name in _SIZE_FACTS:
            return varying_size_was_read() if self.varies(operands) else None
        has_tensor = any(isinstance(part, torch.Tensor) for part in parts(operands))
        return value_was_read() if has_tensor or self.varies(operands) else None

    def varies(self, value: Any) -> bool:
        return any(id(part) in self._varying for part in parts(value))

    def follow(self, name: str, operands: Any, outcome: Any, has_varying_shape: bool) -> None:
        tensors = [part for part in parts(outcome) if isinstance(part, torch.Tensor)]
        if not tensors and self.refusal(name, operands):
            self._varying[id(outcome)] = outcome
        elif has_varying_shape or self.varies(operands):
            fixed = [
                part.shape
                for part in parts(operands)
                if isinstance(part, torch.Tensor)
                and not has_varying_shape
                and not self.varies(part)
            ]
            # As in index_add, a result is taken to have its shape from an operand that has it too.
            for tensor in tensors:
                if tensor.dim() and tensor.shape not in fixed:
                    self._varying[id(tensor)] = tensor
