"""Runs operations in order, and keeps a failure to the stream that caused it."""

import functools
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NoReturn, cast

import torch

from torchbridge.pytorch import devices
from torchbridge.wire.errors import BridgeError, wrong_type
from torchbridge.wire.errors_pb2 import Error
from torchbridge.wire.lane_pb2 import Failure, Reply, WorkerMessage
from torchbridge.worker import expectations, unread
from torchbridge.worker.failures import BodyThrew, Cancelled, Cause, cause_of, printable
from torchbridge.worker.handles import Indirect
from torchbridge.worker.link import HostsLink, SessionOver
from torchbridge.worker.operations.callees import Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.running import Replaying, Running
from torchbridge.worker.session import Session
from torchbridge.worker.streams import Stream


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
            operation = run_steps(session, active) or session.inbox.next_operation()
            if operation.stream != active.id and not operation.effects.releases:
                _set_aside(active, suspended)
                active = suspended.pop(operation.stream, Stream(operation.stream))
                active.restore()
            execute(session, operation, active)
    except SessionOver as reason:
        return reason
    finally:
        if isinstance(session.link, HostsLink):
            _set_aside(active, suspended)


def _set_aside(stream: Stream, suspended: dict[int, Stream]) -> None:
    stream.suspend()
    if stream.has_state:
        suspended[stream.id] = stream


def run_steps(session: Session, stream: Stream) -> Operation | None:
    """Runs what comes next for as long as it is this stream's and a plan has a step for it.

    Returns the operation that it took and no step would run, if there is one.
    """
    running, barring = session.running, session.interceptors.barring_steps
    while (replay := session.inbox.next_replay()) and stream.failure is None:
        plan = replay.plan
        if plan.stream != stream.id or barring:
            break
        if plan.steps is None:
            plan.steps = session.write_steps(session, plan)
        at = next(replay.unbegun) - replay.first
        if (step := plan.steps[at]) is None:
            return replay.operation(replay.first + at)
        running.append(entry := Replaying(replay, at, stream))
        try:
            left = step(entry, replay.base, replay.numbers)
        except BaseException as exception:
            running.pop()
            entry.catch_up()
            entry.file(session.handles)
            if entry.postponed is not None:
                execute(session, _postponed(entry), stream)
            _fail(session, entry, exception)
            break
        running.pop()
        entry.catch_up()
        if entry.reply is not None:
            if entry.postponed is not None:
                entry.reply.reply.ahead = True
                entry.reply.running.append(replay.first + entry.postponed_at)
            session.send(entry.reply, is_routine=True)
        # After the reply, so that they overlap the client's turn.
        entry.file(session.handles)
        if entry.postponed is not None:
            execute(session, _postponed(entry), stream)
        if left is not None:
            return left
    return None


def _postponed(entry: Replaying) -> Operation:
    kept, number = entry.replay.plan.operations[entry.postponed_at], entry.replay.first
    operation = kept.in_run(number + entry.postponed_at, (), {}, ())
    operation.callee = Operator(cast("Callable[[], None]", entry.postponed))
    entry.postponed = None
    return operation


def execute(session: Session, operation: Operation, stream: Stream) -> None:
    entry = Running(operation, stream)
    if stream.cancelled_through and operation.number > stream.cancelled_through:
        stream.failure, stream.cancelled_through = None, 0
    if stream.failure is not None and not operation.effects.survives_failure:
        _give_up(session, entry, stream.failure)
        return
    session.running.append(entry)
    try:
        deliver(session, entry, operation, _outcome(session, operation))
    except BaseException as exception:
        session.running.pop()
        _fail(session, entry, exception)
        return
    session.running.pop()
    if entry.reply is not None:
        session.send(entry.reply)


def _outcome(session: Session, operation: Operation) -> Any:
    if not session.interceptors.stack:
        return run_callee(session, operation)
    return session.interceptors.run(operation, functools.partial(run_callee, session, operation))


def run_callee(session: Session, operation: Operation) -> Any:
    if (refusal := operation.refusal) is None:
        return operation.callee.run(session, operation)
    # A copy, since a plan fails with it again and again.
    raise BridgeError(refusal.code, str(refusal)) if type(refusal) is BridgeError else refusal


def deliver(session: Session, entry: Running, operation: Operation, outcome: Any) -> None:
    """Binds the results, and makes the reply if one was asked for."""
    operation = entry.finish or operation
    results, expect = operation.results, operation.expect
    if operation.unpack:
        items = expectations.sequence(outcome)
        if len(items) != len(results):
            raise wrong_type(f"expected {len(results)} results, but got {len(items)}")
        for result, item in zip(results, items, strict=True):
            session.handles[result] = expectations.check(expect, item)
    else:
        if isinstance(outcome, Indirect) and (expect or not results):
            outcome = outcome.resolve()
        if expect and not (expect == expectations.TENSOR and type(outcome) is torch.Tensor):
            outcome = expectations.check(expect, outcome)
        for result in results:
            session.handles[result] = outcome
    if operation.reply:
        message = WorkerMessage()
        if isinstance(outcome, Reply):
            message.reply.CopyFrom(outcome)
        elif not results:
            session.values.encode_opened(outcome, message.reply.value)
        message.reply.command = entry.number
        entry.reply = message


def _fail(session: Session, entry: Running, exception: BaseException) -> None:
    if isinstance(exception, SessionOver):
        raise exception
    stream = entry.stream
    cause = stream.failure or cause_of(exception, entry.latest)
    if stream.failure is None and (forward := entry.failed_forward):
        cause.error.forward_command = forward.command
        cause.error.message += printable(f"\n{forward.frames}".rstrip())
    if devices.is_ruined(session.device_gauge.in_use()):
        _end_on_ruined_device(session, cause)
    if stream.failure is None and not isinstance(exception, BodyThrew):
        stream.failure = cause
        # That of a callback's stream is a plain failure of the command that called back.
        own = exception if isinstance(exception, Cancelled) else None
        stream.cancelled_through = own.through if own and own.stream == stream.id else 0
        stream.exception = cause.mark(exception) if stream.open_bodies else None
        failure = Failure(command=entry.number, origin=cause.origin, error=cause.error)
        failure.is_cancelled = bool(stream.cancelled_through)
        # Before the Failure, so that no program sees it and goes on in a session about to end.
        if session.lockstep.is_broken_by(entry.operation, in_callback=stream.id < 0):
            session.fall_out_of_step(cause)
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
    """Leaves the cause in place of the operation's results."""
    first = entry.operation
    if session.lockstep.is_shared(first):
        session.fall_out_of_step(cause)
    last = entry.finish or first
    last.callee.abandon(entry.stream, last, cause)
    sent = first.terms if last is first else first.terms + last.terms
    session.handles.release(unread.chunks(sent))
    session.dropped_functions += unread.functions(sent, entry.decoded)
    session.handles.mark_lost(last.results, cause)
    if last.reply:
        session.send(WorkerMessage(reply=Reply(command=entry.number, failed=True)))
