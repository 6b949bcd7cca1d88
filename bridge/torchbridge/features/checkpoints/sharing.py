"""Gives a running job's state to the ranks that lack it, with no disk."""

import io
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.checkpoints.run import Run
from torchbridge.wire.checkpoints_pb2 import ShareState
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


@procedure("share_state", is_collective=True)
def _share(session: Session, command: ShareState) -> tuple[Any, ...]:
    run = Run(session, command.plan, "taking the state", has_folder=False)
    data = [one.name for one in command.plan.items if one.HasField("data")]
    items = {name: run.items[name] for name in (data if command.only_data else run.kinds)}
    stream = io.BytesIO()

    def pack() -> int:
        if any(item.holders() for item in items.values()):
            raise invalid_argument("a lost rank takes its shards with it, so only DDP can heal")
        torch.save({name: (item.shared(), item.own()) for name, item in items.items()}, stream)
        return stream.tell()

    size = run.ranks.first(pack)
    if run.ranks.rank:
        stream = io.BytesIO(bytes(size))
    packed = torch.frombuffer(stream.getbuffer(), dtype=torch.uint8)
    dist.broadcast(packed, group=run.ranks.group, group_src=0)
    # After the last exchange, so that a rank either has the state and knows it, or has its own.
    if run.ranks.rank:
        for name, (shared, own) in torch.load(stream, "cpu", weights_only=True).items():
            items[name].restore(shared, own, is_mine=False)
    for item in run.items.values():
        if isinstance(item.held, torch.nn.Module):
            item.held.zero_grad()
    return tuple(items[name].held for name in data)
