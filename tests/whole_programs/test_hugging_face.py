"""Hugging Face models through the generic API, beside plain Python."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import torch

from harness.commands import PROGRAMS, ROOT, TORCHBRIDGE, compiled

ENVIRONMENT = {
    **os.environ,
    "OMP_NUM_THREADS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
}
SECONDS = 1200

pytestmark = [pytest.mark.long, pytest.mark.timeout(SECONDS)]


@dataclass
class Side:
    folder: Path

    def __post_init__(self):
        self.found = torch.load(self.folder / "findings.pt")


@pytest.fixture(scope="module")
def classes():
    return compiled(PROGRAMS / "HuggingFace.java", PROGRAMS / "Decode.java")


@pytest.fixture(scope="module", params=["tiny", "distilbert/distilgpt2"])
def sides(request, classes, tmp_path_factory):
    java, python, tiny = (tmp_path_factory.mktemp(name) for name in ("java", "python", "tiny"))
    model = tiny if request.param == "tiny" else request.param
    options = {"cwd": ROOT, "env": ENVIRONMENT, "text": True}
    twin_command = [sys.executable, PROGRAMS / "hugging_face_twin.py", model, python, java]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(twin_command, **pipes, **options) as twin:
        try:
            assert twin.stdout.readline() == "ready\n"
            command = [TORCHBRIDGE, "run", "--classpath", classes, "HuggingFace", model, java]
            subprocess.run(command, check=True, timeout=SECONDS, **options)
            twin.communicate("\n", timeout=SECONDS)
            assert twin.returncode == 0
        finally:
            twin.kill()
    return Side(java), Side(python)


def test_the_loss_the_gradients_and_the_greedy_tokens_equal_pythons(sides):
    java, python = (side.found for side in sides)
    for key in ("loss", "gradients", "generated"):
        torch.testing.assert_close(java[key], python[key], rtol=0, atol=0)
    assert java["layers"] == python["layers"]
    assert all(gradient.any() for gradient in java["gradients"].values())


def test_a_misspelt_keyword_is_named_where_python_names_it(sides):
    java, python = (side.found for side in sides)
    assert "max_new_tokns" in java["misspelt in generate"]
    for key in ("misspelt in generate", "misspelt in forward", "misspelt extra"):
        assert python[key] in java[key]
        assert bool(java[key]) == bool(python[key])


def test_1000_tokens_with_a_carried_cache_are_pythons_and_live_handles_stay_level(sides):
    java, python = (side.found for side in sides)
    assert len(java["1000 tokens"]) == 1000
    assert len(set(java["1000 tokens"])) > 5
    assert java["1000 tokens"] == python["1000 tokens"]
    assert len(java["handles"]) == 999
    # A collection may free what the program dropped earlier, so the count may fall.
    assert java["handles"] == sorted(java["handles"], reverse=True)


def test_a_wrapped_model_traces_and_exports(sides):
    logits = torch.load(sides[1].folder / "opened.pt")
    torch.testing.assert_close(logits["torchscript"], logits["base"])
    torch.testing.assert_close(logits["program"], logits["base"])
