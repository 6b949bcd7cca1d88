"""One of two ranks of SharedJob, in a py4j JVM and this Python's own group. Usage: RANK CLASSES."""

import sys

import torch
import torch.distributed as dist

import torchbridge

rank = int(sys.argv[1])
torch.set_num_threads(1)
dist.init_process_group("gloo", store=dist.FileStore("store", 2), rank=rank, world_size=2)
with torchbridge.start_gateway(sys.argv[2], ["-XX:TieredStopAtLevel=1"]) as jvm:
    torch.save(jvm.load("SharedJob")().apply(jvm.torch), f"rank{rank}.pt")
dist.barrier()
dist.destroy_process_group()
