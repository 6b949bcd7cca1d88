"""Python models and helpers that the tests of files and export call by name."""

import math
import os
import sys
import time

import torch


class Branching(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = torch.nn.Parameter(torch.tensor(2.0))

    def forward(self, x):
        if x.sum() > 0:
            return x * self.scale
        return x - 1


class ReadingSizes(torch.nn.Module):
    def forward(self, x):
        scaled = x / len(x) / math.sqrt(x.size(2))
        return scaled if x.size(1) > 1 else -scaled


class Masked(torch.nn.Module):
    def forward(self, x, flip=False, mask=None):
        return {"kept": (-x if flip else x) * mask}


def uninstall(name):
    """Makes this worker's Python act as one that lacks the package."""
    for known in [name, *sys.modules]:
        if known.partition(".")[0] == name:
            sys.modules[known] = None


def saved_from_a_gpu(path):
    """Writes what torch.save writes for a tensor on cuda:0."""
    torch.serialization.register_package(0, lambda storage: "cuda:0", lambda storage, tag: None)
    torch.save(torch.ones(3), path)


def save_in_the_old_format(path):
    torch.save(torch.ones(100), path, _use_new_zipfile_serialization=False)


def fork_after(seconds):
    """As a DataLoader with workers does."""
    time.sleep(seconds)
    if (child := os.fork()) == 0:
        os._exit(0)
    os.waitpid(child, 0)
