"""The main job, against plain PyTorch."""

import re

import pytest
import torch
from PIL import Image
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from harness.commands import (
    PROGRAMS,
    ROOT,
    TORCHBRIDGE,
    compiled,
    python_without_torchbridge,
    succeed,
)

LAUNCHERS = {
    "Torch.run": ["Main", "threads"],
    "torchbridge run": ["--nproc", 2, "Main"],
}


@pytest.mark.parametrize(
    ("launcher", "lane"),
    [
        ("Torch.run", "grpc"),
        ("torchbridge run", "socket"),
        pytest.param("Torch.run", "socket", marks=pytest.mark.long),
        pytest.param("torchbridge run", "grpc", marks=pytest.mark.long),
    ],
)
def test_two_jvm_ranks_train_to_the_same_weights_as_python_ddp(
    launcher, lane, python_weights, tmp_path, monkeypatch
):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    program = ["--classpath", compiled(PROGRAMS / "Main.java"), *LAUNCHERS[launcher]]
    succeed(TORCHBRIDGE, "run", *program, cwd=tmp_path, TORCHBRIDGE_LANE=lane)

    for rank, expected in enumerate(python_weights):
        seen = torch.load(tmp_path / f"rank{rank}.pt")
        assert seen["lane"] == lane
        assert list(seen["weights"]) == list(expected)
        torch.testing.assert_close(seen["weights"], dict(expected), rtol=0, atol=0)
    python_without_torchbridge(
        """
jvm, script = torch.load("rank0.pt"), load_script("net.torchscript")
torch.testing.assert_close(torch.load("net.pt"), jvm["weights"], rtol=0, atol=0)
assert [len(x) for x in jvm["inputs"]] == [1, 7, 100]
torch.testing.assert_close([script(x) for x in jvm["inputs"]], jvm["logits"], rtol=0, atol=0)
""",
        cwd=tmp_path,
    )


def test_the_digits_example_reaches_97_percent_and_plain_python_opens_its_files(tmp_path):
    """With the JVM's own compilers and collector, as users run it."""
    digits = "examples/digits/Digits.java"
    output = succeed(TORCHBRIDGE, "run", digits, tmp_path, JAVA_TOOL_OPTIONS="")

    right, held_out = map(int, re.search(r"\((\d+) of (\d+)\)", output).groups())
    assert held_out == 1797 // 5
    assert right / held_out >= 0.97
    assert output.count("epoch") == 20
    assert "#" not in output
    python_without_torchbridge(
        f"""
import numpy as np
rows = torch.from_numpy(np.loadtxt({str(ROOT / "examples/digits/digits.csv")!r}, delimiter=","))
script = load_script("digits.torchscript")
logits = script(rows[:, :64].float())
assert logits.shape == (1797, 10)
assert (logits.argmax(1) == rows[:, 64]).sum() >= 0.97 * 1797
torch.testing.assert_close(torch.load("digits.pt"), dict(script.state_dict()), rtol=0, atol=0)
""",
        cwd=tmp_path,
    )
    events = EventAccumulator(str(tmp_path / "digits")).Reload()
    assert len(events.Scalars("loss/training")) == 20
    assert events.Scalars("accuracy/validation")[-1].value == pytest.approx(right / held_out)
    with Image.open(tmp_path / "digits" / "curves.png") as picture:
        assert len(picture.convert("RGB").getcolors(1 << 24)) > 100
    assert len((ROOT / digits).read_text().splitlines()) <= 70
