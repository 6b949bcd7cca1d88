"""Moves raw bytes to and from the client: inline, in chunks or through shared memory."""

import io
import mmap
import shutil
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import IO, Any

from torchbridge.system import files, memory
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.lane_pb2 import Reply, WorkerMessage
from torchbridge.wire.values_pb2 import Payload, SharedRange
from torchbridge.worker import expectations
from torchbridge.worker.session import Session

CHUNK_BYTES = 1 << 20
_PIECE_BYTES = 4 << 20


class _Chunks(list[bytes | memoryview]):
    pass


class _MemoryFile(io.FileIO):
    """The kernel's limit on a process leaves out a file's pages, so this reserves as many."""

    def __init__(self) -> None:
        super().__init__(files.nameless("torchbridge-file"), "w+")
        # Untouched, they cost nothing.
        self._reserves: list[mmap.mmap] = []
        self._reserved_bytes = 0

    def write(self, data: Any, /) -> int:
        lacking = self.tell() + memoryview(data).nbytes - self._reserved_bytes
        if lacking > 0 and memory.is_capped():
            size = max(lacking, CHUNK_BYTES)
            self._reserves.append(memory.private_pages(size))
            self._reserved_bytes += size
        return super().write(data)

    def unreserve(self) -> None:
        self._reserves.clear()
        self._reserved_bytes = 0

    def close(self) -> None:
        super().close()
        self.unreserve()


def append_chunk(session: Session, buffer: int, data: bytes) -> None:
    if session.handles.peek(buffer) is None:
        session.handles[buffer] = _Chunks()
    _chunks(session, buffer).append(_freeable(data))


def _freeable(data: bytes) -> bytes | memoryview:
    """The allocator may keep freed chunks, which would then still count against a limit."""
    if not memory.is_capped() or len(data) < mmap.PAGESIZE:
        return data
    pages = memory.private_pages(len(data))
    pages.write(data)
    return memoryview(pages)


def take(session: Session, payload: Payload) -> Sequence[bytes | memoryview]:
    """The payload's parts. Copy them before the command ends: the client reuses shared memory."""
    source = payload.WhichOneof("source")
    if source in ("shared", "keepable"):
        span = getattr(payload, source)
        return [shared(session, span.offset, span.length)]
    if source == "chunks":
        chunks = _chunks(session, payload.chunks)
        session.handles.release([payload.chunks])
        return chunks
    return [payload.inline]


def memory_file() -> io.BufferedRandom:
    """A file in no folder, so that no crash leaves it behind."""
    return io.BufferedRandom(_MemoryFile())


def take_as_file(session: Session, payload: Payload) -> IO[bytes]:
    """Frees each chunk as it goes, so that the worker never holds the payload twice."""
    parts = list(take(session, payload))[::-1]
    file = memory_file()
    try:
        while parts:
            file.write(parts.pop())
        file.seek(0)
    except BaseException:
        parts.clear()
        file.raw.close()
        raise
    return file


def path_to_map(file: IO[bytes]) -> AbstractContextManager[str]:
    """For a library that maps a whole memory file privately. That mapping then counts for it."""
    if isinstance(raw := getattr(file, "raw", None), _MemoryFile):
        raw.unreserve()
    return files.path_of(file)


def copy_file(source: IO[bytes], target: Any) -> None:
    source.seek(0)
    shutil.copyfileobj(source, target, CHUNK_BYTES)


def shared(session: Session, start: int, length: int) -> memoryview:
    view, end = session.link.memory, start + length
    if view is None or not 0 <= start <= end <= len(view):
        raise invalid_argument(f"bytes {start} to {end} are not in this lane's shared memory")
    return view[start:end]


def reply_through(session: Session, window: SharedRange, first: Reply, data: memoryview) -> Reply:
    """Announces each piece as it is written, so that the client copies it during the next one."""
    target, reply, start = shared(session, window.offset, window.length), first, 0
    while True:
        end = min(start + _PIECE_BYTES, len(data))
        target[start:end] = data[start:end]
        reply.data.shared.offset, reply.data.shared.length = window.offset + start, end - start
        if end == len(data):
            return reply
        if session.running[-1].operation.reply:
            _send_part(session, reply)
        reply, start = Reply(), end


def _send_part(session: Session, part: Reply) -> None:
    part.command, part.more = session.running[-1].number, True
    session.send(WorkerMessage(reply=part))


def _chunks(session: Session, handle: int) -> _Chunks:
    return expectations.instance(session.handles[handle], _Chunks, "a buffer of chunks")


class ReplyStream:
    """A file that sends what is written as the running command's replies."""

    def __init__(self, session: Session, first: Reply) -> None:
        if not session.running[-1].operation.reply:
            raise invalid_argument("this command sends bytes, so it needs Command.reply")
        self._session = session
        self._next = first
        self._buffer = bytearray()

    def write(self, data: bytes | memoryview) -> int:
        rest = memoryview(data).cast("B")
        written = len(rest)
        while len(self._buffer) + len(rest) > CHUNK_BYTES:
            room = CHUNK_BYTES - len(self._buffer)
            self._buffer += rest[:room]
            rest = rest[room:]
            _send_part(self._session, self.last_reply())
        self._buffer += rest
        return written

    def flush(self) -> None:
        """PyTorch's writers need the method. What is left goes with the last reply."""

    def last_reply(self) -> Reply:
        """The outcome for the handler to return."""
        reply, self._next = self._next, Reply()
        reply.data.inline = bytes(self._buffer)
        self._buffer.clear()
        return reply
