"""Job.java in plain PyTorch, unbroken: one rank under torchrun, or else both ranks."""

import os
import sys

import torch
import torch._dynamo
import torch.distributed as dist
from torch import nn
from torch.utils.data import DataLoader, DistributedSampler

SAMPLES = 448


def train():
    torch.set_num_threads(1)
    torch.manual_seed(0)
    inputs = torch.randn(SAMPLES, 512)
    torch.manual_seed(dist.get_rank())
    net = nn.Sequential(
        nn.Linear(512, 256), nn.BatchNorm1d(256), nn.ReLU(), nn.Dropout(0.1), nn.Linear(256, 10)
    )
    model = nn.parallel.DistributedDataParallel(net)
    adam = torch.optim.Adam(model.parameters(), 1e-3)
    decay = torch.optim.lr_scheduler.ExponentialLR(adam, 0.5)
    scaler = torch.amp.GradScaler("cpu", growth_interval=4)
    sampler = DistributedSampler(range(SAMPLES))
    loader = DataLoader(range(SAMPLES), 32, sampler=sampler)
    for epoch in range(4):
        sampler.set_epoch(epoch)
        for rows in loader:
            x = inputs[rows]
            loss = nn.functional.cross_entropy(model(x), x[:, :10].argmax(1))
            adam.zero_grad()
            scaler.scale(loss).backward()
            scaler.step(adam)
            scaler.update()
        decay.step()
    torch.save(net.state_dict(), f"rank{dist.get_rank()}.pt")
    dist.barrier()
    dist.destroy_process_group()


def forked(rank):
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    dist.init_process_group("gloo", store=dist.FileStore("store", 2), rank=rank, world_size=2)
    train()


sys.modules["torchbridge"] = None
if "RANK" in os.environ:
    dist.init_process_group("gloo")
    train()
else:
    torch.multiprocessing.start_processes(forked, (), 2, start_method="fork")
