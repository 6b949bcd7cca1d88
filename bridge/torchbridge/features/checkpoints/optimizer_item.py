"""An optimizer in a checkpoint, with its state by the names of its parameters."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.checkpoints import frozen
from torchbridge.features.checkpoints.checkpoint_items import (
    Item,
    Place,
    Union,
    blank,
    repeated_part,
)
from torchbridge.features.checkpoints.module_items import ModuleItem
from torchbridge.features.modules.rollback import Rollback
from torchbridge.features.parallel.zero import local_part
from torchbridge.pytorch import distributed
from torchbridge.wire.errors import invalid_argument


class OptimizerItem(Item):
    """PyTorch's get_optimizer_state_dict would step a new optimizer, and knows no ZeRO."""

    def __init__(self, held: torch.optim.Optimizer, owners: Sequence[ModuleItem]) -> None:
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
            if part := repeated_part(parameter, ranks):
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
            place: blank(value, mine[place[1]])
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


def _parameters(optimizer: torch.optim.Optimizer) -> list[torch.Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]
