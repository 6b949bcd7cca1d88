"""Writes the typed Java API from the installed PyTorch."""

from pathlib import Path

from torchbridge.codegen.function_files import function_files
from torchbridge.codegen.layer_files import layer_files
from torchbridge.codegen.optimizer_files import optimizer_files


def generate() -> dict[Path, str]:
    """Returns the text of each file by its path under the source root."""
    sources = function_files() | layer_files() | optimizer_files()
    return {Path(name.replace(".", "/") + ".java"): text for name, text in sources.items()}
