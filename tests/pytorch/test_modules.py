"""A TorchScript module's tables of members are no dicts."""

import pytest
import torch

from torchbridge.pytorch import jit, modules


@pytest.mark.parametrize("made", [lambda module: module, jit.script], ids=["plain", "scripted"])
def test_members_are_found_in_any_kind_of_module(made):
    root = made(torch.nn.Sequential(torch.nn.BatchNorm1d(1, track_running_stats=True)))
    (norm,) = root.children()
    assert modules.member_names(root) == ["0"]
    assert {"weight", "running_mean"} <= set(modules.member_names(norm))
    assert modules.original_of(root) is None
