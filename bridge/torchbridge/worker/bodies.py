"""Runs the client's code where Python calls it: inline, or through a callback."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

from torchbridge.pytorch import state_metadata
from torchbridge.wire.errors import BridgeError, invalid_argument, unsupported
from torchbridge.wire.errors_pb2 import ERROR_CODE_CALLBACK, Error
from torchbridge.wire.lane_pb2 import Callback, Reply, WorkerMessage
from torchbridge.worker import unread
from torchbridge.worker.executor import execute, run_steps
from torchbridge.worker.expectations import is_sequence
from torchbridge.worker.failures import BodyThrew, Cause, cause_of
from torchbridge.worker.link import turn
from torchbridge.worker.operations import terms
from torchbridge.worker.operations.callees import Finish
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.terms import Built, ClientCode, Held
from torchbridge.worker.running import InlineBody
from torchbridge.worker.session import Session
from torchbridge.worker.streams import Stream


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
        ending = _run_body(session, stream, stream.id)
        finish: Any = ending.callee
        if stream.exception is not None and (stream.failure is not None or finish.rethrown):
            session.dropped_functions += unread.functions(ending.operands)
            raise stream.exception
    finally:
        # Its traceback holds the stream, and the cycle would keep the failed call's tensors.
        stream.exception = None
        stream.exit_modes(0)
    if finish.thrown is not None:
        _thrown(ending, finish.thrown).resolve()
    return session.values.evaluate(ending.operands[1])


def run_inline(
    session: Session, inline: InlineBody, positional: Sequence[Any], keywords: Mapping[str, Any]
) -> Any:
    entry, results = inline.entry, inline.results
    received, stream = positional, entry.stream
    if not inline.is_flat or keywords or len(positional) != len(results):
        received = list(_match_arguments(session, entry.operation, positional, keywords))
    if len(received) != len(results):
        counts = f"{len(received)} handles, but there are {len(results)} results"
        raise invalid_argument(f"the arguments of an inline body have {counts}")
    for result, argument in zip(results, received, strict=True):
        session.handles[result] = argument
    if inline.reply:
        session.send(WorkerMessage(reply=Reply(command=entry.number)))
    try:
        ending = _run_body(session, stream, entry.number)
        exception = stream.exception
    finally:
        if not stream.open_bodies:
            # Its traceback keeps tensors alive.
            stream.exception = None
    entry.end_body(ending)
    finish: Any = ending.callee
    if stream.failure is not None:
        try:
            raise exception or stream.failure.mark(BodyThrew())
        finally:
            # This frame is in its traceback, and the cycle would keep the failed step's tensors.
            del exception
    if exception is not None and finish.rethrown:
        raise cause_of(exception, ending).mark(BodyThrew())
    if finish.thrown is not None:
        raise _thrown(ending, finish.thrown).mark(BodyThrew(finish.thrown))
    return session.values.evaluate(ending.operands[1])


def _run_body(session: Session, stream: Stream, frame: int) -> Operation:
    stream.open_bodies += 1
    try:
        return (session.run_body or run_uncompiled)(session, stream, frame)
    finally:
        stream.open_bodies -= 1


def run_uncompiled(session: Session, stream: Stream, frame: int) -> Operation:
    """Runs the stream's operations, and returns the one that ends this body."""
    while True:
        operation = run_steps(session, stream) or session.inbox.next_in_body(stream.id)
        if ends_body(operation, frame):
            return operation
        execute(session, operation, stream)


def ends_body(operation: Operation, frame: int) -> bool:
    return type(operation.callee) is Finish and operation.operands[0] == frame


def _thrown(ending: Operation, text: str) -> Cause:
    return Cause(ending.number, Error(code=ERROR_CODE_CALLBACK, message=text))


def _match_arguments(
    session: Session, forward: Operation, positional: Sequence[Any], keywords: Mapping[str, Any]
) -> Iterator[Any]:
    """Yields what Python passed in place of each handle that the client sent."""
    if keywords.keys() != forward.keywords.keys():
        raise _changed()
    received = [*positional, *(keywords[name] for name in forward.keywords)]
    return _match(session, forward.terms[1:], received)


def _match(session: Session, sent: Sequence[Any], received: Sequence[Any]) -> Iterator[Any]:
    if len(sent) != len(received):
        raise _changed()
    for term, part in zip(sent, received, strict=True):
        match term:
            case Held():
                yield part
            case Built(terms.as_list | terms.as_tuple, items) if is_sequence(part):
                yield from _match(session, items, part)
            case Built(terms.as_dict, items) if isinstance(part, Mapping):
                yield from _match(session, items, [one for pair in part.items() for one in pair])
            case Built(state_metadata.attached, [items, _]):
                yield from _match(session, [items], [part])
            case Built(terms.as_list | terms.as_tuple | terms.as_dict):
                raise _changed()
            case ClientCode():
                pass
            # By repr, so that NaN equals itself and a tensor equals no constant.
            case _ if repr(session.values.evaluate(term)) != repr(part):
                raise _changed()


def _changed() -> BridgeError:
    return unsupported(
        "a Python hook changed the structure or the constants of the arguments; "
        "for a module written in the client it may replace only the tensors"
    )
