"""Hugging Face's format for a flat state dict."""

import io
import json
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


def wrong_length(file: IO[bytes]) -> str:
    """The library has one error for a file that is too short and one that is too long."""
    file.seek(0)
    header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
    ends = (entry["data_offsets"][1] for key, entry in header.items() if key != _METADATA_KEY)
    promised = file.tell() + max(ends, default=0)
    extra = file.seek(0, io.SEEK_END) - promised
    if extra > 0:
        return f"has {extra} bytes after its last tensor, which safetensors forbids"
    return "is cut off: it is shorter than its header says"


def load(
    file: IO[bytes], device: torch.device | None
) -> tuple[dict[str, torch.Tensor], dict[str, str]]:
    library = extras.require("safetensors")
    with payloads.path_to_map(file) as path, library.safe_open(path, framework="pt") as opened:
        names = opened.keys()
        # A view would keep the whole file in memory.
        tensors = {name: opened.get_tensor(name).to(device, copy=True) for name in names}
        return tensors, opened.metadata() or {}
