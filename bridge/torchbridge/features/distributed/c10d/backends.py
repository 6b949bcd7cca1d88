"""Chooses a group's backend and device, and says why one cannot run."""

import re
from dataclasses import replace
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d import mpi, staged_gloo
from torchbridge.features.distributed.c10d.meeting import number_from
from torchbridge.features.distributed.c10d.registry import Backend
from torchbridge.pytorch import devices
from torchbridge.wire.errors import invalid_argument, unsupported
from torchbridge.wire.groups_pb2 import GroupSettings

_BUILT_IN = ("gloo", "nccl", "xccl", "ucc", mpi.NAME)
# The backends of the accelerators' makers, with their kind of device.
_DEVICES_OWN = {"nccl": "cuda", "xccl": "xpu"}
_GLOO_TAKES = frozenset({"cpu", "cuda"})

# The backends that run in the client, with their kind of device.
_registered: dict[str, str] = {}


def available() -> list[str]:
    return [name for name in _BUILT_IN if _obstacle(name) is None] + list(_registered)


def default_for(device: str) -> str:
    kind = devices.parse(device).type
    if kind in dist.Backend.default_device_backend_map:
        return dist.get_default_backend_for_device(kind)
    if kind != devices.kind():
        raise unsupported(f"no backend is the default for {kind}: register one for that device")
    return "gloo"


def register(name: str, device: str, create: Any) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise invalid_argument(
            f"{name!r} is no name for a backend: use lower-case letters, digits and underscores"
        )
    names = (*dist.Backend.backend_list, mpi.TORCH_NAME, staged_gloo.TORCH_NAME)
    taken = name in names or hasattr(dist.Backend, name.upper())
    if taken and name not in _registered:
        raise invalid_argument(f"PyTorch has a backend named {name!r}: choose another name")
    kind = devices.parse(device).type
    dist.Backend.register_backend(name, create, devices=[kind])
    _registered[name] = kind


def for_world(name: str, settings: GroupSettings, device: str, rank: int) -> Backend:
    """With no name, the device's default. With no device, the local rank's if each has one."""
    if name:
        _check(name)
    is_shared = number_from("LOCAL_WORLD_SIZE", 1) > devices.count()
    if device:
        place = devices.parse(device)
    elif name:
        place = torch.device(_device_kind(name))
    else:
        place = devices.CPU if is_shared else torch.device(str(devices.kind()))
    chosen = name or default_for(str(place))
    # NCCL takes one rank for each GPU, and some builds lack it.
    if not name and chosen in _DEVICES_OWN and devices.count() and (is_shared or _obstacle(chosen)):
        chosen = "gloo"
    _check(chosen)
    backend = _on(chosen, _indexed(place, rank, may_share=chosen not in _DEVICES_OWN), settings)
    if name or chosen not in _DEVICES_OWN:
        return backend
    # Tensors on the CPU, such as a model that was never moved, still work in the default group.
    both = f"cpu:gloo,{place.type}:{chosen}"
    return replace(backend, torch_name=both, takes=backend.takes | {"cpu"})


def for_subgroup(settings: GroupSettings, world: Backend, rank: int) -> Backend:
    name = settings.backend or world.name
    if name == world.name:
        _check_stream(name, settings)
        wanted = settings.high_priority_stream or world.high_priority_stream
        return replace(world, high_priority_stream=wanted)
    _check(name)
    if mpi.NAME in (name, world.name):
        raise unsupported(
            f"a {world.name} world cannot have a {name} subgroup: "
            "MPI's ranks meet through mpirun, and the others' through a store"
        )
    if name == "gloo":
        # It is on the CPU, and takes the tensors of the world's accelerator too.
        is_foreign = world.device.type == devices.kind() and world.device.type not in _GLOO_TAKES
        beside = world.device if is_foreign else devices.CPU
        return replace(_on(name, beside, settings), device=devices.CPU)
    kind = _device_kind(name)
    if world.device.type == kind:
        return _on(name, world.device, settings)
    return _on(name, _indexed(torch.device(kind), rank, name not in _DEVICES_OWN), settings)


def activate(backend: Backend) -> dict[str, Any]:
    """Makes its device the current one, and returns the options for PyTorch's group."""
    if backend.device.type == devices.kind():
        devices.choose(backend.device)
    # Unbound, NCCL would take the GPU of LOCAL_RANK. No other backend can be bound.
    options: dict[str, Any] = {"device_id": backend.device} if is_bound(backend) else {}
    if backend.high_priority_stream:
        options["pg_options"] = dist.ProcessGroupNCCL.Options(is_high_priority_stream=True)
    return options


def is_bound(backend: Backend) -> bool:
    return backend.name in _DEVICES_OWN


def _on(name: str, device: torch.device, settings: GroupSettings) -> Backend:
    _check_stream(name, settings)
    if name == "gloo" and device.type == "cpu":
        return Backend(name, name, device, _GLOO_TAKES)
    if name == "gloo" and device.type == devices.kind():
        staged_gloo.register()
        return Backend(name, staged_gloo.TORCH_NAME, device, frozenset({"cpu", device.type}))
    kind = _device_kind(name)
    if device.type != kind:
        raise invalid_argument(f"{name} runs on {kind}, not on {device}")
    torch_name = mpi.TORCH_NAME if name == mpi.NAME else name
    return Backend(name, torch_name, device, frozenset({kind}), settings.high_priority_stream)


def _check_stream(name: str, settings: GroupSettings) -> None:
    if settings.high_priority_stream and name != "nccl":
        raise invalid_argument(f"only nccl has a high-priority stream, and the backend is {name}")


def _device_kind(name: str) -> str:
    return _registered.get(name) or _DEVICES_OWN.get(name, "cpu")


def _indexed(device: torch.device, rank: int, may_share: bool) -> torch.device:
    if devices.named(str(device)).type != devices.kind():
        return devices.CPU if device.type == "cpu" else device
    if device.index is not None:
        return device
    index = number_from("LOCAL_RANK", rank)
    if index >= devices.count() and not may_share:
        raise invalid_argument(
            f"rank {rank} needs the device {device.type}:{index}: start no more ranks on a host "
            f"than it has GPUs, or name each rank's device. {devices.listing()}"
        )
    return torch.device(device.type, index % max(1, devices.count()))


def _check(name: str) -> None:
    if name not in _registered and (obstacle := _obstacle(name)) is not None:
        usable = ", ".join(available())
        raise unsupported(f"the backend {name!r} cannot run: {obstacle}. This worker has {usable}")


def _obstacle(name: str) -> str | None:
    if name == mpi.NAME:
        return mpi.obstacle()
    if name not in _BUILT_IN:
        return "PyTorch has none of that name, and none was registered"
    if not getattr(dist, f"is_{name}_available")():
        return "this PyTorch was built without it. Use gloo for the CPU and nccl for GPUs"
    if name in _DEVICES_OWN and not (_DEVICES_OWN[name] == devices.kind() and devices.count()):
        return f"the worker sees no {_DEVICES_OWN[name].upper()} GPU. Use gloo for the CPU"
    return None
