"""The twin of Decoding.java."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from works.work import Work

VOCABULARY, WIDTH, HEADS, BLOCKS = 1024, 128, 4, 4


class GrowingCache:
    """Not a module, since setting a module's attribute is slow."""

    keys: Tensor
    values: Tensor

    def __init__(self) -> None:
        self.forget()

    def attend(self, heads: Tensor, place: Tensor) -> Tensor:
        self.keys = torch.cat([self.keys, heads[1]], 2)
        self.values = torch.cat([self.values, heads[2]], 2)
        return nn.functional.scaled_dot_product_attention(heads[0], self.keys, self.values)

    def forget(self) -> None:
        self.keys = torch.zeros(1, HEADS, 0, WIDTH // HEADS)
        self.values = torch.zeros(1, HEADS, 0, WIDTH // HEADS)


class StaticCache:
    def __init__(self, length: int) -> None:
        self.keys = torch.zeros(1, HEADS, length, WIDTH // HEADS)
        self.values = torch.zeros(1, HEADS, length, WIDTH // HEADS)
        self.places = torch.arange(length).view(1, length)

    def attend(self, heads: Tensor, place: Tensor) -> Tensor:
        self.keys.index_copy_(2, place, heads[1])
        self.values.index_copy_(2, place, heads[2])
        return nn.functional.scaled_dot_product_attention(
            heads[0], self.keys, self.values, attn_mask=self.places.le(place)
        )

    def forget(self) -> None:
        self.keys.zero_()
        self.values.zero_()


Cache = GrowingCache | StaticCache


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend_norm = nn.LayerNorm(WIDTH)
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH)
        self.up = nn.Linear(WIDTH, 4 * WIDTH)
        self.down = nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, x: Tensor, place: Tensor, cache: Cache) -> Any:
        heads = self.qkv(self.attend_norm(x)).view(3, 1, HEADS, 1, WIDTH // HEADS)
        attended = x + self.merge(cache.attend(heads, place).reshape(1, WIDTH))
        return attended + self.down(nn.functional.gelu(self.up(self.mix_norm(attended))))


class Decoder(nn.Module):
    def __init__(self, length: int) -> None:
        super().__init__()
        self.tokens = nn.Embedding(VOCABULARY, WIDTH)
        self.places = nn.Embedding(length, WIDTH)
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))
        self.norm = nn.LayerNorm(WIDTH)
        self.out = nn.Linear(WIDTH, VOCABULARY)

    def forward(self, token: Tensor, place: Tensor, caches: Sequence[Cache]) -> Any:
        x = self.tokens(token) + self.places(place)
        for block, cache in zip(self.blocks, caches, strict=True):
            x = block(x, place, cache)
        return self.out(self.norm(x))


class Decoding(Work):
    def __init__(self, length: int, options: Sequence[str]) -> None:
        self.length = length
        self.model = Decoder(length).eval()
        self.caches: list[Cache] = [
            StaticCache(length) if "static" in options else GrowingCache() for _ in range(BLOCKS)
        ]
        self.step = torch.compile(self.next) if "compiled" in options else self.next

    def next(self, token: Tensor, place: Tensor) -> Any:
        return self.model(token, place, self.caches).argmax()

    @torch.no_grad()
    def run(self) -> list[float]:
        text = []
        token = 0
        for place in range(self.length):
            token = self.step(torch.tensor([token]), torch.tensor([place])).item()
            text.append(float(token))
        return text

    def checksums(self) -> list[float]:
        return [cache.values.sum().item() for cache in self.caches]

    def reset(self) -> None:
        for cache in self.caches:
            cache.forget()


def make(steps: int, options: Sequence[str]) -> Work:
    return Decoding(steps, options)
