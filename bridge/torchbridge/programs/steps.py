"""Writes a plan's operations as Python functions, which decode nothing and look up no name."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from torchbridge.programs.step_bodies import passed_over
from torchbridge.programs.step_layers import Lineup, is_op
from torchbridge.programs.step_source import LEAVE, Source
from torchbridge.pytorch import layers
from torchbridge.worker import executor, expectations
from torchbridge.worker.link import HostsLink
from torchbridge.worker.operations import callees, terms
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.terms import Built, ClientCode, Held, Place
from torchbridge.worker.plans import Plan, Step
from torchbridge.worker.running import Replaying
from torchbridge.worker.session import Session

_TENSOR_METHODS = frozenset(
    name
    for name in dir(torch.Tensor)
    if name.isidentifier() and callable(getattr(torch.Tensor, name))
)
_DISPLAYS: dict[Any, str] = {terms.as_list: "[{}]", terms.as_tuple: "({})"}


class _NoStep(Exception):
    """The operation is rare or odd, and runs alone."""


def write_steps(session: Session, plan: Plan) -> list[Step | None]:
    """By the index of the operation that it starts with. One step takes as many as it can."""
    # A watcher counts what runs alone, which the end of a body that was passed over may.
    passed = set() if session.interceptors.step_watchers else passed_over(plan)
    steps = _write_steps(session, plan, passed)

    def write_the_rest(entry: Replaying, base: int, numbers: list[Any]) -> Operation | None:
        """A module has had to be called after all, as one with a hook does."""
        for at, step in enumerate(_write_steps(session, plan, set())):
            if steps[at] is write_the_rest:
                steps[at] = step
        step = steps[entry.at]
        return step(entry, base, numbers) if step else entry.operation

    for at in passed:
        if at + 1 < len(steps) and steps[at + 1] is None:
            steps[at + 1] = write_the_rest
    return steps


def _write_steps(session: Session, plan: Plan, passed: set[int]) -> list[Step | None]:
    steps: list[Step | None] = [None] * len(plan.operations)
    writer, start = _Writer(session, plan), 0
    for end in range(1, len(steps) + 1):
        if writer.add(end - 1, end - 1 in passed) and end < len(steps):
            continue
        if step := writer.step():
            for watcher in session.interceptors.step_watchers:
                step = watcher.around_step(step, plan.operations[start:end])
            steps[start] = step
        writer, start = _Writer(session, plan), end
    return steps


class _Writer:
    """Writes one step. The methods that return text return a Python expression."""

    def __init__(self, session: Session, plan: Plan) -> None:
        self._session = session
        self._operations = plan.operations
        self._lineup: Lineup | None = None
        # A shared service checks and counts what the table has.
        is_guarded = session.values.passable is not session.handles.table
        has_slots = not (is_guarded or session.interceptors.step_watchers)
        self._source = source = Source(plan, session.handles, has_slots)
        self._line, self._constant, self._apply = source.line, source.constant, source.apply

    def add(self, at: int, is_passed_over: bool) -> bool:
        """Adds the operation if a step can run it. Returns whether the step can go on after it."""
        lines = self._source.lines
        before, stores = len(lines), self._source.table_stores
        try:
            if before:
                self._move_on(at)
            if is_passed_over:
                self._pass_over(self._operations[at])
            elif not self._postpone(at):
                self._write(self._operations[at])
        except Exception:
            # Whatever is wrong with the operation, it says when its turn comes.
            del lines[before:]
            return False
        if stores != self._source.table_stores:
            self._lineup = None
        return not lines[-1].startswith("return")

    def step(self) -> Step | None:
        return self._source.compile() if self._source.lines else None

    def _move_on(self, at: int) -> None:
        # Only a host's Ctrl-C adds an interceptor between two operations.
        if isinstance(self._session.link, HostsLink):
            self._line(f"if {self._constant(self._session.interceptors.barring_steps)}: return")
        # If the last operation called back, the inbox has taken all the others.
        self._line("if entry.is_settled: return")
        self._line(f"entry.at = {at:d}")

    def _write(self, operation: Operation) -> None:
        callee, results, expect = operation.callee, operation.results, operation.expect
        if type(callee) is callees.Finish:
            self._finish(operation)
            return
        is_inline = type(callee) is callees.Forward and callee.inline_body
        # Only a read of numbers is sure to make no handle, which a service would have to count.
        if operation.refusal or (
            operation.reply and (results or is_inline or expect not in expectations.READS)
        ):
            raise _NoStep
        for watcher in self._session.interceptors.step_watchers:
            self._line(self._apply(watcher.announcer(operation)))
        if callee == callees.Release() and not (results or expect or operation.unpack):
            self._release(operation.operands)
            return
        outcome = self._layer(operation)
        if outcome is None:
            outcome = self._outcome(operation)
            if self._lineup and not self._keeps_lineup(operation):
                self._lineup = None
        if is_inline or operation.reply or operation.unpack or len(results) > 1:
            # Its results are all that a run adds, and an inline body's are not for the outcome.
            taker = "entry.operation" if results and not is_inline else self._constant(operation)
            if results and not is_inline:
                self._line(f"outcome = {outcome}")
                self._source.file()
                outcome = "outcome"
            given = self._constant(self._session), "entry", taker, outcome
            self._line(f"return {self._apply(executor.deliver, *given)}")
        elif results:
            self._source.store(results[0], outcome, expect)
        else:
            self._line(
                self._apply(expectations.check, f"{expect:d}", outcome) if expect else outcome
            )

    def _postpone(self, at: int) -> bool:
        """Writes an operation that may end after the next one, if that reads a new result."""
        operation, session = self._operations[at], self._session
        callee = operation.callee
        if type(callee) is not callees.Operator or callee.before_read is None:
            return False
        # A host's Python could look at the weights as soon as Java has its answer.
        if isinstance(session.link, HostsLink) or operation.results or operation.reply:
            return False
        later = (one for one in self._operations[at + 1 :] if one.callee != callees.Release())
        read = next(later, None)
        if read is None or type(read.callee) is not callees.Identity or not read.reply:
            return False
        subject = read.operands[0]
        if operation.refusal or operation.expect or not self._source.holds_tensor(subject):
            return False
        call = self._apply(callee.before_read, self._all([*operation.operands, subject], {}))
        self._line(f"entry.postponed, entry.postponed_at = {call}, {at:d}")
        self._lineup = None
        return True

    def _pass_over(self, operation: Operation) -> None:
        """A body's forward or its finish, each of which then only gives objects other handles."""
        source, callee = self._source, operation.callee
        if type(callee) is callees.Forward:
            module, alone = operation.operands[0].handle, Lineup(self._session)
            for lineup in alone, self._lined_up():
                lineup.add_body(module, callee.bare_forward)
            self._line(f"if not (calls or {self._apply(alone.check)}): {LEAVE}")
            arguments = [term for term in operation.terms[1:] if type(term) is Held]
            self._line(f"positional = ({self._all(arguments, {})})")
            self._line("entry.stream.passed_over.add(entry.replay.first + entry.at)")
            are_tensors = [source.holds_tensor(term) for term in arguments]
            for at, result in enumerate(operation.results):
                source.store(result, f"positional[{at:d}]", 0, are_tensors[at])
            self._line("del positional")
            return
        frame, value = operation.operands
        outcome = self._term(value)
        self._line(f"try: entry.stream.passed_over.remove({self._term(frame)})")
        self._line(f"except KeyError: {LEAVE}")
        if not source.has(operation.results[0], value, operation.expect):
            source.store(operation.results[0], outcome, operation.expect)

    def _finish(self, operation: Operation) -> None:
        """Leaves it to the body's caller, as `entry.operation` would in three times as long."""
        frame, value = operation.operands
        if type(value) is not Held:
            raise _NoStep
        held = self._apply(Held, self._source.number(value.handle), "True")
        operands, results = f"({self._term(frame)}, {held})", self._all(operation.results, {})
        made = self._apply(operation.in_run, "entry.number", operands, "{}", f"({results})")
        self._line(f"return {made}")

    def _outcome(self, operation: Operation) -> str:
        operands, keywords = operation.operands, operation.keywords
        names = self._session.names
        match callee := operation.callee:
            case callees.Method():
                return self._method(callee, operands[0], operands[1:], keywords)
            case callees.Function(name):
                found = self._found(self._apply(names.getter(name)))
                return f"{found}({self._all(operands, keywords)})"
            case callees.Attribute(name):
                return self._apply(names.attribute, self._term(operands[0]), self._constant(name))
            case callees.Identity():
                return self._term(operands[0])
            case callees.Operator(function, shortcut=shortcut):
                return self._apply(shortcut or function, self._all(operands, keywords))
            case callees.Forward():
                return self._forward(callee, operation)
            case callees.Mode():
                # Its operands have no places, and it must work them out itself.
                return self._apply(callee.run, *map(self._constant, (self._session, operation)))
        raise _NoStep

    def _method(
        self,
        method: callees.Method,
        receiver: Any,
        operands: Sequence[Any],
        keywords: Mapping[str, Any],
    ) -> str:
        find, subject = self._session.names.quick_attribute, self._term(receiver)
        if find is not getattr or method.name not in _TENSOR_METHODS:
            function = self._found(self._apply(find, subject, self._constant(method.name)))
        elif self._source.holds_tensor(receiver):
            function = f"{subject}.{method.name}"
        else:
            function = self._found(f"({subject}).{method.name}")
        if through := method.shortcut or method.through:
            return self._apply(through, function, self._all(operands, keywords))
        return f"{function}({self._all(operands, keywords)})"

    def _found(self, lookup: str) -> str:
        """Run alone, an operation explains a name that is missing."""
        self._line(f"try: function = {lookup}")
        self._line(f"except AttributeError: {LEAVE}")
        return "function"

    def _lined_up(self) -> Lineup:
        if self._lineup is None:
            self._lineup = Lineup(self._session)
            self._line(f"calls = {self._apply(self._lineup.check)}")
        return self._lineup

    def _keeps_lineup(self, operation: Operation) -> bool:
        if not is_op(self._session, operation):
            return False
        if type(operation.callee) in (callees.Function, callees.Upload):
            return True
        subject = operation.operands[0]
        if variable := self._source.variable(subject):
            self._line(f"if type({variable}) is not Tensor: calls = None")
        return bool(variable) or self._source.holds_tensor(subject)

    def _release(self, places: Sequence[Place]) -> None:
        from_table = self._source.release(places)
        if from_table and self._lineup:
            modules = self._constant(self._lineup.handles)
            self._line(f"if not {modules}.isdisjoint({from_table}): calls = None")
        elif from_table:
            self._line("calls = None")

    def _layer(self, operation: Operation) -> str | None:
        """None unless it calls a common layer on one handle."""
        callee, operands = operation.callee, operation.operands
        if type(callee) is not callees.Forward or callee.inline_body or operation.keywords:
            return None
        handle = operands[0].handle
        is_common = layers.is_common(self._session.handles.peek(handle))
        if not is_common or [type(term) for term in operands] != [Held, Held]:
            return None
        lineup = self._lined_up()
        at = lineup.add_layer(handle)
        self._line(f"outcome = {self._term(operands[1])}")
        self._line("if calls and type(outcome) is Tensor:")
        self._line(f" function, rest = calls[{at:d}]")
        self._line(" try: outcome = function(outcome, *rest)")
        self._line(f" except Exception: {self._apply(layers.blame, f'calls[-1][{at:d}]')}")
        self._line(
            f"else: calls = None; outcome = {self._apply(lineup.call, f'{handle:d}', 'outcome')}"
        )
        return "outcome"

    def _forward(self, forward: callees.Forward, operation: Operation) -> str:
        session, (module, *operands) = self._session, operation.operands
        self._line(f"function = {self._constant(session.handles.table)}.get({module.handle:d})")
        self._line(f"if not isinstance(function, Module): {LEAVE}")
        replicas = self._constant(session.lockstep.replica_ids)
        noted = self._apply(session.lockstep.before_forward, "function")
        self._line(f"if id(function) in {replicas}: {noted}")
        if not forward.inline_body:
            return f"function({self._all(operands, operation.keywords)})"
        self._line(f"positional = ({self._all(operands, {})})")
        self._line(f"keywords = {self._keywords(operation.keywords)}")
        self._source.let_go()
        given = self._constant(session), "function", "positional", "keywords"
        return self._apply(forward.inline, *given, f"({self._all(operation.results, {})})")

    def _all(self, operands: Sequence[Any], keywords: Mapping[str, Any]) -> str:
        positional = "".join(f"{self._term(term)}, " for term in operands)
        return f"{positional}**{self._keywords(keywords)}" if keywords else positional

    def _keywords(self, keywords: Mapping[str, Any]) -> str:
        pairs = (f"{self._constant(name)}: {self._term(term)}" for name, term in keywords.items())
        return f"{{{', '.join(pairs)}}}"

    def _term(self, term: Any) -> str:
        source, passable = self._source, self._session.values.passable
        match term:
            case Place():
                return source.number(term)
            case Held(handle, True) if passable is not self._session.handles.table:
                return f"{self._constant(passable)}[{source.number(handle)}]"
            case Held(handle):
                return source.held(handle)
            case Built(expectations.tensor, [part]) if source.holds_tensor(part):
                return self._term(part)
            case Built(function, parts) if function in _DISPLAYS:
                return _DISPLAYS[function].format(self._all(parts, {}))
            case Built(function, parts):
                return self._apply(function, self._all(parts, {}))
            case ClientCode():
                raise _NoStep
        return self._constant(term)
