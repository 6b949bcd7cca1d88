"""A user's own file, with what could trip a generator."""

from __future__ import annotations

import abc
import collections
import dataclasses
import enum
import functools
import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

import torch
from torch import nn

if TYPE_CHECKING:
    from decimal import Decimal

LIMIT = 7


class Pooling(enum.Enum):
    MEAN = 1
    default = 2


@dataclasses.dataclass
class Options:
    """Ends a comment */ early, \\u000a with {@code <b>} and 汉字.

    Attributes:
        width: How wide, at most ``LIMIT``.
    """

    width: int
    pooling: Pooling = Pooling.MEAN
    names: list[str] = dataclasses.field(default_factory=list)
    rate: float | None = dataclasses.field(default=None, metadata={"help": "Of dropout."})


class Scores(NamedTuple):
    logits: torch.Tensor
    best: int


class Encoder(nn.Module):
    """Projects, and pools."""

    def __init__(self, config: Options, *, gain: float = 1.0):
        super().__init__()
        self.config = config
        self.gain = gain
        self.projection = nn.Linear(config.width, 2)

    def forward(self, x: torch.Tensor, scale: float = 1.0) -> Scores:
        logits = self.projection(x) * self.gain * scale
        return Scores(logits, int(logits.argmax()))

    @classmethod
    def small(cls) -> Self:
        return cls(Options(3))

    def compile(self, rate: float) -> None: ...

    def close(self) -> str:
        return "Python's close"

    def compute(self, x: torch.Tensor) -> torch.Tensor:
        return x + 1

    def register(self, name: str, *children: nn.Module) -> int:
        return len(children)


class Base(abc.ABC):
    @abc.abstractmethod
    def name(self) -> str: ...


class String(Base):
    def __init__(self, text):
        self.text, self.is_closed = text, False

    def name(self) -> str:
        return self.text

    def __call__(self, times: int) -> str:
        return self.text * times

    @property
    def lengths(self) -> dict[str, list[int | None]]:
        return {self.text: [len(self.text), None]}

    def close(self) -> None:
        self.is_closed = True

    def wait(self, long: int, torch: int = 0, options: int = 0, 宽: int = 0) -> int:
        return long + torch + options + 宽

    def get_it(self): ...

    def getIt(self): ...


class Recent(collections.deque):
    def __init__(self, items: list[int], share: float = None):  # noqa: RUF013
        super().__init__(items)
        self.share = share

    @functools.cache  # noqa: B019
    def twice(self, number: int) -> int:
        return 2 * number

    def __hash__(self):
        return 0

    def __len__(self) -> int:
        return super().__len__()


def prune(least: int | float, most: int | float, pair: tuple[int, float], by: dict[str, Pooling]):
    return repr((least, most, pair, by))


class Broken(Exception):
    pass


def describe(thing: Base, mode: Literal["short", "long"] = "short", **extra) -> str:
    """Says what it is.

    Args:
        thing: Anything with a name.

    Returns:
        The words.
    """
    return f"{thing.name()} {mode} {extra}"


def kinds(sizes: tuple[int, ...], items: Sequence[Pooling], untyped, price: Decimal = 0) -> str:
    return repr((sizes, items, untyped, price))


def total(first: torch.Tensor, *rest: torch.Tensor) -> torch.Tensor:
    return sum(rest, first)


def apply(function: Callable, x: torch.Tensor) -> torch.Tensor | None:
    return function(x) if x.numel() else None


def log_in(token: str = os.environ.get("AWKWARD_TOKEN", ""), user: str = "guest") -> None: ...


async def later() -> int: ...
