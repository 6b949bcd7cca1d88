"""Gives values to a module that was built on the meta device, and finds what got none."""

import contextlib
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d import registry
from torchbridge.features.distributed.together import Together
from torchbridge.features.parallel.fsdp import is_sharded, part_for
from torchbridge.pytorch import devices, modules, pytree
from torchbridge.pytorch.distributed import hush_lone_checkpoints, local_part
from torchbridge.wire.errors import bad_file, invalid_argument
from torchbridge.wire.sharding_pb2 import FillModule
from torchbridge.worker import expectations, extras
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# Every byte of an unfilled tensor that can hold no NaN.
_MARK = 0xA5
_SHOWN_NAMES = 5

_being_filled: WeakSet[torch.nn.Module] = WeakSet()
# Those of them that had values of their own, as a pretrained part has.
_whole_already: WeakSet[torch.nn.Module] = WeakSet()
# A submodule's sharded tensors, while whole ones stand in for them.
_set_aside: WeakKeyDictionary[torch.nn.Module, dict[str, torch.Tensor]] = WeakKeyDictionary()


def is_being_filled(module: torch.nn.Module) -> bool:
    """It then has no values that a failed load would have to put back."""
    return module in _being_filled


@procedure("fill_module")
def _fill(session: Session, command: FillModule) -> None:
    module = expectations.module(session.handles[command.module])
    match command.WhichOneof("action"):
        case "begin":
            _begin(module, devices.named(command.begin))
        case "finish":
            _finish(session, module, checks=command.finish)
        case "whole" if command.whole:
            _make_whole(module)
        case "whole":
            _keep_own_parts(module)
        case "safetensors":
            _read_safetensors(module, session.trust.path(command.safetensors))
        case _:
            raise invalid_argument("FillModule needs an action")


def _tensors(module: torch.nn.Module, recurse: bool = True) -> Iterator[tuple[str, torch.Tensor]]:
    yield from module.named_parameters(recurse=recurse)
    yield from module.named_buffers(recurse=recurse)


def _holds_nan(tensor: torch.Tensor) -> bool:
    return (tensor.is_floating_point() or tensor.is_complex()) and tensor.element_size() > 1


def _marked(tensor: torch.Tensor) -> torch.Tensor:
    own = local_part(tensor)
    if _holds_nan(own):
        own.fill_(math.nan)
    else:
        own.untyped_storage().fill_(_MARK)  # type: ignore[attr-defined]
    return tensor


def _is_unfilled(tensor: torch.Tensor) -> bool:
    own = local_part(tensor.detach())
    if own.is_meta or not own.numel():
        return own.is_meta
    if _holds_nan(own):
        return bool(own.sum().isnan() and own.isnan().any())
    return bool((own.contiguous().reshape(-1).view(torch.uint8) == _MARK).all())


def _begin(root: torch.nn.Module, device: torch.device) -> None:
    if not any(tensor.is_meta for _, tensor in _tensors(root)):
        raise invalid_argument(f"{type(root).__name__} has no tensor on the meta device")
    for module in root.modules():
        if not any(tensor.is_meta for _, tensor in _tensors(module, recurse=False)):
            _whole_already.add(module)
    # By id, so that tied buffers stay one. The list keeps the ids taken.
    buffers = list(root.buffers())
    made = {id(one): _blank(one, device) for one in buffers}
    modules.replace_tensors(
        root, lambda one: made[id(one)] if id(one) in made else _blank(one, device)
    )
    _being_filled.update(root.modules())


def _blank(tensor: torch.Tensor, device: torch.device) -> torch.Tensor:
    return _marked(torch.empty_like(tensor, device=device)) if tensor.is_meta else tensor.to(device)


def _finish(session: Session, root: torch.nn.Module, checks: bool) -> None:
    for module in root.modules():
        _keep_own_parts(module)
        _being_filled.discard(module)
        _whole_already.discard(module)

    def check() -> None:
        _refuse_strays(session, root)
        if names := [name for name, tensor in _tensors(root) if _is_unfilled(tensor)]:
            more = f" and {len(names) - _SHOWN_NAMES} more" * (len(names) > _SHOWN_NAMES)
            raise invalid_argument(
                f"nothing gave values to {names[:_SHOWN_NAMES]}{more}. A file holds no buffer "
                "that is not persistent, so compute those in the filling"
            )

    sizes = (one.device_mesh.size() for _, one in _tensors(root) if is_sharded(one))  # type: ignore[attr-defined]
    if checks and any(size == dist.get_world_size() for size in sizes):
        Together(session, registry.world().resolve()).each(check)
    elif checks:
        check()


def _refuse_strays(session: Session, root: torch.nn.Module) -> None:
    """Some ops take a meta tensor beside real ones, and give garbage."""
    attributes = (
        (f"the attribute {f'{prefix}.{name}'.lstrip('.')!r}", one)
        for prefix, module in root.named_modules()
        for name, value in vars(module).items()
        for one in pytree.tree_leaves(value)
    )
    kept = (("a tensor that the program keeps", one) for one in session.handles.held())
    for subject, one in (*attributes, *kept):
        if type(one) is torch.Tensor and one.is_meta:
            raise invalid_argument(
                f"{subject}, {expectations.describe(one)}, is still on the meta device: "
                "register it as a buffer and fill it, or let go of it"
            )


def _make_whole(module: torch.nn.Module) -> None:
    """Drawn shard by shard, ranks with one seed would all hold the same numbers."""
    own = dict(_tensors(module, recurse=False))
    sharded = _set_aside[module] = {name: one for name, one in own.items() if is_sharded(one)}
    for name, tensor in sharded.items():
        whole = _marked(torch.empty(tensor.shape, dtype=tensor.dtype, device=tensor.device))
        is_parameter = isinstance(tensor, torch.nn.Parameter)
        setattr(module, name, torch.nn.Parameter(whole, False) if is_parameter else whole)
    if module not in _whole_already:
        modules.reset_parameters(module)


def _keep_own_parts(module: torch.nn.Module) -> None:
    for name, tensor in _set_aside.pop(module, {}).items():
        whole = getattr(module, name)
        setattr(module, name, tensor)
        if not _is_unfilled(whole):
            local_part(tensor).detach().copy_(local_part(part_for(tensor, whole)))


def _read_safetensors(root: torch.nn.Module, folder: Path) -> None:
    import torch.distributed.checkpoint as dcp

    extras.require("safetensors")
    if not any(folder.glob("*.safetensors")):
        raise bad_file(f"{folder} is no folder with safetensors files")
    reader = dcp.HuggingFaceStorageReader(str(folder))
    saved: dict[str, Any] = reader.read_metadata().state_dict_metadata
    state = {name: one for name, one in root.state_dict().items() if name in saved}
    for name, tensor in state.items():
        if tensor.shape != saved[name].size:
            shapes = f"{list(saved[name].size)} in {folder}, but {list(tensor.shape)} here"
            raise bad_file(f"{name!r} has the shape {shapes}")
    if not state:
        raise bad_file(f"the module has none of the names in {folder}, such as {[*saved][:3]}")
    hush_lone_checkpoints()
    with _unwrapping(folder):
        dcp.load(state, storage_reader=reader, no_dist=True)


@contextlib.contextmanager
def _unwrapping(folder: Path) -> Iterator[None]:
    from torch.distributed.checkpoint.api import CheckpointException

    try:
        yield
    except CheckpointException as error:
        raise bad_file(f"{folder}: {next(iter(error.failures.values()))[0]}") from None
