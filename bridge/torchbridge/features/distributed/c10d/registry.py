"""The process groups of this process. Like PyTorch's own list of them, it is no session's."""

from dataclasses import dataclass
from datetime import timedelta

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d.rolls import Roll, StoreRoll
from torchbridge.pytorch import devices
from torchbridge.pytorch.distributed import all_groups, devices_of
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker.handles import Indirect

WORLD = "world"
DEFAULT_TIMEOUT = timedelta(minutes=10)


@dataclass(frozen=True)
class Backend:
    name: str
    # What init_process_group is given.
    torch_name: str
    device: torch.device
    # The kinds of device whose tensors it takes.
    takes: frozenset[str]
    high_priority_stream: bool = False


@dataclass(eq=False)
class Group(Indirect):
    """A handle resolves to PyTorch's group, but does not keep a destroyed one's sockets open."""

    name: str
    backend: Backend
    timeout: timedelta
    roll: Roll
    held: dist.ProcessGroup | None
    is_closing: bool = False

    def resolve(self) -> dist.ProcessGroup:
        if self.held is None or self.held not in all_groups.pg_map:
            raise invalid_argument(f"the group {self.name!r} was destroyed")
        return self.held

    def description(self) -> tuple[object, ...]:
        group, backend = self.resolve(), self.backend
        members = dist.get_process_group_ranks(group)
        return self, group.rank(), group.size(), backend.device, backend.name, self.name, *members


_groups: list[Group] = []


def add(group: dist.ProcessGroup, name: str, backend: Backend, timeout: timedelta) -> Group:
    roll = getattr(group, "roll", None) or StoreRoll(
        all_groups.pg_map[group][1], group.rank(), group.size()
    )
    _groups.append(Group(name, backend, timeout, roll, group))
    return _groups[-1]


def living() -> list[Group]:
    """Oldest first. Lets go of those that were destroyed, maybe by Python code."""
    for group in _groups:
        if group.held not in all_groups.pg_map:
            group.held = None
    _groups[:] = [group for group in _groups if group.held is not None]
    return _groups[:]


def of(group: dist.ProcessGroup) -> Group:
    """One that Python code made is entered at its first use."""
    for known in _groups:
        if known.held is group:
            return known
    if group not in all_groups.pg_map:
        raise invalid_argument("the group was destroyed")
    name = str(dist.get_backend(group))
    takes = frozenset(device.type for device in devices_of(group)) or frozenset({"cpu"})
    device = devices.CPU
    if devices.kind() in takes and name != "gloo" and devices.count():
        device = group.bound_device_id or devices.choose(torch.device(str(devices.kind())))
    shown = dist.get_default_backend_for_device(device) if name == "undefined" else name
    own_name = WORLD if group is dist.group.WORLD else f"group-{group.group_name}"
    return add(group, own_name, Backend(shown, name, device, takes), DEFAULT_TIMEOUT)


def world() -> Group:
    if dist.group.WORLD is None:
        raise invalid_argument("this session is in no world: call init first")
    return of(dist.group.WORLD)
