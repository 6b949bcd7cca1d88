"""What a read or an upload means while PyTorch captures a model, by tracing or by export."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor as FakeTensor
from torch._subclasses.fake_tensor import is_fake
from torch.utils._python_dispatch import TorchDispatchMode as TorchDispatchMode
from torch.utils._python_dispatch import _disable_current_modes

from torchbridge.wire.errors import unsupported

_FAKE = torch._C._TorchDispatchModeKey.FAKE
_SYMBOLS = (torch.SymInt, torch.SymFloat, torch.SymBool)
# What these say of a tensor depends on neither its sizes nor its values.
STATIC_FACTS = frozenset(
    {
        *("dim", "ndim", "ndimension", "element_size", "itemsize", "requires_grad", "is_leaf"),
        *("is_tensor", "is_floating_point", "is_complex", "is_signed", "is_quantized"),
        *("is_cpu", "is_cuda", "is_meta", "is_sparse", "is_nested"),
    }
)

# One object for each pass of the tracer, and None outside one.
tracing_state: Callable[[], object | None] = torch._C._get_tracing_state
# What stands for a tensor in the tracer's graph.
traced_value = torch._C._get_value_trace  # type: ignore[attr-defined]
# Checks that a captured graph keeps.
assert_in_graph = torch._assert
assert_metadata = torch.ops.aten._assert_tensor_metadata
assert_of_sizes = torch._check


class RecordedSize(int):
    """A size in a recording, which tells it from an equal constant by its identity."""


class RecordedReal(float):
    """As a RecordedSize, for a float that stays behind its handle."""


# Numbers that a capture computes anew for each input.
FOLLOWED = (RecordedSize, RecordedReal, *_SYMBOLS)


def is_capturing() -> bool:
    return torch._C._is_tracing() or torch._C._get_dispatch_mode(_FAKE) is not None


def warn(text: str) -> None:
    # With no registry it shows every time: each read has a line of its own in the client.
    # PyTorch hides the tracer's warnings of any module whose name begins with "torch".
    warnings.warn_explicit(text, torch.jit.TracerWarning, "client", 0)


def warn_of_read() -> None:
    warn(
        "a value was read while the model was captured. It is fixed at the example's, with any "
        "branch or loop that it decides, so other inputs may give wrong results"
    )


@contextmanager
def reading(value: Any) -> Iterator[None]:
    """Around turning tensors or sizes into the client's numbers, while `is_capturing`."""
    parts = value if isinstance(value, tuple | list) else [value]
    if any(isinstance(part, _SYMBOLS) and not part.node.has_hint() for part in parts) or any(
        isinstance(part, torch.Tensor) and is_fake(part) for part in parts
    ):
        raise unsupported(
            "an export runs on shapes alone, so there is no value to read: choose with "
            "torch.where, or trace the module with the option fixValues"
        )
    if any(isinstance(part, (torch.Tensor, *_SYMBOLS)) for part in parts):
        warn_of_read()
    with paused():
        yield


@contextmanager
def paused() -> Iterator[None]:
    """Ops inside run on real data, and the capture does not see them."""
    with untraced(), _disable_current_modes():
        yield


@contextmanager
def untraced() -> Iterator[None]:
    state = tracing_state()
    torch._C._set_tracing_state(None)  # type: ignore[attr-defined]
    try:
        yield
    finally:
        torch._C._set_tracing_state(state)  # type: ignore[attr-defined]
