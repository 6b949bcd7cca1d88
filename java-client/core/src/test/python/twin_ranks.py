"""Runs a twin on forked ranks, and shows its results under the names that Twin.java looks up."""

import os
import sys
import tempfile
import traceback

import torch
import torch.distributed as dist


def run_rank(twin, show, store, rank, size):
    torch.set_num_threads(1)
    dist.init_process_group("gloo", f"file://{store}", rank=rank, world_size=size)
    results = list(twin(rank, size))
    for turn in range(size):
        for name, value in results if turn == rank else ():
            show(f"{rank} of {size}: {name}", value)
        sys.stdout.flush()
        dist.barrier()


def run(twin, show, size):
    """`twin(rank, size)` gives pairs of a name and a value."""
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    with tempfile.TemporaryDirectory() as folder:
        for rank in range(size):
            if os.fork() == 0:
                try:
                    run_rank(twin, show, f"{folder}/store", rank, size)
                    os._exit(0)
                finally:
                    traceback.print_exc()
                    os._exit(1)
        assert [os.wait()[1] for _ in range(size)] == [0] * size
