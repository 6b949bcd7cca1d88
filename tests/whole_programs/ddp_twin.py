"""Main.java in plain PyTorch, on two ranks."""

import sys

import torch
import torch._dynamo  # Adam imports it: once here, and not in each rank.
import torch.distributed as dist


class Net(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.hidden = torch.nn.Linear(64, 128)
        self.out = torch.nn.Linear(128, 10)

    def forward(self, x):
        return self.out(self.hidden(x).relu())


def train(rank):
    torch.set_num_threads(1)
    dist.init_process_group("gloo", store=dist.FileStore("store", 2), rank=rank, world_size=2)
    torch.manual_seed(0)
    net = Net()
    model = torch.nn.parallel.DistributedDataParallel(net)
    adam = torch.optim.Adam(model.parameters(), 1e-3)
    for step in range(50):
        rows = torch.arange(32) + (step * 2 + rank) * 32
        pixels = (rows[:, None] * 31 + torch.arange(64) ** 2 * 7) % 17
        loss = torch.nn.functional.cross_entropy(model(pixels.float()), rows % 10)
        adam.zero_grad()
        loss.backward()
        adam.step()
    torch.save(net.state_dict(), f"rank{rank}.pt")
    dist.barrier()
    dist.destroy_process_group()


if __name__ == "__main__":
    way = "fork" if sys.platform == "linux" else "spawn"
    torch.multiprocessing.start_processes(train, (), 2, start_method=way)
