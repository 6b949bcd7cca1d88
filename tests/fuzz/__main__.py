"""Runs each target in a process of its own, two at a time, and fails if one crashes or hangs."""

import argparse
import os
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# Two queues run side by side. Each target has its share of the time.
QUEUES = ({"plans": 0.7, "names": 0.3}, {"values": 0.5, "shared_memory": 0.3, "frames": 0.2})
HANG_SECONDS = 30
INPUT_BYTES = 512
SEEDS = 50


def run_target(target, arguments, seconds):
    flags = [f"-timeout={HANG_SECONDS}", "-rss_limit_mb=4096"]
    command = [sys.executable, "-m", "fuzz.targets", target, *arguments, *flags]
    # The order of a set must be the same when an input is replayed.
    environment = os.environ | {"PYTHONHASHSEED": "0"}
    return subprocess.run(
        command,
        env=environment,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=seconds + 300,
    )


def replay(file):
    """The file's name begins with its target's."""
    return run_target(file.name.partition("-")[0], [str(file)], HANG_SECONDS)


def show(title, finished):
    print(f"{title}\n{finished.stdout[-3000:]}{finished.stderr[-3000:]}", flush=True)


def fuzz(target, seconds, folder):
    corpus = folder / target
    corpus.mkdir(parents=True, exist_ok=True)
    # Left alone, libFuzzer spends minutes on inputs of a few bytes, too short for one command.
    for number in range(SEEDS):
        (corpus / f"seed-{number}").write_bytes(random.Random(number).randbytes(INPUT_BYTES // 2))
    flags = [f"-max_total_time={seconds}", "-print_final_stats=1"]
    flags += [f"-artifact_prefix={folder}/{target}-"]
    flags += ["-len_control=0", f"-max_len={INPUT_BYTES}"]
    finished = run_target(target, [str(corpus), *flags], seconds)
    inputs = re.search(r"number_of_executed_units: (\d+)", finished.stderr)
    if finished.returncode or not inputs:
        show(f"{target} FAILED", finished)
        if saved := re.search(r"Test unit written to (.+)", finished.stderr):
            fails = replay(Path(saved[1])).returncode
            alone = "fails again" if fails else "passes, so earlier inputs left some state behind"
            print(f"`make fuzz REPLAY={saved[1]}` {alone}", flush=True)
        return False
    print(f"{target}: {inputs[1]} inputs in {seconds} s, no crash and no hang", flush=True)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600, help="for all targets together")
    parser.add_argument("--folder", type=Path, default=Path("out/fuzz"))
    parser.add_argument("--replay", type=Path, help="runs only this input, which a failure saved")
    options = parser.parse_args()
    if options.replay:
        finished = replay(options.replay)
        show(f"{options.replay} {'FAILED' if finished.returncode else 'passed'}", finished)
        sys.exit(finished.returncode != 0)

    def run(queue):
        seconds = {target: max(1, round(options.seconds * queue[target])) for target in queue}
        return [fuzz(target, seconds[target], options.folder) for target in queue]

    with ThreadPoolExecutor(len(QUEUES)) as pool:
        sys.exit(not all(map(all, pool.map(run, QUEUES))))


main()
