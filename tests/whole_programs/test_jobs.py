"""Whole jobs under torchrun: restarts, several nodes, and Python ranks beside Java ones."""

import contextlib
import itertools
import os
import re
import shlex
import socket
import subprocess
import sys

import pytest

from harness.commands import PROGRAMS, TORCHBRIDGE, compiled, eventually, run, serve
from harness.jobs import TORCHRUN, TWIN, WORKERS_PATH, succeed_together

pytestmark = pytest.mark.timeout(600)
ECHO = PROGRAMS / "Echo.java"
ON_LOOPBACK = ["--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2"]


def free_port():
    """Below the ports that the kernel hands out, so that no other test's socket takes it first."""
    for port in itertools.count(25_000 + os.getpid() % 4000):
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def test_a_rank_killed_in_mid_run_and_in_mid_save_ends_with_an_unbroken_runs_weights(job, tmp_path):
    """On a running service, which spares six imports of PyTorch."""
    token = tmp_path / "token"
    flags = ["--allow", "fates.*", "--allow-code", "--root", tmp_path / "checkpoints"]
    flags[-1].mkdir()
    with serve(token, *flags, PYTHONPATH=WORKERS_PATH) as (_, address):
        command = [*job.under_torchbridge("--nproc", 2, "--max-restarts", 2), "killed"]
        output = succeed_together(
            [command], tmp_path, JOB_SERVICE=address, JOB_TOKEN=token.read_text()
        )
    assert "restart 2 of 2" in output
    job.assert_survived(tmp_path, output)


@pytest.mark.long
def test_plain_torchrun_restarts_java_ranks_that_start_their_own_workers(job, tmp_path):
    command = [TORCHRUN, *ON_LOOPBACK, "--max-restarts=2", "--no-python", *job.java, "killed"]
    job.assert_survived(tmp_path, succeed_together([command], tmp_path))


@pytest.mark.long
@pytest.mark.parametrize("java_rank", [0, 1])
def test_a_java_rank_and_a_python_rank_train_one_model_under_torchrun(job, java_rank, tmp_path):
    java, python = shlex.join(job.java), shlex.join([sys.executable, str(TWIN)])
    either = f"if [ $RANK = {java_rank} ]; then exec {java}; else exec {python}; fi"
    command = [TORCHRUN, *ON_LOOPBACK, "--no-python", "sh", "-c", either]
    output = succeed_together([command], tmp_path, GLOO_SOCKET_IFNAME="lo")
    assert output.count("starts at step") == 1
    job.assert_trained(tmp_path)


@pytest.mark.long
def test_a_torchbridge_node_and_a_torchrun_node_meet_at_a_master(job, tmp_path):
    meeting = ["--nnodes", 2, "--master-addr", "127.0.0.1", "--master-port", free_port()]
    nodes = [
        job.under_torchbridge(*meeting, "--node_rank", 0),
        [TORCHRUN, *meeting, "--node-rank", 1, TWIN],
    ]
    succeed_together(nodes, tmp_path, GLOO_SOCKET_IFNAME="lo")
    job.assert_trained(tmp_path)


@pytest.mark.long
def test_with_a_range_of_nodes_the_job_goes_on_as_one_comes_and_goes(tmp_path):
    meeting = ["--rdzv-backend", "c10d", "--rdzv-endpoint", f"127.0.0.1:{free_port()}"]
    flags = ["--nnodes", "1:2", "--max-restarts", 3, "--local-addr", "127.0.0.1", *meeting]
    program = ["--classpath", compiled(PROGRAMS / "Elastic.java"), "Elastic", tmp_path]
    log = tmp_path / "first.log"

    def start(is_host, output):
        settings = ["--rdzv-conf", f"is_host={is_host},last_call_timeout=1"]
        command = list(map(str, [TORCHBRIDGE, "run", *flags, *settings, *program]))
        node = stack.enter_context(subprocess.Popen(command, stdout=output, stderr=output))
        stack.callback(node.terminate)
        return node

    def starts(count):
        found = re.findall(r"(\d) ranks saved after step (\d+)", log.read_text())
        return len(found) >= count and [tuple(map(int, one)) for one in found]

    with contextlib.ExitStack() as stack, log.open("w") as output:
        first = start(1, output)
        eventually(lambda: starts(1), 120)
        second = start(0, stack.enter_context((tmp_path / "second.log").open("w")))
        eventually(lambda: starts(2), 120)
        second.terminate()
        sizes, steps = zip(*eventually(lambda: starts(3), 200), strict=True)
        (tmp_path / "stop").touch()
        assert first.wait(60) == 0, log.read_text()
    assert sizes == (1, 2, 1)
    assert 0 == steps[0] < steps[1] < steps[2]


@pytest.mark.long
def test_the_last_restarts_failure_is_the_exit_status_and_logs_go_to_their_folder(tmp_path):
    flags = ["--max-restarts", 1, "--log-dir", tmp_path, "--tee", 1]
    finished = run(TORCHBRIDGE, "run", "--nproc", 2, *flags, ECHO, "last-rank-exits-7")
    assert finished.returncode == 7
    assert "restart 1 of 1" in finished.stderr
    assert "rank 1 exited with status 7" in finished.stderr
    assert len(list(tmp_path.glob("*/attempt_1/*/stdout.log"))) == 2


def assert_refused(flags, message):
    finished = run(TORCHBRIDGE, "run", *flags, ECHO)
    assert finished.returncode != 0
    assert message in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--nnodes 3:2", "minimum above its maximum"),
        ("--nnodes 0", "'0' is not a number of nodes"),
        ("--max-restarts=-1", "'-1' is not a whole number"),
        ("--master-port 70000", "'70000' is not a port"),
        *[
            pytest.param(flags, message, marks=pytest.mark.long)
            for flags, message in [
                ("--nnodes 2", "need a place to meet"),
                ("--nnodes 2 --standalone", "runs one node"),
                ("--nnodes 2 --master-addr 127.0.0.1 --node-rank 2", "--node-rank is 2"),
                ("--rdzv-backend none --rdzv-endpoint 127.0.0.1:0", "'none' is not registered"),
                ("--tee all", "torchrun could not run the job"),
            ]
        ],
    ],
)
def test_a_bad_flag_is_named(flags, message):
    assert_refused(flags.split(), message)


@pytest.mark.long
def test_a_node_whose_peer_never_comes_gives_up_at_the_timeout():
    endpoint = f"127.0.0.1:{free_port()}"
    flags = ["--nnodes", 2, "--rdzv-backend", "c10d", "--rdzv-endpoint", endpoint]
    assert_refused([*flags, "--rdzv-conf", "join_timeout=2,is_host=1"], "the other nodes")
