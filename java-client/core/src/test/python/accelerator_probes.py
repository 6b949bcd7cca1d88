"""What the accelerator tests ask of a worker, on a GPU and on the stand-in alike."""

import os
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import torch
import torch.distributed as dist

_cuda_waits = 0
_nccl = SimpleNamespace(state="SUCCESS", handling=None)


def _is_standin():
    return hasattr(torch, "standin")


def hide_accelerators():
    os.environ["CUDA_VISIBLE_DEVICES"] = ""


def set_local_rank(rank, size):
    os.environ.update(LOCAL_RANK=str(rank), LOCAL_WORLD_SIZE=str(size))


def is_started():
    return torch.get_device_module().is_initialized()


def make_roomy():
    """The stand-in's pages cost nothing until they are written to."""
    if _is_standin():
        torch.standin.set_limit(4 << 30)


def waits():
    """A count that grows whenever the host waits for the device, from the first call on."""
    if _is_standin():
        return torch.standin.waits()
    if not torch.cuda.get_sync_debug_mode():
        show = warnings.showwarning

        def count(message, *rest):
            global _cuda_waits
            if "synchronizing CUDA operation" not in str(message):
                return show(message, *rest)
            _cuda_waits += 1

        warnings.showwarning = count
        warnings.filterwarnings("always", ".*synchronizing CUDA operation")
        torch.cuda.set_sync_debug_mode("warn")
    return _cuda_waits


def backward_on_autograds_threads(loss):
    with torch.autograd.set_multithreading_enabled(True):
        loss.backward()


def forward_on_threads(module, inputs):
    with ThreadPoolExecutor(len(inputs)) as threads:
        return torch.stack(list(threads.map(module, inputs)))


def provide_nccl():
    """On the stand-in, gloo takes NCCL's name, its binding to a device and its error state."""
    if not _is_standin():
        return
    from torchbridge.features.distributed.c10d import backends

    backends._DEVICES_OWN["nccl"] = "standin"
    init, get_backend = dist.init_process_group, dist.ProcessGroup._get_backend

    def init_bound(backend, device_id=None, **options):
        _nccl.handling = os.environ.get("TORCH_NCCL_ASYNC_ERROR_HANDLING")
        init("gloo", **options)
        dist.group.WORLD.bound_device_id = device_id

    def get_fake(group, device):
        if group is not dist.group.WORLD or device.type != "standin":
            return get_backend(group, device)
        state = SimpleNamespace(name=_nccl.state)
        return SimpleNamespace(supports_splitting=False, get_error=lambda: state)

    dist.init_process_group, dist.ProcessGroup._get_backend = init_bound, get_fake


def bound_device():
    return str(dist.group.WORLD.bound_device_id)


def has_high_priority():
    return dist.group.WORLD._get_backend(torch.device("cuda")).options.is_high_priority_stream


def fail_an_exchange(state):
    """Blocks for about a minute, as a read behind an exchange that never ends would for good."""
    if _is_standin():
        assert _nccl.handling == "0", "PyTorch's watchdog would have aborted the worker"
        _nccl.state = state
        time.sleep(60)
        return 0.0
    assert state == "TIMEOUT"
    tensor = torch.ones(1, device="cuda")
    # The first exchange, and a kernel's first launch, wait for the device.
    dist.all_reduce(tensor)
    torch.cuda._sleep(1)
    torch.cuda.synchronize()
    torch.cuda._sleep(120_000_000_000)
    dist.all_reduce(tensor, async_op=True).wait()
    return tensor.item()
