"""Makes the library's checkpoints safe to resume from: it writes them in place."""

import json
import os
import re
from pathlib import Path
from typing import Any

import torch.distributed as dist

from torchbridge.features.checkpoints import frozen
from torchbridge.wire.errors import unsupported

_CHECKPOINT = re.compile(r"checkpoint-(\d+)")
_BASE = "frozen-base.json"
_VERSION = 1


class Saves:
    def __init__(self, folder: Path, model: Any, is_first: bool) -> None:
        self._folder = folder
        self._is_first = is_first
        self._base = frozen.checksums(model) if hasattr(model, "peft_config") else {}

    def _mark(self, step: int) -> Path:
        return self._folder / f"checkpoint-{step}.unfinished"

    def newest(self) -> Path | None:
        names = (_CHECKPOINT.fullmatch(entry.name) for entry in self._folder.glob("checkpoint-*"))
        steps = [int(name[1]) for name in names if name]
        whole = [step for step in steps if not self._mark(step).exists()]
        if not whole:
            return None
        place = self._folder / f"checkpoint-{max(whole)}"
        if (place / _BASE).is_file():
            saved = json.loads((place / _BASE).read_bytes())
            if saved["version"] > _VERSION:
                raise unsupported(f"{place} has format {saved['version']}: upgrade torchbridge")
            frozen.check(saved["checksums"], self._base, str(place))
        return place

    def begin(self, step: int) -> None:
        if self._is_first:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._mark(step).touch()
        _meet()

    def end(self, step: int) -> None:
        _meet()
        if self._is_first:
            place = self._folder / f"checkpoint-{step}"
            (place / _BASE).write_text(json.dumps({"version": _VERSION, "checksums": self._base}))
            for file in filter(Path.is_file, place.rglob("*")):
                with file.open("r+b") as stream:
                    os.fsync(stream.fileno())
            self._mark(step).unlink(missing_ok=True)


def _meet() -> None:
    if dist.is_initialized():
        dist.barrier()
