"""The twin of GptSteps.java. A line has a layout, a width and a range of steps."""

import functools
import runpy
import sys
import time

import torch

import worlds


def main() -> None:
    torch.set_num_threads(1)
    worlds.join()
    twin = runpy.run_path(str(worlds.HERE.parent / "examples" / "gpt" / "gpt_twin.py"))
    training_of = functools.cache(twin["Training"])
    for layout, width, first, end in map(str.split, sys.stdin):
        training = training_of(layout, int(width))
        start = time.perf_counter_ns()
        losses = [training.step(number) for number in range(int(first), int(end))]
        print(time.perf_counter_ns() - start, *losses, flush=True)


if __name__ == "__main__":
    main()
