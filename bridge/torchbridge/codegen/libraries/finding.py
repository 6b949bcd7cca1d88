"""Imports what the user named, and finds its public classes, enums and functions."""

import enum
import fnmatch
import functools
import importlib
import inspect
import pkgutil
import sys
import typing
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from torchbridge.codegen import names
from torchbridge.codegen.libraries import java_names
from torchbridge.codegen.model import Skip
from torchbridge.worker import extras


class GenerateError(Exception):
    """The message is for the user."""


@dataclass(frozen=True)
class Found:
    # The dotted name by which the worker will look for it.
    target: str
    thing: Any


class Library:
    """What becomes one Java package."""

    def __init__(self, wanted: Sequence[str], excluded: Sequence[str]) -> None:
        self._excluded = excluded
        self.skips: list[Skip] = []
        # Folders of files that were named, which the worker's Python must be told of.
        self.roots: list[Path] = []
        # Both by Java name.
        self.classes: dict[str, Found] = {}
        self.functions: dict[str, list[Found]] = {}
        self._java_names: dict[type, str] = {}
        by_module: dict[str, dict[str, Found]] = {}
        for found in (each for name in wanted for each in self._contents(self._imported(name))):
            if inspect.isclass(found.thing):
                self._add_class(found)
            else:
                by_module.setdefault(found.target.rpartition(".")[0], {})[found.target] = found
        for module, functions in by_module.items():
            name = java_names.class_name(names.camel_case(module.rpartition(".")[2]) or "Module")
            while self._holder_of(name):
                name += "Functions"
            self.functions[name] = list(functions.values())

    def is_excluded(self, target: str) -> bool:
        return any(fnmatch.fnmatchcase(target, pattern) for pattern in self._excluded)

    def skip(self, target: str, reason: str) -> None:
        self.skips.append(Skip(target, reason))

    def java_name(self, kind: type) -> str | None:
        """An enum that a hint names joins the library, since nothing else can be passed for it."""
        is_new_enum = issubclass(kind, enum.Enum) and kind not in self._java_names
        if is_new_enum and (target := _shortest_name(kind)) and not self.is_excluded(target):
            self._add_class(Found(target, kind))
        return self._java_names.get(kind) or None

    def has_subclass_of(self, kind: type) -> bool:
        return any(kind in other.__mro__[1:] for other in self._java_names)

    def _holder_of(self, java_name: str) -> str | None:
        """Some file systems tell no cases apart."""
        taken = (*self.classes, *self.functions)
        return next((name for name in taken if name.lower() == java_name.lower()), None)

    def _add_class(self, found: Found) -> None:
        kind, name = found.thing, java_names.class_name(found.target.rpartition(".")[2])
        if kind in self._java_names:
            if self._java_names[kind] not in (name, ""):
                self.skip(found.target, f"another name for {self._java_names[kind]}")
        elif issubclass(kind, BaseException):
            self.skip(found.target, "an exception, which Java sees as a TorchException")
        elif typing.is_typeddict(kind) or typing.Protocol in kind.__bases__:
            self.skip(found.target, "only a type hint")
        elif holder := self._holder_of(name):
            self._java_names[kind] = ""
            self.skip(found.target, f"{holder} has its name: generate it into another package")
        else:
            self._java_names[kind] = name
            self.classes[name] = found

    def _imported(self, name: str) -> Found:
        target = self._module_of(Path(name)) if name.endswith(".py") else name
        if not all(part.isidentifier() for part in target.split(".")):
            raise GenerateError(f"Python cannot import {name!r}: give a dotted name or a .py file")
        try:
            thing = pkgutil.resolve_name(target)
        except (Exception, SystemExit) as error:
            advice = extras.advice(str(error.name)) if isinstance(error, ImportError) else ""
            cause = f"{type(error).__name__}: {error}{advice}"
            raise GenerateError(f"cannot import {name}: {cause}") from None
        file = getattr(thing, "__file__", None)
        if name.endswith(".py") and not (file and Path(name).samefile(file)):
            raise GenerateError(f"another module is named {target}, and hides {name}: rename it")
        return Found(target, thing)

    def _module_of(self, file: Path) -> str:
        if not file.is_file():
            raise GenerateError(f"there is no file {file}")
        root, parts = file.absolute().parent, [file.stem] * (file.stem != "__init__")
        while (root / "__init__.py").is_file():
            root, parts = root.parent, [root.name, *parts]
        # Last, as in the worker.
        sys.path.append(str(root))
        importlib.invalidate_caches()
        self.roots.append(root)
        return ".".join(parts)

    def _contents(self, named: Found) -> Iterator[Found]:
        is_module = inspect.ismodule(named.thing)
        for found in self._public(named.target, named.thing) if is_module else [named]:
            if inspect.ismodule(found.thing):
                self.skip(found.target, "a module: name it too")
            elif callable(found.thing) and typing.get_origin(found.thing) is None:
                yield found
            else:
                self.skip(found.target, "a constant: torch.lookUp reads it")

    def _public(self, target: str, module: ModuleType) -> Iterator[Found]:
        listed = getattr(module, "__all__", None)
        own = (name for name, thing in vars(module).items() if _is_own(module, name, thing))
        for name in sorted(set(own if listed is None else listed)):
            if self.is_excluded(f"{target}.{name}") or name.startswith("_"):
                continue
            try:
                thing = getattr(module, name)
            except Exception as error:
                self.skip(f"{target}.{name}", f"it does not load ({type(error).__name__})")
            else:
                yield Found(f"{target}.{name}", thing)


def _is_own(module: ModuleType, name: str, thing: object) -> bool:
    """A package also offers what it imports from its own library. A plain module does not."""
    if isinstance(thing, int | float | str | tuple | list | dict | functools.partial):
        return name != "TYPE_CHECKING"
    if inspect.ismodule(thing):
        return thing.__name__ == f"{module.__name__}.{name}"
    home = str(getattr(thing, "__module__", ""))
    if hasattr(module, "__path__"):
        return home.partition(".")[0] == module.__name__.partition(".")[0]
    return home == module.__name__


def _shortest_name(kind: type) -> str | None:
    parts = kind.__module__.split(".")
    packages = (".".join(parts[: end + 1]) for end in range(len(parts)))
    found = (one for one in packages if getattr(sys.modules.get(one), kind.__name__, None) is kind)
    return next((f"{package}.{kind.__name__}" for package in found), None)
