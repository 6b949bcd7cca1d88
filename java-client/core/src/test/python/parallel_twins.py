"""The tests of torchbridge.tests.distributed.parallel in plain PyTorch, on two ranks."""

import unittest
import warnings

import torch
import torch.distributed as dist
import twin_ranks
from models_by_name import ddp_settings, has_release
from torch import nn
from torch.distributed.algorithms.ddp_comm_hooks import default_hooks
from torch.distributed.algorithms.join import Join
from torch.distributed.checkpoint.state_dict import StateDictOptions, get_model_state_dict
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import CPUOffloadPolicy, MixedPrecisionPolicy, fully_shard
from torch.distributed.optim import ZeroRedundancyOptimizer
from torch.nn.parallel import DistributedDataParallel as Ddp
from torch.utils.data import DistributedSampler

STEPS = 4


class Block(nn.Module):
    def __init__(self, inputs):
        super().__init__()
        self.linear = nn.Linear(inputs, 31)
        self.norm = nn.BatchNorm1d(31)

    def forward(self, x):
        return self.norm(self.linear(x)).relu()


class Model(nn.Module):
    def __init__(self, seed, spare=False):
        super().__init__()
        torch.manual_seed(seed)
        self.first, self.second, self.out = Block(16), Block(31), nn.Linear(31, 4)
        if spare:
            self.spare = nn.Linear(31, 31)
        torch.manual_seed(100 + dist.get_rank())

    def forward(self, x):
        return self.out(self.second(self.first(x)))


def loss_of(model):
    x = torch.randn(8, 16)
    return nn.functional.cross_entropy(model(x).float(), x[:, :4].argmax(1))


def adam(model):
    return torch.optim.Adam(model.parameters(), 0.01)


def train(model, optimizer, steps=STEPS):
    for _ in range(steps):
        optimizer.zero_grad()
        loss_of(model).backward()
        optimizer.step()


def ddp(spare=False, hook=None, loop=train, **options):
    net = Model(dist.get_rank(), spare)
    model = Ddp(net, **options)
    if hook:
        model.register_comm_hook(None, lambda state, bucket: hook(state, bucket))
    loop(model, adam(model))
    return net.state_dict()


def accumulating(model, optimizer):
    for _ in range(STEPS):
        optimizer.zero_grad()
        with model.no_sync():
            loss_of(model).backward()
        loss_of(model).backward()
        optimizer.step()


def scaled(model, optimizer):
    # The first steps overflow.
    scaler = torch.amp.GradScaler("cpu", init_scale=2.0**20)
    for _ in range(2 * STEPS):
        optimizer.zero_grad()
        with torch.autocast("cpu", torch.float16):
            loss = loss_of(model)
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()


def uneven(**options):
    def loop(model, optimizer):
        with model.join(**options):
            train(model, optimizer, (5, 3)[dist.get_rank()])

    return loop


def stopping(model, optimizer):
    with unittest.TestCase().assertRaisesRegex(RuntimeError, "exhausted (all )?inputs"):
        uneven(throw_on_early_termination=True)(model, optimizer)


def sign_hook(state, bucket):
    work = dist.all_reduce(bucket.buffer().sign(), async_op=True)
    return work.get_future().then(lambda done: done.value()[0])


def zero(join=False, **options):
    net = Model(dist.get_rank())
    model = Ddp(net)
    rest = [*net.first.parameters(), *net.second.parameters()]
    groups = [{"params": rest}, {"params": list(net.out.parameters()), "weight_decay": 0.5}]
    optimizer = ZeroRedundancyOptimizer(groups, torch.optim.AdamW, lr=0.01, **options)
    with Join([model, optimizer], enable=join):
        train(model, optimizer, (5, 3)[dist.get_rank()] if join else STEPS)
    return net.state_dict()


def fsdp(shape=(2,), loop=train, **options):
    mesh = init_device_mesh("cpu", shape, mesh_dim_names=("outer", "inner")[: len(shape)])
    net = Model(0)
    if "mp_policy" in options:
        # BatchNorm needs the dtype of its buffers.
        for block in (net.first, net.second):
            policy = MixedPrecisionPolicy(torch.float32, output_dtype=torch.bfloat16)
            fully_shard(block.norm, mesh=mesh, mp_policy=policy)
    for module in (net.first, net.second, net):
        fully_shard(module, mesh=mesh, **options)
    extras = loop(net, adam(net)) or {}
    whole = StateDictOptions(full_state_dict=True, cpu_offload=True)
    return get_model_state_dict(net, options=whole) | extras


def clipping(net, optimizer):
    norms = {}
    for step in range(STEPS):
        optimizer.zero_grad()
        loss_of(net).backward()
        norms[f"norm{step}"] = nn.utils.clip_grad_norm_(net.parameters(), 0.1).full_tensor()
        optimizer.step()
    return norms


def accumulating_shards(net, optimizer):
    for _ in range(STEPS):
        optimizer.zero_grad()
        for last in (False, True):
            net.set_requires_gradient_sync(last)
            net.set_reshard_after_backward(last)
            loss_of(net).backward()
        optimizer.step()


def sampled():
    found = {}
    for shuffle in (False, True):
        for drop_last in (False, True):
            for size in (0, 1, 11):
                sampler = DistributedSampler(range(size), None, None, shuffle, 7, drop_last)
                for epoch in (0, 3):
                    sampler.set_epoch(epoch)
                    key = f"{shuffle} {drop_last} {size} {epoch}".lower()
                    found[key] = torch.tensor(list(sampler), dtype=torch.int32)
    return found


BF16 = MixedPrecisionPolicy(torch.bfloat16, torch.float32)
OPTIONS = {
    "defaults": {},
    "bucketCapMb": {"bucket_cap_mb": 0.001},
    "bucketCapMbList": {"bucket_cap_mb_list": [1, 2]},
    "findUnusedParameters": {"find_unused_parameters": True},
    "skipAllReduceUnusedParams": {
        "find_unused_parameters": True,
        "skip_all_reduce_unused_params": True,
        "bucket_cap_mb": 0.001,
    },
    "staticGraph": {"static_graph": True},
    "forwardSyncBuffers": {"forward_sync_buffers": False},
    "broadcastBuffers": {"broadcast_buffers": False},
    "initSync": {"init_sync": False},
    "gradientAsBucketView": {"gradient_as_bucket_view": True},
    "batchedGradCopy": {"batched_grad_copy": True},
    "lazyBucketAllocation": {"lazy_bucket_allocation": True},
}
WITH_A_SPARE_LAYER = {"findUnusedParameters", "skipAllReduceUnusedParams", "staticGraph"}
SINCE = {"batchedGradCopy": "2.12", "forwardSyncBuffers": "2.13", "lazyBucketAllocation": "2.15"}
TWINS = {
    "noSync": lambda: ddp(loop=accumulating),
    "scaler": lambda: ddp(loop=scaled),
    "join": lambda: ddp(loop=uneven()),
    "join by active ranks": lambda: ddp(loop=uneven(divide_by_initial_world_size=False)),
    "join that stops": lambda: ddp(loop=stopping),
    "ALL_REDUCE": lambda: ddp(hook=default_hooks.allreduce_hook),
    "FP16_COMPRESS": lambda: ddp(hook=default_hooks.fp16_compress_hook),
    "BF16_COMPRESS": lambda: ddp(hook=default_hooks.bf16_compress_hook),
    "sign hook": lambda: ddp(hook=sign_hook),
    "fp16 hook in a join": lambda: ddp(hook=default_hooks.fp16_compress_hook, loop=uneven()),
    "zero": zero,
    "zero in buckets": lambda: zero(parameters_as_bucket_view=True),
    "zero in a join": lambda: zero(join=True),
    "fsdp": fsdp,
    "fsdp in bf16": lambda: fsdp(mp_policy=BF16),
    "fsdp that keeps its parameters": lambda: fsdp(reshard_after_forward=False),
    "fsdp offloaded": lambda: fsdp(offload_policy=CPUOffloadPolicy(pin_memory=False)),
    "fsdp clipped": lambda: fsdp(loop=clipping),
    "fsdp accumulating": lambda: fsdp(loop=accumulating_shards),
    "fsdp 2x1": lambda: fsdp((2, 1)),
    "fsdp 1x2": lambda: fsdp((1, 2)),
    "sampler": sampled,
}


def everything(rank, size):
    warnings.simplefilter("ignore")
    for name, options in OPTIONS.items():
        if name not in SINCE or has_release(SINCE[name]):
            yield name, ddp(name in WITH_A_SPARE_LAYER, **options)
            yield f"settings of {name}", ddp_settings(Ddp(Model(0), **options))
    for name, twin in TWINS.items():
        yield name, twin()


def main(show):
    twin_ranks.run(everything, show, 2)
