"""Measures the peak memory of one of two ranks that train 100 million parameters.

A rank reads a model's width, trains that model for three steps, and prints the id of the process
that holds the tensors and its last loss. A tiny model comes first, and loads all the code.
"""

import argparse
import re
import statistics
import sys
from pathlib import Path

import worlds

_PROGRAMS = {"Python": "big_model.py", "Java": "BigModel.java"}
_TINY, _WIDE = 8, 1024


def _mebibytes(pid: float, field: str) -> float:
    found = re.search(rf"{field}:\s+(\d+) kB", Path(f"/proc/{int(pid)}/status").read_text())
    assert found is not None
    return int(found[1]) / 1024


def measure(language: str, strategy: str) -> tuple[float, list[float]]:
    """The larger of the ranks' peaks above their idle memory, in MiB, and their losses."""
    with worlds.start(_PROGRAMS[language], 2, strategy) as world:
        idle = {pid: _mebibytes(pid, "VmRSS") for pid, _ in world.ask(_TINY)}
        losses = [loss for _, loss in world.ask(_WIDE)]
        return max(_mebibytes(pid, "VmHWM") - before for pid, before in idle.items()), losses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="of each contender")
    runs = parser.parse_args().runs
    print(
        "12 blocks of 1024-4096-1024, 100.7 million parameters, batch 32, Adam, 2 ranks. "
        f"A rank's peak memory above idle, in MiB; median and range of {runs} runs."
    )
    print(f"{'':8}{'Python':>24}{'Java':>24}{'Java / Python':>16}", flush=True)
    for strategy in ("FSDP2", "DDP"):
        results = {name: [measure(name, strategy) for _ in range(runs)] for name in _PROGRAMS}
        if len({tuple(losses) for measured in results.values() for _, losses in measured}) > 1:
            sys.exit(f"the contenders' losses differ under {strategy}")
        peaks = [[peak for peak, _ in measured] for measured in results.values()]
        python, java = map(statistics.median, peaks)
        cells = (f"{statistics.median(p):.0f} ({min(p):.0f} to {max(p):.0f})" for p in peaks)
        row = "".join(f"{cell:>24}" for cell in cells)
        print(f"{strategy:8}{row}{java / python:16.2f}", flush=True)


if __name__ == "__main__":
    main()
