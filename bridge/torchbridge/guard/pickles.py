"""Lets a worker unpickle data, and nothing that runs code.

Checkpoints and ZeRO exchange pickles between ranks, and a client can play another rank.
"""

import dataclasses
import enum
import os
import sys
from pathlib import PurePath
from typing import Any

from torchbridge.pytorch import serialization
from torchbridge.wire.errors import forbidden

# Not traceback.FrameSummary, which reads a line of any file.
_DATA = "traceback.StackSummary"


def restrict_unpickling() -> None:
    """For the rest of this process's life."""
    # Otherwise torch.load may pass an archive to TorchScript, which no audit sees.
    os.environ["TORCH_FORCE_WEIGHTS_ONLY_LOAD"] = "1"
    os.environ.pop("TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD", None)
    sys.addaudithook(_audit)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "pickle.find_class" and not _is_data(*arguments):
        raise forbidden(
            f"a pickle names {'.'.join(arguments)[:200]}, which can run code; "
            "`torchbridge serve --allow-code` would allow it"
        )


def _is_data(module: str, name: str) -> bool:
    if f"{module}.{name}" in (*serialization.harmless_globals(), _DATA):
        return True
    found = vars(sys.modules[module]).get(name) if module in sys.modules else None
    if not isinstance(found, type):
        return False
    is_record = dataclasses.is_dataclass(found) or issubclass(found, enum.Enum)
    is_plan = is_record and found.__module__.startswith("torch.distributed.checkpoint.")
    is_failure = issubclass(found, BaseException) and found.__module__ == "builtins"
    return is_plan or is_failure or issubclass(found, PurePath)
