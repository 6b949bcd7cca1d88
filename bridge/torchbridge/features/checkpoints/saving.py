"""Saves a training run, with all its ranks, on the workers' shared disk."""

import copy
import io
import shutil
import threading
from concurrent.futures import Future
from dataclasses import astuple
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.checkpoints import checkpoint_folders as folders
from torchbridge.features.checkpoints import frozen, jobs
from torchbridge.features.checkpoints.module_items import frozen_base
from torchbridge.features.checkpoints.run import Run, loadable, own_file
from torchbridge.features.distributed.groups import process_group
from torchbridge.features.distributed.together import Together, describe_failure
from torchbridge.pytorch import pytree
from torchbridge.pytorch.distributed import hush_lone_checkpoints, local_part
from torchbridge.wire import checkpoints_pb2 as wire
from torchbridge.wire.errors import BridgeError, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_INVALID_ARGUMENT
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_INDEX = ".metadata"


@procedure("note_frozen", waits_for_ranks=True)
def _note_frozen(session: Session, module: int) -> Any:
    return frozen_base(expectations.instance(session.handles[module], torch.nn.Module, "a module"))


class _Save:
    """Takes the state at once. What comes later touches nothing that training changes."""

    def __init__(self, session: Session, command: wire.SaveCheckpoint) -> None:
        self._command = command
        self.run = Run(session, command.plan, f"saving step {command.step}")
        self.run.survey()
        self.run.ranks.each(self._take)

    def _take(self) -> None:
        items = self.run.items
        members = set(dist.get_process_group_ranks(self.run.ranks.group))
        for name, item in items.items():
            if absent := sorted(item.holders() - members):
                raise invalid_argument(
                    f"the ranks {absent} hold parts of {name!r}, and are not in the "
                    "checkpointer's group"
                )
        self._alike = {name: item.alike(len(members)) for name, item in items.items()}
        self._fingerprints = {
            (name, label): checksum
            for name, item in items.items()
            for label, checksum in item.fingerprints(len(members)).items()
        }
        self._shared = {name: item.shared() for name, item in items.items()}
        if self._command.background_group:
            self._shared = pytree.tree_map(_copied, self._shared)
        self._own = io.BytesIO()
        torch.save({name: loadable(name, item.own()) for name, item in items.items()}, self._own)

    def write(self) -> None:
        run, command = self.run, self._command
        self._refuse_losses()
        draft = run.folder / run.ranks.first(lambda: _begin(run.folder, command.step))
        try:
            files = self._write_files(draft)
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

    def _refuse_losses(self) -> None:
        """Such a checkpoint would pass every check of its files, and resume with wrong weights."""

        def checksums() -> dict[tuple[str, str], int]:
            return self._fingerprints | {
                (name, label): frozen.checksum(local_part(self._shared[name][key]) for key in keys)
                for name, labelled in self._alike.items()
                for label, keys in labelled.items()
            }

        ranks, first = self.run.ranks, dict[tuple[str, str], tuple[int, int]]()
        for rank, own in enumerate(ranks.each(checksums) if ranks.size > 1 else ()):
            for part, checksum in own.items():
                other, theirs = first.setdefault(part, (rank, checksum))
                if checksum != theirs:
                    ranks.fail(
                        ERROR_CODE_INVALID_ARGUMENT,
                        f"{part[0]!r} has other parameters on rank {rank} than on rank {other}, "
                        "and only one set is saved: give ranks with different models a group and "
                        "a folder each. A pipeline's stage needs the whole model's names, and "
                        "all the parameters of its optimizer",
                    )

    def _write_files(self, draft: Path) -> dict[str, folders.Digest]:
        import torch.distributed.checkpoint as dcp

        run, rank = self.run, self.run.ranks.rank

        def write_own() -> None:
            if not draft.is_dir():
                raise folders.unshared(run.folder)
            folders.write(draft / own_file(rank), self._own.getvalue())

        def digests() -> dict[str, tuple[int, int]]:
            mine = [draft / own_file(rank), *draft.glob(f"__{rank}_*")]
            if rank == 0:
                mine.append(draft / _INDEX)
            return {file.name: astuple(folders.digest(file)) for file in mine}

        run.ranks.each(write_own)
        hush_lone_checkpoints()
        with run.failing_together():
            dcp.save(
                self._shared,
                storage_writer=dcp.FileSystemWriter(draft),
                # Ranks differ in their buffers, and DDP takes the first one's.
                planner=dcp.DefaultSavePlanner(dedup_save_to_lowest_rank=True),
                process_group=run.ranks.group,
                no_dist=run.ranks.size == 1,
            )
        parts = run.ranks.each(digests)
        return {name: folders.Digest(*digest) for part in parts for name, digest in part.items()}


def _copied(value: Any) -> Any:
    return value.detach().to("cpu", copy=True) if torch.is_tensor(value) else copy.deepcopy(value)


@procedure("save_checkpoint", is_collective=True)
def _save(session: Session, command: wire.SaveCheckpoint) -> Future[None] | None:
    save = _Save(session, command)
    if not command.background_group:
        save.write()
        return None
    group = process_group(session, command.background_group)
    save.run.ranks = Together(session, group, in_background=True)
    written: Future[None] = Future()

    def write() -> None:
        try:
            save.write()
        except Exception as error:
            # Without its frames, which hold the copy.
            written.set_exception(BridgeError(*describe_failure(error)))
        else:
            written.set_result(None)

    threading.Thread(target=write, name="checkpoint", daemon=True).start()
    return written


@procedure("await_save", waits_for_ranks=True)
def _await(session: Session, handle: int) -> None:
    expectations.instance(session.handles[handle], Future, "a save").result()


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
