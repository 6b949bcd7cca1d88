"""The uv of one environment, under pip's settings."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from torchbridge.hosts.installing import steps
from torchbridge.hosts.installing.pip_settings import PipSettings
from torchbridge.system import venvs

# One series, since --torch-backend is a preview.
_REQUIREMENT = "uv>=0.14,<0.15"


class Uv:
    def __init__(self, environment: Path, constraints: Path | None) -> None:
        """Makes the environment if need be. pip fetches uv, so that its settings hold for that."""
        python = venvs.program(environment, "python")
        if not (python.exists() and venvs.program(environment, "pip").exists()):
            venv = [*steps.python_command(sys.executable), "-m", "venv", str(environment)]
            steps.run("venv", venv)
        pins = [f"--constraint={constraints.absolute().as_uri()}"] if constraints else []
        pip = [*steps.python_command(python), "-m", "pip", "install", "-q", "--no-input", *pins]
        steps.run("pip", [*pip, "--disable-pip-version-check", "--only-binary=uv", _REQUIREMENT])

        self.pip_settings = PipSettings.of(python)
        # No uv.toml or pyproject.toml that happens to be in the working folder has a say.
        self._command = [str(venvs.program(environment, "uv")), "--no-config", "--color=never"]
        self._flags = [f"--python={python}", *pins, *self.pip_settings.uv_flags()]
        self._variables = {**os.environ, **self.pip_settings.uv_variables()}
        self._variables.pop("UV_TORCH_BACKEND", None)

    def own_cache(self) -> Path:
        return Path(steps.run("uv", [*self._command, "cache", "dir"], self._variables)[-1])

    def finds(self, arguments: Sequence[str], requirements: Sequence[str], seconds: float) -> bool:
        """Whether an index offers them in time, whatever is installed or cached."""
        command = [*self._command, "pip", "compile", "--no-deps", "--no-cache", "--no-build"]
        try:
            finished = subprocess.run(
                [*command, *self._flags, *arguments, "-"],
                input="\n".join(requirements).encode(),
                env={**self._variables, "UV_HTTP_RETRIES": "0"},
                capture_output=True,
                timeout=seconds,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return False
        return finished.returncode == 0

    def install(self, arguments: Sequence[str], cache: Path) -> None:
        command = [*self._command, "pip", "install", f"--cache-dir={cache}", *self._flags]
        steps.run("uv", [*command, *arguments], self._variables, shows_progress=True)
