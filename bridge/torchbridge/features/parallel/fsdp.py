"""FSDP2: modules whose parameters, gradients and optimizer state are split among the ranks."""

import functools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from weakref import WeakKeyDictionary

import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh

from torchbridge.features.distributed.c10d import registry
from torchbridge.features.distributed.groups import process_group
from torchbridge.features.distributed.together import Together
from torchbridge.features.modules import state_dicts
from torchbridge.features.modules.rollback import Rollback
from torchbridge.pytorch import meshes, state_metadata
from torchbridge.wire import sharding_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.operations.reading import torch_constant
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_PRECISION = ("param_dtype", "reduce_dtype", "output_dtype", "cast_forward_inputs")
_OPTIONS = frozenset({"reshard_after_forward", "ignored_params", "cpu_offload", *_PRECISION})

_GATHERED = "_torchbridge_gathered"

# The sharded parameters that each module gathers for its own forward.
_shards: WeakKeyDictionary[Any, set[torch.Tensor]] = WeakKeyDictionary()


def is_sharded(value: Any) -> bool:
    """Whether it is a DTensor, without the second that importing that class takes."""
    return isinstance(value, torch.Tensor) and hasattr(value, "device_mesh")


def refuse_empty_weights(state: dict[str, Any]) -> None:
    """Copying into a tensor on the meta device does nothing, in silence."""
    for key, value in state.items():
        if isinstance(value, torch.Tensor) and value.is_meta:
            raise invalid_argument(f"{key!r} is on the meta device: load it inside Meta.fill")


@procedure("fully_shard", is_collective=True)
def _fully_shard(session: Session, command: wire.FullyShard) -> None:
    from torch.distributed import fsdp

    module = expectations.module(session.handles[command.module])
    mesh = expectations.instance(session.handles[command.mesh], DeviceMesh, "a device mesh")
    _, options = session.values.decode_arguments(command.options)
    for name in options.keys() - _OPTIONS:
        raise invalid_argument(f"{name!r} is no option of fully_shard")
    if isinstance(module, fsdp.FSDPModule):
        raise invalid_argument(f"{type(module).__name__} is sharded already")
    precision = {name: options.pop(name) for name in _PRECISION if name in options}
    if options.pop("cpu_offload", False):
        options["offload_policy"] = fsdp.CPUOffloadPolicy(pin_memory=mesh.device_type != "cpu")
    if "ignored_params" in options:
        options["ignored_params"] = set(options["ignored_params"])
    own = {one for one in module.parameters() if not any(one in held for held in _shards.values())}
    refuse_optimized(session, own - options.get("ignored_params", set()))
    earlier = set(module.parameters())
    fsdp.fully_shard(module, mesh=mesh, mp_policy=fsdp.MixedPrecisionPolicy(**precision), **options)
    session.lockstep.watch(module)
    _shards[module] = {one for one in module.parameters() if one not in earlier}
    _mark_when_gathered(module)


def _mark_when_gathered(module: torch.nn.Module) -> None:
    """FSDP makes each whole parameter once, at the first gather, and reuses it."""
    names = [name for name, one in module.named_parameters() if one in _shards[module]]

    def mark(gathered: torch.nn.Module, *_: Any) -> None:
        hook.remove()
        for name in names:
            vars(gathered.get_parameter(name))[_GATHERED] = True

    hook = module.register_forward_pre_hook(mark)


def before_step(optimizer: torch.optim.Optimizer) -> None:
    """A step changes the shards, which whole parameters that stayed gathered would never show."""
    if not _shards:
        return
    parameters = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    if any(_GATHERED in vars(one) and not is_sharded(one) for one in parameters):
        raise invalid_argument(
            "the optimizer was made while a sharded module was gathered, as after a forward with "
            "no backward, so it would train nothing: call Fsdp.reshard before making it"
        )
    for module, shards in _shards.items():
        if not shards.isdisjoint(parameters):
            module.reshard()


def refuse_optimized(session: Session, replaced: set[Any]) -> None:
    """Sharding replaces the parameters, so an older optimizer would train nothing, in silence."""
    for held in session.handles.held():
        if isinstance(held, torch.optim.Optimizer) and any(
            not replaced.isdisjoint(group["params"]) for group in held.param_groups
        ):
            raise invalid_argument(
                f"the optimizer {type(held).__name__} holds parameters that sharding replaces: "
                "make the optimizer after sharding, and close any earlier one"
            )


@procedure("control_sharded", is_collective=True)
def _control(session: Session, command: wire.ControlSharded) -> None:
    from torch.distributed.fsdp import FSDPModule

    held = session.handles[command.module]
    module = expectations.instance(held, FSDPModule, "a module that fullyShard has sharded")
    match command.WhichOneof("action"):
        case "requires_gradient_sync":
            module.set_requires_gradient_sync(command.requires_gradient_sync)
        case "requires_all_reduce":
            module.set_requires_all_reduce(command.requires_all_reduce)
        case "reshard_after_backward":
            module.set_reshard_after_backward(command.reshard_after_backward)
        case "unsharded" if command.unsharded:
            module.unshard()
        case "unsharded":
            module.reshard()
        case _:
            raise invalid_argument("ControlSharded needs an action")


def _sharded_state(session: Session, handle: int) -> tuple[dict[str, Any], dist.ProcessGroup]:
    """The module's state dict, and the group of all ranks that hold a part of it."""
    module = expectations.module(session.handles[handle])
    state = module.state_dict()
    used = [value.device_mesh for value in state.values() if is_sharded(value)]
    if not used:
        raise invalid_argument(f"{type(module).__name__} has no sharded parameter")
    widest = max(used, key=lambda mesh: mesh.size())
    if widest.ndim > 1 and widest.size() < dist.get_world_size():
        raise invalid_argument("its mesh is a slice with several dimensions: use a Checkpointer")
    return state, widest.get_group() if widest.ndim == 1 else registry.world().resolve()


@procedure("gather_state", is_collective=True)
def _gather_state(session: Session, command: wire.GatherState) -> dict[str, Any]:
    state, group = _sharded_state(session, command.module)
    gathered = {}
    # One at a time, so that only the first rank ever holds the whole model, and on its CPU.
    for key, value in state.items():
        whole = meshes.whole(value)
        if group.rank() == 0:
            gathered[key] = whole.to("cpu", copy=True) if torch.is_tensor(whole) else whole
    return state_metadata.attached(gathered, state_metadata.of(state))


@procedure("scatter_state", is_collective=True)
def _scatter_state(session: Session, command: wire.ScatterState) -> None:
    own, group = _sharded_state(session, command.module)
    module = session.handles[command.module]
    ranks = Together(session, group)
    given: dict[str, Any] = {}

    def outline() -> tuple[dict[str, Any], dict[str, Any], dict[str, Any] | None]:
        state = expectations.mapping(session.values.decode(command.state))
        state_dicts.refuse_if_plain(module, own, state)
        refuse_empty_weights(own)
        given.update({key: value for key, value in state.items() if torch.is_tensor(value)})
        tensors = {key: _outline(key, value) for key, value in given.items()}
        entries = {key: None if key in given else value for key, value in state.items()}
        metadata = state_metadata.of(state)
        return entries, tensors, None if metadata is None else dict(metadata)

    def load() -> None:
        live = module.state_dict(keep_vars=True)
        state_dicts.keep(rollback, module, live, entries)
        with sharding_loads(module):
            state_dicts.load(module, live, state_metadata.attached(entries, metadata))

    entries, tensors, metadata = ranks.first(outline)
    device = next(value.device_mesh.device_type for value in own.values() if is_sharded(value))
    # One at a time, so that no other rank ever holds the whole model.
    for key, (shape, dtype) in tensors.items():
        whole = torch.empty(shape, dtype=torch_constant(torch.dtype, dtype), device=device)
        if group.rank() == 0:
            whole.copy_(given[key].detach())
        dist.broadcast(whole.view(-1).view(torch.uint8), group=group, group_src=0)
        entries[key] = part_for(own.get(key), whole)
    with Rollback() as rollback:
        ranks.each(load)


def _outline(key: str, tensor: torch.Tensor) -> tuple[list[int], str]:
    if is_sharded(tensor):
        raise invalid_argument(f"{key!r} is sharded: loadStateDict takes such a state")
    if tensor.is_meta or tensor.is_quantized or tensor.layout != torch.strided:
        raise invalid_argument(f"{key!r} is no dense tensor with data, so it cannot be sent")
    return list(tensor.shape), constant_name(tensor.dtype)


def part_for(target: Any, value: Any) -> Any:
    """This rank's part of a whole tensor that fits a sharded target. It involves no other rank."""
    from torch.distributed.tensor import distribute_tensor

    is_whole = torch.is_tensor(value) and not is_sharded(value)
    if not (is_sharded(target) and is_whole and value.shape == target.shape):
        return value
    mesh, placements = target.device_mesh, target.placements
    return distribute_tensor(value.detach(), mesh, placements, src_data_rank=None).to(target.device)


@contextmanager
def sharding_loads(root: torch.nn.Module) -> Iterator[None]:
    """Lets sharded parameters take the whole tensors that load hooks have renamed or made."""

    def shard(module: torch.nn.Module, state: dict[str, Any], prefix: str, *_: Any) -> None:
        for name, parameter in module.named_parameters(recurse=False, remove_duplicate=False):
            if prefix + name in state:
                state[prefix + name] = part_for(parameter, state[prefix + name])

    with ExitStack() as hooks:
        for module in root.modules():
            if any(map(is_sharded, module.parameters(recurse=False))):
                hooks.enter_context(module.register_load_state_dict_pre_hook(shard))
        yield


def reshard_all(root: torch.nn.Module) -> None:
    """The gradients are on the shards."""
    for module in set(_shards).intersection(root.modules()) if _shards else ():
        module.reshard()


@procedure("clip_sharded", is_collective=True)
def _clip(session: Session, command: wire.ClipSharded) -> Any:
    root = expectations.module(session.handles[command.module])
    reshard_all(root)
    stages = {}
    if command.stages:
        group = process_group(session, command.stages)
        stages["combine"] = functools.partial(meshes.norm_over, group, command.norm_type)
    return meshes.clip_grad_norm_(
        root.parameters(), command.max_norm, command.norm_type, False, None, **stages
    )
