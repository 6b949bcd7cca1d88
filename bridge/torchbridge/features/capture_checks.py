"""The checks that a TorchScript module carries. TorchScript compiles the functions at the end."""

from typing import Any, NamedTuple

import torch

from torchbridge.features.capture_facts import NO_LIMIT, SIZE_MEASURES, Fact, Span
from torchbridge.worker.values import constant_name

_SIZES = "Tensor.symSize keeps a size dynamic"
_KINDS = f"Capture it on such an input, or use typeAs, newZeros and their kin, as {_SIZES}"


class Call(NamedTuple):
    """The function takes the fact's subject, and then these arguments."""

    function: Any
    arguments: tuple[Any, ...]


def call_for(fact: Fact, span: Span | None) -> Call:
    """With no span, the fact must be what it is now."""
    now = fact.measured()
    if fact.measure in SIZE_MEASURES:
        text = f"{_depends(fact, now, span)}, but it is {{}}. {_SIZES}"
    elif fact.measure == "training":
        text = f"{_depends(fact, now, span)}: script it in the mode that it is to run in"
    else:
        text = f"{_depends(fact, now, span)}. {_KINDS}"
    if fact.measure == "device":
        return Call(check_device, (str(now), text))
    bounds = span or [int(now) if isinstance(now, bool) else now] * 2
    if isinstance(fact.subject, torch.Tensor):
        return Call(check_tensor, (fact.measure, fact.index, *bounds, text))
    return Call(check_number, (*bounds, text))


def _depends(fact: Fact, now: Any, span: Span | None) -> str:
    wanted = constant_name(now)
    if span:
        low, high = span
        wanted = f"at least {low}" if high == NO_LIMIT else f"from {low} to {high}"
    return f"this model depends on {fact} that was read while it was captured. It must be {wanted}"


def check_number(found: int, low: int, high: int, text: str) -> None:
    if found < low or found > high:
        raise ValueError(text.format(found))


# The tracer records only a call that gives a tensor.
def check_tensor(
    x: torch.Tensor, measure: str, index: int, low: int, high: int, text: str
) -> torch.Tensor:
    if measure == "size":
        found = x.size(index)
    elif measure == "number":
        found = int(x)
    elif measure == "numel":
        found = x.numel()
    elif measure == "dim":
        found = x.dim()
    elif measure == "stride":
        found = x.stride(index)
    elif measure == "storage_offset":
        found = int(x.storage_offset())
    elif measure == "is_contiguous":
        found = int(x.is_contiguous())
    elif measure == "is_floating_point":
        found = int(x.is_floating_point())
    elif measure == "requires_grad":
        found = int(x.requires_grad)
    elif measure == "layout":
        found = x.layout  # type: ignore[assignment]
    else:
        found = x.dtype  # type: ignore[assignment]
    check_number(found, low, high, text)
    return torch.empty(0)


def check_device(x: torch.Tensor, device: str, text: str) -> torch.Tensor:
    if str(x.device) != device:
        raise ValueError(text)
    return torch.empty(0)


def check_equal(x: torch.Tensor, recorded: torch.Tensor, text: str) -> torch.Tensor:
    if not torch.equal(x, recorded):
        raise ValueError(text)
    return torch.empty(0)
