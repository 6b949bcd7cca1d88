"""What each kind of object puts into a checkpoint, and how it takes it back.

An item has a shared part, which torch.distributed.checkpoint stores in the layout of its
get_state_dict and deals out again to any number of ranks. And it has a part for each rank.
"""

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
import torch.distributed as dist
from torch.nn.parallel import DistributedDataParallel

from torchbridge.features.checkpoints import frozen
from torchbridge.features.modules import misfits, state_dicts
from torchbridge.features.modules.rollback import Rollback
from torchbridge.features.parallel.filling import is_being_filled
from torchbridge.features.parallel.fsdp import is_sharded, refuse_empty_weights, sharding_loads
from torchbridge.features.parallel.zero import local_part
from torchbridge.pytorch import devices, distributed, modules, pytree, state_metadata
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations

# Where an entry is, within its item's shared part.
Place = tuple[Any, ...]
# Takes what gives this rank's lists of names, and gives those of all ranks together.
Union = Callable[[Callable[[], list[list[str]]]], list[list[str]]]


class Item:
    """The client's own data. The other kinds refine it."""

    kind = "data"

    def __init__(self, held: Any) -> None:
        self.held = held

    def survey(self, union: Union) -> None:
        """Comes first, on every rank, so that it may exchange tensors."""

    def shared(self) -> dict[str, Any]:
        return {}

    def own(self) -> Any:
        return self.held

    def holders(self) -> set[int]:
        """The ranks of the world without which a part of it would be missing."""
        return {
            rank
            for tensor in filter(is_sharded, pytree.tree_leaves(self.shared()))
            for dim, placement in enumerate(tensor.placements)
            if not placement.is_replicate()
            for rank in dist.get_process_group_ranks(tensor.device_mesh.get_group(dim))
        }

    def alike(self, ranks: int) -> dict[str, list[str]]:
        """Keys of the shared part, by label. One of the ranks that have a label saves for all."""
        return {}

    def fingerprints(self, ranks: int) -> dict[str, int]:
        """As `alike`, but checksums of what is not in the shared part."""
        return {}

    def targets(self, saved: Mapping[Place, Any], own: Any) -> dict[Place, Any]:
        """Refuses what does not fit, or gives what this rank reads the shared part into.

        A saved tensor shows only its shape and dtype, and any other entry is None.
        """
        return {}

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        """A rank that the checkpoint's world lacked gets the first rank's `own`."""
        self.held = own

    def keep(self, rollback: Rollback) -> None:
        """Keeps all that a load may change."""
        own = self.own()
        rollback.on_undo(lambda: self.restore({}, own, is_mine=True))


class _Stateful(Item):
    def __init__(self, held: Any) -> None:
        super().__init__(held)
        self.kind = type(held).__name__

    def own(self) -> Any:
        return self.held.state_dict()

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        self.held.load_state_dict(own)

    def keep(self, rollback: Rollback) -> None:
        own = copy.deepcopy(self.own())
        rollback.on_undo(lambda: self.held.load_state_dict(own))


class _Generator(Item):
    kind = "Generator"

    def own(self) -> Any:
        return self.held.get_state()

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        if is_mine:
            self.held.set_state(own)


class DefaultGenerators(Item):
    """By kind of device, the current one's state: a rank may resume on another index."""

    def own(self) -> Any:
        states = {"cpu": torch.get_rng_state()}
        if module := devices.started():
            states[str(devices.kind())] = module.get_rng_state()
            if len(present := devices.accelerators()) > 1:
                states |= {str(device): module.get_rng_state(device) for device in present}
        return states

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        # A new rank keeps its own seed, or it would repeat the first rank's dropout.
        if not is_mine:
            return
        torch.set_rng_state(own["cpu"])
        if own.get(devices.kind()) is not None and (present := devices.accelerators()):
            module = torch.get_device_module()
            for device in (device for device in present if str(device) in own):
                module.set_rng_state(own[str(device)], device)
            module.set_rng_state(own[devices.kind()])


class _Tensor(Item):
    kind = "tensor"

    def shared(self) -> dict[str, Any]:
        return {"value": self.held.detach()}

    def own(self) -> Any:
        return None if is_sharded(self.held) else self.held.detach().to("cpu", copy=True)

    def targets(self, saved: Mapping[Place, Any], own: Any) -> dict[Place, Any]:
        misfits.refuse("the tensor", self.shared(), {"value": saved["value",]})
        return {("value",): self.held.detach()}

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        if own is not None and not is_sharded(self.held):
            self.held.detach().copy_(own)

    def keep(self, rollback: Rollback) -> None:
        rollback.keep_tensor(self.held)


class _Module(Item):
    kind = "module"

    def __init__(self, held: torch.nn.Module) -> None:
        super().__init__(_unwrapped(held))
        # The keys that only other stages of a pipeline have.
        self._others: set[str] = set()

    def survey(self, union: Union) -> None:
        [everyones] = union(lambda: [list(self.held.state_dict())])
        self._others = set(everyones).difference(self.held.state_dict())

    def shared(self) -> dict[str, Any]:
        return dict(self.held.state_dict())

    def alike(self, ranks: int) -> dict[str, list[str]]:
        labelled: dict[str, list[str]] = {}
        parameters = dict(self.held.named_parameters(remove_duplicate=False))
        for key, value in self.shared().items():
            if key in parameters and (part := _repeated_part(value, ranks)):
                labelled.setdefault(f"{key * bool(self._others)} {part}", []).append(key)
        return labelled

    def own(self) -> Any:
        """Buffers, such as BatchNorm's, follow each rank's own data."""
        names = {name for name, _ in self.held.named_buffers(remove_duplicate=False)}
        state = self.held.state_dict()
        buffers = {
            name: value.to("cpu", copy=True)
            for name, value in state.items()
            if name in names and not is_sharded(value)
        }
        return state_metadata.attached(buffers, state_metadata.of(state))

    def targets(self, saved: Mapping[Place, Any], own: Any) -> dict[Place, Any]:
        state = self.shared()
        refuse_empty_weights(state)
        saved = {place: value for place, value in saved.items() if place[0] not in self._others}
        entries = {place[0]: value for place, value in saved.items()}
        for key, value in state.items():
            if torch.nn.parameter.is_lazy(value):
                raise invalid_argument(f"{key!r} is lazy: run a forward before loading")
        state_dicts.refuse_if_plain(self.held, state, entries)
        if modules.loads_plainly(self.held):
            return {
                place: state[place[0]] if value.shape == state[place[0]].shape else _blank(value)
                for place, value in saved.items()
            }
        # Its hooks must find the weights as they were.
        return {place: _blank_for(state.get(place[0]), value) for place, value in saved.items()}

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        live = self.held.state_dict()
        # A checkpoint may have no versions in it.
        metadata = {**(state_metadata.of(live) or {}), **(state_metadata.of(own) or {})}
        buffers = {key: value for key, value in own.items() if key not in self._others}
        state = state_metadata.attached({**shared, **buffers}, metadata)
        with sharding_loads(self.held):
            state_dicts.load(self.held, live, state)

    def keep(self, rollback: Rollback) -> None:
        if not is_being_filled(self.held):
            state = self.held.state_dict(keep_vars=True)
            state_dicts.keep(rollback, self.held, state, self.shared())


class _TrainedPart(_Module):
    """With checksums in place of the frozen parameters."""

    kind = "a module's trained part"

    def __init__(self, held: torch.nn.Module, base: Mapping[str, int]) -> None:
        super().__init__(held)
        self._base = base
        self._frozen: dict[str, int] = {}
        self._left_out: dict[str, int] = {}

    def survey(self, union: Union) -> None:
        super().survey(union)
        self._frozen = frozen.checksums(self.held)
        # One that was trained and then frozen is no part of the base.
        self._left_out = dict(one for one in self._frozen.items() if one in self._base.items())
        [listed] = union(lambda: [[f"{crc32} {key}" for key, crc32 in self._left_out.items()]])
        pairs = (one.split(" ", 1) for one in listed)
        self._left_out = {key: int(crc32) for crc32, key in pairs} | self._left_out

    def _trained(self, state: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in state.items() if key not in self._left_out}

    def shared(self) -> dict[str, Any]:
        return self._trained(super().shared())

    def own(self) -> Any:
        return {"buffers": super().own(), "frozen": self._left_out}

    def targets(self, saved: Mapping[Place, Any], own: Any) -> dict[Place, Any]:
        refuse_empty_weights(self.held.state_dict())
        self._left_out = {key: one for key, one in own["frozen"].items() if key not in self._others}
        frozen.check(self._left_out, self._frozen, "it")
        return super().targets(saved, own)

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        base = {key: one for key, one in self.held.state_dict().items() if key in self._left_out}
        super().restore(base | shared, own["buffers"], is_mine)


class _Optimizer(Item):
    """PyTorch's get_optimizer_state_dict would step a new optimizer, and knows no ZeRO."""

    def __init__(self, held: torch.optim.Optimizer, owners: Sequence[_Module]) -> None:
        super().__init__(held)
        self._local = local_part(held)
        self.kind = type(self._local).__name__
        self._names: dict[torch.Tensor, str] = {}
        self._of_all_ranks: list[list[str]] = []
        self._numbered: list[torch.Tensor] = []
        parameters = _parameters(held)
        for module in owners:
            # FSDP puts its sharded parameters back for a state dict, if a forward left whole ones.
            module.shared()
            names = {parameter: name for name, parameter in module.held.named_parameters()}
            if all(parameter in names for parameter in parameters):
                self._names = names
                return
        self._names = {parameter: str(index) for index, parameter in enumerate(parameters)}
        self._numbered = parameters

    def fingerprints(self, ranks: int) -> dict[str, int]:
        """Numbers in place of names serve only ranks that have the same parameters."""
        labelled: dict[str, list[torch.Tensor]] = {}
        for parameter in self._numbered:
            if part := _repeated_part(parameter, ranks):
                labelled.setdefault(part, []).append(distributed.local_part(parameter))
        return {label: frozen.checksum(tensors) for label, tensors in labelled.items()}

    def shared(self) -> dict[str, Any]:
        state = {self._names[parameter]: entry for parameter, entry in self._local.state.items()}
        return {"state": state, "param_groups": self.own()}

    def holders(self) -> set[int]:
        if self._local is self.held:
            return super().holders()
        return set(dist.get_process_group_ranks(self.held.process_group))

    def survey(self, union: Union) -> None:
        self._of_all_ranks = union(self._own_names)

    def _own_names(self) -> list[list[str]]:
        return [[self._names[one] for one in group["params"]] for group in self.held.param_groups]

    def own(self) -> Any:
        named = zip(self.held.param_groups, self._of_all_ranks or self._own_names(), strict=True)
        return [group | {"params": names} for group, names in named]

    def targets(self, saved: Mapping[Place, Any], own: Any) -> dict[Place, Any]:
        then, now = ([group["params"] for group in groups] for groups in (own, self.own()))
        if list(map(set, then)) != list(map(set, now)):
            raise invalid_argument(f"it was saved with the parameters {then}, and now has {now}")
        mine = {self._names[parameter]: parameter for parameter in _parameters(self._local)}
        return {
            place: _blank(value, mine[place[1]])
            for place, value in saved.items()
            if place[0] == "state" and place[1] in mine
        }

    def restore(self, shared: dict[str, Any], own: Any, is_mine: bool) -> None:
        local_groups = [
            saved | {"params": [self._names[parameter] for parameter in group["params"]]}
            for saved, group in zip(own, self._local.param_groups, strict=True)
        ]
        state = shared.get("state", {})
        self._local.load_state_dict({"state": state, "param_groups": local_groups})
        if self._local is not self.held:
            for saved, group in zip(own, self.held.param_groups, strict=True):
                group.update(saved | {"params": group["params"]})

    def keep(self, rollback: Rollback) -> None:
        """A load replaces the state's tensors, and writes into none."""
        for optimizer in {self.held, self._local}:
            rollback.keep_attributes(optimizer)
            for group in optimizer.param_groups:
                rollback.keep_items(group)


def _repeated_part(tensor: torch.Tensor, ranks: int) -> str:
    """Which part of it this rank has, or nothing if one mesh has all the ranks."""
    mesh = getattr(tensor, "device_mesh", None)
    if mesh is None:
        return "whole" * (ranks > 1)
    return f"{mesh.mesh_dim_names} {mesh.get_coordinate()}" if mesh.size() < ranks else ""


def _unwrapped(module: torch.nn.Module) -> torch.nn.Module:
    """DDP and torch.compile put a prefix on every key."""
    if isinstance(module, DistributedDataParallel):
        return _unwrapped(module.module)
    compiled = modules.original_of(module)
    return module if compiled is None else _unwrapped(compiled)


def _parameters(optimizer: torch.optim.Optimizer) -> list[torch.Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]


def _blank_for(target: Any, saved: torch.Tensor | None) -> Any:
    """Sharded as the target is, if it fits that."""
    if saved is not None and torch.is_tensor(target) and saved.shape == target.shape:
        return torch.empty_like(target, dtype=saved.dtype)
    return _blank(saved)


def _blank(saved: torch.Tensor | None, parameter: torch.Tensor | None = None) -> Any:
    """An optimizer's state is sharded as its parameter is, but for counters."""
    if saved is None:
        return None
    if parameter is None or saved.dim() == 0:
        return saved.new_empty(saved.shape)
    if saved.shape == parameter.shape:
        return torch.empty_like(parameter.detach(), dtype=saved.dtype)
    return parameter.detach().new_empty(saved.shape, dtype=saved.dtype)


def frozen_base(module: torch.nn.Module) -> Mapping[str, int]:
    return frozen.checksums(_unwrapped(module))


def items_of(held: Mapping[str, Any], bases: Mapping[str, Mapping[str, int]]) -> dict[str, Item]:
    owners = {
        name: _TrainedPart(one, bases[name]) if name in bases else _Module(one)
        for name, one in held.items()
        if isinstance(one, torch.nn.Module)
    }

    def item(name: str, one: Any) -> Item:
        match one:
            case torch.nn.Module():
                return owners[name]
            case torch.optim.Optimizer():
                return _Optimizer(one, list(owners.values()))
            case torch.optim.lr_scheduler.LRScheduler() | torch.amp.GradScaler():
                return _Stateful(one)
            case torch.Generator():
                return _Generator(one)
            case torch.Tensor():
                return _Tensor(one)
        raise expectations.mismatch(f"{name!r} to be something that a checkpoint can hold", one)

    return {name: item(name, one) for name, one in held.items()}
