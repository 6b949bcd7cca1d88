"""Hugging Face models through the generic API, and the three examples, beside plain Python."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
import torch

from harness.commands import PROGRAMS, ROOT, TORCHBRIDGE, compiled, run

EXAMPLES = ROOT / "examples" / "hugging-face"
ENVIRONMENT = {
    **os.environ,
    "OMP_NUM_THREADS": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
}
SECONDS = 1200

pytestmark = pytest.mark.timeout(SECONDS)


@dataclass
class Side:
    folder: Path

    def __post_init__(self):
        self.found = torch.load(self.folder / "findings.pt")

    def lines(self, program):
        return (self.folder / f"{program}.txt").read_text().split("\n")

    def losses(self, program):
        return [float(line.split()[-1]) for line in self.lines(program) if line.startswith("step")]


@pytest.fixture(scope="module")
def classes():
    return compiled(PROGRAMS / "HuggingFace.java", *EXAMPLES.glob("*.java"))


@pytest.fixture(
    scope="module", params=["tiny", pytest.param("distilbert/distilgpt2", marks=pytest.mark.long)]
)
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


@pytest.mark.parametrize(("program", "steps"), [("lora-0", 6), ("dpo", 4)])
def test_the_tuning_examples_lower_their_loss_exactly_as_their_twins_do(sides, program, steps):
    java, python = (side.losses(program) for side in sides)
    assert java == python
    assert len(java) == steps
    # Two steps make one pass over the data.
    assert sum(java[-2:]) < sum(java[:2])


def test_batched_decoding_streams_the_tokens_of_generate(sides):
    java, python = (side.lines("decode") for side in sides)
    assert java == python
    assert java[15].startswith("step 16 ")


def test_peft_loads_the_adapter_and_a_wrapped_model_traces_and_exports(sides):
    logits = torch.load(sides[1].folder / "opened.pt")
    assert torch.equal(logits["their adapter"], logits["our adapter"])
    assert not torch.allclose(logits["their adapter"], logits["base"])
    torch.testing.assert_close(logits["torchscript"], logits["base"])
    torch.testing.assert_close(logits["program"], logits["base"])


@pytest.mark.parametrize(
    ("example", "content", "complaint"),
    [
        ("Dpo", b"a\tb\tc\r\n\r\na\tb\r\n", ", line 3: needs three texts"),
        ("Lora", b"\xef\xbb\xbf\n", " has no text"),
        ("Lora", "text".encode("utf-16"), " is not UTF-8"),
    ],
)
def test_the_examples_name_what_is_wrong_with_their_data(
    classes, tmp_path, example, content, complaint
):
    data = tmp_path / "data"
    data.write_bytes(content)
    finished = run(TORCHBRIDGE, "run", "--classpath", classes, example, tmp_path, data)
    assert finished.returncode == 1
    assert f"{data}{complaint}" in finished.stderr
