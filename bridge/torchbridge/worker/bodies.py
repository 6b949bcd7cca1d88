"""Runs the client's code where Python calls it: inline, or through a callback."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn, cast

import torch

from torchbridge.wire.commands_pb2 import Command, Finish
from torchbridge.wire.errors import BridgeError, invalid_argument, unsupported
from torchbridge.wire.errors_pb2 import ERROR_CODE_CALLBACK, Error
from torchbridge.wire.lane_pb2 import Callback, Reply, WorkerMessage
from torchbridge.wire.values_pb2 import Arguments, Value
from torchbridge.worker import unread
from torchbridge.worker.executor import BodyThrew, execute, run_steps
from torchbridge.worker.failures import Cause, cause_of
from torchbridge.worker.inbox import Numbered
from torchbridge.worker.link import turn
from torchbridge.worker.session import Running, Session
from torchbridge.worker.streams import Stream
from torchbridge.worker.values import is_sequence


@dataclass(slots=True)
class InlineBody:
    """A Forward has announced that this module's body is its stream's next commands."""

    module: Any
    entry: Running
    # The handles for what the body receives.
    results: Sequence[int]
    # The client sent nothing but handles, all by position.
    is_flat: bool


class ClientFunction:
    # A scheduler saves and restores the __dict__ of a callable object, so that stays empty.
    __slots__ = ("__dict__", "__name__", "__qualname__", "__weakref__", "_session", "_target")

    def __init__(self, session: Session, target: int) -> None:
        self._session = session
        self._target = target
        # PyTorch reads these of hooks and wrapped functions.
        self.__name__ = self.__qualname__ = "client_function"
        for entry in session.running[-1:]:
            entry.decoded += (target,)

    def __call__(self, *positional: Any, **keywords: Any) -> Any:
        with turn(self._session.link):
            return call_back(self._session, self._target, positional, keywords)

    def __deepcopy__(self, memo: dict[int, Any]) -> "ClientFunction":
        return self

    def __reduce__(self) -> NoReturn:
        raise unsupported("a function that runs in the client cannot be saved")

    def __del__(self) -> None:
        self._session.dropped_functions.append(self._target)


def call_back(
    session: Session, target: int, positional: Sequence[Any], keywords: Mapping[str, Any]
) -> Any:
    with session.callback_lock:
        return _call_back(session, target, positional, keywords)


def _call_back(
    session: Session, target: int, positional: Sequence[Any], keywords: Mapping[str, Any]
) -> Any:
    if not session.running:
        raise unsupported("Python may call the client's code only while it runs a command")
    session.last_callback -= 1
    stream = Stream(session.last_callback)
    callback = Callback(stream=stream.id, target=target, command=session.running[-1].number)
    session.values.encode_arguments(positional, keywords, callback.arguments)
    session.send(WorkerMessage(callback=callback))
    try:
        number, command = cast("Numbered", _run_until_finish(session, stream, stream.id))
        finish = command.finish
        if stream.exception is not None and (stream.failure is not None or finish.rethrown):
            session.dropped_functions += unread.functions([finish])
            raise stream.exception
    finally:
        # Its traceback holds the stream, and the cycle would keep the failed call's tensors.
        stream.exception = None
        stream.exit_modes(0)
    if finish.HasField("thrown"):
        _thrown(number, finish).resolve()
    return session.values.decode(finish.value)


def run_inline(
    session: Session, inline: InlineBody, positional: Sequence[Any], keywords: Mapping[str, Any]
) -> Any:
    entry, results = inline.entry, inline.results
    forward, stream = entry.command, entry.stream
    received = positional
    if not inline.is_flat or keywords or len(positional) != len(results):
        received = list(_match_arguments(session, forward.forward.arguments, positional, keywords))
    if len(received) != len(results):
        counts = f"{len(received)} handles, but there are {len(results)} results"
        raise invalid_argument(f"the arguments of an inline body have {counts}")
    for result, argument in zip(results, received, strict=True):
        session.handles[result] = argument
    if forward.reply:
        session.send(WorkerMessage(reply=Reply(command=entry.number)))
    try:
        ending = _run_until_finish(session, stream, entry.number, entry)
        exception = stream.exception
    finally:
        if not stream.open_bodies:
            # Its traceback keeps tensors alive.
            stream.exception = None
    if not isinstance(ending, tuple):
        return ending
    entry.number, entry.command = ending
    finish = entry.command.finish
    if stream.failure is not None:
        try:
            raise exception or stream.failure.mark(BodyThrew())
        finally:
            # This frame is in its traceback, and the cycle would keep the failed step's tensors.
            del exception
    if exception is not None and finish.rethrown:
        raise cause_of(exception, entry.number, entry.command).mark(BodyThrew())
    if finish.HasField("thrown"):
        raise _thrown(entry.number, finish).mark(BodyThrew(finish.thrown))
    return session.values.decode(finish.value)


def finish_without_body(session: Session, finish: Finish) -> None:
    """A Finish is an ordinary command only if Python never entered its body."""
    cause = session.running[-1].stream.abandoned.get(finish.frame)
    if cause is None:
        raise invalid_argument(f"no body with the frame {finish.frame} is open on this stream")
    if finish.HasField("thrown"):
        raise cause.mark(BodyThrew())
    cause.resolve()


def _thrown(number: int, finish: Finish) -> Cause:
    return Cause(number, Error(code=ERROR_CODE_CALLBACK, message=finish.thrown))


def _run_until_finish(
    session: Session, stream: Stream, frame: int, body: Running | None = None
) -> Numbered | torch.Tensor:
    stream.open_bodies += 1
    try:
        while True:
            taken = run_steps(session, stream, body)
            if type(taken) is torch.Tensor:
                return taken
            number, command = (
                taken if isinstance(taken, tuple) else session.inbox.next_in_body(stream.id)
            )
            if _ends(command, frame):
                return number, command
            execute(session, number, command, stream)
    finally:
        stream.open_bodies -= 1


def _ends(command: Command, frame: int) -> bool:
    return command.HasField("finish") and command.finish.frame == frame


def _match_arguments(
    session: Session, sent: Arguments, positional: Sequence[Any], keywords: Mapping[str, Any]
) -> Iterator[Any]:
    """Yields what Python passed in place of each handle that the client sent."""
    if len(positional) != len(sent.positional) or len(keywords) != len(sent.keywords):
        raise _changed()
    for value, received in zip(sent.positional[:], positional, strict=True):
        yield from _match(session, value, received)
    for keyword in sent.keywords[:]:
        if keyword.name not in keywords:
            raise _changed()
        yield from _match(session, keyword.value, keywords[keyword.name])


def _match(session: Session, sent: Value, received: Any) -> Iterator[Any]:
    kind = sent.WhichOneof("kind")
    if kind == "handle":
        yield received
    elif kind in ("list", "tuple"):
        items = getattr(sent, kind).items
        if not is_sequence(received) or len(received) != len(items):
            raise _changed()
        for item, part in zip(items, received, strict=True):
            yield from _match(session, item, part)
    elif kind == "map":
        entries = sent.map.entries
        if not isinstance(received, Mapping) or len(received) != len(entries):
            raise _changed()
        for entry, (key, part) in zip(entries, received.items(), strict=True):
            yield from _match(session, entry.key, key)
            yield from _match(session, entry.value, part)
    # By repr, so that NaN equals itself and a tensor equals no constant.
    elif kind != "function" and repr(session.values.decode(sent)) != repr(received):
        raise _changed()


def _changed() -> BridgeError:
    return unsupported(
        "a Python hook changed the structure or the constants of the arguments; "
        "for a module written in the client it may replace only the tensors"
    )
