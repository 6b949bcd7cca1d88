"""New projects of Gradle and sbt, and a jlink image, on the installed artifacts."""

import re
import shutil
import sys
from pathlib import Path

import pytest
import torch
from torch import nn

from harness.commands import JAVAC, PROGRAMS, ROOT
from harness.outside import outside
from harness.pages import blocks
from torchbridge import __version__

pytestmark = pytest.mark.timeout(1800)
PYTHON = {"TORCHBRIDGE_PYTHON": sys.executable}


@pytest.fixture
def project(tmp_path):
    return lambda name: shutil.copytree(Path(__file__).with_name(name), tmp_path / name)


def our_artifacts(installed):
    return Path(installed.partition("=")[2], "io/torchbridge")


def kotlins_twin():
    hidden, out = nn.Linear(4, 8), nn.Linear(8, 1, bias=False)
    parameters = [*hidden.parameters(), *out.parameters()]
    sgd = torch.optim.SGD(parameters, 0.1, momentum=0.9)
    for _ in range(20):
        x = torch.randn(16, 4)
        error = (out(hidden(x).relu()) / 2)[:, 0] - (1 - 2 * x[:, -1])
        sgd.zero_grad()
        (error * error).mean().backward()
        sgd.step()

    x, whole = torch.randn(3, 4), torch.arange(-3, 4)
    written = x.clone()
    written[0, 1] = 3
    written[1] = x[2]
    written[:, 2:4] = 0.5
    written[2, 0] = x[0, 0]
    sums = [x + x, x + 3, 0.1 + x, x - x[0], x - 0.5, 3 - x, -x, x * 0.1, 3 * whole]
    quotients = [x / x[1], whole / 3, 0.7 / x, whole % 3, x % 0.3, x % x[0]]
    return [parameters, [*sums, *quotients, whole.logical_not(), written, x * x]]


def test_a_gradle_project_in_kotlin_gives_pythons_values_and_sees_nullness(project, installed):
    folder = project("gradle")
    in_process = "-Pkotlin.compiler.execution.strategy=in-process"
    gradle = ["gradle", "--no-daemon", "--console=plain", installed, in_process]
    outside(*gradle, "run", "test", cwd=folder, **PYTHON)
    torch.testing.assert_close(torch.load(folder / "results.pt"), kotlins_twin(), rtol=0, atol=0)
    report = (folder / "build/test-results/test/TEST-NetTest.xml").read_text()
    assert 'tests="1" skipped="0" failures="0"' in report

    (folder / "src/main/kotlin/Careless.kt").write_text(
        "fun sum(x: io.torchbridge.Tensor) = x.grad().sum()\n"
        "fun add(x: io.torchbridge.Tensor, y: io.torchbridge.Tensor?) = x.add(y)\n"
    )
    refused = outside(*gradle, "compileKotlin", cwd=folder, succeeds=False).stderr.splitlines()
    for line in (1, 2):
        assert any(error.startswith("e: ") and f"Careless.kt:{line}:" in error for error in refused)


def test_an_sbt_project_trains(project, installed):
    folder = project("sbt")
    shutil.copy(ROOT / "examples/scala/ScalaDigits.scala", folder)
    shutil.copy(ROOT / "examples/digits/digits.csv", folder)
    shutil.copytree(our_artifacts(installed), folder / "repository/io/torchbridge")
    sbt = ["sbt", "--batch", "run digits.csv digits.pt"]
    output = outside(*sbt, cwd=folder, **PYTHON).stdout
    assert float(re.search(r"held-out digits: (\d\.\d+)", output)[1]) > 0.9
    assert torch.load(folder / "digits.pt")["out.weight"].shape == (10, 128)


def test_an_image_of_the_documented_modules_trains(tmp_path, installed, trains):
    (command,) = [block for block in blocks("installing.md", "sh") if block.startswith("jlink")]
    outside(JAVAC.with_name("jlink"), *command.split()[1:], cwd=tmp_path)
    artifacts = our_artifacts(installed) / "torchbridge" / __version__
    jar = artifacts / f"torchbridge-{__version__}.jar"
    outside(JAVAC, "-cp", jar, "-d", tmp_path, PROGRAMS / "SharedJob.java", cwd=tmp_path)
    java = [tmp_path / "runtime/bin/java", "-cp", f"{jar}:{tmp_path}", "SharedJob", "threads"]
    for lane in ("socket", "grpc"):
        trains(*java, TORCHBRIDGE_LANE=lane, **PYTHON)
