"""Builds the Python environment that a jar manages for itself, and prints its executable.

Usage: managed.py CACHE PYPROJECT [REQUIREMENT...], or with no arguments to ask whether this Python
is one to build from. It runs on a bare Python. The environment holds only our dependencies: the
jar's own sources go on its PYTHONPATH.
"""

import hashlib
import importlib.util
import os
import secrets
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[2]))

from torchbridge.hosts.installing import installer, torch_builds
from torchbridge.hosts.installing.steps import InstallError, say
from torchbridge.system import machines, venvs

# With this status, the output is a message for the user. ManagedPython.java knows it.
_REFUSED = 3
_TO_MOVE = "set TORCHBRIDGE_CACHE to a folder on another disk"


def ensure(cache: Path, requirements: Sequence[str]) -> Path:
    base = [sys.base_prefix, f"{sys.version_info[:2]}"]
    recipe = "\n".join([*base, torch_builds.wish(), *sorted(set(requirements))])
    # Names the finished build. One cannot be moved into place, since it holds its own path.
    mark = cache / f"python-{hashlib.sha256(os.fsencode(recipe)).hexdigest()[:16]}.ready"
    if python := _finished(mark):
        return python
    installer.check_machine()
    cache.mkdir(parents=True, exist_ok=True)
    with mark.with_suffix(".lock").open("ab") as lock:
        _acquire(lock, cache)
        return _finished(mark) or _build(mark, requirements)


def _finished(mark: Path) -> Path | None:
    try:
        name = mark.read_text(encoding="utf-8")
    except FileNotFoundError:
        return None
    python = venvs.program(mark.parent / name, "python")
    return python if python.exists() else None


def _acquire(lock: IO[bytes], cache: Path) -> None:
    if not venvs.try_lock(lock):
        say(f"waiting for another program, which is building a Python in {cache}")
        while not venvs.try_lock(lock):
            time.sleep(0.2)


def _build(mark: Path, requirements: Sequence[str]) -> Path:
    for cut_short in mark.parent.glob(f"{mark.stem}-*"):
        shutil.rmtree(cut_short, ignore_errors=True)
    # A new name each time, so that a step which outlived its builder cannot write into this one.
    folder = mark.with_name(f"{mark.stem}-{secrets.token_hex(3)}")
    say(f"building a Python environment in {folder}, once: it downloads uv, then PyTorch")
    if os.environ.get("TORCHBRIDGE_PYTHON") != "managed":
        say("TORCHBRIDGE_PYTHON names a Python of your own; TORCHBRIDGE_MANAGED=off forbids this")
    try:
        installer.install(folder, requirements, cache=mark.with_name("uv"), to_move=_TO_MOVE)
        draft = folder / "mark"
        draft.write_text(folder.name, encoding="utf-8")
        # So that no power cut leaves the mark without the files.
        venvs.flush_disks()
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    draft.replace(mark)
    say(f"the Python environment in {folder} is ready")
    return venvs.program(folder, "python")


def _suits() -> bool:
    """A Python before 3.11 has failed by now, on importing tomllib."""
    has_venv = all(importlib.util.find_spec(name) for name in ("ensurepip", "venv"))
    return has_venv and not machines.would_another_python_do_better()


def main() -> int:
    if len(sys.argv) == 1:
        return 0 if _suits() else 1
    cache, pyproject, *extras = sys.argv[1:]
    # A relative path means another file in each working folder, so it cannot name an environment.
    extras = [str(Path(one).absolute()) if one.startswith(".") else one for one in extras]
    try:
        print(ensure(Path(cache), [*installer.dependencies(Path(pyproject)), *extras]))
        return 0
    except InstallError as error:
        print(error)
    except OSError as error:
        print(f"{error}. Set TORCHBRIDGE_CACHE to a folder with room that this user can write to.")
    return _REFUSED


if __name__ == "__main__":
    sys.exit(main())
