"""Hugging Face's format for a flat state dict."""

from collections.abc import Mapping
from typing import IO, Any

import torch

from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations, extras, payloads

_METADATA_KEY = "__metadata__"


def save(value: Any, metadata: Mapping[str, str], file: Any) -> None:
    library = extras.require("safetensors.torch")
    tensors: dict[str, torch.Tensor] = {}
    storages: set[int] = set()
    for key, item in expectations.mapping(value).items():
        if not isinstance(key, str) or key == _METADATA_KEY:
            raise invalid_argument(f"{key!r} cannot name a tensor in a safetensors file")
        if not isinstance(item, torch.Tensor) or item.layout != torch.strided:
            raise expectations.mismatch(f"a dense tensor for {key!r}", item)
        tensor = item.detach().cpu().resolve_conj().resolve_neg().contiguous()
        # The format cannot share memory, so each of two tied weights is written in full.
        storage = tensor.untyped_storage().data_ptr()
        tensors[key] = tensor.clone() if storage in storages else tensor
        storages.add(storage)
    # Hugging Face's loaders look for the format.
    file.write(library.save(tensors, {"format": "pt", **metadata}))


def load(file: IO[bytes]) -> tuple[dict[str, torch.Tensor], dict[str, str]]:
    library = extras.require("safetensors")
    with library.safe_open(payloads.path_to_map(file), framework="pt") as opened:
        names = opened.keys()
        # A view would keep the whole file in memory.
        return {name: opened.get_tensor(name).clone() for name in names}, opened.metadata() or {}
