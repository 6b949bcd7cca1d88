"""The examples beyond the digits, run as their make targets run them."""

import gzip
import re
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from harness import commands

FASHION_MNIST = "examples/fashion-mnist/FashionMnist.java"


def run(*arguments: object) -> subprocess.CompletedProcess[str]:
    # These models are too small to gain from threads.
    return commands.run(sys.executable, *arguments, OMP_NUM_THREADS="1")


def run_java(*arguments: object) -> subprocess.CompletedProcess[str]:
    return run("-m", "torchbridge", "run", *arguments)


def losses_and_sample(finished: subprocess.CompletedProcess[str]) -> tuple[list[float], str]:
    assert finished.returncode == 0, finished.stderr
    *steps, sample = finished.stdout.split("\n", 20)
    return [float(line.removeprefix(f"step {i}  loss ")) for i, line in enumerate(steps, 1)], sample


@pytest.mark.long
def test_the_transformers_first_20_losses_and_its_sample_equal_its_python_twins() -> None:
    arguments = ("java-client/core/src/main/java", 20)
    java = run_java("examples/char-transformer/CharTransformer.java", *arguments)
    python = run("examples/char-transformer/twin.py", *arguments)
    losses, sample = losses_and_sample(java)
    assert (losses, sample) == losses_and_sample(python)
    assert len(losses) == 20
    assert losses[-1] < losses[0] - 1


def write_idx(path: Path, values: np.ndarray) -> None:
    header = struct.pack(f">{1 + values.ndim}I", 0x800 + values.ndim, *values.shape)
    path.write_bytes(gzip.compress(header + values.astype(np.uint8).tobytes()))


@pytest.mark.long
def test_the_fashion_network_learns_from_a_folder_that_the_user_names(tmp_path: Path) -> None:
    """A bright row tells the class. The real data takes minutes: `make example-fashion-mnist`."""
    random = np.random.default_rng(0)
    for part, count in (("train", 1280), ("t10k", 100)):
        labels = random.integers(10, size=count)
        images = random.integers(100, size=(count, 28, 28))
        images[np.arange(count), 2 * labels + 4] = 255
        write_idx(tmp_path / f"{part}-images-idx3-ubyte.gz", images)
        write_idx(tmp_path / f"{part}-labels-idx1-ubyte.gz", labels)
    finished = run_java(FASHION_MNIST, tmp_path)
    assert finished.returncode == 0, finished.stderr
    assert re.search(r"^Test accuracy: 1.0000 \(100 of 100\)$", finished.stdout, re.M)


def test_the_fashion_example_says_where_to_get_its_data(tmp_path: Path) -> None:
    finished = run_java(FASHION_MNIST, tmp_path)
    assert finished.returncode == 2
    assert "dataset-fashion-mnist" in finished.stderr
