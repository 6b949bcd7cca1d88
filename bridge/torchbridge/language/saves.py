"""Makes the library's checkpoints safe to resume from: it writes them in place."""

import json
import os
import re
import zlib
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.checkpoints import frozen
from torchbridge.wire.errors import invalid_argument, unsupported

_CHECKPOINT = re.compile(r"checkpoint-(\d+)")
_ORIGIN = "tuning.json"
_REFERENCE = "reference.pt"
_VERSION = 1


class Saves:
    def __init__(self, folder: Path, model: Any, method: str, rows: Any, is_first: bool) -> None:
        self._folder = folder
        self._model = model
        self._is_first = is_first
        self._origin: dict[str, Any] = {
            "version": _VERSION,
            "method": method,
            "examples": zlib.crc32(json.dumps(rows, sort_keys=True, default=str).encode()),
            "frozen": frozen.checksums(model) if hasattr(model, "peft_config") else {},
        }
        self.newest = self._newest()

    def _mark(self, step: int) -> Path:
        return self._folder / f"checkpoint-{step}.unfinished"

    def _newest(self) -> Path | None:
        names = (_CHECKPOINT.fullmatch(entry.name) for entry in self._folder.glob("checkpoint-*"))
        steps = [int(name[1]) for name in names if name]
        whole = [step for step in steps if not self._mark(step).exists()]
        if not whole:
            return None
        place = self._folder / f"checkpoint-{max(whole)}"
        if (place / _ORIGIN).is_file():
            self._check_origin(place, json.loads((place / _ORIGIN).read_bytes()))
        return place

    def _check_origin(self, place: Path, saved: dict[str, Any]) -> None:
        if saved["version"] > _VERSION:
            raise unsupported(f"{place} has format {saved['version']}: upgrade torchbridge")
        for key, other in (("method", "another method"), ("examples", "other examples")):
            if saved[key] != self._origin[key]:
                raise invalid_argument(f"{place} is of a tuning with {other}: use another folder")
        frozen.check(saved["frozen"], self._origin["frozen"], str(place))

    def hold_reference(self) -> None:
        """A resumed run must compare with the weights that the first one began with."""
        file = self._folder / _REFERENCE
        named = self._model.named_parameters()
        trained = {name: one.detach() for name, one in named if one.requires_grad}
        if self.newest and file.is_file():
            self._model.load_state_dict(torch.load(file, "cpu", weights_only=True), strict=False)
        elif self._is_first:
            self._folder.mkdir(parents=True, exist_ok=True)
            torch.save(trained, file)
            _sync(file)

    def begin(self, step: int) -> None:
        if self._is_first:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._mark(step).touch()
        _meet()

    def end(self, step: int) -> None:
        _meet()
        if self._is_first:
            place = self._folder / f"checkpoint-{step}"
            (place / _ORIGIN).write_text(json.dumps(self._origin))
            for file in filter(Path.is_file, place.rglob("*")):
                _sync(file)
            self._mark(step).unlink(missing_ok=True)


def _sync(file: Path) -> None:
    with file.open("r+b") as stream:
        os.fsync(stream.fileno())


def _meet() -> None:
    if dist.is_initialized():
        dist.barrier()
