"""The twin of Training.java."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
import torch.distributed as dist
from torch import Tensor, nn

from works.work import Work

LEARNING_RATE = 1e-3


class Training(Work):
    def __init__(
        self,
        model: nn.Module,
        draw: Callable[[], tuple[Tensor, Tensor]],
        steps: int,
        options: Sequence[str],
    ) -> None:
        rank = 0
        self.device = torch.device("cpu")
        if "accelerator" in options:
            self.device = torch.accelerator.current_accelerator(check_available=True) or self.device
            model.to(self.device)
        self.autocasts = "autocast" in options
        # Chosen once, so that a step on the CPU pays for no test.
        self.upload = torch.from_numpy if self.device.type == "cpu" else self.to_device
        if "ddp" in options:
            import worlds

            worlds.join()
            rank = dist.get_rank()
            model = nn.parallel.DistributedDataParallel(model)
        self.model = model
        self.initial = [parameter.detach().clone() for parameter in model.parameters()]
        fused = True if "fused" in options else None
        self.adam = torch.optim.Adam(model.parameters(), LEARNING_RATE, fused=fused)
        self.step = torch.compile(self.train) if "compiled" in options else self.train
        torch.manual_seed(1 + rank)
        self.batches = [[tensor.numpy() for tensor in draw()] for _ in range(steps)]

    def train(self, inputs: Tensor, labels: Tensor) -> Tensor:
        if self.autocasts:
            with torch.autocast(self.device.type, torch.bfloat16):
                loss = nn.functional.cross_entropy(self.model(inputs), labels)
        else:
            loss = nn.functional.cross_entropy(self.model(inputs), labels)
        self.adam.zero_grad()
        loss.backward()
        self.adam.step()
        return loss

    def to_device(self, array: Any, /) -> Tensor:
        return torch.from_numpy(array).pin_memory().to(self.device, non_blocking=True)

    def run(self) -> list[float]:
        return [
            self.step(self.upload(inputs), self.upload(labels)).item()
            for inputs, labels in self.batches
        ]

    @torch.no_grad()
    def reset(self) -> None:
        for parameter, initial in zip(self.model.parameters(), self.initial, strict=True):
            parameter.copy_(initial)
        for state in self.adam.state.values():
            for entry in state.values():
                entry.zero_()

    def meet(self) -> None:
        if dist.is_initialized():
            dist.barrier()
        if self.device.type != "cpu":
            torch.accelerator.synchronize()
