"""Python's savers that report a failure only to their log, and return."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from torchbridge.wire.errors import bad_file


def check_pretrained_folder(positional: Sequence[Any], keywords: Mapping[str, Any]) -> None:
    folder = positional[0] if positional else keywords.get("save_directory")
    if isinstance(folder, str | os.PathLike) and Path(folder).is_file():
        raise bad_file(f"save_pretrained takes a folder, and {folder} is a file")
