"""The memory that four ranks take to fill a model of 100 million parameters."""

import re
from pathlib import Path

import pytest
import safetensors.torch
import torch

import worlds

pytestmark = [
    pytest.mark.long,
    pytest.mark.timeout(600),
    pytest.mark.skipif(not Path("/proc/self/clear_refs").exists(), reason="it reads /proc"),
]
PROGRAM = str(Path(__file__).with_name("BigFill.java"))
TINY, WIDE = 8, 1024


def plain_state(width):
    torch.manual_seed(0)
    sizes = [(width, 4 * width), (4 * width, width)] * 12
    return torch.nn.Sequential(*(torch.nn.Linear(*one) for one in sizes)).state_dict()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A folder with a checkpoint and shards of safetensors for each width; the wide model's sum and
    bytes."""
    folder = tmp_path_factory.mktemp("saved")
    with worlds.start(PROGRAM, 2) as world:
        for width in (TINY, WIDE):
            world.ask(f"save {width} {folder / str(width)}")
            entries = list(plain_state(width).items())
            for at in range(0, len(entries), 16):
                file = folder / str(width) / f"model-{at}.safetensors"
                safetensors.torch.save_file(dict(entries[at : at + 16]), file)
    total = sum(one.double().sum().item() for _, one in entries)
    return folder, total, sum(one.nbytes for _, one in entries)


def resident(pid, field):
    status = Path(f"/proc/{int(pid)}/status").read_text()
    return 1024 * int(re.search(rf"{field}:\s+(\d+) kB", status)[1])


@pytest.mark.parametrize("way", ["initialiser", "checkpoint", "safetensors"])
def test_no_rank_holds_much_more_than_its_quarter(saved, way):
    folder, total, size = saved
    with worlds.start(PROGRAM, 4) as world:
        idle = {
            pid: resident(pid, "VmRSS") for pid, _ in world.ask(f"{way} {TINY} {folder}/{TINY}")
        }
        for pid in idle:
            Path(f"/proc/{int(pid)}/clear_refs").write_text("5")
        sums = [one for _, one in world.ask(f"{way} {WIDE} {folder}/{WIDE}")]
        share = max(resident(pid, "VmHWM") - before for pid, before in idle.items()) / size
    print(f"{way}: {share:.2f} of the model")
    assert sums == pytest.approx([total] * 4, abs=0.01)
    assert 0.2 < share <= 0.4
