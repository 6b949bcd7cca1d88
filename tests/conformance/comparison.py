"""Compares what Java got with what plain PyTorch gives."""

import enum
from typing import Any

import torch

from conformance.calls import tensors_in
from torchbridge.codegen import names


class WrongError(Exception):
    """Java gave something else than PyTorch."""


class Precision(enum.Enum):
    EXACT = enum.auto()
    # For results whose memory PyTorch leaves as it finds it.
    METADATA = enum.auto()


def compare(what: str, actual: Any, expected: Any, precision: Precision = Precision.EXACT) -> None:
    if isinstance(expected, torch.Tensor):
        _compare_tensors(what, actual, expected, precision)
    elif isinstance(actual, dict):
        _compare_record(what, actual, expected, precision)
    elif isinstance(expected, list | tuple):
        if not isinstance(actual, list | tuple) or len(actual) != len(expected):
            raise WrongError(f"{what} is {actual!r}, not a sequence of {len(expected)}")
        for index, (one, other) in enumerate(zip(actual, expected, strict=True)):
            compare(f"{what}[{index}]", one, other, precision)
    elif actual != expected and not (actual != actual and expected != expected):
        raise WrongError(f"{what} is {actual!r}, not {expected!r}")


def scalar_loss(outputs: Any) -> torch.Tensor | None:
    """Weights each element differently, so that a gradient in the wrong place shows."""
    terms = []
    for output in tensors_in(outputs):
        if output.requires_grad:
            dense = output.to_dense() if output.layout != torch.strided else output
            real = torch.view_as_real(dense.resolve_conj()) if dense.is_complex() else dense
            weights = torch.linspace(0.5, 1.5, real.numel()).reshape(real.shape)
            terms.append((real * weights).sum() * (len(terms) + 1))
    return sum(terms[1:], terms[0]) if terms else None


def _compare_record(what: str, actual: dict[str, Any], expected: Any, precision: Precision) -> None:
    fields = getattr(expected, "_fields", None) or getattr(type(expected), "__match_args__", None)
    if fields and [names.field_name(name) for name in fields] != list(actual):
        raise WrongError(f"{what} has the fields {list(actual)}, not {list(fields)}")
    # A record is flat where Python nests, as in an LSTM's (output, (h, c)).
    flat = [x for item in expected for x in (item if type(item) is tuple else [item])]
    nested = len(flat) == len(actual)
    compare(what, list(actual.values()), flat if nested else list(expected), precision)


def _compare_tensors(what: str, actual: Any, expected: torch.Tensor, precision: Precision) -> None:
    if not isinstance(actual, torch.Tensor):
        raise WrongError(f"{what} is {actual!r}, not a tensor")
    for name in ("dtype", "shape", "layout", "device", "requires_grad"):
        if getattr(actual, name) != getattr(expected, name):
            found, wanted = getattr(actual, name), getattr(expected, name)
            raise WrongError(f"{what} has the {name} {found}, not {wanted}")
    if expected.layout == torch.strided and actual.stride() != expected.stride():
        raise WrongError(f"{what} has the strides {actual.stride()}, not {expected.stride()}")
    if precision is Precision.METADATA or expected.is_meta:
        return
    one, other = _comparable(actual), _comparable(expected)
    if torch.equal(one, other):
        return
    try:
        torch.testing.assert_close(one, other, equal_nan=True, rtol=0, atol=0)
    except AssertionError as difference:
        raise WrongError(f"{what} differs: {' '.join(str(difference).split())}") from None


def _comparable(tensor: torch.Tensor) -> torch.Tensor:
    tensor = tensor.detach()
    tensor = tensor.to_dense() if tensor.layout != torch.strided else tensor
    # Apart, so that a NaN in one part does not hide the other.
    return torch.view_as_real(tensor.resolve_conj()) if tensor.is_complex() else tensor
