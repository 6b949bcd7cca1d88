"""The environment that a jar builds for itself. tests/install has the one with PyTorch in it."""

import os
import signal
import subprocess
import sys
import zipfile

import pytest

from harness.commands import PROGRAMS, ROOT, eventually, run, succeed
from torchbridge.hosts.jvm import client_class_path, find_java

BUILDER = [sys.executable, "-I", ROOT / "bridge" / "torchbridge" / "hosts" / "managed.py"]


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Starts a build whose one dependency is a wheel in the test's folder."""
    with zipfile.ZipFile(tmp_path / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["tiny"]')
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return lambda *extras: subprocess.Popen(
        [*BUILDER, tmp_path / "the cache", tmp_path / "pyproject.toml", *extras],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


@pytest.mark.long
def test_a_killed_build_is_never_used_and_two_starts_then_share_one_build(build, tmp_path):
    with build() as killed:
        eventually(lambda: list(tmp_path.glob("the cache/*/bin/python")), 60)
        os.killpg(killed.pid, signal.SIGKILL)
    (python, said), (same, other_said) = [
        one.communicate(timeout=150) for one in (build(), build())
    ]
    assert python == same
    assert (said + other_said).count("building a Python environment") == 1
    assert (said + other_said).count("waiting for another program") == 1
    succeed(python.strip(), "-c", "import tiny")
    assert build().communicate(timeout=60) == (python, "")


def start(tmp_path, *properties, **environment):
    options = [f"-Dtorchbridge.{one}" for one in ("python=managed", *properties)]
    java = [find_java(), *options, "-cp", client_class_path()]
    finished = run(
        *[*java, PROGRAMS / "Echo.java", "fail-on-a-rank"],
        **{"XDG_CACHE_HOME": str(tmp_path), "PIP_NO_INDEX": "1", **environment},
    )
    assert finished.returncode == 1
    return finished.stderr.partition("TorchException: ")[2]


@pytest.mark.long
def test_a_failed_build_gives_pips_reason_and_leaves_no_environment(tmp_path):
    said = start(tmp_path, f"base.python={sys.executable}", "packages=--no-option")
    assert "could not be built" in said
    assert "--no-option" in said
    assert "pip failed" in said
    assert list(tmp_path.glob("torchbridge/python-*/")) == []
    (sources,) = tmp_path.glob("torchbridge/sources-*")
    assert (sources / "torchbridge" / "guard" / "other_names.txt").is_file()
    assert sources.stat().st_mode == (sources / "torchbridge").stat().st_mode


def test_no_python_to_build_from_says_how_to_get_one(tmp_path):
    assert "the PATH has none. Install one" in start(tmp_path, PATH="")


@pytest.mark.long
def test_a_cache_that_cannot_be_written_names_its_setting(tmp_path):
    (tmp_path / "torchbridge").touch()
    assert "Set TORCHBRIDGE_CACHE" in start(tmp_path, f"base.python={sys.executable}")
