"""The examples beyond the digits, run as their make targets run them."""

import gzip
import os
import re
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from harness import commands
from torchbridge.hosts import jvm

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


@pytest.mark.long
def test_the_penguins_are_learnt_from_a_table_with_gaps(tmp_path: Path) -> None:
    finished = run_java("examples/penguins/Penguins.java", tmp_path)
    assert finished.returncode == 0, finished.stderr
    assert float(re.search(r"F1 (\S+)", finished.stdout)[1]) > 0.95
    assert finished.stdout.endswith("The new penguin is a Gentoo\n")


@pytest.mark.long
def test_a_resnet_is_tuned_on_two_ranks_from_a_folder_of_images(tmp_path: Path) -> None:
    """The colour tells the class. Its weights are random, so that nothing is downloaded."""
    import safetensors.torch
    import torchvision
    from PIL import Image

    random = np.random.default_rng(0)
    for index in range(400):
        pixels = random.integers(100, size=(20, 30, 3), dtype=np.uint8)
        pixels[..., index % 2] += 150
        (folder := tmp_path / "images" / ("red", "green")[index % 2]).mkdir(0o700, True, True)
        Image.fromarray(pixels).save(folder / f"{index}.jpg")
    weights = tmp_path / "weights.safetensors"
    safetensors.torch.save_file(torchvision.models.resnet18().state_dict(), weights)
    program = ("examples/fine-tune/FineTune.java", tmp_path / "images", weights, tmp_path)
    finished = run_java("--nproc", 2, *program)
    assert finished.returncode == 0, finished.stderr
    assert "Held-out accuracy: 100.0%" in finished.stdout


def test_the_examples_that_use_the_typed_libraries_compile(tmp_path: Path) -> None:
    sources = ["examples/penguins/Penguins.java", "examples/fine-tune/FineTune.java"]
    class_path = os.pathsep.join(jvm.all_jars())
    commands.succeed(commands.JAVAC, "-cp", class_path, "-d", tmp_path, *sources)
    assert {"Penguins.class", "FineTune.class"} <= {one.name for one in tmp_path.iterdir()}
