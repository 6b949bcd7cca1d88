"""What a backend must do for TransportGroup: move bytes, and maybe reduce them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from concurrent.futures import Future
from typing import NamedTuple

import torch

from torchbridge.wire.collectives_pb2 import AllReduce

NOTHING = torch.empty(0, dtype=torch.uint8, device="cpu")


class Delivery(NamedTuple):
    parts: Sequence[torch.Tensor]
    # Who sent the one part of a receive.
    source: int = -1


class Transport(ABC):
    """Parts are flat uint8 tensors on the CPU, and sizes are the bytes expected from each rank.

    No method waits for another rank. Each future ends within the group's timeout.
    """

    def __init__(self, rank: int, size: int) -> None:
        self.rank = rank
        self.size = size

    @abstractmethod
    def all_to_all(self, parts: Sequence[torch.Tensor], sizes: Sequence[int]) -> Future[Delivery]:
        """Sends a part to each rank, and delivers one from each."""

    def all_gather(self, part: torch.Tensor, sizes: Sequence[int]) -> Future[Delivery]:
        return self.all_to_all([part] * self.size, sizes)

    def broadcast(self, part: torch.Tensor, root: int) -> Future[Delivery]:
        """Delivers a part from each rank, of which only the root's has bytes."""
        sizes = [len(part) if rank == root else 0 for rank in range(self.size)]
        return self.all_gather(part if self.rank == root else NOTHING, sizes)

    @abstractmethod
    def all_reduce(
        self, part: torch.Tensor, dtype: torch.dtype, op: AllReduce.Op
    ) -> Future[Delivery]:
        """Delivers the result as one part, or else each rank's part for the caller to combine."""

    @abstractmethod
    def send(self, part: torch.Tensor, destination: int, tag: int) -> Future[Delivery]: ...

    @abstractmethod
    def receive(self, size: int, source: int | None, tag: int) -> Future[Delivery]: ...

    @abstractmethod
    def close(self) -> None: ...
