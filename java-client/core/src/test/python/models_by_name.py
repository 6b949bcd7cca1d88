"""Python classes and functions that the JUnit tests call by name."""

import contextlib
import functools
import gc
import os
import time
import warnings
from pathlib import Path

import torch
from torch.nn.utils import parametrizations, prune


class Scale(torch.nn.Module):
    def __init__(self, factor):
        super().__init__()
        self.factor = torch.nn.Parameter(torch.tensor(factor))

    def forward(self, x, *, shift=0.0):
        return x * self.factor + shift

    def describe(self, prefix):
        return f"{prefix}{self.factor.item()}"


class Twice(torch.nn.Module):
    """A Python parent, which decides how often its child runs."""

    def __init__(self, child):
        super().__init__()
        self.child = child

    def forward(self, x):
        return self.child(self.child(x))


class Structured(torch.nn.Module):
    def forward(self, x, parts, options):
        assert type(parts) is list and type(options) is tuple
        loss = (x * parts[0] + parts[1]).sum() * options[0]["weight"]
        return {"loss": loss, "pair": (parts[1], 7), "none": None, "name": options[1]["name"]}


class Router(torch.nn.Module):
    """Leaves results in its attributes, and mixes numbers with tensors."""

    def __init__(self):
        super().__init__()
        self.scale, self.count, self.nothing, self.losses = 2.0, 7, (), []
        self.options = {"sizes": [self.count], "name": "same"}

    def recount(self, count):
        self.count, self.options["sizes"] = count, [count]

    def forward(self, x):
        self.aux_loss = x.sum()
        self.losses.append(x.sum() * 10)
        return {"out": x + 1, "count": self.count, "sizes": [self.count], "nan": float("nan")}


def compute_weights(pruned, normed):
    prune.l1_unstructured(pruned, "weight", 1)
    parametrizations.weight_norm(normed)


def double_the_input(module):
    module.register_forward_pre_hook(lambda _, args: (args[0] * 2, *args[1:]))


def add_an_input(module):
    module.register_forward_pre_hook(lambda _, args: (*args, 1))


def negate_the_output(module):
    module.register_forward_hook(lambda _, args, output: -output)


def clear_state(optimizer):
    optimizer.state.clear()


def warn(text):
    warnings.warn(text, stacklevel=1)


def touch(path):
    Path(path).touch()


def wait_for_file(path):
    while not Path(path).exists():
        time.sleep(0.01)


def compiled_graphs():
    """PyTorch's own count."""
    return torch._dynamo.utils.counters["stats"]["unique_graphs"]


def graphs_from_disk():
    return torch._dynamo.utils.counters["inductor"]["fxgraph_cache_hit"]


def repeats_a_graph():
    """Whether the worker has stopped looking for some loop's graph."""
    from torchbridge.features.compiling.repeats import Repeat

    return any(type(one) is Repeat for one in gc.get_objects())


_graph_runs = 0


def graph_runs():
    return _graph_runs


@functools.cache
def add_backends():
    """`counting` is the backend `eager`, but counts its graphs' runs. `broken` compiles nothing."""

    def counting(graph, examples):
        def run(*inputs):
            global _graph_runs
            _graph_runs += 1
            return graph(*inputs)

        return run

    def broken(graph, examples):
        raise RuntimeError("this backend is broken")

    torch._dynamo.register_backend(counting)
    torch._dynamo.register_backend(broken)


def has_release(release):
    return torch.__version__ >= release


def ddp_settings(model):
    """Its flags and sizes, since most options change no weight."""
    return {
        name: torch.tensor(value)
        for name, value in vars(model).items()
        if not name.startswith("_") and (isinstance(value, int) or name == "bucket_bytes_cap_list")
    }


def fsdp_settings(module):
    group = module._get_fsdp_state()._fsdp_param_group
    kept = group.post_forward_mesh_info is None
    return f"{'kept' if kept else 'resharded'}, {type(group.offload_policy).__name__}"


def set_compiler(name):
    import torch._inductor.config

    torch._inductor.config.cpp.cxx = (name,)


def set_compiler_cache(folder):
    os.environ["TORCHINDUCTOR_CACHE_DIR"] = folder


def grow_on_backward(weight, victim):
    def grow(gradient):
        victim.resize_(len(victim) + 1)

    weight.register_hook(grow)


class Root(torch.nn.Module):
    def forward(self, x):
        return x.sqrt()


def lazily(function, items):
    return map(function, items)


def compute_for_good(folder, turn=lambda: torch.ones(2).sum()):
    try:
        Path(folder, "begun").touch()
        while True:
            with contextlib.suppress(Exception):
                turn()
    finally:
        Path(folder, "cleaned up").touch()


def sleep_for_good(folder):
    compute_for_good(folder, lambda: time.sleep(1000))


def take_a_while(folder):
    Path(folder, "begun").touch()
    time.sleep(0.5)
    return "done"


def load_state_dict(folder):
    take_a_while(folder)
    Path(folder, "loaded").touch()
