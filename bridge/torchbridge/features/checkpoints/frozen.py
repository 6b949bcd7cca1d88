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


def names(module: torch.nn.Module) -> set[str]:
    listed = module.named_parameters(remove_duplicate=False)
    return {name for name, parameter in listed if not parameter.requires_grad}


def checksums(module: torch.nn.Module) -> dict[str, int]:
    """Every rank that shards the module must call."""
    return {
        name: checksum([one.full_tensor() if is_sharded(one) else one])  # type: ignore[attr-defined]
        for name, one in module.named_parameters()
        if not one.requires_grad
    }


def check(saved: Mapping[str, int], own: Mapping[str, int], subject: str) -> None:
    for name in sorted({*saved, *own}):
        if saved.get(name) != own.get(name):
            fault = (
                "has other values" if name in saved and name in own else "was not frozen in both"
            )
            raise invalid_argument(
                f"{subject} was saved on another frozen base: {name} {fault}. "
                "Load the same model, in the same dtype"
            )
