"""The GPT example in each layout, beside its twin in plain PyTorch."""

import re

import pytest

import layouts
import worlds
from harness.commands import ROOT, TORCHBRIDGE, compiled, succeed

pytestmark = [pytest.mark.long, pytest.mark.timeout(900)]
STEPS = 8


@pytest.fixture(scope="module")
def one_ranks():
    with worlds.start("gpt_steps.py", 1) as alone:
        [[_, *losses]] = alone.ask(f"ddp 128 1 {STEPS + 1}")
    assert losses[-1] < losses[0] - 0.1
    return losses


@pytest.fixture(scope="module", params=[2, 4])
def contenders(request):
    with layouts.contenders(request.param) as both:
        yield both


@pytest.mark.parametrize("layout", layouts.LAYOUTS)
def test_a_layout_has_its_twins_losses_and_nearly_one_ranks(contenders, layout, one_ranks):
    java, python = (
        [losses for _, *losses in world.ask(f"{layout} 128 1 {STEPS + 1}")] for world in contenders
    )
    assert java == python
    assert java[0] == pytest.approx(one_ranks, rel=0, abs=1e-5)


def test_a_checkpoint_moves_from_layout_to_layout(one_ranks, tmp_path):
    example = ["--classpath", compiled(ROOT / "examples/gpt/TrainGpt.java"), "TrainGpt"]
    route = [("1f1b", 2), ("fsdp-tp", 4), ("gpipe", 4), ("ddp", 1), ("fsdp-tp", 2), ("fsdp", 2)]
    printed = "".join(
        succeed(TORCHBRIDGE, "run", "--nproc", ranks, *example, layout, last, tmp_path)
        for last, (layout, ranks) in enumerate(route, 2)
    )
    losses = [float(one) for one in re.findall(r"loss (\S+)", printed)]
    assert losses == pytest.approx(one_ranks[: len(route) + 1], rel=0, abs=1e-5)
