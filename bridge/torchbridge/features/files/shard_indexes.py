"""Hugging Face's index of a model that is saved as several files."""

import json
from pathlib import PureWindowsPath
from typing import IO

from torchbridge.wire.errors import bad_file


def load(file: IO[bytes], name: str) -> dict[str, str]:
    """The file of each tensor."""
    index = json.load(file)
    files = index.get("weight_map") if isinstance(index, dict) else None
    if not isinstance(files, dict) or not all(isinstance(one, str) for one in files.values()):
        raise bad_file(f"{name} is JSON, but no index of shards: it has no weight_map of names")
    for shard in set(files.values()):
        # It reads both kinds of slash, as the client's system may.
        path = PureWindowsPath(shard)
        if path.anchor or ".." in path.parts or "\0" in shard:
            raise bad_file(f"{name} names the shard {shard!r}, which is outside its folder")
    return files
