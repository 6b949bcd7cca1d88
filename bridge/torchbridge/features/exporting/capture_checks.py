"""The checks that a TorchScript module carries. TorchScript compiles the functions at the end."""

from typing import Any

import torch

from torchbridge.features.exporting.capture_facts import SIZE_MEASURES, Fact
from torchbridge.worker.expectations import constant_name

_SIZES = "Tensor.symSize keeps a size dynamic"
_KINDS = f"Capture it on such an input, or use typeAs, newZeros and their kin, as {_SIZES}"


def call_for(fact: Fact) -> tuple[Any, tuple[Any, ...]]:
    """A function, and what it takes after the subject, to check that the fact stays as it is."""
    now = fact.measured()
    depends = (
        f"this model depends on {fact} that was read while it was captured. "
        f"It must be {constant_name(now)}"
    )
    if fact.measure in SIZE_MEASURES:
        text = f"{depends}, but it is {{}}. {_SIZES}"
    elif fact.measure == "training":
        text = f"{depends}: script it in the mode that it is to run in"
    else:
        text = f"{depends}. {_KINDS}"
    if fact.measure == "device":
        return check_device, (str(now), text)
    wanted = int(now) if isinstance(now, bool) else now
    if isinstance(fact.subject, torch.Tensor):
        return check_tensor, (fact.measure, fact.index, wanted, text)
    return check_number, (wanted, text)


def check_number(found: int, wanted: int, text: str) -> None:
    if found != wanted:
        raise ValueError(text.format(found))


# The tracer records only a call that gives a tensor.
def check_tensor(x: torch.Tensor, measure: str, index: int, wanted: int, text: str) -> torch.Tensor:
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
    check_number(found, wanted, text)
    return torch.empty(0)


def keep(x: torch.Tensor) -> torch.Tensor:
    """Never fails, but keeps what made the tensor from being dropped as unused."""
    check_number(min(x.dim(), 0), 0, "")
    return torch.empty(0)


def check_device(x: torch.Tensor, device: str, text: str) -> torch.Tensor:
    if str(x.device) != device:
        raise ValueError(text)
    return torch.empty(0)


def check_equal(x: torch.Tensor, recorded: torch.Tensor, text: str) -> torch.Tensor:
    if not torch.equal(x, recorded):
        raise ValueError(text)
    return torch.empty(0)
