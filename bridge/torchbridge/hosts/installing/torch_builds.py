"""Chooses among PyTorch's builds."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from torchbridge.hosts.installing.steps import InstallError
from torchbridge.hosts.installing.uv import Uv
from torchbridge.system import machines

SETTING = "TORCHBRIDGE_TORCH_BUILD"

_PATIENCE_SECONDS = 5
_SMALL_GB, _LARGE_GB = 1, 6
_BACKEND = re.compile(r"cpu|xpu|cu\d+|rocm[\d.]+")
# These must come from one index, since each is compiled against a build of torch.
_FAMILY = re.compile(r"(torch|torchvision|torchaudio)(?![\w.-])", re.IGNORECASE)


@dataclass(frozen=True)
class Build:
    description: str
    gigabytes: int
    # uv knows the index of each.
    backend: str = ""
    index: str = ""

    def uv_flags(self, requirements: Sequence[str], scratch: Path) -> list[str]:
        if self.backend:
            return [f"--torch-backend={self.backend}"]
        if not self.index:
            return []
        # Only a project's file can tie some packages to an index and keep the rest off it.
        names = sorted({found[1].lower() for found in map(_FAMILY.match, requirements) if found})
        project = scratch / "pyproject.toml"
        project.write_text(
            f'[project]\nname = "torch-build"\nversion = "0"\ndependencies = {json.dumps(names)}\n'
            f'[[tool.uv.index]]\nname = "chosen"\nurl = {json.dumps(self.index)}\nexplicit = true\n'
            "[tool.uv.sources]\n" + "".join(f'{name} = {{ index = "chosen" }}\n' for name in names),
            encoding="utf-8",
        )
        return [f"--requirements={project}"]


def wish() -> str:
    """The setting, where `auto` is left only if it takes the network to decide."""
    value = os.environ.get(SETTING) or "auto"
    if value == "auto":
        could_save = machines.ordinary_build_has_cuda() and not machines.has_nvidia_gpu()
        return "auto" if could_save else "ordinary"
    if value == "ordinary" or _BACKEND.fullmatch(value) or "://" in value:
        return value
    raise InstallError(
        f"{SETTING} is '{value}', but must be 'auto', 'ordinary', a build such as 'cpu' or "
        "'cu130', or the URL of an index"
    )


def choose(wished: str, uv: Uv, requirements: Sequence[str]) -> Build:
    if "://" in wished:
        index = urlsplit(wished)
        # A mirror keeps the build's name in its path.
        has_gpu = any(_BACKEND.fullmatch(one) for one in index.path.split("/") if one != "cpu")
        size = _LARGE_GB if has_gpu else _SMALL_GB
        return Build(f"the PyTorch of {index.hostname or wished}", size, "", wished)
    cpu = Build("PyTorch's CPU build", _SMALL_GB, "cpu")
    if _BACKEND.fullmatch(wished):
        return cpu if wished == "cpu" else Build(f"PyTorch's {wished} build", _LARGE_GB, wished)
    size = _LARGE_GB if machines.ordinary_build_has_cuda() else _SMALL_GB
    family = [one for one in requirements if _FAMILY.match(one)]
    if wished == "ordinary" or uv.pip_settings.no_index or not family:
        return Build("PyTorch's ordinary build", size)
    if uv.finds(["--torch-backend=cpu"], family, _PATIENCE_SECONDS):
        return cpu
    return Build("PyTorch's ordinary build, as the CPU build's index did not offer one,", size)
