"""What `make test-accelerator` runs. STANDIN is the folder that build.py wrote."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from harness.commands import (
    ROOT,
    TORCHBRIDGE,
    compiled,
    pass_as_host,
    python_without_torchbridge,
    succeed,
)
from kit import junit
from torchbridge.hosts.jvm import client_class_path, find_java

HERE = Path(__file__).parent
CLASSES = ROOT / "out" / "accelerator" / "classes"
ON_STANDIN = {"PYTHONPATH": os.environ["STANDIN"], "CUDA_VISIBLE_DEVICES": "0,1"}
ON_CPU = {"CUDA_VISIBLE_DEVICES": ""}


@pytest.mark.timeout(900)
def test_the_java_tests(tmp_path):
    class_path = [client_class_path(), CLASSES, ROOT / "java-client/target/tools/test-jars/*"]
    settings = {**os.environ, **ON_STANDIN, "TEST_DEVICE": "standin"}
    settings["PYTHONPATH"] += f"{os.pathsep}{ROOT / 'java-client/core/src/test/python'}"
    command = junit.command(find_java(), class_path, tmp_path)
    finished = subprocess.run(command, cwd=tmp_path, env=settings, timeout=850)
    outcomes = junit.outcomes(tmp_path)
    assert [one for one in outcomes if one.verdict == "failed"] == []
    assert finished.returncode == 0
    skipped = [one for one in outcomes if one.verdict == "skipped"]
    assert [one.name for one in skipped if "it needs CUDA" not in one.detail] == []
    assert len(outcomes) > 4 * len(skipped)


def digits(folder, environment):
    printed = succeed(TORCHBRIDGE, "run", "--classpath", CLASSES, "Digits", folder, **environment)
    return re.search(r", on (\w+)", printed)[1], int(re.search(r"\((\d+) of 359\)", printed)[1])


@pytest.mark.long
def test_digits_reaches_the_accuracy_that_it_has_on_the_cpu(tmp_path):
    (cpu, expected), (standin, right) = (digits(tmp_path, one) for one in (ON_CPU, ON_STANDIN))
    assert (cpu, standin) == ("cpu", "standin")
    assert right == expected >= 0.97 * 359
    python_without_torchbridge(
        "assert load_script('digits.torchscript')(torch.zeros(1, 64)).shape == (1, 10)", tmp_path
    )


def test_a_host_shares_its_devices_and_its_backward_passes_with_java():
    pass_as_host(HERE / "hosted_checks.py", compiled(HERE / "DeviceGuest.java"), **ON_STANDIN)
