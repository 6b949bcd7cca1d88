"""The order in which a client's data loader visits its samples."""

from typing import Any

import torch
from torch.utils.data import DataLoader, DistributedSampler

from torchbridge.wire.commands_pb2 import DrawOrder
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


@procedure("draw_order")
def _draw_order(session: Session, command: DrawOrder) -> torch.Tensor:
    """Runs a real DataLoader over the indices, so the same seed gives Python's batches."""
    indices: Any = range(command.size)
    sampler: DistributedSampler[int] | None = None
    if command.HasField("shard"):
        shard = command.shard
        sampler = DistributedSampler(
            indices, shard.ranks, shard.rank, command.shuffle, shard.seed, shard.drop_last
        )
        sampler.set_epoch(shard.epoch)
    loader = DataLoader(
        indices,
        batch_size=max(1, command.size),
        shuffle=command.shuffle and sampler is None and command.size > 0,
        sampler=sampler,
        generator=session.values.decode(command.generator),
        collate_fn=list,
    )
    # The samplers' generators are the CPU's, whatever the default device.
    with torch.device("cpu"):
        order = [index for batch in loader for index in batch]
    return torch.tensor(order, dtype=torch.int64, device="cpu")
