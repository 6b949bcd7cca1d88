"""The sorts of thing that an operation calls. Plans and graphs can write each but a Procedure."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.failures import BodyThrew, Cause
from torchbridge.worker.operations.operation import Callee, Operation
from torchbridge.worker.running import InlineBody
from torchbridge.worker.session import Session
from torchbridge.worker.streams import MakeMode, Stream


@dataclass
class Named(Callee):
    """Whatever the client names, if the session's catalogue allows it."""

    name: str

    @property
    def label(self) -> str:  # type: ignore[override]
        return self.name.rpartition(".")[2]


class Function(Named):
    """By its dotted name."""

    def run(self, session: Session, operation: Operation) -> Any:
        function = session.names.function(self.name)
        positional, keywords = session.values.evaluate_all(operation.operands, operation.keywords)
        return function(*positional, **keywords)


@dataclass
class Method(Named):
    """Of the first operand."""

    # Takes the bound method and its arguments, and makes the call.
    through: Callable[..., Any] | None = None
    # As `through`, for a plan: a faster way that no program can tell from the plain call.
    shortcut: Callable[..., Any] | None = None

    def run(self, session: Session, operation: Operation) -> Any:
        values, operands = session.values, operation.operands
        method = session.names.attribute(values.evaluate(operands[0]), self.name)
        positional, keywords = values.evaluate_all(operands[1:], operation.keywords)
        if self.through:
            return self.through(method, *positional, **keywords)
        return method(*positional, **keywords)


class Attribute(Named):
    """Of the one operand."""

    def run(self, session: Session, operation: Operation) -> Any:
        return session.names.attribute(session.values.evaluate(operation.operands[0]), self.name)


class Identity(Callee):
    """Gives the one operand, so that the client can read it."""

    label = ""

    def run(self, session: Session, operation: Operation) -> Any:
        return session.values.evaluate(operation.operands[0])


@dataclass
class Operator(Callee):
    """A function of our choice, which is what most kinds of computation need."""

    function: Callable[..., Any]
    # What a graph calls instead: another function, or by name a method of the first operand.
    in_graph: Callable[..., Any] | str | None = None
    # What a plan calls instead: a faster function that no program can tell from this one.
    shortcut: Callable[..., Any] | None = None
    # As the shortcut, before a read whose subject it takes too. It may return work that the read
    # cannot tell from done, which then overlaps the client's turn.
    before_read: Callable[..., Callable[[], None] | None] | None = None

    def run(self, session: Session, operation: Operation) -> Any:
        positional, keywords = session.values.evaluate_all(operation.operands, operation.keywords)
        return self.function(*positional, **keywords)


class Upload(Operator):
    """Makes a tensor of the client's bytes, which a graph keeps as a constant."""


@dataclass
class Forward(Callee):
    """The module that is the first operand."""

    # The handle of a module whose body is the stream's next operations, or 0.
    inline_body: int
    # The arguments are nothing but handles, all by position.
    is_flat: bool
    # The forward of a module that does nothing but run its body.
    bare_forward: Callable[..., Any]
    runs_module = True

    def run(self, session: Session, operation: Operation) -> Any:
        operands, keywords = session.values.evaluate_all(operation.operands, operation.keywords)
        module = expectations.module(operands.pop(0))
        session.lockstep.before_forward(module)
        if not self.inline_body:
            return module(*operands, **keywords)
        return self.inline(session, module, operands, keywords, operation.results, operation.reply)

    def inline(
        self,
        session: Session,
        module: Callable[..., Any],
        positional: Sequence[Any],
        keywords: Mapping[str, Any],
        results: Sequence[int],
        reply: bool = False,
    ) -> Any:
        entry, outer = session.running[-1], session.inline_body
        body = session.handles.table[self.inline_body]
        session.inline_body = InlineBody(body, entry, results, self.is_flat, reply)
        try:
            outcome = module(*positional, **keywords)
        finally:
            session.inline_body = outer
        if entry.finish is None:
            raise invalid_argument("the module returned without running its inline body")
        return outcome

    def abandon(self, stream: Stream, operation: Operation, cause: Cause) -> None:
        if self.inline_body:
            stream.abandoned[operation.number] = cause


@dataclass
class Finish(Callee):
    """Ends a body. Its operands are the body's frame and its result."""

    thrown: str | None
    rethrown: bool
    runs_module = True

    def run(self, session: Session, operation: Operation) -> Any:
        """It runs only if Python never entered its body."""
        (frame, value), stream = operation.operands, session.running[-1].stream
        if frame in stream.passed_over:
            stream.passed_over.remove(frame)
            return session.values.evaluate(value)
        cause = stream.abandoned.get(frame)
        if cause is None:
            raise invalid_argument(f"no body with the frame {frame} is open on this stream")
        if self.thrown is not None:
            raise cause.mark(BodyThrew())
        cause.resolve()

    def abandon(self, stream: Stream, operation: Operation, cause: Cause) -> None:
        stream.abandoned.pop(operation.operands[0], None)
        stream.passed_over.discard(operation.operands[0])


@dataclass
class Mode(Callee):
    """Makes a context manager of the operands, and enters it on the stream."""

    make: Callable[..., Any]
    # Whether it changes what ops compute.
    is_in_graph: bool = True

    def run(self, session: Session, operation: Operation) -> None:
        def prepare() -> MakeMode:
            given = session.values.evaluate_all(operation.operands, operation.keywords)
            return functools.partial(self.make, *given[0], **given[1])

        session.running[-1].stream.enter_mode(prepare)


@dataclass
class Release(Callee):
    """Its operands are handles, as bare numbers."""

    # Called once they are gone.
    then: Callable[[], object] | None = None

    def run(self, session: Session, operation: Operation) -> None:
        session.handles.release(operation.operands)
        if operation.reply:
            session.device_gauge.expire()
        if self.then:
            self.then()


@dataclass
class Procedure(Callee):
    """Works on the session itself. Its one operand is a message that only its handler reads."""

    handler: Callable[[Session, Any], Any]

    def run(self, session: Session, operation: Operation) -> Any:
        return self.handler(session, operation.operands[0])
