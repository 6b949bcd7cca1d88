"""The commands that every session needs: calls, handles, tensors and modes."""

import functools
from collections.abc import Callable
from typing import Any

import torch

from torchbridge.pytorch import ranges, staging
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_INVALID_ARGUMENT, Error
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker import bodies, expectations, memory, payloads, savers, tensors
from torchbridge.worker.failures import Cause
from torchbridge.worker.session import Handler, Session
from torchbridge.worker.streams import MakeMode

_MODES: dict[int, Callable[..., Any]] = {
    wire.EnterMode.MODE_NO_GRAD: torch.no_grad,
    wire.EnterMode.MODE_ENABLE_GRAD: torch.enable_grad,
    wire.EnterMode.MODE_INFERENCE: torch.inference_mode,
    wire.EnterMode.MODE_AUTOCAST: torch.autocast,
    wire.EnterMode.MODE_DETECT_ANOMALY: torch.autograd.set_detect_anomaly,
    wire.EnterMode.MODE_RECORD_FUNCTION: ranges.named,
    wire.EnterMode.MODE_NO_SYNC: torch.nn.parallel.DistributedDataParallel.no_sync,
    wire.EnterMode.MODE_DEVICE: torch.device,
}


def _subject(session: Session, value: Value) -> Any:
    """What a command looks at, and does not pass on to Python code."""
    return session.handles[value.handle] if value.handle else session.values.decode(value)


def _call(session: Session, call: wire.Call) -> Any:
    if call.HasField("receiver"):
        function = session.names.attribute(_subject(session, call.receiver), call.name)
    else:
        function = session.names.function(call.name)
    positional, keywords = session.values.decode_arguments(call.arguments)
    if call.name == "save_pretrained":
        savers.check_pretrained_folder(positional, keywords)
    if call.name in staging.MOVES:
        return staging.move(function, *positional, **keywords)
    return function(*positional, **keywords)


def _get_attribute(session: Session, command: wire.GetAttribute) -> Any:
    return session.names.attribute(_subject(session, command.receiver), command.name)


def _get_item(session: Session, command: wire.GetItem) -> Any:
    return session.names.item(
        _subject(session, command.receiver), session.values.decode(command.key)
    )


def _set_item(session: Session, command: wire.SetItem) -> None:
    tensor = expectations.tensor(session.handles[command.tensor])
    tensor[session.values.decode(command.key)] = session.values.decode(command.value)


def _release(session: Session, release: wire.Release) -> None:
    session.handles.release(release.handles[:])
    if session.running[-1].command.reply:
        session.device_gauge.expire()
    if release.collected:
        memory.return_free_memory()


def _enter_mode(session: Session, command: wire.EnterMode) -> None:
    def prepare() -> MakeMode:
        if command.mode not in _MODES:
            raise invalid_argument(f"{command.mode} is no mode that this worker knows")
        positional, keywords = session.values.decode_arguments(command.arguments)
        # PyTorch would read them as a device's name, and fail to decode its own error.
        for argument in (*positional, *keywords.values()):
            if isinstance(argument, bytes):
                raise expectations.mismatch("a mode's argument", argument)
        return functools.partial(_MODES[command.mode], *positional, **keywords)

    session.running[-1].stream.enter_mode(prepare)


def _exit_mode(session: Session, command: wire.ExitMode) -> None:
    session.running[-1].stream.exit_modes(command.remaining)


def _resume(session: Session, command: wire.Resume) -> None:
    session.running[-1].stream.failure = None


def _refusal(session: Session, refusal: wire.Refusal) -> None:
    if session.lockstep.in_step or (refusal.collective and session.lockstep.ranks > 1):
        error = Error(code=ERROR_CODE_INVALID_ARGUMENT, message=refusal.message)
        session.end_out_of_step(Cause(session.running[-1].number, error))


def _get_stats(session: Session, command: wire.GetStats) -> dict[str, int]:
    live_bytes = memory.tensor_bytes(session.handles.held())
    return {"live_handles": len(session.handles), "live_bytes": live_bytes}


HANDLERS: dict[str, Handler] = {
    "call": _call,
    "evaluate": _subject,
    "get_attribute": _get_attribute,
    "get_item": _get_item,
    "set_item": _set_item,
    "release": _release,
    "enter_mode": _enter_mode,
    "exit_mode": _exit_mode,
    "resume": _resume,
    "refusal": _refusal,
    "get_stats": _get_stats,
    "finish": bodies.finish_without_body,
    "chunk": payloads.append_chunk,
    "create_tensor": tensors.create,
    "read_tensor": tensors.read,
}
