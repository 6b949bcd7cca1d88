"""Restores a training run, with all its ranks, from the workers' shared disk."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from torchbridge.features.checkpoints import checkpoint_folders as folders
from torchbridge.features.checkpoints import jobs
from torchbridge.features.checkpoints.checkpoint_items import (
    Place,
)
from torchbridge.features.checkpoints.run import Run, own_file
from torchbridge.features.modules.rollback import Rollback
from torchbridge.pytorch.distributed import unflatten_state
from torchbridge.wire import checkpoints_pb2 as wire
from torchbridge.wire.errors import BridgeError, bad_file, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_FILE
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


@procedure("load_checkpoint", is_collective=True)
def _load(session: Session, command: wire.LoadCheckpoint) -> tuple[Any, ...] | None:
    if command.undo:
        expectations.instance(session.handles[command.undo], Rollback, "a load to undo").undo()
        return None
    wanted = command.step if command.HasField("step") else None
    purpose = "resuming" if wanted is None else f"loading step {wanted}"
    run = Run(session, command.plan, purpose)
    run.ranks.each(lambda: session.trust.check_code("a sharded checkpoint"))
    place = _newest_whole(run, wanted)
    if place is None:
        return None
    if wanted is None:
        run.ranks.first(lambda: jobs.check_owner([place]))
    run.survey()
    with Rollback() as rollback:
        step = _read(run, place, rollback, is_resumed=wanted is None)
    data = [run.items[one.name].held for one in command.plan.items if one.HasField("data")]
    return (step, *data, rollback) if command.undoable else (step, *data)


def _newest_whole(run: Run, wanted: int | None) -> Path | None:
    ranks = run.ranks
    listed = ranks.first(lambda: [(s, place.name) for s, place in folders.published(run.folder)])
    faults: list[str] = []
    for place in (run.folder / name for step, name in listed if wanted in (None, step)):

        def check(place: Path = place) -> str | None:
            if not place.is_dir():
                raise folders.unshared(run.folder)
            return folders.damage(place, ranks.rank, ranks.size)

        damage = next(filter(None, ranks.each(check)), None)
        if damage is None:
            if faults and ranks.rank == 0:
                warnings.warn(f"resuming from {place}, since {'; '.join(faults)}", stacklevel=1)
            return place
        faults.append(f"{place.name} is not whole: {damage}")
    if faults:
        ranks.fail(ERROR_CODE_FILE, f"nothing in {run.folder} can be loaded. {'; '.join(faults)}")
    if wanted is not None:
        steps = sorted({step for step, _ in listed})
        ranks.fail(ERROR_CODE_FILE, f"{run.folder} has no step {wanted}, only {steps}")
    return None


def _read(run: Run, place: Path, rollback: Rollback, is_resumed: bool) -> int:
    """What fails on one rank is raised on all, so that all roll back."""
    import torch.distributed.checkpoint as dcp

    own: dict[str, Any] = {}
    targets: dict[str, Any] = {}
    places: dict[str, Place] = {}
    manifests: list[folders.Manifest] = []

    def prepare() -> tuple[int, int]:
        manifest = _fitting_manifest(run, place)
        manifests.append(manifest)
        source = run.ranks.rank if run.ranks.rank < manifest.ranks else 0
        own.update(torch.load(place / own_file(source), "cpu", weights_only=True))
        index = dcp.FileSystemReader(place).read_metadata()
        places.update(index.planner_data)
        for name, item in run.items.items():
            keys = {path[1:]: key for key, path in places.items() if path[0] == name}
            saved = {path: _outline(index.state_dict_metadata[key]) for path, key in keys.items()}
            with _naming(name, place):
                found = item.targets(saved, own[name])
            item.keep(rollback)
            targets.update({keys[path]: target for path, target in found.items()})
        return manifest.step, manifest.ranks

    def restore() -> None:
        shared = unflatten_state(targets, places)
        for name, item in run.items.items():
            with _naming(name, place):
                item.restore(shared.get(name, {}), own[name], run.ranks.rank < saved_ranks)

    step, saved_ranks = run.ranks.each(prepare)[0]
    with run.failing_together():
        dcp.load(
            targets,
            storage_reader=dcp.FileSystemReader(place),
            planner=dcp.DefaultLoadPlanner(flatten_state_dict=False, flatten_sharded_tensors=False),
            process_group=run.ranks.group,
        )
    run.ranks.each(restore)
    jobs.note_load(place, manifests[0], is_resumed)
    return step


@contextmanager
def _naming(name: str, place: Path) -> Iterator[None]:
    try:
        yield
    except BridgeError as error:
        raise BridgeError(error.code, f"{name!r} in {place}: {error}") from None


def _fitting_manifest(run: Run, place: Path) -> folders.Manifest:
    manifest = folders.read_manifest(place)
    if manifest is None:
        raise bad_file(f"{place} was removed while it was being loaded")
    for name, kind in run.kinds.items():
        if name not in manifest.items:
            raise invalid_argument(f"{place} holds no {name!r}, only {list(manifest.items)}")
        if manifest.items[name] != kind:
            raise invalid_argument(f"{name!r} is {manifest.items[name]} in {place}, and now {kind}")
    return manifest


def _outline(entry: Any) -> torch.Tensor | None:
    if not hasattr(entry, "size"):
        return None
    return torch.empty((), dtype=entry.properties.dtype, device="cpu").expand(entry.size)


@procedure("list_checkpoints")
def _list(session: Session, command: wire.ListCheckpoints) -> list[int]:
    published = folders.published(session.trust.path(command.folder))
    return sorted({step for step, at in published if not command.only_best or folders.is_best(at)})
