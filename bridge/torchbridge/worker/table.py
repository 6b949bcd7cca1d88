"""The table of command kinds. A feature adds each of its own where it defines it."""

from collections.abc import Callable
from typing import Any, TypeVar

_Handler = TypeVar("_Handler", bound=Callable[..., Any])

HANDLERS: dict[str, Callable[..., Any]] = {}
COLLECTIVES: set[str] = set()
WAITS: set[str] = set()


def procedure(
    kind: str, is_collective: bool = False, waits_for_ranks: bool = False
) -> Callable[[_Handler], _Handler]:
    def add(handler: _Handler) -> _Handler:
        HANDLERS[kind] = handler
        if is_collective:
            COLLECTIVES.add(kind)
        if waits_for_ranks:
            WAITS.add(kind)
        return handler

    return add
