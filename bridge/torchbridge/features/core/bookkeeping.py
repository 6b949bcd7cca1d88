"""Keeps the client and the worker in agreement on handles and failures."""

import torch

from torchbridge.system.memory import return_free_memory
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors_pb2 import ERROR_CODE_INVALID_ARGUMENT, Error
from torchbridge.worker import memory, payloads
from torchbridge.worker.failures import Cause
from torchbridge.worker.operations.callees import Release
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader, Sort
from torchbridge.worker.operations.table import kind, procedure
from torchbridge.worker.session import Session


@kind("release", has_places=True, is_bookkeeping=True, survives_failure=True, releases=True)
def _release(session: Session, read: Reader, release: wire.Release) -> Operation:
    callee = Release(then=_return_free_memory if release.collected else None)
    return Operation(callee, read.places(Sort.HANDLE, release.handles))


def _return_free_memory() -> None:
    return_free_memory(lambda size: torch.UntypedStorage(size, device="cpu"))


@procedure("resume", is_bookkeeping=True, survives_failure=True)
def _resume(session: Session, command: wire.Resume) -> None:
    session.running[-1].stream.failure = None


@procedure("refusal", is_bookkeeping=True, survives_failure=True)
def _refusal(session: Session, refusal: wire.Refusal) -> None:
    if session.lockstep.in_step or (refusal.collective and session.lockstep.ranks > 1):
        error = Error(code=ERROR_CODE_INVALID_ARGUMENT, message=refusal.message)
        session.fall_out_of_step(Cause(session.running[-1].number, error))


@procedure("chunk", is_bookkeeping=True, adds_handle=True)
def _chunk(session: Session, chunk: wire.Chunk) -> None:
    payloads.append_chunk(session, chunk.buffer, chunk.data)


@procedure("get_stats", is_query=True)
def _get_stats(session: Session, command: wire.GetStats) -> dict[str, int]:
    live_bytes = memory.tensor_bytes(session.handles.held())
    return {"live_handles": len(session.handles), "live_bytes": live_bytes}
