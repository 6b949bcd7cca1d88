"""Turns terms into Python objects, and those into wire values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import torch

from torchbridge.pytorch import state_metadata
from torchbridge.pytorch.captures import RecordedSize
from torchbridge.wire.errors import wrong_type
from torchbridge.wire.values_pb2 import Arguments, Value
from torchbridge.worker.expectations import INT64, constant_name, is_sequence
from torchbridge.worker.handles import Handles
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.operations.terms import Built, ClientCode, Held
from torchbridge.worker.trust import Trust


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
    def __init__(
        self, handles: Handles, trust: Trust, client_function: Callable[[int], Any]
    ) -> None:
        self._handles = handles
        self._client_function = client_function
        self.reader = Reader(trust.max_depth)
        self.passable = trust.names.passable(handles.table)

    def evaluate(self, term: Any) -> Any:
        kind = type(term)
        if kind is Held:
            return (self.passable if term.is_passed else self._handles.table)[term.handle]
        if kind is Built:
            return term.function(*map(self.evaluate, term.parts))
        return self._client_function(term.target) if kind is ClientCode else term

    def evaluate_all(
        self, positional: Iterable[Any], keywords: Mapping[str, Any]
    ) -> tuple[list[Any], dict[str, Any]]:
        values = list(map(self.evaluate, positional))
        return values, {key: self.evaluate(keywords[key]) for key in keywords} if keywords else {}

    def decode(self, value: Value) -> Any:
        """For a procedure, which reads its own message."""
        return self.evaluate(self.reader.value(value))

    def decode_arguments(self, arguments: Arguments) -> tuple[list[Any], dict[str, Any]]:
        return self.evaluate_all(*self.reader.arguments(arguments))

    def encode_opened(self, value: Any, into: Value) -> None:
        """As `encode`, but a sequence or a mapping shows its items."""
        if type(value) is float or (type(value) is int and value in INT64):
            setattr(into, "real" if type(value) is float else "integer", value)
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
