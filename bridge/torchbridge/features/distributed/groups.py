"""Joins, makes, finds and destroys process groups."""

import contextlib
import os
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import torch
import torch.distributed as dist
from torch.distributed import Store

from torchbridge.features.distributed.c10d import (
    arrival,
    backends,
    interfaces,
    meeting,
    mpi,
    opening,
    registry,
    rolls,
    severing,
    watchdog,
)
from torchbridge.features.distributed.c10d.registry import Backend, Group
from torchbridge.pytorch import devices
from torchbridge.pytorch.distributed import all_groups
from torchbridge.wire import groups_pb2 as wire
from torchbridge.wire import placement
from torchbridge.wire.errors import invalid_argument, unknown_name
from torchbridge.wire.errors_pb2 import ERROR_CODE_TIMEOUT
from torchbridge.worker import expectations
from torchbridge.worker.failures import code_of
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# What to undo when the world is destroyed.
_world_settings = contextlib.ExitStack()


def process_group(session: Session, handle: int) -> dist.ProcessGroup:
    return expectations.instance(session.handles[handle], dist.ProcessGroup, "a process group")


def known_group(session: Session, handle: int) -> Group:
    """With its name, its timeout, and its backend and device."""
    return registry.of(process_group(session, handle))


@procedure("init_group", waits_for_ranks=True)
def _init(session: Session, command: wire.InitGroup) -> tuple[object, ...]:
    if dist.is_initialized():
        _check_same_world(command, registry.world())
    else:
        registry.living()
        _world_settings.close()
        session.lockstep.forget_world()
        try:
            _join(session, command)
        except BaseException:
            session.lockstep.ranks = 1
            # PyTorch names groups by this count, which the next attempt's peers start at 0.
            all_groups.group_count = 0
            _world_settings.close()
            raise
    session.lockstep.ranks, session.lockstep.sever = dist.get_world_size(), severing.sever
    return registry.world().description()


def _check_same_world(command: wire.InitGroup, world: Group) -> None:
    device = world.backend.device
    if (
        command.HasField("store")
        or command.url not in ("", meeting.ENVIRONMENT)
        or command.settings.backend not in ("", world.backend.name)
        or command.device not in ("", device.type, str(device))
    ):
        raise invalid_argument(
            f"this session is in a {world.backend.name} world on {device} already: "
            "destroy that first, or make a subgroup"
        )


def _join(session: Session, command: wire.InitGroup) -> None:
    timeout = timedelta(milliseconds=command.timeout_millis) or registry.DEFAULT_TIMEOUT
    by_launcher = command.WhichOneof("meeting") is None and not command.HasField("rank")
    name = command.settings.backend or (mpi.NAME if by_launcher and mpi.started_this_rank() else "")
    if name == mpi.NAME:
        if not by_launcher:
            raise invalid_argument("MPI takes no URL, store or rank: mpirun places its ranks")
        backend = backends.for_world(name, command.settings, command.device, 0)
        # The size is not known yet. This lets the wait for the others be interrupted.
        session.lockstep.ranks = 2
        rank, size = mpi.start(timeout)
        _create_world(session, backend, opening.memory_store(timeout), rank, size, timeout)
        return
    rank, size = meeting.place(command)
    backend = backends.for_world(name, command.settings, command.device, rank)
    # Set first, so that a wait for the others can be interrupted.
    session.lockstep.ranks = size
    place = meeting.find(session, command, rank, size, timeout)
    find_interface = interfaces.choose(session, place, command.network_interface)
    _world_settings.enter_context(_store_timeout(place.store, timeout))
    with arrival.at(place, backend, timeout) as store:
        if interface := find_interface():
            _world_settings.enter_context(_variable(placement.GLOO_INTERFACE, interface))
        _create_world(session, backend, store, rank, size, timeout)


def _create_world(
    session: Session, backend: Backend, store: Store, rank: int, size: int, timeout: timedelta
) -> None:
    with _making(session, backend) as options:
        dist.init_process_group(
            backend.torch_name, store=store, rank=rank, world_size=size, timeout=timeout, **options
        )
    assert dist.group.WORLD is not None
    _add(session, dist.group.WORLD, registry.WORLD, backend, timeout)


@contextlib.contextmanager
def _making(session: Session, backend: Backend) -> Iterator[dict[str, Any]]:
    """Around the call that makes PyTorch's group. Gives that call's options."""
    with contextlib.ExitStack() as settings:
        if watchdog.applies(session, backend.name):
            for name, value in watchdog.ONLY_TAKE_NOTE.items():
                settings.enter_context(_variable(name, value))
        world = dist.group.WORLD
        if world is not None and world.bound_device_id and not backends.is_bound(backend):
            # A subgroup would inherit the device, and be split from NCCL's communicator.
            settings.callback(setattr, world, "bound_device_id", world.bound_device_id)
            world.bound_device_id = None
        yield backends.activate(backend)


def _add(
    session: Session, group: dist.ProcessGroup, name: str, backend: Backend, timeout: timedelta
) -> Group:
    known = registry.add(group, name, backend, timeout)
    if watchdog.applies(session, backend.name):
        watchdog.watch(session, known)
    return known


@contextlib.contextmanager
def _variable(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = before


@contextlib.contextmanager
def _store_timeout(store: Store, timeout: timedelta) -> Iterator[None]:
    before = store.timeout  # type: ignore[attr-defined]
    store.set_timeout(timeout)
    yield
    store.set_timeout(before)


# PyTorch numbers groups as they are made, so a rank that skips one can never make another.
@procedure("new_group", is_collective=True)
def _new_group(session: Session, command: wire.NewGroup) -> tuple[object, ...] | None:
    world = registry.world()
    rank, size = dist.get_rank(), dist.get_world_size()
    members = _members(command, size)
    if rank in members and any(group.name == command.name for group in registry.living()):
        raise invalid_argument(f"there is a group named {command.name!r} already")
    backend = backends.for_subgroup(command.settings, world.backend, rank)
    timeout = timedelta(milliseconds=command.timeout_millis) or world.timeout
    occasion = f"group/{all_groups.group_count}"
    if backend.name != mpi.NAME:
        world.roll.sign(occasion)
    try:
        with _making(session, backend) as options:
            group = dist.new_group(members, timeout, backend.torch_name, **options)
    except RuntimeError as error:
        if code_of(error) == ERROR_CODE_TIMEOUT and (
            absent := [other for other in world.roll.absent(occasion, 1) if other in members]
        ):
            raise rolls.never_came(absent, size, timeout) from None
        raise
    if not isinstance(group, dist.ProcessGroup):
        return None
    name = command.name or f"group-{group.group_name}"
    return _add(session, group, name, backend, timeout).description()


def _members(command: wire.NewGroup, size: int) -> list[int]:
    members = sorted(command.ranks) or list(range(size))
    for rank in members:
        if not 0 <= rank < size:
            raise invalid_argument(f"{rank} is no rank of the world, which has 0 to {size - 1}")
    if len(set(members)) != len(members):
        raise invalid_argument(f"the ranks {members} name one twice")
    return members


@procedure("find_group")
def _find(session: Session, command: wire.FindGroup) -> tuple[object, ...]:
    for group in _living():
        if group.name == command.name:
            return group.description()
    names = [group.name for group in _living()]
    raise unknown_name(f"this rank is in no group named {command.name!r}; its groups are {names}")


@procedure("list_groups")
def _list(session: Session, command: wire.ListGroups) -> list[str]:
    return [group.name for group in _living()]


def _living() -> list[Group]:
    if dist.is_initialized():
        registry.world()
    return registry.living()


@procedure("destroy_group")
def _destroy(session: Session, command: wire.DestroyGroup) -> None:
    entry: Any = session.handles.peek(command.group)
    if isinstance(entry, Group) and entry not in registry.living():
        return
    destroy(session, process_group(session, command.group) if command.group else dist.group.WORLD)
    if command.last:
        mpi.finish()


def destroy(session: Session, group: dist.ProcessGroup | None) -> None:
    if group is not None:
        # What a GPU has queued for the group must end before its communicator does.
        if (device := registry.of(group).backend.device).type == devices.kind():
            torch.accelerator.synchronize(device)
        for known in registry.living():
            known.is_closing |= group in (known.held, dist.group.WORLD)
        dist.destroy_process_group(group)
    registry.living()
    if not dist.is_initialized():
        session.lockstep.forget_world()
        _world_settings.close()
