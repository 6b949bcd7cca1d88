"""Finds what the client sent for an operation that failed, and that nothing else will free."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from google.protobuf.message import Message

from torchbridge.wire.values_pb2 import Payload, Value
from torchbridge.worker.operations import terms


def functions(sent: Iterable[Any], decoded: Iterable[int] = ()) -> list[int]:
    """One that was decoded reports its own end, since Python may have stored it."""
    targets = Counter[int]()
    for part in _parts(sent):
        if type(part) is terms.ClientCode:
            targets[part.target] += 1
        elif type(part) is Value and part.HasField("function"):
            targets[part.function] += 1
    return list((targets - Counter(decoded)).elements())


def chunks(sent: Iterable[Any]) -> list[int]:
    return [one.chunks for one in _parts(sent) if type(one) is Payload and one.HasField("chunks")]


def _parts(sent: Iterable[Any]) -> Iterator[Any]:
    """A procedure's operand is a message, which may hold others."""
    for leaf in terms.leaves(sent):
        yield leaf
        for field, content in leaf.ListFields() if isinstance(leaf, Message) else ():
            if field.message_type is not None:
                yield from _parts([content] if isinstance(content, Message) else content)
