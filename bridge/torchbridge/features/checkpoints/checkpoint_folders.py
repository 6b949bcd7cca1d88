"""A folder of checkpoints: how one is published, checked, found and removed.

A checkpoint is written under a hidden name, and a rename publishes it. So a process that is killed
at any moment leaves only whole checkpoints under the published names.
"""

import json
import os
import re
import secrets
import shutil
import zlib
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from torchbridge.system.files import sync_folder
from torchbridge.wire.errors import bad_file, unsupported

_VERSION = 1
_MANIFEST = "checkpoint.json"
# A checkpoint bears the suffix while another of the same step takes its place.
_PUBLISHED = re.compile(r"step-([0-9]{8,20})(\.replaced)?")
_SCRATCH = re.compile(r"\.scratch-[0-9a-f]{16}")
_READ_BYTES = 1 << 20


@dataclass(frozen=True)
class Digest:
    size: int
    crc32: int


@dataclass(frozen=True)
class Job:
    """One that its launcher can tell from others. All its attempts have the same name."""

    name: str
    # The launcher's digest of the rows that it dealt to the ranks.
    rows: str


@dataclass(frozen=True)
class Manifest:
    step: int
    ranks: int
    # The kind of each item, by name.
    items: dict[str, str]
    files: dict[str, Digest]
    job: Job | None = None
    # It was the best so far when it was saved.
    is_best: bool = False


def published(folder: Path) -> list[tuple[int, Path]]:
    """The steps and their places, newest first."""
    try:
        names = [_PUBLISHED.fullmatch(entry.name) for entry in folder.iterdir() if entry.is_dir()]
    except FileNotFoundError:
        return []
    found = sorted((-int(name[1]), name[0]) for name in names if name)
    return [(-step, folder / name) for step, name in found]


def begin(folder: Path) -> str:
    """Clears away what killed saves left, and returns the name of a new folder to write in."""
    folder.mkdir(parents=True, exist_ok=True)
    for entry in folder.iterdir():
        if _SCRATCH.fullmatch(entry.name):
            shutil.rmtree(entry, ignore_errors=True)
    draft = _scratch(folder)
    draft.mkdir()
    return draft.name


def publish(draft: Path, manifest: Manifest) -> None:
    if not _looks_whole(draft, manifest):
        raise unshared(draft.parent)
    target = draft.with_name(f"step-{manifest.step:08}")
    # A loop may save a step both as its best and as its latest.
    manifest = replace(manifest, is_best=manifest.is_best or is_best(target))
    text = json.dumps({"version": _VERSION, **asdict(manifest)}, indent=1)
    write(draft / _MANIFEST, text.encode())
    sync_folder(draft)
    replaced = target.with_suffix(".replaced")
    if target.is_dir():
        _remove(replaced)
        target.rename(replaced)
    draft.rename(target)
    sync_folder(target.parent)
    _remove(replaced)


def prune(folder: Path, newest: int, keep: int) -> None:
    """Keeps that many steps up to the newest, and the best.

    One that lacks bytes stays, and does not count.
    """
    so_far = [(step, place) for step, place in published(folder) if step <= newest]
    complete = [
        (step, place) for step, place in so_far if _looks_whole(place, read_manifest(place))
    ]
    kept = list(dict.fromkeys(step for step, _ in complete))[:keep]
    kept += [step for step, place in complete if is_best(place)][:1]
    for step, place in complete:
        if step not in kept:
            _remove(place)


def is_best(place: Path) -> bool:
    manifest = read_manifest(place)
    return manifest is not None and manifest.is_best


def read_manifest(place: Path) -> Manifest | None:
    """None if it is missing or damaged."""
    try:
        fields = json.loads((place / _MANIFEST).read_bytes())
        version = fields["version"]
        if version > _VERSION:
            raise unsupported(f"{place} has format {version}, which needs a newer torchbridge")
        files = {name: Digest(**digest) for name, digest in fields["files"].items()}
        if not files or any(Path(name).name != name for name in files):
            return None
        job = Job(**fields["job"]) if fields.get("job") else None
        step, ranks = int(fields["step"]), int(fields["ranks"])
        return Manifest(step, ranks, dict(fields["items"]), files, job, bool(fields.get("is_best")))
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return None


def damage(place: Path, part: int = 0, parts: int = 1) -> str | None:
    """What is wrong with one share of the checkpoint's files, if anything."""
    manifest = read_manifest(place)
    if manifest is None:
        return f"its {_MANIFEST} is missing or damaged"
    for name, expected in sorted(manifest.files.items())[part::parts]:
        if not (place / name).is_file():
            return f"{name} is missing"
        if digest(place / name) != expected:
            return f"{name} is cut off or changed"
    return None


def digest(file: Path) -> Digest:
    size = crc32 = 0
    with file.open("rb") as stream:
        while block := stream.read(_READ_BYTES):
            size, crc32 = size + len(block), zlib.crc32(block, crc32)
    return Digest(size, crc32)


def write(file: Path, data: bytes) -> None:
    with file.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def unshared(folder: Path) -> Exception:
    return bad_file(f"the ranks see different files in {folder}, which must be on a shared disk")


def _looks_whole(place: Path, manifest: Manifest | None) -> bool:
    return manifest is not None and all(
        (place / name).is_file() and (place / name).stat().st_size == expected.size
        for name, expected in manifest.files.items()
    )


def _scratch(folder: Path) -> Path:
    return folder / f".scratch-{secrets.token_hex(8)}"


def _remove(place: Path) -> None:
    """The rename comes first, so that a kill leaves no half of a checkpoint under its name."""
    if place.is_dir():
        shutil.rmtree(place.rename(_scratch(place.parent)), ignore_errors=True)
