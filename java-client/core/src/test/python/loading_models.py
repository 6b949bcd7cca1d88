"""Modules that take part in their own loading, and files of other writers."""

import json
import pickle
import tarfile
import time
from pathlib import Path

import torch
from torch import nn


class Versioned(nn.Linear):
    """Version 1 stored half the weight, and some called it `kernel`."""

    _version = 2

    def __init__(self):
        super().__init__(4, 4)
        self.refuses = False

    def _load_from_state_dict(self, state, prefix, metadata, *rest):
        if prefix + "kernel" in state:
            state[prefix + "weight"] = state.pop(prefix + "kernel")
        if metadata.get("version", 1) < 2 and prefix + "weight" in state:
            state[prefix + "weight"] = state[prefix + "weight"] * 2
        super()._load_from_state_dict(state, prefix, metadata, *rest)
        if self.refuses:
            raise ValueError("refused after the copy")


class Older(nn.Linear):
    def __init__(self):
        super().__init__(4, 4)

    def _save_to_state_dict(self, state, prefix, keep_vars):
        super()._save_to_state_dict(state, prefix, keep_vars)
        state[prefix + "kernel"] = state.pop(prefix + "weight")


class Counting(nn.Module):
    def __init__(self, start):
        super().__init__()
        self.counts = {"seen": [start]}
        self.register_buffer("positions", torch.arange(3).expand(2, 3), persistent=False)
        with torch.inference_mode():
            self.register_buffer("cache", torch.ones(2), persistent=False)

    def get_extra_state(self):
        return self.counts

    def set_extra_state(self, state):
        self.counts["seen"][:] = state["seen"]


def assorted(seed, used):
    """Each child loads in a way of its own."""
    torch.manual_seed(seed)
    model = nn.ModuleDict(
        {
            "plain": nn.Linear(2, 2),
            "resized": torch.ao.quantization.PerChannelMinMaxObserver(),
            "lazy": nn.LazyBatchNorm1d(),
            "normed": nn.utils.parametrizations.weight_norm(nn.Linear(2, 2)),
            "counting": Counting(seed),
            "last": Versioned(),
        }
    )
    if used:
        model["resized"](torch.randn(3, 4))
        model["lazy"](torch.randn(3, 4))
    return model


def describe(model):
    state = {
        key: value.tolist() if torch.is_tensor(value) and not nn.parameter.is_lazy(value) else value
        for key, value in model.state_dict().items()
    }
    return repr(state)


def identities(model):
    return repr([(id(one), type(one), one.data.data_ptr()) for one in model.parameters()])


def opaque_dtype():
    return torch.bits8


def save_slowly(path):
    time.sleep(0.2)
    Path(path).write_text("written")


class Pretrained(nn.Module):
    def save_pretrained(self, save_directory):
        """As transformers does, it only returns if the folder is a file."""
        if not Path(save_directory).is_file():
            Path(save_directory).mkdir()
            save_slowly(Path(save_directory, "config.json"))


def save_sound_files(folder):
    folder, state = Path(folder), {"a": torch.ones(2)}
    for protocol in (1, 3, 4, 5):
        torch.save(state, folder / f"protocol{protocol}", pickle_protocol=protocol)
    torch.save(1 << 4096, folder / "huge")
    (folder / "pickle").write_bytes(pickle.dumps({"a": 1}))
    (folder / "config").write_text(json.dumps({"n_layer": 1}))
    with tarfile.open(folder / "tar", "w") as archive:
        archive.add(folder / "config", "config")
    torch.serialization.set_crc32_options(False)
    torch.save(state, folder / "unsummed")


def onnx_weight(path):
    import onnx

    weights = {one.name: one for one in onnx.load(path).graph.initializer}
    return torch.tensor(onnx.numpy_helper.to_array(weights["weight"]))
