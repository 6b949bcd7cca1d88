"""Finds what a client names. Every name and attribute that a client supplies passes here."""

import difflib
import functools
import gc
import importlib
import operator
import sys
from collections.abc import Callable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any

from torchbridge.pytorch import compiler, versions
from torchbridge.wire.errors import unknown_name
from torchbridge.worker import extras


class Catalogue:
    """Allows whatever Python can import."""

    def __init__(self) -> None:
        self._owners: dict[str, tuple[Any, str]] = {}
        # As `attribute`, but it may raise a bare AttributeError.
        self.quick_attribute: Callable[[Any, str], Any] = getattr
        self.item: Callable[[Any, Any], Any] = operator.getitem

    def function(self, name: str) -> Any:
        return getattr(*self._owner(name))

    def getter(self, name: str) -> Callable[[], Any]:
        """Gives the function with no search, as it is by then: PyTorch patches some at times."""
        return functools.partial(getattr, *self._owner(name))

    def _owner(self, name: str) -> tuple[Any, str]:
        found = self._owners.get(name)
        if found is None:
            found = self._owners[name] = _locate(name)
        return found

    def attribute(self, receiver: Any, name: str) -> Any:
        try:
            return getattr(receiver, name)
        except AttributeError as error:
            raise unknown_name(f"{error}{_suggestion(receiver, name)}") from None

    def passable(self, table: Mapping[int, Any]) -> Any:
        """By handle, the objects that a client may not only hold, but pass on to Python code."""
        return table


def check_dotted(name: str) -> None:
    parts = name.split(".")
    if len(parts) < 2 or not all(part.isidentifier() for part in parts):
        raise unknown_name(f"{name!r} is not a dotted Python name, such as 'torch.add'")


def _locate(name: str) -> tuple[Any, str]:
    check_dotted(name)
    if name.startswith("torch.optim.") and gc.isenabled():
        _import_for_optimizers()
    first, *rest = name.split(".")
    found = _import(first)
    if found is None:
        missing = f"the worker's Python has no module {first!r}{extras.advice(first)}"
        raise unknown_name(f"cannot find {name!r}: {missing}")
    path = first
    for part in rest:
        # A package may give a function the name of the module that it is from.
        owner = found if hasattr(found, part) else sys.modules.get(path, found)
        importable = isinstance(owner, ModuleType)
        if not hasattr(owner, part) and not (importable and _import(f"{path}.{part}")):
            if release := versions.NEWER_NAMES.get(f"{path}.{part}"):
                raise versions.too_old(f"{path}.{part}", release)
            hint = _suggestion(owner, part)
            raise unknown_name(f"cannot find {name!r}: {path} has no {part!r}{hint}")
        found, path = getattr(owner, part), f"{path}.{part}"
    checked = versions.refusing_newer_options(name, found)
    return (owner, rest[-1]) if checked is found else (SimpleNamespace(call=checked), "call")


def _import_for_optimizers() -> None:
    """The first one would, and collections would take a tenth of that time to find nothing."""
    gc.disable()
    try:
        compiler.import_dynamo()
    finally:
        gc.enable()


def _import(name: str) -> ModuleType | None:
    # The program may have written the module since the last import.
    importlib.invalidate_caches()
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None


def _suggestion(owner: Any, name: str) -> str:
    close = difflib.get_close_matches(name, dir(owner), n=1, cutoff=0.75)
    return f"; did you mean {close[0]!r}?" if close else ""
