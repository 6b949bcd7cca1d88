"""Runs the bodies of compiled code: as graphs where it can, and else operation by operation."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn, cast

import torch

from torchbridge.features.compiling import admission, reads, whole_graphs
from torchbridge.features.compiling.backends import Backend
from torchbridge.features.compiling.backups import Undone
from torchbridge.features.compiling.cuts import MAX_PROGRAMS, Cut, Cuts, Program
from torchbridge.features.compiling.parts import Part
from torchbridge.features.compiling.python_modules import PythonModules
from torchbridge.features.compiling.repeats import Repeats
from torchbridge.features.compiling.sightings import Clock, NotNow
from torchbridge.features.compiling.stretches import Stretch
from torchbridge.features.compiling.tracing import NotWhole
from torchbridge.features.compiling.whole_graphs import Call, Outcome
from torchbridge.features.exporting import capture_inputs
from torchbridge.pytorch import compiler
from torchbridge.pytorch.training import is_checkpointed
from torchbridge.worker import bodies
from torchbridge.worker.executor import execute
from torchbridge.worker.operations.callees import Forward, Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import RunBody, Session
from torchbridge.worker.streams import Stream

# Between two reads. After each split, all that is left is looked at anew.
_MAX_SPLITS = 64


@contextmanager
def running_bodies(session: Session, run_body: RunBody | None) -> Iterator[None]:
    outer, session.run_body = session.run_body, run_body
    try:
        yield
    finally:
        session.run_body = outer


class Runner:
    def __init__(self, session: Session, backend: Backend) -> None:
        self._session = session
        self._backend = backend
        self.clock = Clock()
        self._cuts = Cuts(session, backend, self.clock)
        self._repeats = Repeats(session)
        self._python_modules = PythonModules(session, backend)

    def run_body(self, session: Session, stream: Stream, frame: int) -> Operation:
        splits = 0
        while True:
            if splits == _MAX_SPLITS:
                self._backend.warn(f"its graph is split over {_MAX_SPLITS} times")
            if splits >= _MAX_SPLITS or not self._run_part(stream):
                operation = session.inbox.next_in_body(stream.id)
                if bodies.ends_body(operation, frame):
                    return operation
                self._run_alone(stream, operation)
                is_split = stream.failure is None and not torch.is_anomaly_enabled()
                splits = 0 if operation.reply else splits + is_split

    def _run_alone(self, stream: Stream, operation: Operation) -> None:
        session = self._session
        if self._backend.fullgraph:
            operation.refusal = operation.refusal or reads.refusal(session, operation)
        if type(operation.callee) is Forward:
            execute(session, self._python_modules.compiled(operation), stream)
            return
        with running_bodies(session, None):
            execute(session, operation, stream)

    def _run_part(self, stream: Stream) -> bool:
        """Runs the next part, if there is one. Returns whether another may follow it at once."""
        session = self._session
        if stream.failure or session.interceptors.barring_steps or torch.is_anomaly_enabled():
            return False
        if (repeat := self._repeats.current) and (found := repeat.next_call()):
            self._repeat(stream, repeat.cut, *found)
            return repeat.has_more
        stretch = Stretch(session, stream)
        if not stretch.length:
            return False
        try:
            return self._run_cut(stream, stretch, is_whole=not is_checkpointed())
        except NotWhole:
            return self._run_cut(stream, stretch, is_whole=False)

    def _repeat(
        self, stream: Stream, cut: Cut, call: Call, released: list[int], outputs: list[int]
    ) -> None:
        try:
            outcome = call.run(cut.scene, self._session.lockstep)
        except Exception as error:
            self._recover(stream, Stretch(self._session, stream), cut, call.operands.inputs, error)
        else:
            self._deliver(stream, cut.part, outcome, released, outputs)

    def _run_cut(self, stream: Stream, stretch: Stretch, is_whole: bool) -> bool:
        cut, inputs = self._cuts.find(stretch, is_whole)
        part, program = cut.part, cut.program
        if program is None or not program.is_compilable:
            if program is None and part.computes:
                self._backend.warn(f"it has queued over {MAX_PROGRAMS} different sequences of ops")
            self._one_by_one(stream, stretch, part)
            return part.last is not None
        try:
            for upload in map(stretch.operation, part.uploads):
                inputs.append(upload.callee.run(self._session, upload))
            numbers = stretch.numbers[: part.number_count]
            if is_whole:
                outcome = self._run_whole(stretch, cut, program, inputs, numbers)
            else:
                outcome = Outcome(program.forward.run(part, cut.scene, inputs, numbers))
        except NotWhole:
            raise
        except NotNow:
            if self._one_by_one(stream, stretch, part):
                program.forward.note_run(stretch.numbers[: part.number_count])
        except Exception as error:
            self._recover(stream, stretch, cut, inputs, error)
        else:
            released = [stretch.handles[place] for place in part.released]
            outputs = [stretch.handles[place] for place in part.outputs]
            self._deliver(stream, part, outcome, released, outputs)
            return part.length < stretch.length
        return True

    def _run_whole(
        self, stretch: Stretch, cut: Cut, program: Program, inputs: list[Any], numbers: list[Any]
    ) -> Outcome:
        if self._backend.dynamic and torch.Tensor in map(type, inputs):
            raise NotWhole
        operands = whole_graphs.operands_of(cut.part, cut.scene, inputs)
        call = program.whole.find(cut.part, cut.scene, operands, numbers)
        self._repeats.note(stretch, cut, call)
        return call.run(cut.scene, self._session.lockstep)

    def _deliver(
        self, stream: Stream, part: Part, outcome: Outcome, released: list[int], outputs: list[int]
    ) -> None:
        session = self._session
        session.inbox.skip(stream.id, part.length - (outcome.exchange is not None))
        session.handles.release(released)
        for handle, output in zip(outputs, outcome.outputs, strict=True):
            session.handles[handle] = output
        if outcome.exchange is not None:
            # Another stream's releases may stand before it.
            while (backward := session.inbox.next_in_body(stream.id)).effects.releases:
                execute(session, backward, stream)
            backward.callee = Operator(outcome.exchange)
            backward.operands, backward.keywords = (), {}
            self._run_alone(stream, backward)

    def _one_by_one(self, stream: Stream, stretch: Stretch, part: Part) -> bool:
        """Returns whether all of it ran. It goes by number, since releases come out of turn."""
        session = self._session
        last = 0 if part.last is None else stretch.operation(part.last).number
        with running_bodies(session, bodies.run_uncompiled):
            while last and stream.failure is None:
                execute(session, operation := session.inbox.next_in_body(stream.id), stream)
                if operation.number == last:
                    break
        return stream.failure is None

    def _recover(
        self, stream: Stream, stretch: Stretch, cut: Cut, inputs: list[Any], error: Exception
    ) -> None:
        """Runs the part again, so that a fault of the program's is told by its own operation."""
        undone: set[int] = set()
        if isinstance(error, Undone):
            undone, error = set(map(id, error.tensors)), cast("Exception", error.__cause__)
        if compiler.is_compile_error(error):
            if self._one_by_one(stream, stretch, cut.part) and cut.program is not None:
                cut.program.is_compilable = False
                self._backend.warn(error)
            return
        self._repeats.current = None
        first = stretch.operation(0).number
        # The graph may have written to any of them, which must not happen twice.
        held = [one for one in (*inputs, *cut.scene.members) if admission.is_dense(one)]
        held += [one.grad for one in held if one.is_leaf and admission.is_dense(one.grad)]
        with capture_inputs.restoring(it for it in held + cut.scene.states if id(it) not in undone):
            has_passed = self._one_by_one(stream, stretch, cut.part)
        if has_passed and (cut.part.writes or cut.part.trains):

            def fail() -> NoReturn:
                raise error

            execute(self._session, Operation(Operator(fail), kind="compile", number=first), stream)
