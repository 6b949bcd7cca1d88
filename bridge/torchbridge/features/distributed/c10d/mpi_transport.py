"""A Transport, and a Roll, over MPI's nonblocking calls."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import timedelta
from typing import Any

import torch
from mpi4py import MPI

from torchbridge.features.distributed.c10d import rolls
from torchbridge.features.distributed.c10d.mpi_runtime import Operation, Runtime
from torchbridge.features.distributed.c10d.transport import NOTHING, Delivery, Transport
from torchbridge.wire.collectives_pb2 import AllReduce
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_PEER_LOST

_DTYPES = {
    torch.float32: MPI.FLOAT,
    torch.float64: MPI.DOUBLE,
    torch.int8: MPI.INT8_T,
    torch.uint8: MPI.UINT8_T,
    torch.int16: MPI.INT16_T,
    torch.int32: MPI.INT32_T,
    torch.int64: MPI.INT64_T,
}
_OPS = {
    AllReduce.OP_SUM: MPI.SUM,
    AllReduce.OP_PRODUCT: MPI.PROD,
    AllReduce.OP_MIN: MPI.MIN,
    AllReduce.OP_MAX: MPI.MAX,
    AllReduce.OP_BAND: MPI.BAND,
    AllReduce.OP_BOR: MPI.BOR,
    AllReduce.OP_BXOR: MPI.BXOR,
}
# How long after a rank has left its last message may still arrive.
_LAST_MESSAGE_SECONDS = 2.0


class MpiTransport(Transport):
    def __init__(self, runtime: Runtime, name: str, members: list[int], timeout: timedelta) -> None:
        super().__init__(members.index(runtime.rank), len(members))
        self._runtime = runtime
        self._topic = f"{runtime.worlds}/{name}"
        # PyTorch numbers its groups from 0.
        self._is_world = name == "0"
        self._members = members
        self._timeout = timeout
        self._collectives = 0
        self._signed: Counter[str] = Counter()
        # MPI would wait for good.
        if absent := rolls.call(self, "arrival", timeout):
            runtime.tell(members, f"{self._topic}/arrival", 0)
            raise rolls.never_came(absent, self.size, timeout)
        with runtime.lock:
            self._comm = MPI.COMM_WORLD.Create_group(MPI.COMM_WORLD.Get_group().Incl(members))

    def all_to_all(self, parts: Sequence[torch.Tensor], sizes: Sequence[int]) -> Future[Delivery]:
        sent = _vector(torch.cat(list(parts)), [len(part) for part in parts])
        came = _room(sum(sizes))
        return self._collective(
            lambda: self._comm.Ialltoallv(sent, _vector(came, sizes)), came.split(list(sizes))
        )

    def all_gather(self, part: torch.Tensor, sizes: Sequence[int]) -> Future[Delivery]:
        if not any(sizes):
            # MPI may skip an exchange of nothing, and a barrier is one.
            return self._collective(self._comm.Ibarrier, [NOTHING] * self.size)
        came = _room(sum(sizes))
        return self._collective(
            lambda: self._comm.Iallgatherv(_buffer(part), _vector(came, sizes)),
            came.split(list(sizes)),
        )

    def broadcast(self, part: torch.Tensor, root: int) -> Future[Delivery]:
        data = part if self.rank == root else _room(len(part))
        parts = [data if rank == root else NOTHING for rank in range(self.size)]
        return self._collective(lambda: self._comm.Ibcast(_buffer(data), root), parts)

    def all_reduce(
        self, part: torch.Tensor, dtype: torch.dtype, op: AllReduce.Op
    ) -> Future[Delivery]:
        if dtype not in _DTYPES:
            return self.all_gather(part, [len(part)] * self.size)
        total = _room(len(part))
        sent, came = _buffer(part, _DTYPES[dtype]), _buffer(total, _DTYPES[dtype])
        return self._collective(lambda: self._comm.Iallreduce(sent, came, _OPS[op]), [total])

    def send(self, part: torch.Tensor, destination: int, tag: int) -> Future[Delivery]:
        with self._runtime.lock:
            request = self._comm.Isend(_buffer(part), destination, tag)
        return self._message(request, [destination], lambda status: Delivery([part]))

    def receive(self, size: int, source: int | None, tag: int) -> Future[Delivery]:
        came = _room(size)
        sender = MPI.ANY_SOURCE if source is None else source
        with self._runtime.lock:
            request = self._comm.Irecv(_buffer(came), sender, tag)
        others = [rank for rank in range(self.size) if rank != self.rank]
        return self._message(
            request,
            others if source is None else [source],
            lambda status: Delivery([came[: status.Get_count()]], status.Get_source()),
        )

    def close(self) -> None:
        """Says how far this rank came, so that no other waits for it beyond that."""
        self._runtime.tell(self._members, f"{self._topic}/left", self._collectives)
        with self._runtime.lock:
            self._comm.Free()
        if self._is_world:
            self._runtime.worlds += 1

    def sign(self, occasion: str) -> int:
        self._signed[occasion] += 1
        self._runtime.tell(self._members, f"{self._topic}/{occasion}", self._signed[occasion])
        return self._signed[occasion]

    def absent(self, occasion: str, count: int) -> list[int]:
        heard = self._heard(occasion)
        return [rank for rank in range(self.size) if rank not in heard or heard[rank][0] < count]

    def _heard(self, occasion: str) -> dict[int, tuple[int, float]]:
        notes = self._runtime.heard(f"{self._topic}/{occasion}")
        return {self._members.index(member): note for member, note in notes.items()}

    def _collective(
        self, start: Callable[[], MPI.Request], parts: Sequence[torch.Tensor]
    ) -> Future[Delivery]:
        with self._runtime.lock:
            self._collectives = number = self._collectives + 1
            request = start()

        def doom() -> BridgeError | None:
            return _lost([rank for rank, note in self._heard("left").items() if note[0] < number])

        # The operation keeps `start`, and so the buffers, alive.
        def deliver(status: MPI.Status, kept: object = start) -> Delivery:
            return Delivery(parts)

        return self._runtime.watch(Operation(request, self._timeout, deliver, doom))

    def _message(
        self, request: MPI.Request, peers: list[int], deliver: Callable[[MPI.Status], Delivery]
    ) -> Future[Delivery]:
        def doom() -> BridgeError | None:
            long_ago = time.monotonic() - _LAST_MESSAGE_SECONDS
            gone = {rank for rank, note in self._heard("left").items() if note[1] < long_ago}
            return _lost(peers) if gone.issuperset(peers) else None

        return self._runtime.watch(Operation(request, self._timeout, deliver, doom))


def _lost(ranks: list[int]) -> BridgeError | None:
    message = f"{rolls.named(ranks)} left the group before this exchange"
    return BridgeError(ERROR_CODE_PEER_LOST, message) if ranks else None


def _room(size: int) -> torch.Tensor:
    return torch.empty(size, dtype=torch.uint8, device="cpu")


def _buffer(part: torch.Tensor, dtype: MPI.Datatype = MPI.BYTE) -> Any:
    return [part.numpy(), dtype]


def _vector(whole: torch.Tensor, sizes: Sequence[int]) -> Any:
    return [whole.numpy(), list(sizes), MPI.BYTE]
