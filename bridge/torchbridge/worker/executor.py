"""Runs commands in order, and keeps a failure to the stream that caused it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, NoReturn

import torch
from google.protobuf.unknown_fields import UnknownFieldSet

import torchbridge
from torchbridge.pytorch import devices
from torchbridge.wire.commands_pb2 import EXPECT_TENSOR, Command
from torchbridge.wire.errors import BridgeError, unsupported, wrong_type
from torchbridge.wire.errors_pb2 import Error
from torchbridge.wire.lane_pb2 import Failure, Reply, WorkerMessage
from torchbridge.worker import expectations, payloads, unread
from torchbridge.worker.failures import Cause, cause_of
from torchbridge.worker.handles import Indirect
from torchbridge.worker.inbox import Numbered
from torchbridge.worker.link import HostsLink, SessionOver
from torchbridge.worker.plans import DECLINED
from torchbridge.worker.session import Running, Session
from torchbridge.worker.streams import Stream

_APPLY_AFTER_FAILURE = frozenset({"release", "enter_mode", "exit_mode", "resume", "refusal"})


class BodyThrew(Exception):
    """Unwinds the Python callers of an inline body. The client has the real exception."""


def serve(session: Session, suspended: dict[int, Stream] | None = None) -> SessionOver:
    """Returns why the client is gone, or the ranks are out of step.

    A host's link also stops it between commands, to go on later with the same `suspended`.
    """
    with backward_on_this_thread():
        return _serve(session, {} if suspended is None else suspended)


def backward_on_this_thread() -> AbstractContextManager[None]:
    """Autograd would give each device a thread.

    Those can call the client only in turn, and would wait for each other for good if its code ran
    a backward pass inside a backward pass.
    """
    return torch.autograd.set_multithreading_enabled(False)


def _serve(session: Session, suspended: dict[int, Stream]) -> SessionOver:
    active = Stream(0)
    try:
        while True:
            taken = run_steps(session, active)
            number, command = taken if isinstance(taken, tuple) else session.inbox.next_command()
            if command.stream != active.id and not command.HasField("release"):
                _set_aside(active, suspended)
                active = suspended.pop(command.stream, Stream(command.stream))
                active.restore()
            execute(session, number, command, active)
    except SessionOver as reason:
        return reason
    finally:
        if isinstance(session.link, HostsLink):
            _set_aside(active, suspended)


def _set_aside(stream: Stream, suspended: dict[int, Stream]) -> None:
    stream.suspend()
    if stream.has_state:
        suspended[stream.id] = stream


def run_steps(
    session: Session, stream: Stream, body: Running | None = None
) -> Numbered | torch.Tensor | None:
    """Runs what comes next for as long as it is this stream's and a plan has a step for it.

    Returns the command that it took and left to `execute`. If it comes to the end of the inline
    body of the Forward `body`, it turns that into its Finish and returns the body's tensor.
    """
    usual, running = session.usual_handlers, session.running
    while (replay := session.inbox.next_replay()) and stream.failure is None:
        plan, first = replay.plan, replay.first
        if plan.stream != stream.id or session.handlers is not usual:
            break
        steps, templates = plan.steps, plan.templates
        if steps is None:
            steps = plan.steps = session.prepare_plan(session, plan)
        entry = Running(first, templates[0], stream)
        entry.unbegun = replay.unbegun
        running.append(entry)
        try:
            for entry.number in replay.unbegun:
                entry.command = entry.first = templates[index := entry.number - first]
                ending = steps[index](entry, replay.base, replay.numbers)
                if ending is not None or session.handlers is not usual:
                    break
        except BaseException as exception:
            running.pop()
            if isinstance(exception, SessionOver):
                raise
            if entry.command is entry.first:
                entry.command = entry.first = replay.command(entry.number)
            _fail(session, entry, exception)
            break
        running.pop()
        if ending is None:
            continue
        if type(ending) is tuple and body is not None and first + ending[0] == body.number:
            body.number, body.command, body.results = entry.number, entry.command, ending[1:2]
            return ending[2]  # type: ignore[no-any-return]
        if type(ending) is float or type(ending) is int:
            session.send_number(entry.number, ending)
        elif ending is DECLINED or type(ending) is tuple:
            return entry.number, replay.command(entry.number)
        else:
            session.send(ending, is_routine=True)
    return None


def execute(session: Session, number: int, command: Command, stream: Stream) -> None:
    kind = command.WhichOneof("kind")
    entry = Running(number, command, stream)
    if stream.failure is not None and kind not in _APPLY_AFTER_FAILURE:
        _give_up(session, entry, stream.failure)
        return
    try:
        reply = _run(session, entry, kind)
    except SessionOver:
        raise
    except BaseException as exception:
        _fail(session, entry, exception)
        return
    if reply is not None:
        session.send(reply)


def _run(session: Session, entry: Running, kind: str | None) -> WorkerMessage | None:
    if kind is None:
        raise _unknown_command(entry.command)
    session.running.append(entry)
    try:
        outcome = session.handlers[kind](session, getattr(entry.command, kind))
        return deliver(session, outcome)
    finally:
        session.running.pop()


def _unknown_command(command: Command) -> BridgeError:
    unknown = UnknownFieldSet(command)
    if not unknown:
        return unsupported("the command has no kind")
    return unsupported(
        f"torchbridge {torchbridge.__version__} does not know the command in field "
        f"{unknown[0].field_number}: upgrade the worker's Python package to the client's version"
    )


def deliver(
    session: Session, outcome: Any, results: Sequence[int] | None = None
) -> WorkerMessage | None:
    """Binds the running command's results, and returns its reply if it asked for one."""
    entry = session.running[-1]
    command = entry.command
    if results is None:
        # A slice is a list. Iterating the field itself costs an exception at its end.
        results = entry.results or command.results[:]
    expect = command.expect
    if command.unpack:
        items = expectations.sequence(outcome)
        if len(items) != len(results):
            raise wrong_type(f"expected {len(results)} results, but got {len(items)}")
        for result, item in zip(results, items, strict=True):
            session.handles[result] = expectations.check(expect, item)
    else:
        if isinstance(outcome, Indirect) and (expect or not results):
            outcome = outcome.resolve()
        if expect and not (expect == EXPECT_TENSOR and type(outcome) is torch.Tensor):
            outcome = expectations.check(expect, outcome)
        for result in results:
            session.handles[result] = outcome
    entry.results = None
    if not command.reply:
        return None
    message = WorkerMessage()
    if isinstance(outcome, Reply):
        message.reply.CopyFrom(outcome)
    elif not results:
        session.values.encode_opened(outcome, message.reply.value)
    message.reply.command = entry.number
    return message


def deliver_finish(session: Session, entry: Running, outcome: Any) -> WorkerMessage | None:
    """As `deliver`, for a Forward that has turned into its Finish."""
    if entry.results is None or type(outcome) is not torch.Tensor:
        return deliver(session, outcome)
    session.handles[entry.results[0]] = outcome
    entry.results = None
    return None


def _fail(session: Session, entry: Running, exception: BaseException) -> None:
    stream = entry.stream
    cause = stream.failure or cause_of(exception, entry.number, entry.command)
    if devices.is_ruined(session.device_gauge.in_use()):
        _end_on_ruined_device(session, cause)
    if stream.failure is None and not isinstance(exception, BodyThrew):
        stream.failure = cause
        stream.exception = cause.mark(exception) if stream.open_bodies else None
        failure = Failure(command=entry.number, origin=cause.origin, error=cause.error)
        # Before the Failure, so that no program sees it and goes on in a session about to end.
        if session.lockstep.is_broken_by(entry.first, in_callback=stream.id < 0):
            session.end_out_of_step(cause)
        session.send(WorkerMessage(failure=failure))
    _give_up(session, entry, cause)


def _end_on_ruined_device(session: Session, cause: Cause) -> NoReturn:
    error = Error()
    error.CopyFrom(cause.error)
    error.message += (
        "\nA kernel has failed, as one does on an index or a label that is out of range, and no "
        "process can use a device after that. Kernels run late, so the cause may be an earlier "
        "line: CUDA_LAUNCH_BLOCKING=1, or a run on the CPU, shows which."
    )
    session.report_fatal(error, cause.origin)
    raise SessionOver("a kernel failed on its device")


def _give_up(session: Session, entry: Running, cause: Cause) -> None:
    """Leaves the cause in place of the command's results."""
    if session.lockstep.is_shared(entry.first):
        session.end_out_of_step(cause)
    command = entry.command
    if command.forward.inline_body:
        entry.stream.abandoned[entry.number] = cause
    elif command.HasField("finish") and entry.results is None:
        entry.stream.abandoned.pop(command.finish.frame, None)
    payloads.drop_chunks(session, command)
    sent = [command] if command is entry.first else [entry.first, command]
    session.dropped_functions += unread.functions(sent, entry.decoded)
    session.handles.mark_lost(entry.results or command.results, cause)
    if command.reply:
        session.send(WorkerMessage(reply=Reply(command=entry.number, failed=True)))
