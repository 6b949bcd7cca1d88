"""The unary RPCs, for programs that have only the generated stubs."""

import asyncio
import math
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn
from weakref import WeakKeyDictionary

import grpc

from torchbridge.service.conversation import Conversation, SessionEnded, as_field
from torchbridge.service.routes import routes
from torchbridge.service.sessions import Context, OpenSession, Sessions
from torchbridge.system.starters import NoWorkers
from torchbridge.wire import calls_pb2, errors_pb2, units
from torchbridge.wire import service_pb2 as wire
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.rules import Limits

SERVICE = calls_pb2.DESCRIPTOR.services_by_name["TorchBridgeCalls"]

_STATUS = {
    errors_pb2.ERROR_CODE_INVALID_ARGUMENT: grpc.StatusCode.INVALID_ARGUMENT,
    errors_pb2.ERROR_CODE_UNKNOWN_NAME: grpc.StatusCode.INVALID_ARGUMENT,
    errors_pb2.ERROR_CODE_RELEASED_HANDLE: grpc.StatusCode.INVALID_ARGUMENT,
    errors_pb2.ERROR_CODE_WRONG_TYPE: grpc.StatusCode.INVALID_ARGUMENT,
    errors_pb2.ERROR_CODE_FILE: grpc.StatusCode.INVALID_ARGUMENT,
    errors_pb2.ERROR_CODE_TIMEOUT: grpc.StatusCode.DEADLINE_EXCEEDED,
    errors_pb2.ERROR_CODE_CALLBACK: grpc.StatusCode.UNIMPLEMENTED,
    errors_pb2.ERROR_CODE_UNSUPPORTED: grpc.StatusCode.UNIMPLEMENTED,
    errors_pb2.ERROR_CODE_FORBIDDEN: grpc.StatusCode.PERMISSION_DENIED,
    errors_pb2.ERROR_CODE_LIMIT: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors_pb2.ERROR_CODE_OUT_OF_MEMORY: grpc.StatusCode.RESOURCE_EXHAUSTED,
}
# Clients accept 8 KiB of trailers, and a status may triple in size as it is escaped.
_MAX_TEXT_BYTES = 1200
_MAX_ERROR_BYTES = 2800
# What a batch adds to its one command.
_BATCH_BYTES = 32


@dataclass
class _Caller:
    conversation: Conversation
    waiting_calls: int = 0
    # These wait in the service's own memory, which no session's limit covers.
    _sizes: dict[asyncio.Task[Any], int] = field(default_factory=dict)
    _bytes: int = 0

    def excess(self, size: int, limits: Limits) -> str | None:
        if len(self._sizes) >= limits.max_queue:
            return f"more commands are waiting than --max-queue {limits.max_queue}"
        if self._bytes + size + _BATCH_BYTES > limits.max_message:
            limit = f"--max-message {units.size(limits.max_message)}"
            return f"this call and those that wait before it are past {limit}"
        return None

    def start(self, command: bytes) -> asyncio.Task[Any]:
        running = asyncio.create_task(self.conversation.run(command))
        self._sizes[running] = len(command)
        self._bytes += len(command)
        running.add_done_callback(self._forget)
        return running

    def _forget(self, running: asyncio.Task[Any]) -> None:
        self._bytes -= self._sizes.pop(running)
        # Asking keeps asyncio from logging the failure of a call that was cancelled.
        if not running.cancelled():
            running.exception()


class Calls:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._callers: WeakKeyDictionary[OpenSession, _Caller] = WeakKeyDictionary()

    def handler(self) -> grpc.GenericRpcHandler:
        kinds = Command.DESCRIPTOR.oneofs_by_name["kind"].fields
        commands = {
            one.message_type.name: self._typed(one.number) for one in kinds if one.message_type
        }
        commands["Run"] = self._run
        methods = dict(commands)
        methods.update(OpenSession=self._open, CloseSession=self._close)
        return routes(SERVICE, methods, unparsed=commands)

    def _typed(self, kind: int) -> Callable[..., Any]:
        async def run(message: bytes, context: Context) -> calls_pb2.Outcome:
            return await self._run(as_field(kind, message), context)

        return run

    async def _open(self, request: wire.HoldSessionRequest, context: Context) -> wire.SessionOpened:
        try:
            session = await self._sessions.open(request, context)
        except NoWorkers as error:
            await context.abort(grpc.StatusCode.UNAVAILABLE, _cut(str(error)))
        session.last_call = time.monotonic()
        session.opened.ClearField("local_lane")
        limit = session.opened.max_message_bytes or sys.maxsize
        self._callers[session] = _Caller(Conversation(session.worker, limit))
        await session.worker.take_relay(until_end=True)
        return session.opened

    async def _close(self, request: wire.Acknowledgement, context: Context) -> wire.Acknowledgement:
        session = await self._sessions.find(context)
        await session.end()
        return wire.Acknowledgement()

    async def _run(self, command: bytes, context: Context) -> calls_pb2.Outcome:
        session = await self._sessions.find(context)
        caller = self._callers.get(session)
        if caller is None:
            advice = "the session has a lane: open one for unary calls with OpenSession"
            await context.abort(grpc.StatusCode.FAILED_PRECONDITION, advice)
        rules = self._sessions.rules
        if rules and (excess := caller.excess(len(command), rules.limits)):
            await _abort(
                context, errors_pb2.Error(code=errors_pb2.ERROR_CODE_LIMIT, message=excess)
            )
        running = caller.start(command)
        caller.waiting_calls += 1
        session.last_call = math.inf
        try:
            outcome: calls_pb2.Outcome | errors_pb2.Error = await asyncio.shield(running)
        except SessionEnded as end:
            await context.abort(grpc.StatusCode.ABORTED, _cut(f"the session has ended: {end}"))
        finally:
            caller.waiting_calls -= 1
            if not caller.waiting_calls:
                session.last_call = time.monotonic()
        if isinstance(outcome, errors_pb2.Error):
            await _abort(context, outcome)
        return outcome


async def _abort(context: Context, error: errors_pb2.Error) -> NoReturn:
    error.message, error.python_message = _cut(error.message), _cut(error.python_message)
    while error.traceback and error.ByteSize() > _MAX_ERROR_BYTES:
        error.traceback.pop()
    trailers = (("torchbridge-error-bin", error.SerializeToString()),)
    await context.abort(_STATUS.get(error.code, grpc.StatusCode.UNKNOWN), error.message, trailers)


def _cut(text: str) -> str:
    return text.encode()[:_MAX_TEXT_BYTES].decode(errors="ignore")
