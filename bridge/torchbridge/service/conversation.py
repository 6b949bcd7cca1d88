"""Is a worker's client on behalf of unary calls: sends one command, and gathers its answer."""

import asyncio
import contextlib

from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

from torchbridge.lanes.framing import frame, read_frame
from torchbridge.service.workers import Worker
from torchbridge.wire import units
from torchbridge.wire.calls_pb2 import Outcome
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors_pb2 import ERROR_CODE_LIMIT, Error
from torchbridge.wire.lane_pb2 import Batch, PythonWarning, Reply, WorkerMessage

_NO_CALLBACKS = "Python called back into the client, which needs the Exchange stream"
_MAX_WARNINGS = 100
# Parsed, a long list takes many times its size. Tensors and files come in smaller parts.
_MAX_PARSED_BYTES = 2 << 20
_RESUME = Command(resume={}).SerializeToString()
# Of two values for a field, the later holds. Protobuf itself would not write a 0.
_ON_STREAM_0_WITH_REPLY = b"\x08\x00" + Command(reply=True).SerializeToString()


def as_field(number: int, message: bytes) -> bytes:
    """Nests a serialized message in another, without parsing it."""
    return _varint(number << 3 | 2) + _varint(len(message)) + message


def _varint(number: int) -> bytes:
    return (
        bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
    )


class SessionEnded(Exception):
    pass


class Conversation:
    def __init__(self, worker: Worker, max_bytes: int) -> None:
        self._worker = worker
        self._max_bytes = max_bytes
        self._turn = asyncio.Lock()
        self._warnings: list[PythonWarning] = []

    async def run(self, command: bytes) -> Outcome | Error:
        """Raises SessionEnded. Must not be cancelled: the answer would go to the next command."""
        async with self._turn:
            await self._send(_RESUME, command + _ON_STREAM_0_WITH_REPLY)
            outcome, data, size, error = Outcome(), bytearray(), 0, Error()
            while True:
                reply = await self._next_reply(error)
                if reply.dtype:
                    outcome.dtype, outcome.shape[:] = reply.dtype, reply.shape
                size += len(reply.data.inline)
                if size <= self._max_bytes:
                    data += reply.data.inline
                if not reply.more:
                    break
            if reply.failed:
                return error
            if size > self._max_bytes:
                limit = f"--max-message {units.size(self._max_bytes)}"
                message = f"the answer has {size} bytes, past {limit}: use the Exchange stream"
                return Error(code=ERROR_CODE_LIMIT, message=message)
            outcome.value.CopyFrom(reply.value)
            outcome.data = bytes(data)
            outcome.warnings.extend(self._warnings)
            self._warnings.clear()
            return outcome

    async def _send(self, *commands: bytes) -> None:
        batch = b"".join(as_field(Batch.COMMANDS_FIELD_NUMBER, command) for command in commands)
        # The worker's end shows on the reading side.
        with contextlib.suppress(OSError):
            self._worker.relay.writer.write(frame(batch))
            await self._worker.relay.writer.drain()

    def _too_large(self, message: bytes, error: Error) -> Reply:
        why = f"a value of {len(message)} bytes is too large for a unary call: read it as a tensor"
        fields = UnknownFieldSet(Empty.FromString(message))
        numbers = [fields[at].field_number for at in range(len(fields))]
        if WorkerMessage.REPLY_FIELD_NUMBER not in numbers:
            self._worker.stop(why)
            raise SessionEnded(why)
        error.code, error.message = ERROR_CODE_LIMIT, why
        return Reply(failed=True)

    async def _next_reply(self, error: Error) -> Reply:
        last_words = []
        while (data := await read_frame(self._worker.relay.reader)) is not None:
            if len(data) > _MAX_PARSED_BYTES:
                return self._too_large(data, error)
            message = WorkerMessage.FromString(data)
            match message.WhichOneof("kind"):
                case "reply":
                    return message.reply
                case "failure":
                    error.CopyFrom(message.failure.error)
                case "warning" if len(self._warnings) < _MAX_WARNINGS:
                    self._warnings.append(message.warning)
                case "callback":
                    stream = message.callback.stream
                    finish = {"frame": stream, "thrown": _NO_CALLBACKS}
                    await self._send(Command(stream=stream, finish=finish).SerializeToString())
                case "out_of_step":
                    cause = message.out_of_step.cause.message
                    raise SessionEnded(f"{cause}\nThis left the ranks out of step.")
                case "fatal":
                    last_words.append(message.fatal.error.message)
        ended = await self._worker.ended()
        raise SessionEnded("\n".join([*last_words, f"its worker {ended.reason}", *ended.log_tail]))
