"""A Transport whose bytes the client moves. Neither way do they wait for the command queue."""

import itertools
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

import torch

from torchbridge.features.distributed.c10d.transport import NOTHING, Delivery, Transport
from torchbridge.wire import errors_pb2
from torchbridge.wire.collectives_pb2 import AllReduce
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.wire.lane_pb2 import BackendCall, BackendResult, WorkerMessage
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.link import Link
from torchbridge.worker.payloads import CHUNK_BYTES


@dataclass
class _Open:
    source: int
    delivery: Future[Delivery] = field(default_factory=Future)
    sizes: list[int] | None = None
    data: bytearray = field(default_factory=bytearray)


class ClientCalls:
    """One session's calls that await their results. Any thread may make one."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._numbers = itertools.count(1)
        self._sending = threading.Lock()
        self._open: dict[int, _Open] = {}
        self._ended = False

    def new_number(self) -> int:
        return next(self._numbers)

    def make(self, call: BackendCall, parts: Sequence[torch.Tensor]) -> Future[Delivery]:
        call.call = number = self.new_number()
        call.sizes.extend(len(part) for part in parts)
        entry = self._open[number] = _Open(call.peer)
        self.send(call, parts)
        if self._ended:
            self.end()
        return entry.delivery

    def send(self, call: BackendCall, parts: Sequence[torch.Tensor] = ()) -> None:
        chunks = [chunk for part in parts for chunk in part.split(CHUNK_BYTES) if len(chunk)]
        with self._sending:
            for index, chunk in enumerate(chunks or [NOTHING], start=1):
                call.data, call.more = chunk.numpy().tobytes(), index < len(chunks)
                self._link.send(WorkerMessage(backend_call=call).SerializeToString())
                call = BackendCall()

    def accept(self, result: BackendResult) -> None:
        entry = self._open.get(result.call)
        if entry is None:
            return
        if entry.sizes is None:
            entry.sizes = result.sizes[:]
        entry.data += result.data
        if result.more or self._open.pop(result.call, None) is None:
            return
        if result.HasField("error"):
            entry.delivery.set_exception(BridgeError(result.error.code, result.error.message))
        elif sum(entry.sizes) != len(entry.data):
            entry.delivery.set_exception(_failure("a backend's result has other sizes than bytes"))
        else:
            whole = torch.frombuffer(entry.data, dtype=torch.uint8) if entry.data else NOTHING
            parts = whole.split(entry.sizes) if entry.sizes else ()
            entry.delivery.set_result(Delivery(parts, entry.source))

    def end(self) -> None:
        self._ended = True
        for number in list(self._open):
            if (entry := self._open.pop(number, None)) is not None:
                entry.delivery.set_exception(_failure("the client that ran the backend is gone"))


class ClientTransport(Transport):
    def __init__(self, calls: ClientCalls, communicator: int, rank: int, size: int) -> None:
        super().__init__(rank, size)
        self._calls = calls
        self._communicator = communicator

    def all_to_all(self, parts: Sequence[torch.Tensor], sizes: Sequence[int]) -> Future[Delivery]:
        # A part that goes to several ranks travels to the client once.
        distinct = {id(part): part for part in parts}
        places = {key: index for index, key in enumerate(distinct)}
        call = self._call(BackendCall.KIND_ALL_TO_ALL)
        call.routes.extend(places[id(part)] for part in parts)
        return self._calls.make(call, list(distinct.values()))

    def all_reduce(
        self, part: torch.Tensor, dtype: torch.dtype, op: AllReduce.Op
    ) -> Future[Delivery]:
        call = self._call(BackendCall.KIND_ALL_REDUCE)
        call.dtype, call.op = constant_name(dtype), op
        return self._calls.make(call, [part])

    def send(self, part: torch.Tensor, destination: int, tag: int) -> Future[Delivery]:
        call = self._call(BackendCall.KIND_SEND)
        call.peer, call.tag = destination, tag
        return self._calls.make(call, [part])

    def receive(self, size: int, source: int | None, tag: int) -> Future[Delivery]:
        if source is None:
            raise unsupported("a backend that runs in the client receives only from a named rank")
        call = self._call(BackendCall.KIND_RECEIVE)
        call.peer, call.tag = source, tag
        return self._calls.make(call, [])

    def close(self) -> None:
        self._calls.send(self._call(BackendCall.KIND_CLOSE))

    def _call(self, kind: BackendCall.Kind) -> BackendCall:
        return BackendCall(communicator=self._communicator, kind=kind)


def _failure(message: str) -> BridgeError:
    return BridgeError(errors_pb2.ERROR_CODE_CALLBACK, message)
