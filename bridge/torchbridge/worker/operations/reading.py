"""Reads the fields of a command as terms. It runs nothing, so what is wrong fails in its turn."""

import enum
import functools
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import torch

from torchbridge.pytorch import devices, state_metadata
from torchbridge.wire.errors import BridgeError, invalid_argument, past_limit
from torchbridge.wire.values_pb2 import Arguments, Value
from torchbridge.worker import expectations
from torchbridge.worker.operations.terms import (
    Built,
    ClientCode,
    Held,
    as_dict,
    as_list,
    as_set,
    as_tuple,
)


class Sort(enum.Enum):
    """What a place in a plan holds."""

    HANDLE = enum.auto()
    INTEGER = enum.auto()
    REAL = enum.auto()
    FRAME = enum.auto()
    BYTES = enum.auto()


def torch_constant(kind: type[Any], name: str) -> Any:
    found = vars(torch).get(name)
    if not isinstance(found, kind):
        raise invalid_argument(f"{name!r} is not a torch.{kind.__name__} of this PyTorch")
    return found


_NAMED: dict[str, Callable[[str], Any]] = {
    "dtype": functools.partial(torch_constant, torch.dtype),
    "layout": functools.partial(torch_constant, torch.layout),
    "memory_format": functools.partial(torch_constant, torch.memory_format),
    "device": devices.named,
}
_SEQUENCES: dict[str, Callable[..., Any]] = {
    "list": as_list,
    "tuple": as_tuple,
    "set": as_set,
    "slice": slice,
}
_HANDLE = Sort.HANDLE


class Reader:
    """For a plan, each number that passes through `place` is a place, in the order of reading."""

    def __init__(self, max_depth: int) -> None:
        self.max_depth = max_depth

    def place(self, sort: Sort, content: Any) -> Any:
        return content

    def places(self, sort: Sort, contents: Sequence[Any]) -> Sequence[Any]:
        # A slice is a list. Iterating the field itself costs an exception at its end.
        return contents[:]

    def handle(self, handle: int) -> Held:
        return Held(self.place(_HANDLE, handle))

    def tensor(self, handle: int) -> Built:
        return Built(expectations.tensor, [self.handle(handle)])

    def subject(self, value: Value) -> Any:
        """What a command looks at, and does not pass on to Python code."""
        return self.handle(value.handle) if value.HasField("handle") else self.value(value)

    def arguments(self, arguments: Arguments) -> tuple[list[Any], dict[str, Any]]:
        positional = [self.value(value) for value in arguments.positional[:]]
        named = arguments.keywords
        return positional, {one.name: self.value(one.value) for one in named} if named else {}

    def value(self, value: Value, depth: int = 0) -> Any:
        match kind := value.WhichOneof("kind"):
            case "handle":
                return Held(self.place(_HANDLE, value.handle), True)
            case None:
                return None
            case "integer":
                return self.place(Sort.INTEGER, value.integer)
            case "real":
                return self.place(Sort.REAL, value.real)
            case "boolean" | "text" | "binary":
                return getattr(value, kind)
            case "list" | "tuple" | "set" | "slice" | "map":
                return self._container(kind, value, depth)
            case "tensor":
                return Held(value.tensor, True)
            case "complex":
                return complex(value.complex.real, value.complex.imag)
            case "ellipsis":
                return ...
            case "function":
                return ClientCode(value.function)
        if kind not in _NAMED:
            return _failing(invalid_argument, f"a client cannot send a value of kind {kind!r}")
        try:
            return _NAMED[kind](getattr(value, kind))
        except BridgeError:
            return Built(_NAMED[kind], [getattr(value, kind)])

    def _container(self, kind: str, value: Value, depth: int) -> Built:
        if kind == "map":
            entries = value.map.entries
            items = [part for entry in entries for part in (entry.key, entry.value)]
        else:
            items = getattr(value, kind).items[:]
        parts = [self.value(item, depth + 1) for item in items]
        if depth == self.max_depth:
            text = f"a value is nested deeper than --max-depth {self.max_depth}"
            return _failing(past_limit, text, parts)
        if kind == "slice" and len(parts) != 3:
            text = "a slice needs exactly a start, a stop and a step"
            return _failing(invalid_argument, text, parts)
        built = Built(_SEQUENCES.get(kind, as_dict), parts)
        if kind != "map" or not value.map.metadata.HasField("map"):
            return built
        metadata = Reader(self.max_depth).value(value.map.metadata, depth + 1)
        return Built(state_metadata.attached, [built, metadata])


def _failing(error: Callable[[str], BridgeError], text: str, parts: Sequence[Any] = ()) -> Built:
    """It keeps the parts, so that the client hears when its functions among them are dropped."""

    def fail(*evaluated: Any) -> NoReturn:
        raise error(text)

    return Built(fail, parts)
