"""A fast sender waits for a slow worker, with little memory of its own."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from harness.commands import TORCHBRIDGE


@pytest.mark.parametrize("lane", ["grpc", pytest.param("socket", marks=pytest.mark.long)])
@pytest.mark.long
def test_a_gigabyte_waits_for_a_stopped_worker_within_128_mb(service, lane):
    program = Path(__file__).with_name("SlowWorker.java")
    command = [TORCHBRIDGE, "run", program, service.target, service.token_file]
    memory = "-XX:MaxDirectMemorySize=128m -Xmx192m"
    environment = {**os.environ, "TORCHBRIDGE_LANE": lane, "JDK_JAVA_OPTIONS": memory}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, bufsize=0, **pipes) as jvm:
        try:
            worker = int(jvm.stdout.readline())
            os.kill(worker, signal.SIGSTOP)
            jvm.stdin.write(b"\n")
            jvm.stdout.readline()
            time.sleep(2)
            os.set_blocking(jvm.stdout.fileno(), False)
            sent_while_stopped = 1 + len((jvm.stdout.read() or b"").split())
            os.set_blocking(jvm.stdout.fileno(), True)
            os.kill(worker, signal.SIGCONT)
            rest = jvm.stdout.read()
        finally:
            jvm.kill()
    assert sent_while_stopped < 10
    assert rest.endswith(b"sum 5050\n")
