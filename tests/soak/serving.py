"""Kills a predictor's workers and reloads it, under load. `make soak-serving`."""

import os
import random
import statistics
import subprocess
from pathlib import Path

import pytest

from harness.commands import compiled, environment_with
from torchbridge.hosts.jvm import client_class_path, find_java

MB = 2**20
# In the order that the program prints them: the unit, and how many of it each may grow by.
MEASURES = {
    "heap in MB": (MB, 4),
    "JVM in MB": (MB, 40),
    "Python in MB": (MB, 10),
    "processes": (1, 0),
    "open files": (1, 2),
    "threads": (1, 4),
}


@pytest.mark.timeout(900)
def test_only_the_requests_on_a_killed_worker_fail(tmp_path):
    seed = os.environ.get("SEED") or str(random.randrange(10**6))
    print(f"SEED={seed}")
    classes = [client_class_path(), compiled(Path(__file__).with_name("ServingSoak.java"))]
    java = [find_java(), "-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch"]
    finished = subprocess.run(
        [*java, "-cp", os.pathsep.join(classes), "ServingSoak", tmp_path, seed],
        env=environment_with(JAVA_TOOL_OPTIONS=""),
        capture_output=True,
        text=True,
        timeout=800,
    )
    assert finished.returncode == 0, finished.stderr
    lines = [line.split() for line in finished.stdout.splitlines()]
    expected = ("lost", "events", "asked", "calm", "end")
    assert [line for line in lines if line[0] not in expected] == []
    asked, answered, kills, version = map(int, lines[-1][1:])
    (amid_events,) = [int(line[1]) for line in lines if line[0] == "asked"]
    lost = lines.count(["lost"])
    print(f"{amid_events} requests amid the events, {lost} of them on a killed worker")
    print(f"{asked - amid_events} more on the last workers")
    assert amid_events >= 100_000
    assert (kills, version - 1, answered + lost) == (20, 20, asked)
    assert lost > 0

    for phase in ("events", "calm"):
        samples = [line[1:] for line in lines if line[0] == phase]
        for column, (name, (unit, allowed)) in enumerate(MEASURES.items()):
            values = [int(sample[column]) / unit for sample in samples]
            early, late = statistics.median(values[10:20]), statistics.median(values[30:])
            print(f"{phase}, {name}: {early:.0f} in the second quarter, {late:.0f} in the last")
            assert late - early <= allowed, (name, values)
