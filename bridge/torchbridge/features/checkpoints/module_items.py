"""A module in a checkpoint: whole, or without its frozen parameters."""

from collections.abc import Mapping
from typing import Any

import torch
from torch.nn.parallel import DistributedDataParallel

from torchbridge.features.checkpoints import frozen
from torchbridge.features.checkpoints.checkpoint_items import (
    Item,
    Place,
    Union,
    blank,
    repeated_part,
)
from torchbridge.features.modules import state_dicts
from torchbridge.features.modules.rollback import Rollback
from torchbridge.features.parallel.filling import is_being_filled
from torchbridge.features.parallel.fsdp import is_sharded, refuse_empty_weights, sharding_loads
from torchbridge.pytorch import modules, state_metadata
from torchbridge.wire.errors import invalid_argument


class ModuleItem(Item):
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
            if key in parameters and (part := repeated_part(value, ranks)):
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
                place: state[place[0]] if value.shape == state[place[0]].shape else blank(value)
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


class TrainedPart(ModuleItem):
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


def _unwrapped(module: torch.nn.Module) -> torch.nn.Module:
    """DDP and torch.compile put a prefix on every key."""
    if isinstance(module, DistributedDataParallel):
        return _unwrapped(module.module)
    compiled = modules.original_of(module)
    return module if compiled is None else _unwrapped(compiled)


def _blank_for(target: Any, saved: torch.Tensor | None) -> Any:
    """Sharded as the target is, if it fits that."""
    if saved is not None and torch.is_tensor(target) and saved.shape == target.shape:
        return torch.empty_like(target, dtype=saved.dtype)
    return blank(saved)


def frozen_base(module: torch.nn.Module) -> Mapping[str, int]:
    return frozen.checksums(_unwrapped(module))
