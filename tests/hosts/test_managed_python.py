"""The environment that a jar builds for itself. tests/install has the one with PyTorch in it."""

import os
import signal
import socket
import subprocess
import sys

import pytest

from harness.commands import PROGRAMS, ROOT, compiled, eventually, run, succeed
from harness.package_index import forget_the_machines_settings, uv_wheel, wheel
from torchbridge.hosts.jvm import client_class_path, find_java

BUILDER = [sys.executable, "-I", ROOT / "bridge" / "torchbridge" / "hosts" / "managed.py"]


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    """The only wheels are in the test's folder, and the mirror of Pythons refuses."""
    forget_the_machines_settings(monkeypatch)
    for name, contents in (uv_wheel(), wheel("tiny", "1")):
        (tmp_path / name).write_bytes(contents)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.delenv("TORCHBRIDGE_TORCH_BUILD", raising=False)
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        mirror = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        monkeypatch.setenv("UV_PYTHON_INSTALL_MIRROR", mirror)
        yield


@pytest.fixture
def build(tmp_path):
    """Starts a build whose one dependency is tiny."""
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["tiny"]')
    return lambda *extras: subprocess.Popen(
        [*BUILDER, tmp_path / "the cache", tmp_path / "pyproject.toml", *extras],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


@pytest.mark.long
@pytest.mark.parametrize("kill", [os.killpg, os.kill], ids=["with its steps", "alone"])
def test_a_killed_build_is_never_used_and_two_starts_then_share_one_build(build, tmp_path, kill):
    with build() as killed:
        (cut_short,) = eventually(lambda: list(tmp_path.glob("the cache/*/bin/python")), 60)
        kill(killed.pid, signal.SIGKILL)
    (python, said), (same, other_said) = [
        one.communicate(timeout=150) for one in (build(), build())
    ]
    assert python == same != f"{cut_short}\n"
    assert not cut_short.exists()
    assert (said + other_said).count("building a Python environment") == 1
    assert (said + other_said).count("waiting for another program") == 1
    succeed(python.strip(), "-c", "import tiny")
    assert build().communicate(timeout=60) == (python, "")


def start(tmp_path, *options, **environment):
    """What it printed before it failed, and the failure. No Python is named or on the PATH."""
    class_path = os.pathsep.join([client_class_path(), compiled(PROGRAMS / "Echo.java")])
    unset = dict.fromkeys(["TORCHBRIDGE_PYTHON", "TORCHBRIDGE_MANAGED", "PATH"], "")
    finished = run(
        *[find_java(), *options, "-cp", class_path, "Echo", "fail-on-a-rank"],
        **{"XDG_CACHE_HOME": str(tmp_path), **unset, **environment},
    )
    assert finished.returncode == 1
    return finished.stderr.partition("TorchException: ")[::2]


@pytest.mark.long
def test_a_failed_build_gives_uvs_reason_and_leaves_no_environment(tmp_path):
    caches = tmp_path / "кэш 缓存"
    progress, said = start(
        caches,
        *["-Dtorchbridge.python=managed", "-Dtorchbridge.packages=--no-option"],
        "-Dfile.encoding=UTF-8",
        TORCHBRIDGE_BASE_PYTHON=sys.executable,
        TORCHBRIDGE_MANAGED="off",
        LC_ALL="C.UTF-8",
    )
    assert f"building a Python environment in {caches}" in progress
    assert "could not be built" in said
    assert "--no-option" in said
    assert "uv failed" in said
    assert list(caches.glob("torchbridge/python-*/")) == []
    (sources,) = caches.glob("torchbridge/sources-*")
    assert (sources / "torchbridge" / "guard" / "other_names.txt").is_file()
    assert sources.stat().st_mode == (sources / "torchbridge").stat().st_mode


def test_with_no_python_and_no_network_it_says_what_it_tried_and_the_ways_out(tmp_path):
    progress, said = start(tmp_path)
    assert f"downloading {os.environ['UV_PYTHON_INSTALL_MIRROR']}/" in progress
    assert f" into {tmp_path / 'torchbridge'}" in progress
    for words in ("cannot be reached", "HTTPS_PROXY", "install Python 3.11 or newer"):
        assert words in said
    assert [one.name[:8] for one in tmp_path.glob("torchbridge/*")] == ["sources-"]


def test_a_python_on_the_path_serves_and_a_stub_is_passed_over(tmp_path):
    (tmp_path / "python3").write_text("#!/bin/sh\nexit 49\n")
    (tmp_path / "python3").chmod(0o755)
    (tmp_path / "python").symlink_to(sys.executable)
    _, said = start(tmp_path, "-Dtorchbridge.torch.build=pigeon", PATH=str(tmp_path))
    assert "TORCHBRIDGE_TORCH_BUILD is 'pigeon'" in said


def test_turned_off_it_touches_nothing(tmp_path):
    _, said = start(tmp_path, TORCHBRIDGE_MANAGED="off")
    assert "no Python: the torchbridge command is not there" in said
    assert not (tmp_path / "torchbridge").exists()


def test_a_32_bit_java_is_refused_before_any_download(tmp_path):
    assert "this Java is 32-bit" in start(tmp_path, "-Dos.arch=x86")[1]
    assert not (tmp_path / "torchbridge").exists()


@pytest.mark.long
def test_a_base_python_that_is_none_is_named(tmp_path):
    _, said = start(tmp_path, TORCHBRIDGE_BASE_PYTHON="absent")
    assert "absent in TORCHBRIDGE_BASE_PYTHON is not one" in said


@pytest.mark.long
def test_a_cache_that_cannot_be_written_names_its_setting(tmp_path):
    (tmp_path / "torchbridge").touch()
    assert "Set TORCHBRIDGE_CACHE" in start(tmp_path, TORCHBRIDGE_BASE_PYTHON=sys.executable)[1]
