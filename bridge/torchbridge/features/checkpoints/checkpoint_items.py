"""What each kind of object puts into a checkpoint, and how it takes it back.

An item has a shared part, which torch.distributed.checkpoint stores in the layout of its
get_state_dict and deals out again to any number of ranks. And it has a part for each rank.
"""

import copy
from collections.abc import Callable, Mapping
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.modules import misfits
from torchbridge.features.modules.rollback import Rollback
from torchbridge.features.parallel.fsdp import is_sharded
from torchbridge.pytorch import devices, pytree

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


class StatefulItem(Item):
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


class GeneratorItem(Item):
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


class TensorItem(Item):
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


def repeated_part(tensor: torch.Tensor, ranks: int) -> str:
    """Which part of it this rank has, or nothing if one mesh has all the ranks."""
    mesh = getattr(tensor, "device_mesh", None)
    if mesh is None:
        return "whole" * (ranks > 1)
    return f"{mesh.mesh_dim_names} {mesh.get_coordinate()}" if mesh.size() < ranks else ""


def blank(saved: torch.Tensor | None, parameter: torch.Tensor | None = None) -> Any:
    """An optimizer's state is sharded as its parameter is, but for counters."""
    if saved is None:
        return None
    if parameter is None or saved.dim() == 0:
        return saved.new_empty(saved.shape)
    if saved.shape == parameter.shape:
        return torch.empty_like(parameter.detach(), dtype=saved.dtype)
    return parameter.detach().new_empty(saved.shape, dtype=saved.dtype)
