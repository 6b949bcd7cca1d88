"""Python as the host of a JVM. A JVM cannot leave a process, so each test has its own."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
import torch

from harness.commands import (
    PROGRAMS,
    ROOT,
    TORCHBRIDGE,
    compiled,
    eventually,
    pass_as_host,
    run,
    succeed,
)
from harness.pages import blocks

HOSTED = Path(__file__).with_name("hosted")
JOB = PROGRAMS / "SharedJob.java"


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    trainer = tmp_path_factory.mktemp("manual") / "Trainer.java"
    trainer.write_text(blocks("jpype.md", "java")[0])
    return compiled(JOB, trainer, *HOSTED.glob("*.java"))


def python(script, *arguments, **options):
    return succeed(sys.executable, "-c", script, *arguments, **options)


def test_importing_the_package_loads_no_heavy_library():
    loaded = python("import sys, torchbridge; torchbridge.client_class_path(); print(*sys.modules)")
    assert {"torch", "jpype", "py4j", "grpc"}.isdisjoint(loaded.split())


def test_the_python_api_is_the_same_under_jpype_and_py4j(classes):
    pass_as_host(HOSTED / "checks.py", classes)


def two_gateways(classes, folder):
    env = {**os.environ, "GLOO_SOCKET_IFNAME": "lo"}
    ranks = [
        subprocess.Popen([sys.executable, HOSTED / "rank.py", rank, classes], cwd=folder, env=env)
        for rank in "01"
    ]
    try:
        assert [rank.wait(150) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()


@pytest.mark.parametrize(
    "launcher",
    [
        pytest.param(["SharedJob", "threads"], id="Torch.run", marks=pytest.mark.long),
        pytest.param(["--nproc", 2, "SharedJob"], id="torchbridge run", marks=pytest.mark.long),
        pytest.param(["--embedded", "--nproc", 2, "SharedJob"], id="embedded"),
        pytest.param(None, id="py4j", marks=pytest.mark.long),
    ],
)
def test_one_class_gives_pythons_weights_on_two_ranks_under_every_host(
    launcher,
    classes,
    python_weights,
    tmp_path,
    monkeypatch,
):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    if launcher is None:
        two_gateways(classes, tmp_path)
    else:
        succeed(TORCHBRIDGE, "run", "--classpath", classes, *launcher, cwd=tmp_path)
    for rank, expected in enumerate(python_weights):
        seen = torch.load(tmp_path / f"rank{rank}.pt")
        assert list(seen) == list(expected)
        torch.testing.assert_close(dict(seen), dict(expected), rtol=0, atol=0)


@pytest.mark.long
def test_an_embedded_source_file_gets_its_arguments_and_lasts_as_long_as_its_threads():
    arguments = ["after-a-thread", "-cp", "a b", ""]
    finished = run(TORCHBRIDGE, "run", "--embedded", HOSTED / "Ending.java", *arguments)
    assert finished.returncode == 0, finished.stderr
    assert finished.stdout == f"direct true [{', '.join(arguments)}]\noutlived main: 2.0\n"
    assert "WARNING: UserWarning: late" in finished.stderr


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["Ending", "throwing"], 1, 'in thread "main" io.torchbridge.TorchException: reshape'),
        ([HOSTED / "Ending.java", "throwing"], 1, 'in thread "main" io.torchbridge.TorchException'),
        (["Ending", "exiting-while-busy"], 7, ""),
        (["--nproc", 2, "Ending", "exiting-while-busy"], 7, "exited with status 7"),
        (["--nproc", 2, "Ending", "out-of-step"], 1, "caught OUT_OF_STEP\nException in thread"),
        (["Absent"], 1, "there is no class Absent"),
        (["Guest$Squarer"], 1, "has no method main"),
    ],
)
def test_an_embedded_program_ends_as_it_would_under_java(arguments, status, message, classes):
    finished = run(TORCHBRIDGE, "run", "--embedded", "--classpath", classes, *arguments)
    assert finished.returncode == status
    assert message in finished.stderr
    assert "Traceback" not in finished.stderr
    assert "A fatal error" not in finished.stdout


@pytest.mark.long
@pytest.mark.parametrize(
    ("sent", "ending"),
    [(signal.SIGINT, "never"), (signal.SIGTERM, "never"), (signal.SIGTERM, "after-main")],
)
def test_a_signal_ends_an_embedded_program_and_its_hooks_run(sent, ending, classes):
    command = [TORCHBRIDGE, "run", "--embedded", "--classpath", classes, "Ending", ending]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as program:
        try:
            assert "ready\n" in iter(program.stdout.readline, "")
            program.send_signal(sent)
            output, errors = program.communicate(timeout=30)
            assert output == "the hook ran\n"
            assert "Traceback" not in errors
            assert program.returncode == 128 + sent
        finally:
            program.kill()


def test_embedding_without_jpype_names_the_command(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['jpype'] = None")
    path = os.pathsep.join([str(tmp_path), str(ROOT / "bridge")])
    finished = run(TORCHBRIDGE, "run", "--embedded", JOB, PYTHONPATH=path)
    assert finished.returncode == 1
    assert finished.stderr.endswith(" -m pip install jpype1`\n")


def test_a_jvm_from_another_thread_that_then_launches_ranks_exits_cleanly(classes):
    script = """
import sys, threading, time, psutil, torchbridge
started = threading.Event()
def start():
    torchbridge.embed(sys.argv[1])
    started.set()
    time.sleep(600)
threading.Thread(target=start, daemon=True).start()
started.wait()
seen = set()
def watch():
    while True:
        seen.update(child.pid for child in psutil.Process().children(recursive=True))
        time.sleep(0.1)
threading.Thread(target=watch, daemon=True).start()
print(torchbridge.embed().load("Guest").launchRanks())
print(*seen.copy())
print(time.time())
"""
    sums, children, last_line = python(script, classes, TORCHBRIDGE_PYTHON="").splitlines()
    assert time.time() - float(last_line) < 15
    assert sums == "[4.0, 4.0]"
    assert len(children.split()) >= 2
    assert [pid for pid in children.split() if psutil.pid_exists(int(pid))] == []


@pytest.mark.long
def test_python_spawns_ranks_after_its_jvm_started_and_each_embeds_its_own(classes, tmp_path):
    (tmp_path / "spawner.py").write_text("""
import sys, torch, torchbridge
def rank(index, classes):
    assert torchbridge.embed(classes).load("Guest").cube(torch.tensor(index + 1)) in (1, 8)
if __name__ == "__main__":
    rank(0, sys.argv[1])
    torch.multiprocessing.spawn(rank, (sys.argv[1],), nprocs=2)
""")
    succeed(sys.executable, tmp_path / "spawner.py", classes)


@pytest.mark.long
def test_400_mb_go_each_way_through_a_py4j_jvm_with_little_more_heap_than_that(classes):
    script = """
import sys, torch, torchbridge
def checksum(x):
    return sum((i + 1) * x[i::5].sum(dtype=torch.float64).item() for i in range(5))
# The array takes 382 MiB of these 480.
jvm = torchbridge.start_gateway(sys.argv[1], ["-Xms480m", "-Xmx480m", "-Xmn32m"])
guest = jvm.load("Guest")
x, javas = guest.upload(100_000_000)
assert x.nbytes == 400_000_000 and checksum(x) == javas > 0
x.mul_(3).add_(1)
assert guest.checksumOf(x) == checksum(x) > 3 * javas
"""
    python(script, classes)


@pytest.mark.long
@pytest.mark.parametrize("with_jar", [True, False])
def test_a_jvm_that_the_program_started_is_joined_or_the_fix_is_named(with_jar, classes):
    script = """
import sys, jpype, torch, torchbridge
jpype.startJVM(classpath=[torchbridge.client_class_path()] * int(sys.argv[2]), convertStrings=True)
try:
    print(torchbridge.embed(sys.argv[1]).load("Guest").cube(torch.tensor(2)))
except torchbridge.SetupError as error:
    print(error)
"""
    printed = python(script, classes, int(with_jar))
    assert ("tensor(8)" if with_jar else "already started, without torchbridge") in printed


@pytest.mark.long
def test_a_gateways_jvm_ends_when_its_python_is_killed(classes):
    script = """
import os, sys, torchbridge
jvm = torchbridge.start_gateway(sys.argv[1])
print(jvm.load("java.lang.ProcessHandle").current().pid(), flush=True)
os.kill(os.getpid(), 9)
"""
    pid = int(run(sys.executable, "-c", script, classes).stdout)
    eventually(
        lambda: not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    )
