"""The places of a command, as a client finds them from the text of KeepPlan."""

from collections.abc import Callable, MutableSequence
from typing import Any

from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.values_pb2 import Arguments, Value
from torchbridge.worker.operations.reading import Sort

Change = Callable[[Sort, Any], Any]

_NUMBERS = {"handle": Sort.HANDLE, "integer": Sort.INTEGER, "real": Sort.REAL}


def rewrite(command: Command, change: Change) -> None:
    """Puts into each place, in order, what `change` makes of its content."""
    _each(command.results, Sort.HANDLE, change)
    match command.WhichOneof("kind"):
        case "call":
            _value(command.call.receiver, change)
            _arguments(command.call.arguments, change)
        case "forward":
            _arguments(command.forward.arguments, change)
        case "finish":
            command.finish.frame = change(Sort.FRAME, command.finish.frame)
            _value(command.finish.value, change)
        case "release":
            _each(command.release.handles, Sort.HANDLE, change)
        case "backward":
            command.backward.tensor = change(Sort.HANDLE, command.backward.tensor)
            _arguments(command.backward.arguments, change)
        case "create_tensor":
            _each(command.create_tensor.shape, Sort.INTEGER, change)
            data = command.create_tensor.data
            if data.HasField("inline"):
                data.inline = change(Sort.BYTES, data.inline)
            elif data.HasField("shared"):
                data.shared.offset = change(Sort.INTEGER, data.shared.offset)
                data.shared.length = change(Sort.INTEGER, data.shared.length)
        case "evaluate":
            _value(command.evaluate, change)
        case "get_attribute":
            _value(command.get_attribute.receiver, change)
        case "get_item":
            _value(command.get_item.receiver, change)
            _value(command.get_item.key, change)
        case "set_item":
            command.set_item.tensor = change(Sort.HANDLE, command.set_item.tensor)
            _value(command.set_item.key, change)
            _value(command.set_item.value, change)
        case "compute_size":
            _value(command.compute_size.left, change)
            _value(command.compute_size.right, change)
        case "describe":
            command.describe.tensor = change(Sort.HANDLE, command.describe.tensor)
            _each(command.describe.remembered.shape, Sort.INTEGER, change)


def _each(numbers: MutableSequence[int] | Any, sort: Sort, change: Change) -> None:
    for index, number in enumerate(numbers[:]):
        numbers[index] = change(sort, number)


def _arguments(arguments: Arguments, change: Change) -> None:
    for value in arguments.positional[:]:
        _value(value, change)
    for keyword in arguments.keywords[:]:
        _value(keyword.value, change)


def _value(value: Value, change: Change) -> None:
    kind = value.WhichOneof("kind")
    if kind in _NUMBERS:
        setattr(value, kind, change(_NUMBERS[kind], getattr(value, kind)))
    elif kind in ("list", "tuple", "slice"):
        for item in getattr(value, kind).items:
            _value(item, change)
    elif kind == "map":
        for entry in value.map.entries:
            _value(entry.key, change)
            _value(entry.value, change)
