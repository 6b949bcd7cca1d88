"""What EveryCollective.java and SmallTraining.java do, in plain PyTorch on gloo."""

import torch
import torch._dynamo
import torch.distributed as dist
import twin_ranks
from torch import nn
from torch.distributed.algorithms._quantization.quantization import DQuantType, auto_quantize
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.nn.parallel import DistributedDataParallel

all_gather_single = getattr(dist, "all_gather_single", dist.all_gather_into_tensor)
reduce_scatter_single = getattr(dist, "reduce_scatter_single", dist.reduce_scatter_tensor)


def all_to_all(outputs, inputs):
    """Gloo exchanges lists from PyTorch 2.12 on."""
    if torch.__version__ >= "2.12":
        dist.all_to_all(outputs, inputs)
    else:
        dist.all_to_all_single(whole := torch.stack(outputs), torch.stack(inputs))
        outputs[:] = whole.unbind()


def values(rank, *shape):
    """Small whole numbers, so that no order of adding rounds."""
    count = torch.Size(shape).numel()
    return ((torch.arange(count) * 3 + rank * 5) % 7 + rank - 2).reshape(shape)


def floats(rank, *shape):
    return values(rank, *shape).float()


def reductions(rank, size):
    for name in ("SUM", "AVG", "PRODUCT", "MIN", "MAX", "BAND", "BOR", "BXOR"):
        op, make = getattr(dist.ReduceOp, name), values if name.startswith("B") else floats
        dist.all_reduce(x := make(rank, 2, 3), op)
        yield f"allReduce {name}", x
        dist.reduce(x := make(rank, 2, 3), 1, op)
        yield f"reduce {name}", x if rank == 1 else make(rank, 2, 3)
        dist.reduce_scatter(x := make(0, 2), [make(rank + i, 2) for i in range(size)], op)
        yield f"reduceScatter {name}", x
        reduce_scatter_single(x := make(0, 2), make(rank, size * 2), op)
        yield f"reduceScatterSingle {name}", x
    dist.all_reduce(x := floats(rank, 2, 3) * (rank + 0.5))
    yield "allReduce PREMUL_SUM", x
    yield "reduce PREMUL_SUM", x if rank == 1 else floats(rank, 2, 3)
    scaled = [floats(rank + i, 2) * (rank + 0.5) for i in range(size)]
    dist.reduce_scatter(x := torch.zeros(2), scaled)
    yield "reduceScatter PREMUL_SUM", x
    reduce_scatter_single(x := torch.zeros(2), floats(rank, size * 2) * (rank + 0.5))
    yield "reduceScatterSingle PREMUL_SUM", x
    for name in ("FLOAT64", "FLOAT16", "BFLOAT16", "INT32", "INT8", "COMPLEX64"):
        dist.all_reduce(x := values(rank, 3).to(getattr(torch, name.lower())))
        yield f"allReduce {name}", x
    dist.all_reduce(x := floats(rank, 3, 4)[:, :2].contiguous())
    yield "allReduce of a slice", torch.cat([x, floats(rank, 3, 4)[:, 2:]], 1)
    dist.all_reduce(x := torch.zeros(0))
    yield "allReduce of nothing", x


def movements(rank, size):
    ranks = range(size)
    dist.broadcast(x := floats(rank, 2, 3), 1)
    yield "broadcast", x
    dist.all_gather(parts := [torch.zeros(2, 3) for _ in ranks], floats(rank, 2, 3))
    yield "allGather", torch.stack(parts)
    dist.all_gather_object(parts, floats(rank, rank + 1))
    yield "allGather uneven", torch.cat(parts)
    all_gather_single(x := torch.zeros(size * 2, 3), floats(rank, 2, 3))
    yield "allGatherSingle", x
    parts = [torch.zeros(2) for _ in ranks]
    dist.gather(floats(rank, 2), parts if rank == 1 else None, 1)
    yield "gather", torch.stack(parts)
    yield "gatherSingle", torch.stack(parts)
    dist.scatter(x := torch.zeros(2), list(floats(9, size, 2)) if rank == 1 else None, 1)
    yield "scatter", x
    yield "scatterSingle", x
    all_to_all(parts, [floats(rank + 2 * i, 2) for i in ranks])
    yield "allToAll", torch.stack(parts)
    dist.all_to_all_single(x := torch.zeros(size, 2), floats(rank, size, 2))
    yield "allToAllSingle", x
    taking, giving = [2 * i + rank for i in ranks], [2 * rank + i for i in ranks]
    x = torch.zeros(sum(taking), 2)
    dist.all_to_all_single(x, floats(rank, sum(giving), 2), taking, giving)
    yield "allToAllSingle uneven", x
    yield "allToAll uneven", x


def quantized(rank, size):
    for name, kind in (("FLOAT16", DQuantType.FP16), ("BFLOAT16", DQuantType.BFP16)):
        own = floats(rank, size, 4).mul(3.1).exp()
        auto_quantize(dist.all_gather, kind)(parts := [own.clone() for _ in range(size)], own)
        yield f"allGather in {name}", torch.stack(parts)
        yield f"allGatherSingle in {name}", torch.stack(parts)
        auto_quantize(dist.all_to_all_single, kind)(x := own.clone(), own)
        yield f"allToAllSingle in {name}", x
        yield f"allToAll in {name}", x


def messages(rank, size):
    after, before = (rank + 1) % size, (rank - 1) % size
    sends = [dist.isend(floats(rank + tag, 2), after, tag=tag) for tag in (1, 2)]
    for tag in (2, 1):
        dist.recv(x := torch.zeros(2), before, tag=tag)
        yield f"recv with tag {tag}", x
    for send in sends:
        send.wait()


def training(rank, size):
    for name in ("ddp", "fsdp"):
        torch.manual_seed(0)
        net = nn.Sequential(nn.Linear(6, 5), nn.ReLU(), nn.Linear(5, 3))
        if name == "ddp":
            model = DistributedDataParallel(net)
        else:
            mesh = init_device_mesh("cpu", (size,))
            fully_shard(net[0], mesh=mesh)
            model = fully_shard(net, mesh=mesh)
        adam = torch.optim.Adam(model.parameters(), 0.05)
        torch.manual_seed(rank + 1)
        for _ in range(5):
            x = torch.randn(8, 6)
            adam.zero_grad()
            nn.functional.cross_entropy(model(x), x.narrow(1, 0, 3).argmax(1)).backward()
            adam.step()
        weights = [p if name == "ddp" else p.full_tensor() for p in net.parameters()]
        yield name, torch.cat([weight.detach().flatten() for weight in weights])


def everything(rank, size):
    parts = (reductions, movements, quantized, messages)
    results = [result for part in parts for result in part(rank, size)]
    return [*results, ("count", len(results)), *training(rank, size)]


def main(show):
    for size in (2, 3):
        twin_ranks.run(everything, show, size)
