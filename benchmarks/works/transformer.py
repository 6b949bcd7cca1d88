"""The twin of Gpt.java."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from works.training import Training


class Size(NamedTuple):
    vocabulary: int
    context: int
    width: int
    heads: int
    blocks: int

    def batch(self) -> tuple[Tensor, Tensor]:
        ids = torch.randint(self.vocabulary - 1, (8, self.context))
        return ids, ids.flatten() + 1


SMALL = Size(256, 32, 64, 4, 2)


class Block(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.attend_norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.merge = nn.Linear(width, width)
        self.mix_norm = nn.LayerNorm(width)
        self.up = nn.Linear(width, 4 * width)
        self.down = nn.Linear(4 * width, width)

    def forward(self, x: Tensor) -> Any:
        batch, length, width = x.shape
        heads = self.qkv(self.attend_norm(x)).view(
            batch, length, 3, self.heads, width // self.heads
        )
        heads = heads.permute(2, 0, 3, 1, 4)
        seen = nn.functional.scaled_dot_product_attention(
            heads[0], heads[1], heads[2], is_causal=True
        )
        attended = x + self.merge(seen.transpose(1, 2).reshape(batch, length, width))
        return attended + self.down(nn.functional.gelu(self.up(self.mix_norm(attended))))


class Gpt(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.tokens = nn.Embedding(size.vocabulary, size.width)
        self.places = nn.Embedding(size.context, size.width)
        self.blocks = nn.Sequential(*(Block(size.width, size.heads) for _ in range(size.blocks)))
        self.norm = nn.LayerNorm(size.width)
        self.out = nn.Linear(size.width, size.vocabulary)

    def forward(self, ids: Tensor) -> Any:
        x = self.tokens(ids) + self.places(torch.arange(ids.size(1), device=ids.device))
        return self.out(self.norm(self.blocks(x))).flatten(0, 1)


def make(steps: int, options: Sequence[str], size: Size = SMALL) -> Training:
    return Training(Gpt(size), size.batch, steps, options)
