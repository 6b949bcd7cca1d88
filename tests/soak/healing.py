"""Kills a healing job's ranks at random moments, and starts each again. `make soak-healing`."""

import collections
import json
import os
import random
import signal
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
import torch

from harness.commands import compiled, environment_with, eventually, serve
from torchbridge.hosts.jvm import client_class_path, find_java

KILLS = int(os.environ.get("KILLS", "30"))
SAMPLES = 203
Step = collections.namedtuple("Step", "time number epoch ranks ids")


class Rank:
    def __init__(self, stack, folder, log, environment):
        classes = [client_class_path(), compiled(Path(__file__).with_name("Healer.java"))]
        command = [find_java(), "-cp", os.pathsep.join(classes), "Healer", folder]
        self.log, self._steps, self.worker = log, [], None
        with log.open("w") as output, log.with_suffix(".err").open("w") as errors:
            process = subprocess.Popen(command, env=environment, stdout=output, stderr=errors)
        self.process = stack.enter_context(process)
        stack.callback(process.kill)
        self._lines, self._rest = stack.enter_context(log.open()), ""

    def steps(self):
        *lines, self._rest = (self._rest + self._lines.read()).split("\n")
        for kind, *fields in (line.split(maxsplit=5) for line in lines):
            if kind == "worker":
                self.worker = int(fields[0])
            else:
                self._steps.append(Step(*map(json.loads, fields)))
        return self._steps

    def steps_after(self, moment, ranks):
        assert self.process.poll() is None, self.log.with_suffix(".err").read_text()
        return [one for one in self.steps()[-2000:] if one.time > moment and one.ranks in ranks]


def now():
    return time.time() * 1000


@pytest.mark.timeout(3600)
def test_a_job_outlives_its_ranks(tmp_path):
    seed = int(os.environ.get("SEED", random.randrange(10**6)))
    print(f"SEED={seed}")
    draw, token, folder = random.Random(seed), tmp_path / "token", tmp_path / "job"
    folder.mkdir()
    with serve(token, "--root", folder) as (_, address), ExitStack() as stack:
        environment = environment_with(JOB_SERVICE=address, JOB_TOKEN=token.read_text())
        everyone, pauses = [], []

        def start():
            everyone.append(Rank(stack, folder, tmp_path / f"{len(everyone)}.log", environment))
            return everyone[-1]

        def kill(rank):
            rank.steps()
            if rank.worker and draw.random() < 0.5:
                os.kill(rank.worker, signal.SIGKILL)
            else:
                rank.process.kill()
            live.remove(rank)
            moment = now()
            rank.process.wait(60)
            for survivor in live[:2]:
                # The first step in a world without the victim.
                [step, *_] = eventually(lambda one=survivor: one.steps_after(moment, (2,)), 60)
                pauses.append((step.time - moment) / 1000)
            live.append(start())

        def await_all():
            moment = now()
            eventually(lambda: all(rank.steps_after(moment, (3,)) for rank in live), 120)

        live = [start() for _ in range(3)]
        for at in range(KILLS):
            # Every third kill takes the newcomer, somewhere on its way in.
            is_early = at % 3 == 2
            if not is_early:
                await_all()
            time.sleep(draw.uniform(0, 2 if is_early else 0.5))
            kill(live[2] if is_early else draw.choice(live))
        await_all()
        (folder / "stop").touch()
        assert [rank.process.wait(60) for rank in live] == [0] * 3
        # A step that only a killed rank finished was dropped, and its number came again.
        logged = sorted(step for rank in everyone for step in rank.steps())
    first, *others = (torch.load(folder / f"{rank.process.pid}.pt") for rank in live)
    torch.testing.assert_close(others, [first] * 2, rtol=0, atol=0)
    by_epoch = collections.defaultdict(list)
    for step in {one.number: one for one in logged}.values():
        by_epoch[step.epoch] += step.ids
    assert {tuple(sorted(ids)) for ids in by_epoch.values()} == {tuple(range(SAMPLES))}
    assert first["tally"].tolist() == [len(by_epoch)] * SAMPLES
    print(f"{KILLS} kills in {len(by_epoch)} epochs; the longest pause took {max(pauses):.1f} s")
    assert max(pauses) <= 5
