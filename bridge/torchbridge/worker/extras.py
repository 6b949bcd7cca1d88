"""Optional Python packages, and how to install one that is missing."""

import importlib
from typing import Any

from torchbridge.system import venvs
from torchbridge.wire.errors import unsupported

# The extra of pyproject.toml that brings each module.
_EXTRAS = {
    "pyarrow": "tables",
    "safetensors": "safetensors",
    "onnx": "onnx",
    "onnxscript": "onnx",
    "transformers": "transformers",
    "peft": "transformers",
    "trl": "transformers",
    "datasets": "transformers",
    "sentence_transformers": "transformers",
    "tensorboard": "tensorboard",
    "matplotlib": "tensorboard",
    "torchvision": "torchvision",
    "torchmetrics": "torchmetrics",
}


def advice(module: str) -> str:
    """The end of a message that says the module is missing. Empty unless an extra brings it."""
    if module not in _EXTRAS:
        return ""
    extra = _EXTRAS[module]
    command = venvs.pip_install(*(name for name in _EXTRAS if _EXTRAS[name] == extra))
    return f": run `{command}`, or in torchbridge's checkout `pip install '.[{extra}]'`"


def require(module: str) -> Any:
    package = module.partition(".")[0]
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] != package:
            raise
        raise unsupported(f"the worker's Python has no {package}{advice(package)}") from None
