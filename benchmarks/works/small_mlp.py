"""The twin of SmallMlp.java."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from works.training import Training


class SmallMlp(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(64, 128)
        self.out = nn.Linear(128, 10)

    def forward(self, x: Tensor) -> Any:
        hidden = self.first(x)
        return self.out(hidden + hidden.relu())


def batch() -> tuple[Tensor, Tensor]:
    inputs = torch.randn(32, 64)
    return inputs, inputs[:, :10].argmax(1)


def make(steps: int, options: Sequence[str]) -> Training:
    return Training(SmallMlp(), batch, steps, options)
