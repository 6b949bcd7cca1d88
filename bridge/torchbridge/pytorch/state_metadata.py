"""A state dict's `_metadata`, by which a module knows the version that saved it."""

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any


def of(state: Mapping[Any, Any]) -> Mapping[str, Any] | None:
    # Not getattr, which some mappings answer with their items.
    metadata = getattr(state, "__dict__", {}).get("_metadata")
    return metadata if isinstance(metadata, Mapping) else None


def attached(entries: dict[Any, Any], metadata: Mapping[str, Any] | None) -> dict[Any, Any]:
    if metadata is None:
        return entries
    state = OrderedDict(entries)
    vars(state)["_metadata"] = OrderedDict(metadata)
    return state
