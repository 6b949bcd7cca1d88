"""Runs the accelerator's JUnit tests with JUnit's own launcher."""

import os
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import NamedTuple

_PARALLEL = "junit.jupiter.execution.parallel"


class Outcome(NamedTuple):
    name: str
    # "passed", "skipped" or "failed".
    verdict: str
    detail: str


def command(java, class_path, folder):
    """To be run in that folder. Classes run side by side where there are cores for it."""
    # The tests keep their service's log and their scripts there, as under Maven.
    (folder / "target").mkdir(exist_ok=True)
    return [
        *(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
        *("-cp", os.pathsep.join(map(str, class_path))),
        *("org.junit.platform.console.ConsoleLauncher", "execute", "--fail-if-no-tests"),
        *("--select-package=torchbridge.tests.accelerator", f"--reports-dir={folder}"),
        *("--details=testfeed", "--disable-banner", "--disable-ansi-colors"),
        f"--config={_PARALLEL}.enabled=true",
        f"--config={_PARALLEL}.mode.classes.default=concurrent",
        f"--config={_PARALLEL}.config.strategy=fixed",
        f"--config={_PARALLEL}.config.fixed.parallelism={min(4, max(1, os.cpu_count() // 4))}",
    ]


def outcomes(folder):
    """Empty if the run did not come to its end."""
    report = Path(folder, "TEST-junit-jupiter.xml")
    return (
        [_outcome(case) for case in ElementTree.parse(report).iter("testcase")]
        if report.exists()
        else []
    )


def _outcome(case):
    name = f"{case.get('classname').rpartition('.')[2]}.{case.get('name')}"
    for tag, verdict in (("failure", "failed"), ("error", "failed"), ("skipped", "skipped")):
        if (found := case.find(tag)) is not None:
            return Outcome(name, verdict, (found.text or "").strip())
    return Outcome(name, "passed", "")
