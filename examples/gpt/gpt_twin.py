"""The training of TrainGpt.java in plain PyTorch. Its caller joins the world."""

import contextlib
import functools
from collections import OrderedDict
from typing import Any

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed import pipelining
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor, parallel

WORDS, CONTEXT, HEAD_SIZE, BLOCKS, BATCH = 256, 64, 32, 4, 16
SCHEDULES = {"1f1b": pipelining.Schedule1F1B, "gpipe": pipelining.ScheduleGPipe}
linear = functools.partial(nn.Linear, bias=False)


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(width)
        self.query, self.key, self.value, self.out = (linear(width, width) for _ in range(4))
        self.mix_norm = nn.LayerNorm(width)
        self.up, self.down = linear(width, 4 * width), linear(4 * width, width)

    def forward(self, x: torch.Tensor) -> Any:
        normed = self.attention_norm(x)
        query, key, value = (
            one(normed).unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2)
            for one in (self.query, self.key, self.value)
        )
        attended = nn.functional.scaled_dot_product_attention(query, key, value, is_causal=True)
        x = x + self.out(attended.transpose(1, 2).flatten(2))
        return x + self.down(nn.functional.gelu(self.up(self.mix_norm(x))))


class Words(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.words, self.places = nn.Embedding(WORDS, width), nn.Embedding(CONTEXT, width)

    def forward(self, ids: torch.Tensor) -> Any:
        return self.words(ids) + self.places(torch.ones_like(ids).cumsum(1) - 1)


def gpt(width: int, stage: int, stages: int) -> nn.Sequential:
    layers: OrderedDict[str, nn.Module] = OrderedDict({"embed": Words(width)} if stage == 0 else {})
    for i in range(stage * BLOCKS // stages, (stage + 1) * BLOCKS // stages):
        layers[f"block{i}"] = Block(width)
    if stage == stages - 1:
        layers |= {"norm": nn.LayerNorm(width), "head": linear(width, WORDS)}
    net = nn.Sequential(layers)
    for name, layer in net.named_modules():
        if isinstance(layer, nn.Linear | nn.Embedding):
            # Java's hash of the name.
            torch.manual_seed(functools.reduce(lambda a, b: (31 * a + b) % 2**32, name.encode()))
            nn.init.normal_(layer.weight, std=0.02)
    return net


def loss_of(logits: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    return nn.functional.cross_entropy(logits.flatten(0, 1), targets.flatten())


def whole(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.full_tensor() if isinstance(tensor, DTensor) else tensor


class Training:
    def __init__(self, layout: str, width: int) -> None:
        self.splits_tensors, has_stages = layout == "fsdp-tp", layout in SCHEDULES
        inner = 2 if self.splits_tensors or has_stages else 1
        shape = dist.get_world_size() // inner, inner
        mesh = init_device_mesh("cpu", shape, mesh_dim_names=("data", "model"))
        self.replicas, self.stages = mesh.get_group("data"), mesh.get_group("model")
        net = gpt(width, self.stages.rank(), 2) if has_stages else gpt(width, 0, 1)
        if self.splits_tensors:
            plan: dict[str, Any] = {
                **{
                    f"block*.{one}": parallel.ColwiseParallel()
                    for one in ("query", "key", "value", "up")
                },
                **{f"block*.{one}": parallel.RowwiseParallel() for one in ("out", "down")},
                "head": parallel.ColwiseParallel(use_local_output=False),
            }
            parallel.parallelize_module(net, mesh["model"], plan)
        if layout != "ddp" and self.replicas.size() > 1:
            for part in [*(one for one in net if isinstance(one, Block)), net]:
                fully_shard(part, mesh=mesh["data"])
        self.model: nn.Module = net
        if layout == "ddp":
            self.model = nn.parallel.DistributedDataParallel(net, process_group=self.replicas)
        # PyTorch's clipping and fused optimizers take one mesh at a time.
        self.by_mesh: dict[Any, list[nn.Parameter]] = {}
        for parameter in net.parameters():
            self.by_mesh.setdefault(getattr(parameter, "device_mesh", None), []).append(parameter)
        groups = [{"params": one} for one in self.by_mesh.values()]
        self.adam = torch.optim.AdamW(groups, 1e-3, fused=True)
        self.schedule: Any = None
        if has_stages:
            place = self.stages.rank(), 2, torch.device("cpu")
            stage = pipelining.PipelineStage(net, *place, group=self.stages)
            self.schedule = SCHEDULES[layout](stage, 4, loss_of)

    def step(self, number: int) -> float:
        rows = BATCH // self.replicas.size()
        row = torch.arange(rows)[:, None] + number * BATCH + self.replicas.rank() * rows
        ids = (row * 37 + torch.arange(CONTEXT + 1) * (1 + row % 3)) % WORDS
        self.adam.zero_grad()
        loss = (self._staged if self.schedule else self._backward)(ids[:, :-1], ids[:, 1:])
        self._clip()
        self.adam.step()
        dist.all_reduce(loss, group=self.replicas)
        return loss.item() / self.replicas.size()

    def _backward(self, inputs: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        with parallel.loss_parallel() if self.splits_tensors else contextlib.nullcontext():
            loss = loss_of(self.model(inputs), targets)
            loss.backward()
        return whole(loss.detach()).clone()

    def _staged(self, inputs: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
        losses: list[torch.Tensor] = []
        if self.stages.rank() == 0:
            self.schedule.step(inputs)
        else:
            self.schedule.step(target=targets, losses=losses, return_outputs=False)
        loss = torch.stack(losses).detach().mean() if losses else torch.zeros(())
        dist.broadcast(loss, group=self.stages, group_src=1)
        return loss

    def _clip(self) -> None:
        gradients: Any = ([one.grad for one in part] for part in self.by_mesh.values())
        norms = [whole(nn.utils.get_total_norm(one)) for one in gradients]
        total = torch.linalg.vector_norm(torch.stack(norms)) if len(norms) > 1 else norms[0]
        if self.schedule:
            total = total**2
            dist.all_reduce(total, group=self.stages)
            total = total**0.5
        for part in self.by_mesh.values():
            nn.utils.clip_grads_with_norm_(part, 1.0, total)
