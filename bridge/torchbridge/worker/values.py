"""Converts between wire values and Python objects."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import torch

from torchbridge.pytorch import devices, state_metadata
from torchbridge.pytorch.captures import RecordedSize
from torchbridge.wire.errors import invalid_argument, wrong_type
from torchbridge.wire.values_pb2 import Arguments, Value
from torchbridge.worker.handles import Handles

INT64 = range(-(2**63), 2**63)

_PLAIN = frozenset({"integer", "real", "boolean", "text", "binary"})
_Constant = TypeVar("_Constant")


def torch_constant(kind: type[_Constant], name: str) -> _Constant:
    found = vars(torch).get(name)
    if not isinstance(found, kind):
        raise invalid_argument(f"{name!r} is not a torch.{kind.__name__} of this PyTorch")
    return found


def constant_name(constant: object) -> str:
    return str(constant).removeprefix("torch.")


def is_sequence(value: Any) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _encode_items(value: Any, into: Value, encode: Callable[[Any, Value], None]) -> bool:
    """False for what is no mapping or sequence."""
    if isinstance(value, Mapping):
        into.map.SetInParent()
        for key, item in value.items():
            entry = into.map.entries.add()
            encode(key, entry.key)
            encode(item, entry.value)
    elif is_sequence(value):
        items = into.tuple if isinstance(value, tuple) else into.list
        items.SetInParent()
        for item in value:
            encode(item, items.items.add())
    else:
        return False
    return True


class Values:
    def __init__(self, handles: Handles, client_function: Callable[[int], Any]) -> None:
        self._handles = handles
        self._client_function = client_function
        self.max_depth = sys.maxsize
        # By handle, the objects that the client may pass on to Python code.
        self.passable: Any = handles.table

    def decode(self, value: Value) -> Any:
        kind = value.WhichOneof("kind")
        if kind == "handle":
            return self.passable[value.handle]
        if kind is None:
            return None
        if kind in _PLAIN:
            return getattr(value, kind)
        return self._decode_compound(kind, value)

    def decode_arguments(self, arguments: Arguments) -> tuple[list[Any], dict[str, Any]]:
        decode = self.decode
        positional = [decode(value) for value in arguments.positional[:]]
        named = arguments.keywords
        return positional, {one.name: decode(one.value) for one in named} if named else {}

    def _decode_compound(self, kind: str, value: Value) -> Any:
        match kind:
            case "list":
                return [self.decode(item) for item in value.list.items]
            case "tuple":
                return tuple(self.decode(item) for item in value.tuple.items)
            case "map":
                entries = value.map.entries
                items = {self.decode(entry.key): self.decode(entry.value) for entry in entries}
                if value.map.metadata.HasField("map"):
                    return state_metadata.attached(items, self.decode(value.map.metadata))
                return items
            case "tensor":
                return self.passable[value.tensor]
            case "dtype":
                return torch_constant(torch.dtype, value.dtype)
            case "device":
                return devices.named(value.device)
            case "layout":
                return torch_constant(torch.layout, value.layout)
            case "memory_format":
                return torch_constant(torch.memory_format, value.memory_format)
            case "complex":
                return complex(value.complex.real, value.complex.imag)
            case "slice" if len(value.slice.items) == 3:
                return slice(*(self.decode(item) for item in value.slice.items))
            case "ellipsis":
                return ...
            case "function":
                return self._client_function(value.function)
            case "slice":
                raise invalid_argument("a slice needs exactly a start, a stop and a step")
        raise invalid_argument(f"a client cannot send a value of kind {kind!r}")

    def encode_opened(self, value: Any, into: Value) -> None:
        """As `encode`, but a sequence or a mapping shows its items."""
        if type(value) is float:
            into.real = value
            return
        if isinstance(value, Mapping) and (metadata := state_metadata.of(value)) is not None:
            self._encode_metadata(metadata, into.map.metadata)
        if not _encode_items(value, into, self.encode):
            self.encode(value, into)

    def _encode_metadata(self, value: Any, into: Value) -> None:
        """Whole and with no handle, since a client may keep it beyond the session."""
        if not _encode_items(value, into, self._encode_metadata):
            self.encode(value, into)
            if handle := into.handle or into.tensor:
                self._handles.release([handle])
                raise wrong_type(
                    f"the state's _metadata holds a {type(value).__name__}, which is not plain "
                    'data: keep the state a Value, as call("state_dict", Args.of()) gives'
                )

    def encode(self, value: Any, into: Value) -> None:
        """What is not a scalar gets a new handle."""
        match value:
            case None:
                into.SetInParent()
            case bool():
                into.boolean = value
            case float():
                into.real = value
            case int() if int(value) in INT64 and type(value) is not RecordedSize:
                into.integer = value
            case torch.Tensor():
                into.tensor = self._handles.add(value)
            case str():
                into.text = value
            case bytes():
                into.binary = value
            case complex():
                into.complex.real, into.complex.imag = value.real, value.imag
            case torch.dtype():
                into.dtype = constant_name(value)
            case torch.device():
                into.device = str(value)
            case torch.layout():
                into.layout = constant_name(value)
            case torch.memory_format():
                into.memory_format = constant_name(value)
            case _:
                into.handle = self._handles.add(value)

    def encode_arguments(
        self, positional: Sequence[Any], keywords: Mapping[str, Any], into: Arguments
    ) -> None:
        for value in positional:
            self.encode(value, into.positional.add())
        for name, value in keywords.items():
            self.encode(value, into.keywords.add(name=name).value)
