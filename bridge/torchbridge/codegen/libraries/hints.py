"""The Java types for a type hint: those that a parameter takes, and the one that a result has."""

import collections.abc as abc
import enum
import inspect
import numbers
import os
import types
import typing
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import torch

from torchbridge.codegen import model
from torchbridge.codegen.libraries.finding import Library
from torchbridge.codegen.model import JavaType
from torchbridge.codegen.python_signatures import types_of_class

_NONE = type(None)
# What libraries import for type checkers alone.
_COMMON = {**vars(abc), **vars(typing), "torch": torch, "nn": torch.nn, "Tensor": torch.Tensor}
_SEQUENCES = (list, tuple, abc.Sequence, abc.Iterable, abc.Collection)
_MAPPINGS = (dict, abc.Mapping, abc.MutableMapping)
_BOXES = {"long": "Long", "double": "Double", "boolean": "Boolean"}
_AS_TUPLE = "PythonValues.tuple({})"
_ORDER = ["long", "double", "long[]", "double[]"]


@dataclass(frozen=True)
class Reader:
    """How a Value becomes a result."""

    type: str
    # With {} for the Value, and {torch} for the Torch.
    expression: str = "{}"
    waits: bool = False
    may_be_null: bool = False

    def of(self, value: str, torch_expression: str) -> str:
        return self.expression.replace("{torch}", torch_expression).replace("{}", value)

    def as_lambda(self) -> str:
        variable = f"${self.expression.count('->') + 1}"
        return f"{variable} -> {self.expression.replace('{}', variable)}"


ANY = Reader("Value")
NOTHING = Reader("void")
_READERS: list[tuple[type, str, str]] = [
    (bool, "boolean", "asBoolean"),
    (int, "long", "asLong"),
    (float, "double", "asDouble"),
    (str, "String", "asString"),
    (torch.dtype, "DType", "asDType"),
    (torch.device, "Device", "asDevice"),
    (torch.Tensor, "Tensor", "tensor"),
    (torch.nn.Module, "Module", "module"),
]


def evaluated(annotation: object, namespace: Mapping[str, Any]) -> object:
    """Any where there is none, or where it names what is not there."""
    if annotation is inspect.Parameter.empty:
        return Any
    holder = types.SimpleNamespace(__annotations__={"hint": annotation})
    try:
        return typing.get_type_hints(holder, {**_COMMON, **namespace}, {})["hint"]
    except Exception:
        return Any


def choices(hint: Any) -> list[Any]:
    """The hints that a union, an alias or a literal stands for."""
    origin, items = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return list(dict.fromkeys(map(type, items)))
    if origin in (typing.Union, types.UnionType):
        return [choice for item in items for choice in choices(item)]
    if hint in (numbers.Number, numbers.Real):
        return [int, float]
    if isinstance(hint, typing.NewType):
        return choices(hint.__supertype__)
    return [hint]


def allows_none(hint: object) -> bool:
    return _NONE in choices(hint)


class Hints:
    def __init__(self, library: Library) -> None:
        self._library = library

    def parameter_types(self, hint: object) -> tuple[JavaType, ...]:
        """Value comes last, and is there unless the others cover every choice."""
        found: dict[str, JavaType] = {}
        for choice in choices(hint):
            for java in () if choice is _NONE else self._types(choice) or (model.VALUE,):
                if found.setdefault(java.erasure, java).name != java.name:
                    found["Value"] = model.VALUE
        ordered = sorted(found.values(), key=lambda one: [*_ORDER, one.name].index(one.name))
        return tuple(sorted(ordered, key=lambda one: one == model.VALUE)) or (model.VALUE,)

    def _types(self, hint: Any) -> tuple[JavaType, ...]:
        origin, items = typing.get_origin(hint) or hint, typing.get_args(hint)
        if origin is abc.Callable:
            # A module is the client's function of tensors.
            return model.MODULE, model.VALUE
        if origin in _SEQUENCES or origin is torch.Size:
            return self._sequence_types(hint, is_tuple=origin in (tuple, torch.Size))
        if origin in _MAPPINGS:
            return (JavaType("Map<String, ?>"),) if items[:1] == (str,) else ()
        if not inspect.isclass(origin):
            return ()
        if origin in (bytes, os.PathLike):
            return (JavaType("byte[]") if origin is bytes else model.STRING,)
        if issubclass(origin, torch.nn.Module):
            return (model.MODULE,)
        if name := self._library.java_name(origin):
            # No generated class extends another.
            is_base = self._library.has_subclass_of(origin) and not issubclass(origin, enum.Enum)
            return (JavaType("PythonObject" if is_base else name),)
        return () if issubclass(origin, enum.Enum) else types_of_class(origin)

    def _sequence_types(self, hint: Any, *, is_tuple: bool) -> tuple[JavaType, ...]:
        items = (int,) if hint is torch.Size else typing.get_args(hint) or (Any,)
        kinds = [one for item in items if item is not ... for one in choices(item)]
        item_types = [java for kind in kinds for java in self._types(kind) or (model.VALUE,)]
        conversion = _AS_TUPLE if is_tuple else "{}"
        if len({*items} - {...}) > 1:
            return (JavaType("List<?>", conversion=conversion),)
        found = [replace(_sequence_of(java), conversion=conversion) for java in item_types]
        if len({java.name for java in found if java.erasure == "List"}) > 1 or any(
            java.name == "List<?>" for java in found
        ):
            typed = next((java for java in found if java.element == "Module"), None)
            anything = JavaType("List<?>", typed.element if typed else "", conversion)
            found = [*(java for java in found if java.erasure != "List"), anything]
        return tuple(found)

    def reader(self, hint: object) -> Reader:
        kinds = choices(hint)
        readers = {self._reader(kind) for kind in kinds if kind is not _NONE}
        if not readers:
            return NOTHING
        if len(readers) > 1 or (inner := readers.pop()) == ANY:
            return ANY
        if _NONE not in kinds:
            return inner
        expression = f"PythonValues.orNull({{}}, {inner.as_lambda()})"
        return Reader(_boxed(inner.type), expression, waits=True, may_be_null=True)

    def _reader(self, hint: Any) -> Reader:
        origin, items = typing.get_origin(hint) or hint, typing.get_args(hint)
        if origin in (list, tuple, abc.Sequence, torch.Size):
            items = (int,) if origin is torch.Size else items
            return self._container("List<{}>", "list", [one for one in items if one is not ...])
        if origin in _MAPPINGS and items[:1] == (str,):
            return self._container("Map<String, {}>", "map", [items[1]])
        if not inspect.isclass(origin) or issubclass(origin, enum.Enum):
            return ANY
        if name := self._library.java_name(origin):
            return Reader(name, f"{name}.wrap({{torch}}, {{}})")
        for base, java, method in _READERS:
            if issubclass(origin, base):
                waits = method.startswith("as")
                return Reader(java, f"PythonValues.read({{}}, Value::{method})", waits)
        return ANY

    def _container(self, java: str, helper: str, items: list[object]) -> Reader:
        readers = {self.reader(item) for item in items}
        item = readers.pop() if len(readers) == 1 and NOTHING not in readers else ANY
        expression = f"PythonValues.{helper}({{}}, {item.as_lambda()})"
        return Reader(java.format(_boxed(item.type)), expression, waits=True)


def _boxed(java: str) -> str:
    return _BOXES.get(java, java)


def _sequence_of(item: JavaType) -> JavaType:
    if item in (model.LONG, model.DOUBLE):
        return JavaType(f"{item.name}[]", item.name)
    if item.conversion != "{}" or item == model.VALUE or not item.name.isidentifier():
        return JavaType("List<?>")
    if item.name in ("Module", "PythonObject"):
        return JavaType(f"List<? extends {item.name}>", item.name)
    return JavaType(f"List<{_boxed(item.name)}>", _boxed(item.name))
