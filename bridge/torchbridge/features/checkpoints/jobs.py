"""Keeps a job to its own checkpoints, where the launcher can tell a retry from a new job."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from torchbridge.features.checkpoints.checkpoint_folders import Job, Manifest, read_manifest
from torchbridge.wire.errors import invalid_argument


@dataclass
class _Membership:
    job: Job | None = None
    # How to tell the job to go on from another's checkpoints. Empty if it was told.
    remedy: str = ""
    # The folders and jobs whose checkpoints the program has asked for by step. None is no job.
    adopted: set[tuple[Path, str | None]] = field(default_factory=set)
    loaded_rows: str = ""
    has_resumed: bool = False


_own = _Membership()


def join(name: str, rows: str, remedy: str) -> None:
    """A launcher calls it on every rank, before the program runs."""
    _own.job, _own.remedy = Job(name, rows), remedy


def current() -> Job | None:
    return _own.job


def loaded_rows() -> str:
    """`Job.rows` of the checkpoint that the run goes on from, if it has any."""
    return _own.loaded_rows


def note_load(place: Path, manifest: Manifest, is_resumed: bool) -> None:
    _own.adopted.add((place.parent, _name(manifest.job)))
    # What a resumed run loads besides, such as a teacher's weights, says nothing of its place.
    if is_resumed or not _own.has_resumed:
        _own.loaded_rows = manifest.job.rows if manifest.job else ""
        _own.has_resumed = is_resumed


def check_owner(places: Iterable[Path]) -> None:
    """Before a resume, or a save that could remove them. The first that is readable decides."""
    for place in places if _own.remedy else ():
        if manifest := read_manifest(place):
            name = _name(manifest.job)
            if name == _name(_own.job) or (place.parent, name) in _own.adopted:
                return
            raise invalid_argument(
                f"{place} was saved by another job: give this one a folder of its own, "
                f"or {_own.remedy}"
            )


def _name(job: Job | None) -> str | None:
    return job.name if job else None
