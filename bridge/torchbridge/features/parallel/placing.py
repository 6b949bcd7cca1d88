"""Meshes of ranks, and the tensors that are laid out over them."""

import re
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh

from torchbridge.features.distributed.groups import process_group
from torchbridge.features.distributed.together import refusing_alike
from torchbridge.features.parallel.fsdp import is_sharded
from torchbridge.pytorch import meshes
from torchbridge.wire import sharding_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


def mesh_at(session: Session, handle: int) -> DeviceMesh:
    return expectations.instance(session.handles[handle], DeviceMesh, "a device mesh")


@procedure("make_mesh")
def _make_mesh(session: Session, command: wire.MakeMesh) -> DeviceMesh:
    session.has_meshes = True
    if command.parent:
        return mesh_at(session, command.parent)[tuple(command.names)]
    groups = [process_group(session, handle) for handle in command.groups]
    if len(groups) == 1:
        name = tuple(command.names) or None
        return DeviceMesh.from_group(groups[0], command.device_type, mesh_dim_names=name)
    shape = [group.size() for group in groups]
    if not groups or torch.Size(shape).numel() != dist.get_world_size():
        raise invalid_argument(f"a mesh of shape {shape} is no world of {dist.get_world_size()}")
    ranks = torch.arange(dist.get_world_size(), device="cpu").reshape(shape)
    names = tuple(command.names or (f"dim{index}" for index in range(len(shape))))
    return DeviceMesh.from_group(groups, command.device_type, ranks, mesh_dim_names=names)


def placement(text: str) -> Any:
    from torch.distributed.tensor import Partial, Replicate, Shard

    if re.fullmatch(r"S-?[0-9]{1,3}", text):
        return Shard(int(text[1:]))
    if text not in ("R", "P"):
        raise invalid_argument(f"{text!r} is no placement")
    return Replicate() if text == "R" else Partial()


@procedure("get_placements")
def _placements(session: Session, handle: int) -> list[str]:
    return [
        "R" if one.is_replicate() else "P" if one.is_partial() else f"S{one.dim}"
        for one in getattr(expectations.tensor(session.handles[handle]), "placements", ())
    ]


@procedure("place_tensor", is_collective=True)
def _place(session: Session, command: wire.PlaceTensor) -> Any:
    from torch.distributed.tensor import DTensor, distribute_tensor

    tensor: Any = expectations.tensor(session.handles[command.tensor])
    is_moved = command.action == wire.PlaceTensor.ACTION_REDISTRIBUTE
    with refusing_alike(session):
        if is_moved != is_sharded(tensor):
            state = "is on no mesh: distribute it" if is_moved else "is on a mesh: redistribute it"
            raise invalid_argument(f"{expectations.describe(tensor)} {state}")
        mesh = tensor.device_mesh if is_moved else mesh_at(session, command.mesh)
        placements = [placement(one) for one in command.placements]
        if len(placements) != mesh.ndim:
            counts = f"{mesh.ndim} dimensions, but there are {len(placements)} placements"
            raise invalid_argument(f"the mesh has {counts}")
        for one in placements:
            if one.is_shard() and not -tensor.dim() <= one.dim < tensor.dim():
                raise invalid_argument(
                    f"{expectations.describe(tensor)} has no dimension {one.dim}"
                )
    if is_moved:
        return tensor.redistribute(mesh, placements)
    if command.action == wire.PlaceTensor.ACTION_FROM_LOCAL:
        return DTensor.from_local(tensor, mesh, placements, run_check=True)
    # PyTorch would write the first rank's value into the other ranks' tensors.
    own = tensor.detach().clone().requires_grad_(tensor.requires_grad)
    return distribute_tensor(own, mesh, placements)


@procedure("gather_tensor", is_collective=True)
def _gather_tensor(session: Session, command: wire.GatherTensor) -> Any:
    return meshes.whole(expectations.tensor(session.handles[command.tensor]))


@procedure("local_shard")
def _local_shard(session: Session, command: wire.LocalShard) -> Any:
    tensor: Any = expectations.tensor(session.handles[command.tensor])
    return tensor.to_local() if is_sharded(tensor) else tensor
