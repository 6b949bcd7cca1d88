"""The torchbridge command, as a user types it."""

import sys
import zipfile
from pathlib import Path

import pytest

from harness.commands import PROGRAMS, ROOT, TORCHBRIDGE, compiled, run, succeed
from torchbridge.hosts.jvm import find_java

ECHO = PROGRAMS / "Echo.java"


def test_the_class_path_is_one_jar_with_only_our_own_packages():
    with zipfile.ZipFile(succeed(TORCHBRIDGE, "classpath").strip()) as jar:
        classes = [name for name in jar.namelist() if name.endswith(".class")]
    assert "io/torchbridge/Torch.class" in classes
    assert [name for name in classes if not name.startswith("io/torchbridge/")] == []


@pytest.mark.parametrize("ranks", [1, 2])
def test_run_passes_arguments_as_they_are_and_output_back(ranks):
    arguments = ["end", "--nproc", "a b", "${local_rank}", "$$", "--", ""]
    finished = run(TORCHBRIDGE, "run", "--nproc", ranks, ECHO, *arguments)
    assert finished.returncode == 0
    expected = [f"{rank} [{', '.join(arguments)}]" for rank in range(ranks)]
    assert sorted(finished.stdout.splitlines()) == expected
    assert finished.stderr.count("done") == ranks


@pytest.mark.parametrize("ranks", [1, pytest.param(2, marks=pytest.mark.long)])
def test_run_takes_a_main_class_and_passes_on_its_exit_status(ranks):
    options = ["--nproc", ranks, "--classpath", compiled(ECHO)]
    assert run(TORCHBRIDGE, "run", *options, "Echo", "last-rank-exits-7").returncode == 7


def test_the_client_finds_the_command_on_the_path_and_a_ranks_failure_is_printed():
    jar = succeed(TORCHBRIDGE, "classpath").strip()
    command = [find_java(), "-cp", jar, ECHO, "fail-on-a-rank"]
    found = run(*command, TORCHBRIDGE_PYTHON="", PATH=str(Path(TORCHBRIDGE).parent))
    assert "TorchException: reshape: shape '[3]' is invalid" in found.stderr
    assert "no Python" in run(*command, TORCHBRIDGE_PYTHON="", PATH="").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "Absent.java"], "there is no file Absent.java"),
        (["run", "--nproc", "0", ECHO], "'0' is not a whole number of 1 or more"),
        (["serve", "--port", "70000"], "'70000' is not a port"),
        (["serve", "--host", "0.0.0.0"], "--insecure"),
        (["serve", "--token-file", ROOT], "cannot use the token file"),
    ],
)
def test_bad_flags_are_named(arguments, message):
    finished = run(TORCHBRIDGE, *arguments)
    assert finished.returncode != 0
    assert message in finished.stderr
    assert "Traceback" not in finished.stderr


def test_doctor_passes_here_and_says_how_to_fix_what_it_finds(tmp_path):
    assert "FAIL" not in succeed(TORCHBRIDGE, "doctor", TORCHBRIDGE_PYTHON="")
    (tmp_path / "torch.py").write_text("raise ImportError('not here')")
    finished = run(TORCHBRIDGE, "doctor", JAVA_HOME=str(tmp_path), PYTHONPATH=str(tmp_path))
    assert finished.returncode == 1
    assert "FAIL  Java: JAVA_HOME is" in finished.stdout
    assert f"(not here): run `{Path(sys.executable).parent}/python" in finished.stdout
    assert " -m pip install 'torch>=" in finished.stdout


def test_make_names_a_missing_prerequisite_in_one_line(tmp_path):
    check = ROOT / "scripts" / "check-prerequisites"
    no_python = run(check, tmp_path / "python")
    no_java = run(check, sys.executable, JAVA_HOME=str(tmp_path))
    for finished, name in ((no_python, "Python 3.11"), (no_java, "JDK 17")):
        assert finished.returncode == 1
        assert len(finished.stderr.splitlines()) == 1
        assert name in finished.stderr
