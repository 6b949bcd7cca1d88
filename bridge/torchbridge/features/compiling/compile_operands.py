"""Finds the handles that recorded code uses. An object alone does not tell how it was reached."""

from collections.abc import Callable, Iterator
from typing import Any

from google.protobuf.message import Message

from torchbridge.wire.values_pb2 import Value
from torchbridge.worker.session import Session

# By kind of command, its fields that hold a handle with no Value around it.
_BARE_HANDLES = {
    "forward": ("module",),
    "backward": ("tensor",),
    "step": ("optimizer", "scaler"),
    "set_grad": ("tensor",),
    "set_item": ("tensor",),
}


def handles_of(kind: str, message: Message) -> list[int]:
    bare = [getattr(message, field) for field in _BARE_HANDLES.get(kind, ())]
    return list(dict.fromkeys(filter(None, [*bare, *_handles_in(message)])))


def _handles_in(message: Message) -> Iterator[int]:
    if isinstance(message, Value):
        yield message.handle or message.tensor
    for field, content in message.ListFields():
        if field.message_type is not None:
            for part in [content] if isinstance(content, Message) else content:
                yield from _handles_in(part)


class ResultWatch:
    """Stands in for the passable objects, to show the handles that a body returns.

    No handler sees those: they are read where the body ends.
    """

    def __init__(self, session: Session, use: Callable[[int], Any]) -> None:
        self.plain = session.values.passable
        self._running = session.running
        self._depth = len(session.running)
        self._use = use

    def __getitem__(self, handle: int) -> Any:
        if len(self._running) == self._depth or self._running[-1].command.HasField("finish"):
            return self._use(handle)
        return self.plain[handle]
