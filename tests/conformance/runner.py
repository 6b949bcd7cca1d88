"""Starts the JVM that drives the suite, again after any entry that ends it."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from conformance.verdicts import Plan, Verdict
from harness.commands import JAVAC, python_path_with
from torchbridge.hosts.jvm import client_class_path, find_java

_HERE = Path(__file__).resolve().parent


def run_suite(
    *,
    seed: int = 0,
    quick: bool = False,
    only: Sequence[str] = (),
    first_on_classpath: Path | None = None,
    timeout: float = 3600,
) -> list[Verdict]:
    environment = {
        **os.environ,
        "PYTHONPATH": python_path_with(_HERE.parent),
        "TORCHBRIDGE_PYTHON": sys.executable,
    }
    with tempfile.TemporaryDirectory() as folder:
        classpath = os.pathsep.join(
            map(str, filter(None, [first_on_classpath, client_class_path()]))
        )
        sources = sorted(map(str, _HERE.glob("*.java")))
        subprocess.run([JAVAC, "-cp", classpath, "-d", folder, *sources], check=True)
        plan_file = Path(folder) / "plan.json"
        plan = Plan(str(Path(folder) / "verdicts.jsonl"), seed, quick, list(only), [])
        while True:
            plan.write(plan_file)
            command = [
                find_java(),
                "-cp",
                classpath + os.pathsep + folder,
                "Driver",
                str(plan_file),
            ]
            status = subprocess.run(command, env=environment, timeout=timeout).returncode
            done = [verdict.name for verdict in plan.verdicts()]
            if status == 0:
                return plan.verdicts()
            if done == plan.done:
                raise RuntimeError(f"The driver ended with status {status} before any entry.")
            plan = replace(plan, done=done)
