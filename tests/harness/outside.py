"""Runs commands as a user who has no checkout."""

import os
import shutil
import subprocess

from harness.commands import ROOT

CONSTRAINTS = ROOT / "constraints.txt"
# Nothing of the checkout or its environment may be within reach.
OUTSIDE = {
    **{
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("TORCHBRIDGE_", "PYTHONPATH", "OMP_", "VIRTUAL_ENV", "CLASSPATH"))
    },
    "PATH": os.pathsep.join(
        folder for folder in os.get_exec_path() if not shutil.which("torchbridge", path=folder)
    ),
    "PIP_CONSTRAINT": str(CONSTRAINTS),
    # The build that pip takes too. test_installer.py has the choice.
    "TORCHBRIDGE_TORCH_BUILD": "ordinary",
}


def outside(*command, cwd, succeeds=True, **environment):
    finished = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**OUTSIDE, **environment},
        capture_output=True,
        text=True,
        timeout=3000,
    )
    assert (finished.returncode == 0) == succeeds, finished.stdout + finished.stderr
    return finished
