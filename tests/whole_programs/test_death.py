"""Kills one process in mid-step. The others must end within 5 s, and leave nothing behind."""

import os
import re
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from harness.commands import PROGRAMS, TORCHBRIDGE, compiled, serve

PROMISED_SECONDS = 5
both_lanes = pytest.mark.parametrize(
    "lane", ["socket", pytest.param("grpc", marks=pytest.mark.long)]
)


@pytest.fixture
def scratch():
    """The run's TMPDIR. pytest's own folders are too long for a socket's path."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


class Job:
    def __init__(self, process, ranks):
        self.process = process
        lines = sorted(process.stdout.readline().split() for _ in range(ranks))
        assert all(lines), process.stderr.read()
        self.jvms = [int(line[2]) for line in lines]
        self.workers = [psutil.Process(int(line[3])) for line in lines]
        root = psutil.Process(process.pid)
        self.everyone = {root, *root.children(recursive=True), *self.workers}

    def kill(self, pid):
        """Returns the exit status and the error output, once every process is gone."""
        os.kill(pid, signal.SIGKILL)
        deadline = time.monotonic() + PROMISED_SECONDS
        while alive := [process for process in self.everyone if is_alive(process)]:
            assert time.monotonic() < deadline, [process.cmdline() for process in alive]
            time.sleep(0.02)
        return self.process.wait(), self.process.stderr.read()


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def shared_memory_of(process):
    maps = Path(f"/proc/{process.pid}/maps").read_text()
    return set(re.findall(r"[/:](torchbridge-[0-9a-f]{32})", maps))


def all_shared_memory():
    names = set()
    for process in psutil.process_iter():
        with suppress(OSError):
            names |= shared_memory_of(process)
    return names


@contextmanager
def training(scratch, lane, *arguments, ranks=1):
    env = {**os.environ, "TMPDIR": str(scratch), "TORCHBRIDGE_LANE": lane}
    command = [TORCHBRIDGE, "run", "--classpath", compiled(PROGRAMS / "Endless.java")]
    command += map(str, arguments)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=env, **pipes) as process:
        try:
            job = Job(process, ranks)
            memory = set().union(*map(shared_memory_of, job.workers))
            assert len(memory) == ranks
            yield job
        finally:
            process.kill()
    assert not memory & all_shared_memory()
    assert not list(scratch.glob("torchbridge*"))


@both_lanes
def test_a_killed_worker_makes_its_client_throw(scratch, lane):
    with training(scratch, lane, "Endless") as job:
        status, errors = job.kill(job.workers[0].pid)
    assert status == 1
    assert "TorchException" in errors
    assert "its worker was killed by signal 9 (SIGKILL)" in errors


@both_lanes
def test_a_killed_jvm_takes_its_service_and_workers_with_it(scratch, lane):
    with training(scratch, lane, "Endless", "threads", ranks=2) as job:
        assert job.kill(job.jvms[0])[0] == -signal.SIGKILL


@both_lanes
def test_one_killed_rank_of_two_ends_the_launch_with_its_reason(scratch, lane):
    with training(scratch, lane, "Endless", "threads", ranks=2) as job:
        status, errors = job.kill(job.workers[1].pid)
    assert status == 1
    assert "killed by signal 9" in errors
    assert "on rank 1 of 2" in errors


@pytest.mark.long
def test_one_killed_jvm_of_two_ends_the_run(scratch):
    with training(scratch, "socket", "--nproc", 2, "Endless", ranks=2) as job:
        status, errors = job.kill(job.jvms[1])
    assert status == 128 + signal.SIGKILL
    assert "rank 1 was killed by signal 9" in errors


def test_a_killed_private_service_ends_its_worker_and_makes_the_client_throw(scratch):
    with training(scratch, "socket", "Endless") as job:
        service = next(one for one in job.workers[0].parents() if one.ppid() == job.jvms[0])
        status, errors = job.kill(service.pid)
    assert status == 1
    assert "the session has ended" in errors


@pytest.mark.long
def test_a_shared_service_outlives_a_killed_client_and_ends_its_worker(scratch, tmp_path):
    with serve(tmp_path / "token") as (service, target):
        for lane in ("socket", "grpc"):
            with training(scratch, lane, "Endless", target, tmp_path / "token") as job:
                job.kill(job.jvms[0])
            # A dead worker stays listed until the fork server has reaped it.
            job.workers[0].wait(PROMISED_SECONDS)
        assert len(psutil.Process(service.pid).children(recursive=True)) == 1
