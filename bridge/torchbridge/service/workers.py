"""Supervises one worker process."""

import asyncio
import contextlib
import os
import pickle
import socket
import time
from collections import deque
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from torchbridge.lanes.board import Activity, Board
from torchbridge.lanes.framing import frame, read_frame
from torchbridge.lanes.offer import remove_remains
from torchbridge.service.orders import INTERRUPT, WorkerOrder
from torchbridge.system import processes, sockets
from torchbridge.system.starters import NoWorkers, Starter
from torchbridge.wire.service_pb2 import SessionEnded, SessionOpened

_LOG_TAIL_BYTES = 8192
_LOG_TAIL_LINES = 20
# How long a worker may take to exit by itself before it is killed.
_GRACE_SECONDS = 1.5
_LAST_OUTPUT_SECONDS = 0.5

Output = Callable[[bytes], Awaitable[None]]


class Pipe(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter


async def open_pipe(end: socket.socket) -> Pipe:
    class Reader(asyncio.StreamReader):
        def set_exception(self, exc: BaseException) -> None:
            """A write to a worker that has ended fails, and asyncio would drop its last words."""
            with contextlib.suppress(OSError):
                while data := end.recv(1 << 16):
                    self.feed_data(data)
            self.feed_eof()

    sockets.send_at_once(end)
    loop, reader = asyncio.get_running_loop(), Reader()
    protocol = asyncio.StreamReaderProtocol(reader)
    transport, _ = await loop.create_connection(lambda: protocol, sock=end)
    return Pipe(reader, asyncio.StreamWriter(transport, protocol, reader, loop))


class Worker:
    """Made by `start`. Every method runs on the service's event loop."""

    def __init__(self, socket_path: Path, pipes: list[Pipe], board: Board, output: Output) -> None:
        self._status, self._control, self.relay, self._log = pipes
        self._socket_path = socket_path
        self._board = board
        self._output = output
        self._tail: deque[int] = deque(maxlen=_LOG_TAIL_BYTES)
        self._lane_taken = False
        self._relay_outlasts_worker = False
        self._why_stopped = ""
        self._hello = asyncio.create_task(read_frame(self._control.reader))
        self._ended = asyncio.create_task(self._watch())

    @classmethod
    async def start(cls, starter: Starter, order: WorkerOrder, output: Output) -> "Worker":
        """Raises NoWorkers."""
        *ends, page = await starter.launch(pickle.dumps(order))
        with contextlib.ExitStack() as stack:
            for end in ends:
                stack.enter_context(end)
            try:
                board = Board(page)
            except OSError as error:
                raise NoWorkers(f"the service cannot open more files: {error}") from error
            finally:
                os.close(page)
            board.show(time.monotonic(), 0, 0, 0, "")
            pipes = [await open_pipe(end) for end in ends]
            stack.pop_all()
        return cls(Path(order.socket_path), pipes, board, output)

    def activity(self) -> Activity:
        """Any thread may call."""
        return self._board.read()

    async def opened(self) -> SessionOpened:
        """Raises NoWorkers if the worker ended before it was ready."""
        hello = await self._hello
        if hello is None:
            ended = await self.ended()
            raise NoWorkers("\n".join([f"the worker {ended.reason}", *ended.log_tail]))
        return SessionOpened.FromString(hello)

    async def ended(self) -> SessionEnded:
        return await asyncio.shield(self._ended)

    async def take_relay(self, until_end: bool = False) -> bool:
        """False if the session has or had a lane. Without `until_end`, call `stop` when done."""
        if self._lane_taken:
            return False
        self._lane_taken = True
        self._relay_outlasts_worker = not until_end
        self.relay.writer.write(frame(b""))
        return await read_frame(self.relay.reader) is not None

    def interrupt(self, stream: int, after: int, through: int) -> None:
        with contextlib.suppress(RuntimeError):
            self._control.writer.write(frame(INTERRUPT.pack(stream, after, through)))

    def stop(self, why: str = "") -> None:
        """The worker exits when its control socket closes, and is killed when its status does."""
        self._why_stopped = self._why_stopped or why
        self._shut(self._control)
        self.relay.writer.transport.abort()
        asyncio.get_running_loop().call_later(_GRACE_SECONDS, self._kill)

    def _kill(self) -> None:
        if not self._ended.done():
            self._shut(self._status)

    @staticmethod
    def _shut(pipe: Pipe) -> None:
        with contextlib.suppress(OSError):
            pipe.writer.write_eof()

    async def _last_words(self) -> bytes | None:
        return await self._hello and await read_frame(self._control.reader)

    async def _watch(self) -> SessionEnded:
        forwarding = asyncio.create_task(self._forward_log())
        status = await self._status.reader.read()
        self._shut(self._control)
        last_words = asyncio.create_task(self._last_words())
        await asyncio.wait([forwarding, last_words], timeout=_LAST_OUTPUT_SECONDS)
        why = (last_words.done() and last_words.result()) or self._why_stopped.encode()
        self._control.writer.close()
        self._status.writer.close()
        self._log.writer.close()
        self._board.close()
        # A relay in use may still hold the worker's last messages.
        if not self._relay_outlasts_worker:
            self.relay.writer.close()
        remove_remains(self._socket_path)
        lines = bytes(self._tail).decode(errors="replace").splitlines()
        reason = f"was ended: {why.decode()}" if why else _reason(status)
        return SessionEnded(reason=reason, log_tail=lines[-_LOG_TAIL_LINES:])

    async def _forward_log(self) -> None:
        while output := await self._log.reader.read(1 << 16):
            self._tail.extend(output[-_LOG_TAIL_BYTES:])
            await self._output(output)
        await self._output(b"")


def _reason(status: bytes) -> str:
    if not status:
        return "was ended because the process that forks workers died, or could not fork"
    return processes.describe_end(int(status))
