"""Tells whether a model's frozen parameters, which a checkpoint leaves out, are the same ones."""

import zlib
from collections.abc import Iterable, Mapping

import torch

from torchbridge.features.parallel.fsdp import is_sharded
from torchbridge.wire.errors import invalid_argument


def checksum(tensors: Iterable[torch.Tensor]) -> int:
    crc32 = 0
    for tensor in tensors:
        flat = tensor.detach().to_dense().reshape(-1).to("cpu", copy=True)
        crc32 = zlib.crc32(flat.view(torch.uint8).numpy().data, crc32)
    return crc32


def checksums(module: torch.nn.Module) -> dict[str, int]:
    """Under each name of a tied parameter. Every rank that shards the module must call."""
    by_id = {
        id(one): checksum([one.full_tensor() if is_sharded(one) else one])  # type: ignore[attr-defined]
        for one in module.parameters()
        if not (one.requires_grad or one.is_meta)
    }
    named = module.named_parameters(remove_duplicate=False)
    return {name: by_id[id(one)] for name, one in named if id(one) in by_id}


def check(saved: Mapping[str, int], own: Mapping[str, int], subject: str) -> None:
    for name in saved:
        if saved[name] != own.get(name):
            fault = "has other values" if name in own else "is missing, or not frozen"
            raise invalid_argument(
                f"{subject} was saved on another frozen base: {name} {fault}. "
                "Load the same model, in the same dtype"
            )
