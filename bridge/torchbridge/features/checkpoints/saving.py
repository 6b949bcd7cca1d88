"""Saves and restores a training run, with all its ranks, on the workers' shared disk."""

import io
import pickle
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.checkpoints import checkpoint_folders as folders
from torchbridge.features.checkpoints import frozen, jobs
from torchbridge.features.checkpoints.checkpoint_items import (
    DefaultGenerators,
    Item,
    Place,
    frozen_base,
    items_of,
)
from torchbridge.features.distributed.groups import process_group
from torchbridge.features.distributed.together import Together, describe_failure
from torchbridge.features.modules.rollback import Rollback
from torchbridge.pytorch.distributed import unflatten_state
from torchbridge.wire import checkpoints_pb2 as wire
from torchbridge.wire.errors import BridgeError, bad_file, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_FILE, ERROR_CODE_INVALID_ARGUMENT
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# No name of the client's has a dot.
_GENERATORS = "torch.random"
_INDEX = ".metadata"
_NO_LIMIT = 1000


class _Run:
    """One rank's part in one save or load."""

    def __init__(self, session: Session, plan: wire.CheckpointPlan, purpose: str) -> None:
        self.ranks = Together(session, process_group(session, plan.group))
        self.items: dict[str, Item] = {}

        def prepare() -> str:
            self.folder = session.trust.path(plan.folder)
            self.items = _items(session, plan)
            return f"{purpose} with {self.kinds}"

        intents = self.ranks.each(prepare)
        for rank, intent in enumerate(intents):
            if intent != intents[0]:
                message = f"rank 0 is {intents[0]}, but rank {rank} is {intent}"
                self.ranks.fail(ERROR_CODE_INVALID_ARGUMENT, message)

    def survey(self) -> None:
        for name in sorted(self.items):
            self.items[name].survey()

    @property
    def kinds(self) -> dict[str, str]:
        return {name: self.items[name].kind for name in sorted(self.items) if name != _GENERATORS}

    @contextmanager
    def failing_together(self) -> Iterator[None]:
        """torch.distributed.checkpoint raises any rank's failure on all."""
        from torch.distributed.checkpoint.api import CheckpointException

        # It would pickle the failure's frames, which a shared service's workers do not unpickle.
        limit, sys.tracebacklimit = getattr(sys, "tracebacklimit", _NO_LIMIT), 0
        try:
            yield
        except CheckpointException as error:
            rank, (cause, _) = min(error.failures.items())
            self.ranks.fail(ERROR_CODE_FILE, f"{self.folder}: {describe_failure(cause)[1]}", rank)
        finally:
            sys.tracebacklimit = limit


def _items(session: Session, plan: wire.CheckpointPlan) -> dict[str, Item]:
    names = [item.name for item in plan.items]
    for name in names:
        if not name or "." in name or names.count(name) > 1:
            raise invalid_argument(f"the name {name!r} is empty, has a dot, or is used twice")
    held = {one.name: session.handles[one.handle] for one in plan.items if one.HasField("handle")}
    data = {one.name: session.values.decode(one.data) for one in plan.items if one.name not in held}
    plain = {name: Item(value) for name, value in data.items()}
    partial = (one for one in plan.items if one.frozen_base)
    bases = {one.name: session.handles[one.frozen_base] for one in partial}
    for base in bases.values():
        expectations.instance(base, dict, "a frozen base")
    return items_of(held, bases) | plain | {_GENERATORS: DefaultGenerators(None)}


def _own_file(rank: int) -> str:
    return f"rank-{rank}.pt"


@procedure("note_frozen", waits_for_ranks=True)
def _note_frozen(session: Session, module: int) -> Any:
    return frozen_base(expectations.instance(session.handles[module], torch.nn.Module, "a module"))


@procedure("save_checkpoint", is_collective=True)
def _save(session: Session, command: wire.SaveCheckpoint) -> None:
    run = _Run(session, command.plan, f"saving step {command.step}")
    run.survey()
    _refuse_losses(run)
    draft = run.folder / run.ranks.first(lambda: _begin(run.folder, command.step))
    try:
        files = _write(run, draft)
        manifest = folders.Manifest(
            command.step, run.ranks.size, run.kinds, files, jobs.current(), command.is_best
        )
        run.ranks.first(lambda: folders.publish(draft, manifest))
    except BridgeError:
        # A full disk is the likely cause, and all ranks have stopped writing.
        if run.ranks.rank == 0:
            shutil.rmtree(draft, ignore_errors=True)
        raise
    if command.keep:
        run.ranks.first(lambda: folders.prune(run.folder, command.step, command.keep))


def _refuse_losses(run: _Run) -> None:
    """Such a checkpoint would pass every check of its files, and resume with wrong weights."""
    members = set(dist.get_process_group_ranks(run.ranks.group))

    def inspect() -> dict[str, int]:
        for name, item in run.items.items():
            if absent := sorted(item.holders() - members):
                raise invalid_argument(
                    f"the ranks {absent} hold parts of {name!r}, and are not in the "
                    "checkpointer's group"
                )
        if len(members) == 1:
            return {}
        return {name: frozen.checksum(item.replicated()) for name, item in run.items.items()}

    checksums = run.ranks.each(inspect)
    for rank, own in enumerate(checksums):
        for name in (name for name in own if own[name] != checksums[0][name]):
            run.ranks.fail(
                ERROR_CODE_INVALID_ARGUMENT,
                f"{name!r} has other parameters on rank {rank} than on rank 0, and only one set is "
                "saved: give ranks with different models a group and a folder each",
            )


def _begin(folder: Path, step: int) -> str:
    published = folders.published(folder)
    jobs.check_owner(place for _, place in published)
    for later, place in published:
        if later > step and folders.damage(place) is None:
            raise invalid_argument(
                f"{place} is later than step {step}, so it would be resumed from instead: "
                "resume from it first, remove it, or save in another folder"
            )
    return folders.begin(folder)


def _write(run: _Run, draft: Path) -> dict[str, folders.Digest]:
    import torch.distributed.checkpoint as dcp

    rank = run.ranks.rank
    shared: dict[str, Any] = {}

    def write_own() -> None:
        if not draft.is_dir():
            raise folders.unshared(run.folder)
        shared.update({name: item.shared() for name, item in run.items.items()})
        own = {name: _loadable(name, item.own()) for name, item in run.items.items()}
        stream = io.BytesIO()
        torch.save(own, stream)
        folders.write(draft / _own_file(rank), stream.getvalue())

    def digests() -> dict[str, tuple[int, int]]:
        mine = [draft / _own_file(rank), *draft.glob(f"__{rank}_*")]
        if rank == 0:
            mine.append(draft / _INDEX)
        return {file.name: astuple(folders.digest(file)) for file in mine}

    run.ranks.each(write_own)
    with run.failing_together():
        dcp.save(
            shared,
            storage_writer=dcp.FileSystemWriter(draft),
            # Ranks differ in their buffers, and DDP takes the first one's.
            planner=dcp.DefaultSavePlanner(dedup_save_to_lowest_rank=True),
            process_group=run.ranks.group,
        )
    parts = run.ranks.each(digests)
    return {name: folders.Digest(*digest) for part in parts for name, digest in part.items()}


def _loadable(name: str, own: Any) -> Any:
    """Refuses now what a load would refuse, when it is too late."""
    stream = io.BytesIO()
    try:
        torch.save(own, stream)
        stream.seek(0)
        return torch.load(stream, weights_only=True)
    except (pickle.PickleError, TypeError, AttributeError, BridgeError) as error:
        raise invalid_argument(f"{name!r} holds more than tensors and plain data") from error


@procedure("load_checkpoint", is_collective=True)
def _load(session: Session, command: wire.LoadCheckpoint) -> tuple[Any, ...] | None:
    if command.undo:
        expectations.instance(session.handles[command.undo], Rollback, "a load to undo").undo()
        return None
    wanted = command.step if command.HasField("step") else None
    purpose = "resuming" if wanted is None else f"loading step {wanted}"
    run = _Run(session, command.plan, purpose)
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


def _newest_whole(run: _Run, wanted: int | None) -> Path | None:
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


def _read(run: _Run, place: Path, rollback: Rollback, is_resumed: bool) -> int:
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
        own.update(torch.load(place / _own_file(source), "cpu", weights_only=True))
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


def _fitting_manifest(run: _Run, place: Path) -> folders.Manifest:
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
