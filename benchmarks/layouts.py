"""Times a step of the GPT example in each layout, in Java and in plain Python."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import worlds
from torchbridge.hosts import jvm
from torchbridge.wire import placement

LAYOUTS = ("ddp", "fsdp", "fsdp-tp", "1f1b", "gpipe")
# By the model's width, the steps of a round.
_STEPS = {128: 4, 512: 1}
_WARM_UP_ROUNDS = 5


@contextmanager
def contenders(ranks: int) -> Iterator[tuple[worlds.World, worlds.World]]:
    """Java's world and Python's."""
    sources = worlds.HERE / "GptSteps.java", worlds.HERE.parent / "examples/gpt/TrainGpt.java"
    javac = Path(jvm.find_java()).resolve().with_name("javac")
    with tempfile.TemporaryDirectory() as classes:
        subprocess.run([javac, "-cp", jvm.client_class_path(), "-d", classes, *sources], check=True)
        command = [sys.executable, "-m", "torchbridge", "run", "--classpath", classes, "GptSteps"]
        with (
            worlds.start_command(command, ranks, {placement.THREADS: "1"}) as java,
            worlds.start("gpt_steps.py", ranks) as python,
        ):
            yield java, python


def _cells(java: worlds.World, python: worlds.World, layout: str, width: int, rounds: int) -> str:
    pairs, count = [], _STEPS[width]
    for at in range(_WARM_UP_ROUNDS + rounds):
        order = f"{layout} {width} {at * count} {(at + 1) * count}"
        results = {one: one.ask(order) for one in ([java, python], [python, java])[at % 2]}
        if results[java][0][1:] != results[python][0][1:]:
            sys.exit(f"the contenders' losses differ under {layout}")
        ours, theirs = (max(rank[0] for rank in results[one]) for one in (java, python))
        pairs.append((ours / theirs, theirs / count / 1e6))
    ratios, steps = zip(*pairs[_WARM_UP_ROUNDS:], strict=True)
    low, ratio, high = statistics.quantiles(ratios)
    return f"{statistics.median(steps):.0f} | {ratio:.2f} ({low:.2f} to {high:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ranks", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--layouts", nargs="+", choices=LAYOUTS, default=LAYOUTS)
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    heads = "".join(f" Width {width}: Python's step, ms | Java over Python |" for width in _STEPS)
    print(f"| Layout | Ranks |{heads}\n" + "|---" * 6 + "|")
    for ranks in options.ranks:
        with contenders(ranks) as (java, python):
            for layout in options.layouts:
                cells = " | ".join(
                    _cells(java, python, layout, width, options.rounds) for width in _STEPS
                )
                print(f"| `{layout}` | {ranks} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
