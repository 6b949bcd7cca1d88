"""Checks that an outcome is of the kind that the client asked for. Nothing is rounded."""

import reprlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
import torch

from torchbridge.pytorch import captures
from torchbridge.wire import commands_pb2
from torchbridge.wire.errors import BridgeError, invalid_argument, wrong_type

INT64 = range(-(2**63), 2**63)
_Kind = TypeVar("_Kind")


def constant_name(constant: object) -> str:
    return str(constant).removeprefix("torch.")


def is_sequence(value: Any) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def describe(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, torch.Tensor):
        shape = "varying shape" if value.is_nested else f"shape [{_sizes(value)}]"
        dtype = constant_name(value.dtype)
        return f"{'an' if dtype.startswith('i') else 'a'} {dtype} tensor of {shape}"
    if isinstance(value, bool | int | float | complex | str):
        return f"the {type(value).__name__} {reprlib.repr(value)}"
    if isinstance(value, Mapping):
        return f"a {type(value).__name__} with the keys {reprlib.repr(list(value))}"
    return f"a {type(value).__name__}"


def _sizes(tensor: torch.Tensor) -> str:
    # Taking the int of a dynamic size would fix it.
    return ", ".join(
        str(size if isinstance(size, torch.SymInt) else int(size)) for size in tensor.shape
    )


def mismatch(wanted: str, value: Any) -> BridgeError:
    return wrong_type(f"expected {wanted}, but got {describe(value)}")


def instance(value: Any, kind: type[_Kind], wanted: str) -> _Kind:
    if not isinstance(value, kind):
        raise mismatch(wanted, value)
    return value


def tensor(value: Any) -> torch.Tensor:
    return instance(value, torch.Tensor, "a tensor")


def module(value: Any) -> torch.nn.Module:
    return instance(value, torch.nn.Module, "a module")


def sequence(value: Any) -> Any:
    if not is_sequence(value):
        raise mismatch("a list or a tuple", value)
    return value


def mapping(value: Any) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise mismatch("a mapping", value)
    return value


def is_partial(value: Any) -> bool:
    """Whether it is a DTensor of which this rank has only a shard, or one term of a sum."""
    return (
        isinstance(value, torch.Tensor)
        and type(value) is not torch.Tensor
        and not all(placement.is_replicate() for placement in getattr(value, "placements", ()))
    )


def _scalar(value: Any) -> Any:
    if isinstance(value, torch.Tensor):
        if is_partial(value):
            raise wrong_type("this rank has only its part: take Fsdp.fullTensor on every rank")
        if value.numel() != 1:
            raise mismatch("one element", value)
        return value.item()
    if isinstance(value, torch.SymInt):
        return int(value)
    if isinstance(value, torch.SymFloat):
        return float(value)
    if isinstance(value, torch.SymBool):
        return bool(value)
    return value.item() if isinstance(value, np.generic) else value


def _integer(value: Any) -> int:
    number = _scalar(value)
    whole = isinstance(number, int) or (isinstance(number, float) and number.is_integer())
    if not whole or int(number) not in INT64:
        raise mismatch("a whole number that fits 64 bits", number)
    return int(number)


def _real(value: Any) -> float:
    number = _scalar(value)
    if isinstance(number, float) or (isinstance(number, int) and float(number) == number):
        return float(number)
    raise mismatch("a number that a double holds exactly", number)


TENSOR, NONE_TEST = commands_pb2.EXPECT_TENSOR, commands_pb2.EXPECT_NONE_TEST
_CHECKS: dict[int, Callable[[Any], Any]] = {
    commands_pb2.EXPECT_ANY: lambda value: value,
    TENSOR: tensor,
    commands_pb2.EXPECT_MODULE: module,
    commands_pb2.EXPECT_INTEGER: _integer,
    commands_pb2.EXPECT_REAL: _real,
    commands_pb2.EXPECT_BOOLEAN: lambda value: instance(_scalar(value), bool, "a bool"),
    commands_pb2.EXPECT_TEXT: lambda value: instance(value, str, "a string"),
    commands_pb2.EXPECT_SEQUENCE: sequence,
    commands_pb2.EXPECT_MAPPING: mapping,
    commands_pb2.EXPECT_INTEGERS: lambda value: [_integer(item) for item in sequence(value)],
    NONE_TEST: lambda value: value is None,
}
# These hand the client numbers, which no capture of a model can follow.
READS = frozenset(
    {
        commands_pb2.EXPECT_INTEGER,
        commands_pb2.EXPECT_REAL,
        commands_pb2.EXPECT_BOOLEAN,
        commands_pb2.EXPECT_INTEGERS,
    }
)


def check(expect: int, value: Any) -> Any:
    if expect not in _CHECKS:
        raise invalid_argument(f"{expect} is no Expect that this worker knows")
    if expect in READS and captures.is_capturing():
        with captures.reading(value):
            return _CHECKS[expect](value)
    return _CHECKS[expect](value)
