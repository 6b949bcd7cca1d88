"""DistributedDataParallel, and the hooks that exchange its gradients."""

import inspect
from collections import deque
from collections.abc import Callable
from typing import Any

import torch
import torch.distributed as dist
from torch.futures import Future
from torch.nn.parallel import DistributedDataParallel

from torchbridge.features.distributed.c10d import registry
from torchbridge.features.distributed.c10d.transport_group import TransportGroup
from torchbridge.features.distributed.groups import process_group
from torchbridge.pytorch import devices, distributed, versions
from torchbridge.wire import parallel_pb2 as wire
from torchbridge.wire.errors import invalid_argument, wrong_type
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_Hook = Callable[[Any, dist.GradBucket], Future[torch.Tensor]]

_BUILTIN_HOOKS = {
    wire.RegisterCommHook.BUILTIN_ALL_REDUCE: "allreduce_hook",
    wire.RegisterCommHook.BUILTIN_FP16_COMPRESS: "fp16_compress_hook",
    wire.RegisterCommHook.BUILTIN_BF16_COMPRESS: "bf16_compress_hook",
}


@procedure("wrap_ddp", is_collective=True)
def _wrap(session: Session, command: wire.WrapDdp) -> DistributedDataParallel:
    module = expectations.module(session.handles[command.module])
    _, options = session.values.decode_arguments(command.options)
    for name in options.keys() - inspect.signature(DistributedDataParallel).parameters.keys():
        raise versions.absent_option("torch.nn.parallel.DistributedDataParallel", name)
    group = process_group(session, command.group)
    _check_device(module, group)
    wrapper = DistributedDataParallel(module, process_group=group, **options)
    session.lockstep.watch(wrapper)
    return wrapper


def _check_device(module: torch.nn.Module, group: dist.ProcessGroup) -> None:
    """PyTorch would name an op that the device lacks."""
    backend = registry.of(group).backend
    foreign = {one.device.type for one in module.parameters()} - backend.takes
    if devices.kind() in foreign and not isinstance(group, TransportGroup):
        raise invalid_argument(
            f"the module is on {devices.kind()}, but this {backend.name} group is on "
            f"{backend.device}: join with init(o -> o.device(torch.accelerator()))"
        )


@procedure("register_comm_hook", is_collective=True)
def _register_hook(session: Session, command: wire.RegisterCommHook) -> None:
    held = session.handles[command.wrapper]
    wrapper = expectations.instance(held, DistributedDataParallel, "a DDP wrapper")
    if distributed.comm_hooks_of(wrapper):
        raise invalid_argument("the wrapper has a communication hook already, and takes only one")
    if command.HasField("function"):
        # Where DDP may skip buckets, no call is sure to be the last.
        overlaps = not wrapper.skip_all_reduce_unused_params
        hook = _client_hook(session.values.decode(command.function), overlaps)
    else:
        hook = _builtin_hook(command.builtin)
    wrapper.register_comm_hook(wrapper.process_group, hook)


def _builtin_hook(which: wire.RegisterCommHook.Builtin) -> _Hook:
    from torch.distributed.algorithms.ddp_comm_hooks import default_hooks

    if which not in _BUILTIN_HOOKS:
        raise invalid_argument(f"{which} is no communication hook that this worker knows")
    builtin: _Hook = getattr(default_hooks, _BUILTIN_HOOKS[which])

    # DDP refuses the bf16 hook by its name in a build without CUDA, though gloo runs it.
    def builtin_hook(group: Any, bucket: dist.GradBucket) -> Future[torch.Tensor]:
        return builtin(group, bucket)

    return builtin_hook


def _client_hook(function: Callable[..., Any], overlaps: bool) -> _Hook:
    """The client finishes its buckets from within later calls, so only one thread runs commands."""
    open_buckets: deque[tuple[torch.Tensor, Future[torch.Tensor]]] = deque()

    def client_hook(group: Any, bucket: dist.GradBucket) -> Future[torch.Tensor]:
        buffer, is_last = bucket.buffer(), bucket.is_last()
        future: Future[torch.Tensor] = Future(devices=None if buffer.is_cpu else [buffer.device])
        open_buckets.append((buffer, future))
        closing = is_last or not overlaps
        gradients = [buffer] if buffer.is_sparse else bucket.gradients()
        try:
            results = expectations.sequence(
                function(bucket.index(), is_last, buffer, gradients, bucket.parameters(), closing)
            )
            if len(results) > len(open_buckets) or (closing and len(results) < len(open_buckets)):
                counts = f"{len(results)} results for {len(open_buckets)} open buckets"
                raise invalid_argument(f"the communication hook gave {counts}")
            for result in results:
                original, pending = open_buckets.popleft()
                pending.set_result(_checked(result, original))
        except BaseException:
            open_buckets.clear()
            raise
        return future

    return client_hook


def _checked(result: Any, buffer: torch.Tensor) -> torch.Tensor:
    """DDP reads the result's storage by the bucket's own offsets, whatever it holds."""
    wanted = (buffer.shape, buffer.dtype, buffer.device)
    if isinstance(result, torch.Tensor) and (result.shape, result.dtype, result.device) == wanted:
        return result if result.is_sparse else result.contiguous()
    raise wrong_type(
        f"the communication hook returned {expectations.describe(result)}, "
        f"but its bucket is {expectations.describe(buffer)} on {buffer.device}"
    )
