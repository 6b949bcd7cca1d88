"""Runs Job.java on several ranks, and compares it with its twin in plain PyTorch."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import torch

from harness.commands import (
    PROGRAMS,
    TORCHBRIDGE,
    compiled,
    environment_with,
    python_path_with,
    succeed,
)
from torchbridge.hosts.jvm import client_class_path, find_java

TORCHRUN = str(Path(sys.executable).with_name("torchrun"))
TWIN = PROGRAMS / "job_twin.py"
# For fates.py.
WORKERS_PATH = python_path_with(PROGRAMS)


class Job:
    def __init__(self, folder):
        self._classes = compiled(PROGRAMS / "Job.java")
        class_path = os.pathsep.join([client_class_path(), self._classes])
        succeed(sys.executable, TWIN, cwd=folder)
        self._twins = [torch.load(folder / f"rank{rank}.pt") for rank in range(2)]
        self.java = [find_java(), "-cp", class_path, "Job"]

    def under_torchbridge(self, *flags):
        return [TORCHBRIDGE, "run", *flags, "--classpath", self._classes, "Job"]

    def assert_trained(self, folder):
        for rank, twin in enumerate(self._twins):
            torch.testing.assert_close(
                torch.load(folder / f"rank{rank}.pt"), dict(twin), rtol=0, atol=0
            )

    def assert_survived(self, folder, output):
        """Each death lost the steps since the last checkpoint, and the torn one left no trace."""
        assert re.findall(r"rank 0 starts at step (\d+)", output) == ["0", "10", "15"]
        left = sorted(entry.name for entry in (folder / "checkpoints").iterdir())
        assert left == ["step-00000020", "step-00000025"]
        self.assert_trained(folder)


def succeed_together(commands, cwd, **environment):
    """Runs one launcher for each node, and returns all that they printed."""
    env = environment_with(PYTHONPATH=WORKERS_PATH, **environment)
    log = cwd / "nodes.log"
    with ExitStack() as stack, log.open("a") as output:
        nodes = []
        for command in commands:
            words = list(map(str, command))
            node = subprocess.Popen(words, cwd=cwd, env=env, stdout=output, stderr=output)
            nodes.append(stack.enter_context(node))
            stack.callback(node.terminate)
        statuses = [node.wait(400) for node in nodes]
    assert statuses == [0] * len(nodes), log.read_text()
    return log.read_text()
