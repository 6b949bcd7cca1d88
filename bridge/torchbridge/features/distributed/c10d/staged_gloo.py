"""Gloo for an accelerator: the tensors travel by the CPU.

Gloo knows no accelerator but CUDA, and reads CUDA's memory as the host's in some collectives, such
as the gather of a sharded tensor.
"""

import functools
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed import AllreduceOptions, Store

from torchbridge.features.distributed.c10d import background
from torchbridge.features.distributed.c10d.transport import NOTHING, Delivery, Transport
from torchbridge.features.distributed.c10d.transport_group import TransportGroup
from torchbridge.pytorch.distributed import sender_of
from torchbridge.wire.collectives_pb2 import AllReduce

TORCH_NAME = "staged_gloo"

_REDUCIBLE = frozenset(
    {torch.float16, torch.bfloat16, torch.float32, torch.float64, torch.int32, torch.int64}
)


@functools.cache
def register() -> None:
    # Naming the accelerator here would make this its default backend for all of Python.
    dist.Backend.register_backend(TORCH_NAME, _create, devices=["cpu"])


def _create(store: Store, rank: int, size: int, timeout: timedelta) -> TransportGroup:
    return TransportGroup(TORCH_NAME, _GlooTransport(store, rank, size, timeout))


class _GlooTransport(Transport):
    def __init__(self, store: Store, rank: int, size: int, timeout: timedelta) -> None:
        super().__init__(rank, size)
        self._gloo: Any = dist.ProcessGroupGloo(store, rank, size, timeout)

    def all_to_all(self, parts: Sequence[torch.Tensor], sizes: Sequence[int]) -> Future[Delivery]:
        came, giving = NOTHING.new_empty(sum(sizes)), [len(part) for part in parts]
        work = self._gloo.alltoall_base(came, torch.cat(list(parts)), list(sizes), giving)
        return _after(work, lambda: Delivery(came.split(list(sizes))))

    def all_gather(self, part: torch.Tensor, sizes: Sequence[int]) -> Future[Delivery]:
        if any(sizes):
            return super().all_gather(part, sizes)
        # A barrier, which an exchange of nothing need not be.
        return _after(self._gloo.barrier(), lambda: Delivery([NOTHING] * self.size))

    def broadcast(self, part: torch.Tensor, root: int) -> Future[Delivery]:
        data = part.clone()
        parts = [data if rank == root else NOTHING for rank in range(self.size)]
        return _after(self._gloo.broadcast(data, root), lambda: Delivery(parts))

    def all_reduce(
        self, part: torch.Tensor, dtype: torch.dtype, op: AllReduce.Op
    ) -> Future[Delivery]:
        if dtype not in _REDUCIBLE or not len(part):
            return self.all_gather(part, [len(part)] * self.size)
        total, options = part.clone(), AllreduceOptions()
        options.reduceOp = getattr(dist.ReduceOp, AllReduce.Op.Name(op).removeprefix("OP_"))
        return _after(self._gloo.allreduce([total.view(dtype)], options), lambda: Delivery([total]))

    def send(self, part: torch.Tensor, destination: int, tag: int) -> Future[Delivery]:
        return _after(self._gloo.send([part], destination, tag), lambda: Delivery([part]))

    def receive(self, size: int, source: int | None, tag: int) -> Future[Delivery]:
        came = NOTHING.new_empty(size)
        if source is not None:
            return _after(self._gloo.recv([came], source, tag), lambda: Delivery([came], source))
        work = self._gloo.recv_anysource([came], tag)
        return _after(work, lambda: Delivery([came], sender_of(work)))

    def close(self) -> None:
        """Gloo closes its sockets when it is let go of."""
        self._gloo = None


def _after(work: Any, deliver: Callable[[], Delivery]) -> Future[Delivery]:
    delivery: Future[Delivery] = Future()

    def wait() -> None:
        try:
            work.wait()
        except RuntimeError as error:
            delivery.set_exception(error)
        else:
            delivery.set_result(deliver())

    background.run(wait)
    return delivery
