"""Exchanges of tensors between the ranks of a group."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d import backends, rolls
from torchbridge.features.distributed.c10d.exchange import Exchange, Outcome, Started
from torchbridge.features.distributed.groups import known_group
from torchbridge.pytorch.distributed import all_gather_single, reduce_scatter_single
from torchbridge.wire import collectives_pb2 as wire
from torchbridge.wire.errors import invalid_argument, unsupported, wrong_type
from torchbridge.worker import expectations
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.failures import Cause
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

Tensors = Sequence[torch.Tensor]

_Op = wire.AllReduce
_OPS = {
    _Op.OP_SUM: dist.ReduceOp.SUM,
    _Op.OP_AVG: dist.ReduceOp.AVG,
    _Op.OP_PRODUCT: dist.ReduceOp.PRODUCT,
    _Op.OP_MIN: dist.ReduceOp.MIN,
    _Op.OP_MAX: dist.ReduceOp.MAX,
    _Op.OP_BAND: dist.ReduceOp.BAND,
    _Op.OP_BOR: dist.ReduceOp.BOR,
    _Op.OP_BXOR: dist.ReduceOp.BXOR,
    # Only NCCL has it, so it is a multiplication and then this.
    _Op.OP_PREMUL_SUM: dist.ReduceOp.SUM,
}
_BITWISE = (_Op.OP_BAND, _Op.OP_BOR, _Op.OP_BXOR)
_FRACTIONAL = (_Op.OP_AVG, _Op.OP_PREMUL_SUM)


@procedure("all_reduce", is_collective=True)
def _all_reduce(session: Session, command: wire.AllReduce) -> Outcome:
    exchange = _begin(session, command)
    tensor = exchange.tensor("the tensor", command.tensor, sparse=True)
    op, factor = _reduction(session, command, tensor)
    data = exchange.target(tensor)
    if factor is not None:
        data.mul_(factor)
    return exchange.run(dist.all_reduce, data, op)


@procedure("reduce", is_collective=True)
def _reduce(session: Session, command: wire.Reduce) -> Outcome:
    exchange = _begin(session, command)
    root = exchange.check_rank("root", command.root)
    tensor = exchange.tensor("the tensor", command.tensor)
    op, factor = _reduction(session, command, tensor)
    # Gloo leaves partial results on the other ranks, so they give it a copy.
    data = exchange.target(tensor) if exchange.rank == root else exchange.source(tensor).clone()
    if factor is not None:
        data.mul_(factor)
    return exchange.run(dist.reduce, data, op=op, group_dst=root)


@procedure("broadcast", is_collective=True)
def _broadcast(session: Session, command: wire.Broadcast) -> Outcome:
    exchange = _begin(session, command)
    root = exchange.check_rank("root", command.root)
    tensor = exchange.tensor("the tensor", command.tensor)
    data = exchange.source(tensor) if exchange.rank == root else exchange.target(tensor)
    return exchange.run(dist.broadcast, data, group_src=root)


@procedure("all_gather", is_collective=True)
def _all_gather(session: Session, command: wire.AllGather) -> Outcome:
    exchange = _begin(session, command, command.quantized)
    own = exchange.tensor("the input", command.input)
    outputs = _parts(exchange, "output", command.output, like=own, uneven=True)
    sent = exchange.source(own)
    targets = [exchange.target(output) for output in outputs]
    if command.output.single:
        return exchange.run(all_gather_single, targets[0], sent)
    if any(len(target) != len(sent) for target in targets):
        return _exchange_lists(exchange, targets, [sent] * exchange.size)
    return exchange.run(dist.all_gather, targets, sent)


@procedure("gather", is_collective=True)
def _gather(session: Session, command: wire.Gather) -> Outcome:
    exchange = _begin(session, command)
    root = exchange.check_rank("root", command.root)
    own = exchange.tensor("the input", command.input)
    targets = None
    if exchange.rank == root:
        outputs = _parts(exchange, "output", command.output, like=own)
        targets = _by_rank(exchange, [exchange.target(output) for output in outputs])
    sent = exchange.source(own)
    return exchange.run(dist.gather, sent, targets, group_dst=root)


@procedure("scatter", is_collective=True)
def _scatter(session: Session, command: wire.Scatter) -> Outcome:
    exchange = _begin(session, command)
    root = exchange.check_rank("root", command.root)
    own = exchange.tensor("the output", command.output)
    sent = None
    if exchange.rank == root:
        inputs = _parts(exchange, "input", command.input, like=own)
        sent = _by_rank(exchange, [exchange.source(part) for part in inputs])
    target = exchange.target(own)
    return exchange.run(dist.scatter, target, sent, group_src=root)


@procedure("reduce_scatter", is_collective=True)
def _reduce_scatter(session: Session, command: wire.ReduceScatter) -> Outcome:
    exchange = _begin(session, command)
    own = exchange.tensor("the output", command.output)
    op, factor = _reduction(session, command, own)
    sent = [exchange.source(part) for part in _parts(exchange, "input", command.input, like=own)]
    if factor is not None:
        sent = [part * factor for part in sent]
    target = exchange.target(own)
    if command.input.single:
        return exchange.run(reduce_scatter_single, target, sent[0], op)
    return exchange.run(dist.reduce_scatter, target, sent, op)


@procedure("all_to_all", is_collective=True)
def _all_to_all(session: Session, command: wire.AllToAll) -> Outcome:
    exchange = _begin(session, command, command.quantized)
    if bool(command.input.single) != bool(command.output.single):
        raise invalid_argument("the output and the input must both be lists or both be single")
    inputs = _parts(exchange, "input", command.input)
    outputs = _parts(exchange, "output", command.output)
    sent = [exchange.source(part) for part in inputs]
    targets = [exchange.target(part) for part in outputs]
    if not command.input.single:
        _check_own_part(exchange, len(targets[exchange.rank]), len(sent[exchange.rank]))
        return _exchange_lists(exchange, targets, sent)
    giving = _counts(exchange, "input", inputs[0], len(sent[0]), command.input.splits)
    taking = _counts(exchange, "output", outputs[0], len(targets[0]), command.output.splits)
    _check_own_part(exchange, taking[exchange.rank], giving[exchange.rank])
    # Equal parts take another way through gloo, which a Python rank that names none takes too.
    if not (command.input.splits or command.output.splits):
        taking = giving = []
    return exchange.run(dist.all_to_all_single, targets[0], sent[0], taking, giving)


def _exchange_lists(exchange: Exchange, targets: Tensors, sent: Tensors) -> Outcome:
    """As one tensor, since gloo takes only lists of equal parts."""
    taking, giving = [len(target) for target in targets], [len(part) for part in sent]
    whole, came = torch.cat(list(sent)), sent[0].new_empty(sum(taking))
    exchange.afterwards(lambda: torch.split_with_sizes_copy(came, taking, out=list(targets)))
    return exchange.run(dist.all_to_all_single, came, whole, taking, giving)


# After a skipped send or receive, the peer would pair the next message with it.
@procedure("send", is_collective=True)
def _send(session: Session, command: wire.Send) -> Outcome:
    exchange = _begin(session, command)
    peer = _peer(exchange, "destination", command.destination)
    sent = exchange.source(_message(exchange, command))
    return exchange.start(
        lambda: dist.isend(sent, group=exchange.group, tag=command.tag, group_dst=peer), peer
    )


@procedure("receive", is_collective=True)
def _receive(session: Session, command: wire.Receive) -> Outcome:
    exchange = _begin(session, command)
    peer = _peer(exchange, "source", command.source) if command.HasField("source") else None
    if exchange.size == 1:
        raise invalid_argument("a group of one has no other rank to receive from")
    target = exchange.target(_message(exchange, command))
    if peer is None and backends.is_bound(exchange.backend) and not target.is_cpu:
        raise unsupported(f"{exchange.backend.name} receives only from a named rank")
    return exchange.start(
        lambda: dist.irecv(target, group=exchange.group, tag=command.tag, group_src=peer),
        -1 if peer is None else peer,
    )


@procedure("barrier", is_collective=True)
def _barrier(session: Session, command: wire.Barrier) -> Outcome:
    exchange = _begin(session, command)
    gpus = None if "cpu" in exchange.backend.takes else [exchange.backend.device.index]
    return exchange.run(dist.barrier, device_ids=gpus)


@procedure("monitored_barrier", is_collective=True)
def _monitored_barrier(session: Session, command: wire.MonitoredBarrier) -> None:
    known = known_group(session, command.group)
    group = known.resolve()
    timeout = timedelta(milliseconds=command.timeout_millis) or known.timeout
    if known.backend.torch_name == "gloo":
        dist.monitored_barrier(group, timeout, wait_all_ranks=True)
    elif absent := rolls.call(known.roll, "barrier", timeout):
        raise rolls.never_came(absent, group.size(), timeout)


@procedure("await_work", waits_for_ranks=True, ends_collective=True)
def _await(session: Session, command: wire.AwaitWork) -> bool:
    started = expectations.instance(session.handles[command.work], Started, "a collective")
    seconds = command.timeout_millis / 1000 if command.HasField("timeout_millis") else None
    try:
        outcome = started.outcome.result(seconds)
    except TimeoutError:
        return False
    if isinstance(outcome, Cause):
        outcome.resolve()
    return True


def _begin(session: Session, command: Any, quantized: str = "") -> Exchange:
    return Exchange(session, known_group(session, command.group), command.asynchronous, quantized)


def _reduction(session: Session, command: Any, tensor: torch.Tensor) -> tuple[Any, Any]:
    """PyTorch's op, and the factor to multiply by first, or None."""
    op = command.op
    if op not in _OPS:
        raise invalid_argument(f"{op} is no reduction that this worker knows")
    whole = not (tensor.is_floating_point() or tensor.is_complex())
    unfit = op in _FRACTIONAL if whole else op in _BITWISE
    if unfit or (tensor.is_complex() and op not in (_Op.OP_SUM, *_FRACTIONAL)):
        name = _Op.Op.Name(op).removeprefix("OP_")
        raise wrong_type(f"{name} is not defined for {constant_name(tensor.dtype)} tensors")
    if op != _Op.OP_PREMUL_SUM:
        return _OPS[op], None
    factor = session.values.decode(command.factor)
    if isinstance(factor, torch.Tensor) and factor.numel() == 1:
        return _OPS[op], factor.detach().reshape(())
    if not isinstance(factor, int | float):
        raise expectations.mismatch("a number or a tensor of one element as the factor", factor)
    return _OPS[op], factor


def _parts(
    exchange: Exchange,
    role: str,
    parts: wire.Parts,
    like: torch.Tensor | None = None,
    uneven: bool = False,
) -> Tensors:
    """A tensor for each rank, or a single one. Each part, or just this rank's, is as `like`."""
    if parts.single:
        whole = exchange.tensor(f"the {role}", parts.single)
        if like is not None and whole.numel() != exchange.size * like.numel():
            raise invalid_argument(
                f"the {role} has {whole.numel()} elements, but needs {like.numel()} "
                f"for each of {exchange.size} ranks"
            )
        return [whole]
    if len(parts.list) != exchange.size:
        count = len(parts.list)
        raise invalid_argument(f"there are {count} {role}s, but the ranks are {exchange.size}")
    tensors = [exchange.tensor(f"{role} {rank}", part) for rank, part in enumerate(parts.list)]
    for rank in [exchange.rank] if uneven else range(exchange.size):
        if like is not None and tensors[rank].shape != like.shape:
            raise invalid_argument(
                f"{role} {rank} has the shape {list(tensors[rank].shape)}, "
                f"but this rank's own tensor has {list(like.shape)}"
            )
    return tensors


def _by_rank(exchange: Exchange, flat: list[torch.Tensor]) -> list[torch.Tensor]:
    return flat if len(flat) == exchange.size else list(flat[0].tensor_split(exchange.size))


def _counts(
    exchange: Exchange, role: str, whole: torch.Tensor, elements: int, splits: Sequence[int]
) -> list[int]:
    """How many of the flat elements belong to each rank."""
    if whole.dim() == 0:
        raise invalid_argument(f"the {role} has no dimension to split")
    rows, ranks = len(whole), exchange.size
    if not splits and rows % ranks:
        raise invalid_argument(f"the {role}'s {rows} rows do not split evenly over {ranks} ranks")
    splits = splits[:] or [rows // ranks] * ranks
    if len(splits) != ranks or min(splits) < 0 or sum(splits) != rows:
        raise invalid_argument(
            f"the {role}'s splits are {splits}, but must be {ranks} counts that add up to {rows}"
        )
    return [split * (elements // rows) if rows else 0 for split in splits]


def _check_own_part(exchange: Exchange, taken: int, given: int) -> None:
    if taken != given:
        raise invalid_argument(
            f"rank {exchange.rank} sends itself {given} elements, but has room for {taken}"
        )


def _peer(exchange: Exchange, role: str, rank: int) -> int:
    if exchange.check_rank(role, rank) == exchange.rank:
        raise invalid_argument(f"the {role} is {rank}, which is this rank itself")
    return rank


def _message(exchange: Exchange, command: wire.Send | wire.Receive) -> torch.Tensor:
    if command.tag < 0:
        raise invalid_argument(f"the tag is {command.tag}, but must be 0 or more")
    tensor = exchange.tensor("the tensor", command.tensor)
    if tensor.is_cuda and exchange.backend.torch_name == "gloo":
        raise unsupported(f"gloo sends and receives only on the CPU, not on {tensor.device}")
    return tensor
