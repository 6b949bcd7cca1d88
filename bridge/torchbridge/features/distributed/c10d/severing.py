"""Makes the other ranks' exchanges with this one fail, as its exit would."""

import contextlib
from datetime import timedelta

import torch

from torchbridge.features.distributed.c10d import registry
from torchbridge.pytorch.distributed import all_groups

_UNUSED_TAG = 2**31 - 2


def sever() -> bool:
    """False unless all groups are gloo's. Destroying one leaves it open while DDP holds it."""
    groups = list(all_groups.pg_map)
    if any(registry.of(group).backend.torch_name != "gloo" for group in groups):
        return False
    for group in groups:
        # A receive that times out closes all of a group's connections, and nothing else does.
        for peer in set(range(group.size())) - {group.rank()}:
            with contextlib.suppress(RuntimeError):
                never = group.recv([torch.empty(1, device="cpu")], peer, _UNUSED_TAG)
                never.wait(timedelta(milliseconds=1))
    return True
