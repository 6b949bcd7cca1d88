"""Turns a plan's commands into functions that decode nothing and look up no dotted name."""

from collections.abc import Iterable
from typing import Any

import torch

from torchbridge.features.core import descriptions, sizes
from torchbridge.features.modules import members
from torchbridge.programs.plan_source import Source
from torchbridge.programs.plan_uploads import Upload
from torchbridge.pytorch import captures, staging
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.plans_pb2 import Describe
from torchbridge.wire.values_pb2 import Arguments, Value
from torchbridge.worker import executor, expectations, tensors
from torchbridge.worker.link import HostsLink
from torchbridge.worker.plans import Plan, Step, decline
from torchbridge.worker.session import Session
from torchbridge.worker.values import INT64

# No number of theirs has a place, so their template is the command itself.
_UNCHANGING = frozenset({"step", "enter_mode", "exit_mode"})
_CONSTANTS = frozenset(
    {None, "boolean", "text", "dtype", "device", "layout", "memory_format", "complex", "ellipsis"}
)
# These are watched through their handlers, or as a part of the Forward that they end.
_UNWATCHED = _UNCHANGING | {"finish"}
_MAX_DEPTH = 2
_TENSOR_METHODS = frozenset(
    name
    for name in dir(torch.Tensor)
    if name.isidentifier() and callable(getattr(torch.Tensor, name))
)
_NUMBERS: dict[int, type] = {wire.EXPECT_REAL: float, wire.EXPECT_INTEGER: int}


class _NoStep(Exception):
    """The command is rare or odd, and runs as any other does."""


def prepare(session: Session, plan: Plan) -> list[Step]:
    """One step takes as many commands as it can."""
    steps: list[Step] = [decline] * len(plan.templates)
    writer, start = _Writer(session, plan), 0
    for index, template in enumerate(plan.templates):
        if writer.add(template) and index + 1 < len(steps):
            continue
        if step := writer.step():
            taken = plan.templates[start : index + 1]
            steps[start] = session.watcher.around(step, taken) if session.watcher else step
        writer, start = _Writer(session, plan), index + 1
    return steps


def _read_number(value: Any, expect: int) -> Any:
    """As `expectations.check`, but quick for what a loop reads at each step."""
    if type(value) is torch.Tensor and value.numel() == 1 and not captures.is_capturing():
        number = value.item()
        if type(number) is _NUMBERS[expect] and (type(number) is float or number in INT64):
            return number
    return expectations.check(expect, value)


class _Writer:
    """Writes one step. The methods that return text return a Python expression."""

    def __init__(self, session: Session, plan: Plan) -> None:
        self._session = session
        self._source = source = Source(plan, session.handles)
        self._line, self._constant, self._apply = source.line, source.constant, source.apply
        self._number, self._numbers, self._held = source.number, source.numbers, source.held
        self._follows_call = False

    def add(self, template: wire.Command) -> bool:
        """Adds the command if a step can run it. Returns whether the step can go on after it."""
        lines = self._source.lines
        before = len(lines)
        try:
            if before:
                self._move_on(template)
            self._write(template)
        except Exception:
            # Whatever is wrong with the command, its handler says when its turn comes.
            del lines[before:]
            return False
        self._follows_call = template.HasField("call")
        return not lines[-1].startswith("return")

    def step(self) -> Step | None:
        return self._source.compile() if self._source.lines else None

    def _move_on(self, template: wire.Command) -> None:
        session = self._constant(self._session)
        if isinstance(self._session.link, HostsLink):
            self._line(f"if {session}.handlers is not {session}.usual_handlers: return")
        # If the last command called back, the inbox has taken all the others.
        self._line("for entry.number in unbegun: break")
        self._line("else: return")
        # While it runs, one call is as good as another, and a failed command is made anew.
        is_plain = len(template.results) == 1 and not (template.reply or template.unpack)
        if not (is_plain and self._follows_call and template.HasField("call")):
            self._line(f"entry.command = entry.first = {self._constant(template)}")

    def _write(self, template: wire.Command) -> None:
        kind = template.WhichOneof("kind")
        plain = not (template.results or template.reply or template.expect or template.unpack)
        if self._session.watcher and kind not in _UNWATCHED:
            self._line(self._apply(self._session.watcher.announcer(template)))
        if kind in _UNCHANGING and plain:
            given = map(self._constant, (self._session, getattr(template, kind)))
            self._line(self._apply(self._session.handlers[kind], *given))
        elif kind == "release" and plain and not template.release.collected:
            self._source.release(template.release.handles[:])
        elif kind == "finish":
            self._finish(template)
        # Only a read of numbers is sure to make no handle, which a service would have to count.
        elif template.reply and (template.results or template.expect not in expectations.READS):
            raise _NoStep
        else:
            self._deliver(template, self._outcome(template))

    def _finish(self, template: wire.Command) -> None:
        finish = template.finish
        unusual = finish.HasField("thrown") or finish.rethrown or template.reply or template.unpack
        if unusual or len(template.results) != 1 or not finish.value.HasField("handle"):
            raise _NoStep
        if template.expect not in (wire.EXPECT_ANY, wire.EXPECT_TENSOR):
            raise _NoStep
        self._line(f"tensor = {self._source.found(finish.value.handle)}")
        self._line("if type(tensor) is not Tensor: return DECLINED")
        self._line(f"return {self._numbers([finish.frame, *template.results])}tensor")

    def _outcome(self, template: wire.Command) -> str:
        match template.WhichOneof("kind"):
            case "call":
                return self._call(template.call)
            case "forward":
                return self._forward(template)
            case "backward":
                tensor = self._tensor(template.backward.tensor)
                return f"{tensor}.backward({self._arguments(template.backward.arguments)})"
            case "create_tensor":
                return self._create(template.create_tensor)
            case "evaluate":
                return self._subject(template.evaluate)
            case "get_attribute":
                name = self._constant(template.get_attribute.name)
                receiver = self._subject(template.get_attribute.receiver)
                return self._apply(self._session.names.attribute, receiver, name)
            case "get_item":
                receiver = self._subject(template.get_item.receiver)
                key = self._value(template.get_item.key)
                return self._apply(self._session.names.item, receiver, key)
            case "set_item":
                given = template.set_item
                self._line(f"tensor = {self._tensor(given.tensor)}")
                self._line(f"tensor[{self._value(given.key)}] = {self._value(given.value)}")
                return "None"
            case "describe" if template.describe.HasField("remembered"):
                return self._verify(template.describe)
            case "compute_size":
                size = template.compute_size
                left, right = (
                    self._apply(sizes.size, self._value(one)) for one in (size.left, size.right)
                )
                return self._apply(sizes.OPERATORS[size.operation], left, right)
        raise _NoStep

    def _deliver(self, template: wire.Command, outcome: str) -> None:
        results, expect = template.results, template.expect
        session = self._constant(self._session)
        if template.forward.inline_body:
            self._line(f"return {self._apply(executor.deliver_finish, session, 'entry', outcome)}")
        elif template.reply and expect in _NUMBERS and not template.unpack:
            self._line(f"return {self._apply(_read_number, outcome, f'{expect:d}')}")
        elif template.reply or template.unpack or len(results) > 1:
            handles = f"[{self._numbers(results)}]"
            self._line(f"return {self._apply(executor.deliver, session, outcome, handles)}")
        elif not results:
            self._line(
                self._apply(expectations.check, f"{expect:d}", outcome) if expect else outcome
            )
        else:
            self._source.store(results[0], outcome, expect)

    def _call(self, call: wire.Call) -> str:
        names, receiver = self._session.names, call.receiver
        is_move = call.name in staging.MOVES
        is_method = (
            not is_move and names.quick_attribute is getattr and call.name in _TENSOR_METHODS
        )
        if is_method and receiver.HasField("handle") and self._source.holds_tensor(receiver.handle):
            return f"{self._held(receiver.handle)}.{call.name}({self._arguments(call.arguments)})"
        if call.HasField("receiver"):
            self._line(f"receiver = {self._subject(receiver)}")
            found = self._apply(names.quick_attribute, "receiver", self._constant(call.name))
            found = f"receiver.{call.name}" if is_method else found
        else:
            found = self._apply(names.getter(call.name))
        self._line(f"try: function = {found}")
        self._line("except AttributeError: return DECLINED")
        if is_move:
            return self._apply(staging.move, "function", self._arguments(call.arguments))
        return f"function({self._arguments(call.arguments)})"

    def _forward(self, template: wire.Command) -> str:
        forward, session = template.forward, self._session
        arguments = forward.arguments
        self._line(f"function = {self._constant(session.handles.table)}.get({forward.module:d})")
        self._line("if not isinstance(function, Module): return DECLINED")
        replicas = self._constant(session.lockstep.replica_ids)
        noted = self._apply(session.lockstep.before_forward, "function")
        self._line(f"if id(function) in {replicas}: {noted}")
        if not forward.inline_body:
            return f"function({self._arguments(arguments)})"
        # An inline body compares what it receives with the template's constants.
        values = (*arguments.positional, *(one.value for one in arguments.keywords))
        kinds = {value.WhichOneof("kind") for value in values}
        if kinds - _CONSTANTS - {"handle"}:
            raise _NoStep
        self._line(f"positional = ({self._items(arguments.positional)})")
        self._line(f"keywords = {self._keywords(arguments)}")
        self._source.let_go()
        return self._apply(
            members.forward_inline,
            *(self._constant(session), "function", "positional", "keywords"),
            *(f"{forward.inline_body:d}", f"({self._numbers(template.results)})"),
            str(not arguments.keywords and kinds <= {"handle"}),
        )

    def _verify(self, command: Describe) -> str:
        facts = command.remembered
        shape = f"({self._numbers(facts.shape)})"
        checked = self._apply(descriptions.verify_shape, self._tensor(command.tensor), shape)
        if facts.dtype or facts.device:
            wanted = descriptions.remembered_type(facts)
            checked = self._apply(descriptions.verify_type, checked, *map(self._constant, wanted))
        self._line(checked)
        return "None"

    def _create(self, command: wire.CreateTensor) -> str:
        upload = Upload(tensors.uploadable(command.dtype), self._session.link.memory)
        payload, shape = command.data, f"[{self._numbers(command.shape)}]"
        if payload.HasField("inline"):
            made = self._apply(upload.inline, shape, self._number(int(payload.inline)))
        elif payload.HasField("shared"):
            span = self._numbers([payload.shared.offset, payload.shared.length])
            made = self._apply(upload.shared, shape, span)
        else:
            raise _NoStep
        self._line(f"if (tensor := {made}) is DECLINED: return tensor")
        return self._apply(staging.delivered, "tensor")

    def _arguments(self, arguments: Arguments) -> str:
        positional = self._items(arguments.positional)
        return f"{positional}**{self._keywords(arguments)}" if arguments.keywords else positional

    def _keywords(self, arguments: Arguments) -> str:
        pairs = (
            f"{self._constant(one.name)}: {self._value(one.value)}" for one in arguments.keywords
        )
        return f"{{{', '.join(pairs)}}}"

    def _items(self, values: Iterable[Value], depth: int = 0) -> str:
        return "".join(f"{self._value(value, depth)}, " for value in values)

    def _value(self, value: Value, depth: int = 0) -> str:
        kind = value.WhichOneof("kind")
        if kind == "handle":
            passable = self._session.values.passable
            if passable is self._session.handles.table:
                return self._held(value.handle)
            return f"{self._constant(passable)}[{self._number(value.handle)}]"
        if kind in ("integer", "real"):
            return self._number(int(getattr(value, kind)))
        if kind in _CONSTANTS:
            return self._constant(self._session.values.decode(value))
        if depth < min(_MAX_DEPTH, self._session.values.max_depth):
            if kind == "list":
                return f"[{self._items(value.list.items, depth + 1)}]"
            if kind == "tuple":
                return f"({self._items(value.tuple.items, depth + 1)})"
            if kind == "slice" and len(value.slice.items) == 3:
                return f"slice({self._items(value.slice.items, depth + 1)})"
        raise _NoStep

    def _subject(self, value: Value) -> str:
        return self._held(value.handle) if value.HasField("handle") else self._value(value)

    def _tensor(self, place: int) -> str:
        held = self._held(place)
        return held if self._source.holds_tensor(place) else self._apply(expectations.tensor, held)
