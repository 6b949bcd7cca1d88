"""Calls of what the client names, and reads of attributes and items."""

import itertools
import operator
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from torchbridge.pytorch import meshes, optimizers, staging
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import bad_file
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker.operations.callees import Attribute, Function, Identity, Method, Operator
from torchbridge.worker.operations.operation import Effects, Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.operations.table import kind, procedure
from torchbridge.worker.session import Session


def _save_pretrained(method: Callable[..., Any], /, *positional: Any, **keywords: Any) -> Any:
    """Hugging Face would report this only to its log, and return."""
    folder = positional[0] if positional else keywords.get("save_directory")
    if isinstance(folder, str | os.PathLike) and Path(folder).is_file():
        raise bad_file(f"save_pretrained takes a folder, and {folder} is a file")
    return method(*positional, **keywords)


_THROUGH = {"save_pretrained": _save_pretrained, **dict.fromkeys(staging.MOVES, staging.move)}
# TRL wraps the model in a DDP of its own, which the session does not see.
_OWN_EFFECTS = {
    "torchbridge.language.tuning.tune": Effects(is_collective=True, is_cancellable=True)
}


@kind("call", has_places=True, is_cancellable=True)
def _call(session: Session, read: Reader, call: wire.Call) -> Operation:
    name = call.name
    if not call.HasField("receiver"):
        if session.has_meshes and name in meshes.CLIPPING:
            clip = Operator(meshes.CLIPPING[name], session.names.function(name))
            return Operation(clip, *read.arguments(call.arguments), effects=Effects(trains=True))
        operation = Operation(Function(name), *read.arguments(call.arguments))
        operation.effects = _OWN_EFFECTS.get(name, operation.effects)
        return operation
    receiver = read.subject(call.receiver)
    positional, keywords = read.arguments(call.arguments)
    shortcut = (
        optimizers.zero_grad if name == "zero_grad" and not (positional or keywords) else None
    )
    may_zero = name == "zero_grad" and shortcut is None
    through = meshes.zero_grad if may_zero and session.has_meshes else _THROUGH.get(name)
    return Operation(Method(name, through, shortcut), [receiver, *positional], keywords)


@procedure("look_up")
def _look_up(session: Session, name: str) -> Any:
    return session.names.function(name)


class Iteration:
    def __init__(self, iterable: Any) -> None:
        self._iterator = iter(iterable)

    def take(self) -> list[Any]:
        return list(itertools.islice(self._iterator, 1))


@procedure("iterate")
def _iterate(session: Session, handle: int) -> Iteration:
    return Iteration(session.handles[handle])


@kind("evaluate", has_places=True)
def _evaluate(session: Session, read: Reader, value: Value) -> Operation:
    return Operation(Identity(), [read.subject(value)])


@kind("get_attribute", has_places=True)
def _get_attribute(session: Session, read: Reader, command: wire.GetAttribute) -> Operation:
    return Operation(Attribute(command.name), [read.subject(command.receiver)])


@kind("get_item", has_places=True)
def _get_item(session: Session, read: Reader, command: wire.GetItem) -> Operation:
    operands = [read.subject(command.receiver), read.value(command.key)]
    return Operation(Operator(session.names.item, operator.getitem), operands)


@kind("set_item", has_places=True)
def _set_item(session: Session, read: Reader, command: wire.SetItem) -> Operation:
    operands = [read.tensor(command.tensor), read.value(command.key), read.value(command.value)]
    return Operation(Operator(operator.setitem), operands)
