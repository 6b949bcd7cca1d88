"""The check that stands between a client's inputs and compiled code, which makes none itself."""

import pytest
import torch

from torchbridge.features.exporting import aot_packages
from torchbridge.wire.errors import BridgeError


class Doubling(torch.nn.Module):
    def forward(self, a, b):
        return (torch.cat([a, a]) + b).reshape(-1, 4)


class Uncompiled:
    """In place of a compiled package, which takes tens of seconds to make."""

    def __init__(self, program):
        self._metadata = {aot_packages._INPUTS_KEY: aot_packages._describe_inputs(program)}

    def get_metadata(self):
        return self._metadata

    def __call__(self, a, b):
        return len(a), len(b)


def test_sizes_that_the_program_refuses_never_reach_the_compiled_code():
    sizes = [{0: torch.export.Dim.DYNAMIC}] * 2
    program = torch.export.export(Doubling(), (torch.ones(6), torch.ones(12)), dynamic_shapes=sizes)
    model = aot_packages.CompiledModel(Uncompiled(program))

    assert model(torch.ones(10), torch.ones(20)) == (10, 20)
    for a, b in ((50, 12), (7, 14)):
        with pytest.raises(BridgeError, match="break a rule of the export"):
            model(torch.ones(a), torch.ones(b))
