"""Fills a virtual environment, with uv."""

import os
import shutil
import subprocess
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path

from torchbridge.hosts.installing import steps, torch_builds
from torchbridge.hosts.installing.steps import InstallError
from torchbridge.hosts.installing.uv import Uv
from torchbridge.system import machines, venvs

_GB = 10**9


def dependencies(pyproject: Path) -> list[str]:
    return list(tomllib.loads(pyproject.read_text(encoding="utf-8"))["project"]["dependencies"])


def check_machine() -> None:
    if refusal := machines.Machine.here().refusal():
        raise InstallError(refusal)


def install(
    environment: Path,
    requirements: Sequence[str],
    *,
    editable: str | None = None,
    constraints: Path | None = None,
    cache: Path | None = None,
    to_move: str,
) -> None:
    """Makes the environment, or adds to it.

    `cache` stands in for uv's own. `to_move` tells the user how to install on another disk.
    """
    check_machine()
    wished = torch_builds.wish()
    is_new = not (venvs.site_packages(environment) / "torch").is_dir()
    environment.mkdir(parents=True, exist_ok=True)
    if is_new:
        _check_space(environment, 1, to_move)
    uv = Uv(environment, constraints)
    build = torch_builds.choose(wished, uv, requirements)
    # Beside the environment, so that uv links files, and since /tmp may be memory.
    with tempfile.TemporaryDirectory(dir=environment, ignore_cleanup_errors=True) as scratch:
        if uv.pip_settings.no_cache:
            cache = Path(scratch, "cache")
        elif cache is None or os.environ.get("UV_CACHE_DIR"):
            cache = uv.own_cache()
        if is_new:
            cache.mkdir(parents=True, exist_ok=True)
            _check_space(environment, build.gigabytes, to_move)
            _check_space(cache, build.gigabytes, "set UV_CACHE_DIR to a folder on another disk")
            steps.say(
                f"downloading {build.description} and what it needs into {environment}; "
                f"that takes about {build.gigabytes} GB"
            )
        flags = build.uv_flags(requirements, Path(scratch))
        project = [f"--editable={editable}"] if editable else []
        try:
            uv.install([*flags, *project, "--", *requirements], cache)
        except InstallError as error:
            if wished in ("auto", "ordinary"):
                raise
            chosen = f"{torch_builds.SETTING} asks for {build.description}."
            raise InstallError(f"{error}\n{chosen}") from None
    # Otherwise Python compiles what it imports, once, which is a small part.
    if os.environ.get("PYTHONDONTWRITEBYTECODE"):
        compile_bytecode(environment, venvs.site_packages(environment))


def compile_bytecode(environment: Path, folder: Path) -> None:
    python = steps.python_command(venvs.program(environment, "python"))
    # Packages hold files for other Pythons, which fail.
    command = [*python, "-m", "compileall", "-qq", "-j0", str(folder)]
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)


def _check_space(folder: Path, gigabytes: int, to_move: str) -> None:
    free = shutil.disk_usage(folder).free
    if free < gigabytes * _GB:
        raise InstallError(
            f"too little disk space: PyTorch needs at least {gigabytes} GB in {folder}, which has "
            f"{free // (_GB // 10) / 10} GB free. Free some, or {to_move}."
        )
