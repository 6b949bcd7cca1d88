"""A process group for DDP, FSDP and every collective, over any Transport."""

import functools
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d.rolls import Roll
from torchbridge.features.distributed.c10d.transport import NOTHING, Delivery, Transport
from torchbridge.features.distributed.c10d.transport_work import Step, TransportWork
from torchbridge.pytorch.distributed import PythonGroup, premul_factor
from torchbridge.wire.collectives_pb2 import AllReduce
from torchbridge.wire.errors import invalid_argument, unsupported

Tensors = Sequence[torch.Tensor]

_COMBINE: dict[int, Callable[[torch.Tensor, torch.Tensor], torch.Tensor]] = {
    AllReduce.OP_SUM: torch.add,
    AllReduce.OP_PRODUCT: torch.mul,
    AllReduce.OP_MIN: torch.minimum,
    AllReduce.OP_MAX: torch.maximum,
    AllReduce.OP_BAND: torch.bitwise_and,
    AllReduce.OP_BOR: torch.bitwise_or,
    AllReduce.OP_BXOR: torch.bitwise_xor,
}


class _Reduction:
    """A ReduceOp as one that a transport has, with a step before it or after it."""

    def __init__(self, options: Any, ranks: int) -> None:
        op = dist.ReduceOp(dist.ReduceOp.SUM) if options is None else options.reduceOp
        name = op.op.name
        self._factor = premul_factor(op) if name == "PREMUL_SUM" else None
        self._divisor = ranks if name == "AVG" else None
        plain = "SUM" if name in ("AVG", "PREMUL_SUM") else name
        self.op: Any = AllReduce.Op.Value(f"OP_{plain}")

    def bytes_of(self, tensor: torch.Tensor) -> torch.Tensor:
        return _bytes_of(tensor if self._factor is None else tensor.data * self._factor)

    def put(self, target: torch.Tensor, parts: Tensors) -> None:
        """Combines in the order of the ranks, so that each gets the same bits."""
        total = functools.reduce(_COMBINE[self.op], [_shaped(part, target) for part in parts])
        target.data.copy_(total if self._divisor is None else total / self._divisor)


class TransportGroup(PythonGroup):
    def __init__(self, backend: str, transport: Transport, roll: Roll | None = None) -> None:
        super().__init__(transport.rank, transport.size)  # type: ignore[call-overload, unused-ignore]
        self.roll = roll
        self._backend = backend
        self._transport = transport

    def getBackendName(self) -> str:
        return self._backend

    def shutdown(self) -> None:
        self._transport.close()

    def allreduce(self, tensors: Any, opts: Any = None) -> Any:  # type: ignore[override]
        return TransportWork(tensors, [self._all_reduce(tensor, opts) for tensor in tensors])

    allreduce_coalesced = allreduce

    def reduce(self, tensors: Any, opts: Any) -> Any:  # type: ignore[override]
        (tensor,), reduction = tensors, _Reduction(opts, self.size())
        delivery = self._to_root(reduction.bytes_of(tensor), opts.rootRank)
        if self.rank() != opts.rootRank:
            return TransportWork(tensors, [_into([], delivery)])
        return TransportWork(tensors, [(delivery, functools.partial(reduction.put, tensor))])

    def broadcast(self, tensors: Any, opts: Any) -> Any:  # type: ignore[override]
        (tensor,), root = tensors, opts.rootRank
        delivery = self._transport.broadcast(_bytes_of(tensor), root)
        return TransportWork(tensors, [(delivery, lambda parts: _put([tensor], [parts[root]]))])

    def allgather(self, outputs: Any, inputs: Any, opts: Any = None) -> Any:
        return TransportWork(outputs[0], [self._all_gather(outputs[0], inputs[0])])

    def all_gather_single(self, output: Any, input: Any, opts: Any = None) -> Any:
        return self.all_gather_single_coalesced([output], [input])

    def all_gather_single_coalesced(self, outputs: Any, inputs: Any, opts: Any = None) -> Any:
        pairs = zip(outputs, inputs, strict=True)
        return TransportWork(
            outputs, [self._all_gather(self._split(whole), own) for whole, own in pairs]
        )

    def gather(self, outputs: Any, inputs: Any, opts: Any) -> Any:  # type: ignore[override]
        targets = outputs[0] if outputs else []
        return TransportWork(
            targets, [_into(targets, self._to_root(_bytes_of(inputs[0]), opts.rootRank))]
        )

    def scatter(self, outputs: Any, inputs: Any, opts: Any) -> Any:  # type: ignore[override]
        root = opts.rootRank
        parts = [_bytes_of(part) for part in inputs[0]] if inputs else [NOTHING] * self.size()
        sizes = [outputs[0].nbytes if rank == root else 0 for rank in range(self.size())]
        delivery = self._transport.all_to_all(parts, sizes)
        return TransportWork(outputs, [(delivery, lambda came: _put(outputs, [came[root]]))])

    def reduce_scatter(self, outputs: Any, inputs: Any, opts: Any = None) -> Any:  # type: ignore[override]
        return TransportWork(outputs, [self._reduce_scatter(outputs[0], inputs[0], opts)])

    def reduce_scatter_single(self, output: Any, input: Any, opts: Any = None) -> Any:
        return self.reduce_scatter_single_coalesced([output], [input], opts)

    def reduce_scatter_single_coalesced(self, outputs: Any, inputs: Any, opts: Any = None) -> Any:
        pairs = zip(outputs, inputs, strict=True)
        steps = [self._reduce_scatter(own, self._split(whole), opts) for own, whole in pairs]
        return TransportWork(outputs, steps)

    def alltoall(self, outputs: Any, inputs: Any, opts: Any = None) -> Any:
        return TransportWork(outputs, [self._all_to_all(outputs, inputs)])

    def all_to_all_single(
        self, output: Any, input: Any, output_splits: Any, input_splits: Any, opts: Any = None
    ) -> Any:
        targets, sources = self._split(output, output_splits), self._split(input, input_splits)
        return TransportWork([output], [self._all_to_all(targets, sources)])

    def barrier(self, opts: Any = None) -> Any:
        return TransportWork(
            [], [_into([], self._transport.all_gather(NOTHING, [0] * self.size()))]
        )

    def send(self, tensors: Any, destination: int, tag: int) -> Any:
        delivery = self._transport.send(_bytes_of(tensors[0]), destination, tag)
        return TransportWork(tensors, [_into([], delivery)])

    def recv(self, tensors: Any, source: int, tag: int) -> Any:
        delivery = self._transport.receive(tensors[0].nbytes, source, tag)
        return TransportWork(tensors, [_into(tensors, delivery)])

    def recv_anysource(self, tensors: Any, tag: int) -> Any:
        delivery = self._transport.receive(tensors[0].nbytes, None, tag)
        return TransportWork(tensors, [_into(tensors, delivery)])

    def _all_reduce(self, tensor: torch.Tensor, options: Any) -> Step:
        reduction = _Reduction(options, self.size())
        sent = reduction.bytes_of(tensor)
        delivery = self._transport.all_reduce(sent, tensor.dtype, reduction.op)
        return delivery, functools.partial(reduction.put, tensor)

    def _all_gather(self, targets: Tensors, own: torch.Tensor) -> Step:
        return _into(targets, self._transport.all_gather(_bytes_of(own), _sizes(targets)))

    def _all_to_all(self, targets: Tensors, sources: Tensors) -> Step:
        parts = [_bytes_of(source) for source in sources]
        return _into(targets, self._transport.all_to_all(parts, _sizes(targets)))

    def _reduce_scatter(self, target: torch.Tensor, sources: Tensors, options: Any) -> Step:
        reduction = _Reduction(options, self.size())
        parts = [reduction.bytes_of(source) for source in sources]
        delivery = self._transport.all_to_all(parts, _sizes([target] * self.size()))
        return delivery, functools.partial(reduction.put, target)

    def _to_root(self, part: torch.Tensor, root: int) -> Future[Delivery]:
        parts = [part if rank == root else NOTHING for rank in range(self.size())]
        sizes = [len(part) if self.rank() == root else 0] * self.size()
        return self._transport.all_to_all(parts, sizes)

    def _split(self, whole: torch.Tensor, rows: Sequence[int] | None = None) -> Tensors:
        if rows:
            return whole.data.split(list(rows))  # type: ignore[no-any-return]
        return whole.data.view(self.size(), whole.numel() // self.size()).unbind()


def _into(targets: Tensors, delivery: Future[Delivery]) -> Step:
    return delivery, lambda parts: _put(targets, parts) if targets else None


def _sizes(tensors: Tensors) -> list[int]:
    return [tensor.nbytes for tensor in tensors]


def _bytes_of(tensor: torch.Tensor) -> torch.Tensor:
    if tensor.layout != torch.strided:
        raise unsupported("this backend takes only dense tensors")
    flat = tensor.data.cpu().contiguous()
    return flat.as_strided((flat.numel(),), (1,)).view(torch.uint8) if flat.numel() else NOTHING


def _shaped(part: torch.Tensor, like: torch.Tensor) -> torch.Tensor:
    if len(part) != like.nbytes:
        raise invalid_argument(
            f"{len(part)} bytes came for a tensor of {like.nbytes}: "
            "the ranks made different calls, or their tensors differ in size or dtype"
        )
    if not len(part):
        return torch.empty(like.shape, dtype=like.dtype, device="cpu")
    aligned = part.clone() if part.storage_offset() % like.itemsize else part
    return aligned.view(like.dtype).view(like.shape)


def _put(targets: Tensors, parts: Tensors) -> None:
    for target, part in zip(targets, parts, strict=True):
        target.data.copy_(_shaped(part, target))
