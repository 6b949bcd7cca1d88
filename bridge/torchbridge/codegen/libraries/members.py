"""Reads what Java can call: a function, or a class's constructor, methods and attributes."""

import functools
import inspect
import math
import types
import typing
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

import torch

from torchbridge.codegen import model
from torchbridge.codegen.libraries import attributes, docs, hints, java_names
from torchbridge.codegen.libraries.docs import Docs
from torchbridge.codegen.libraries.finding import Found, Library
from torchbridge.codegen.libraries.hints import Hints, Reader
from torchbridge.codegen.model import JavaType, Parameter, Result, Returns, Signature

ARGS = JavaType("Args")
# Stands for **kwargs, so that there is a form with options.
KEYWORDS = Parameter("**", (model.VALUE,), "", keyword_only=True)
# Each choice of types for the required parameters is an overload.
_MOST_CHOICES = 8
_SPECIAL = {"__call__": "call", "__getitem__": "getItem", "__len__": "len"}
_UNBOUND = (staticmethod, classmethod, types.ClassMethodDescriptorType, types.BuiltinFunctionType)


class Kind(Enum):
    CONSTRUCTOR = auto()
    STATIC = auto()
    METHOD = auto()
    FORWARD = auto()
    ATTRIBUTE = auto()


@dataclass(frozen=True)
class Member:
    kind: Kind
    # The plain one, and then one with *args if there are any.
    signatures: tuple[Signature, ...]
    reader: Reader
    docs: Docs
    # The texts that a parameter may be, where its hint lists them.
    literals: dict[str, list[str]]

    @property
    def signature(self) -> Signature:
        return self.signatures[0]


class Members:
    def __init__(self, library: Library, *, with_docstrings: bool) -> None:
        self._library = library
        self._hints = Hints(library)
        self._with_docstrings = with_docstrings

    def docs_of(self, *things: Any) -> Docs:
        return docs.docs_of(*things) if self._with_docstrings else Docs()

    def of_functions(self, functions: list[Found]) -> list[Member]:
        named = ((one, one.target.rpartition(".")[2]) for one in functions)
        return self._distinct(
            self._callable(Kind.STATIC, one, java_names.member_name(name, of_module=False))
            for one, name in named
        )

    def of_class(self, found: Found, java_name: str) -> list[Member]:
        constructor = None
        if inspect.isabstract(found.thing):
            self._library.skip(f"{found.target}()", "the class is abstract")
        else:
            constructor = self._callable(Kind.CONSTRUCTOR, found, java_name)
        members = self._distinct(self._members(found))
        return [constructor, *members] if constructor else members

    def _distinct(self, members: Iterator[Member | None]) -> list[Member]:
        by_name: dict[str, Member] = {}
        for member in filter(None, members):
            earlier = by_name.setdefault(member.signature.java_name, member)
            if earlier is not member:
                reason = f"{earlier.signature.python_name} has the same name in Java"
                self._library.skip(member.signature.target, reason)
        return list(by_name.values())

    def _members(self, found: Found) -> Iterator[Member | None]:
        kind = _instance_class(found.thing)
        is_module = issubclass(kind, torch.nn.Module)
        defined = {
            name: thing
            for base in reversed(attributes.own_bases(kind))
            for name, thing in vars(base).items()
        }
        declared = attributes.declared(kind)
        stored = attributes.assigned(kind) | declared
        described = self.docs_of(found.thing, kind.__init__).parameters  # type: ignore[misc]
        for name in sorted({*defined, *stored}):
            target, thing = f"{found.target}.{name}", defined.get(name)
            is_public = not name.startswith("_") or name in _SPECIAL
            if not is_public or self._library.is_excluded(target):
                continue
            java_name = _java_name(name, thing, is_module)
            is_method = inspect.isroutine(thing) and callable(getattr(kind, name, None))
            if is_module and name == "forward":
                yield self._forward(Found(target, thing), found.thing)
            elif is_module and (hasattr(torch.nn.Module, name) or name == "training"):
                if is_method and _operands(thing) - _operands(getattr(torch.nn.Module, name)):
                    self._library.skip(target, "Module has a method of that name: use call")
            elif is_method and name not in declared:
                way = Kind.STATIC if isinstance(thing, _UNBOUND) else Kind.METHOD
                method = Found(target, getattr(kind, name))
                yield self._callable(way, method, java_name, found.thing)
            elif isinstance(thing, property | functools.cached_property):
                getter = thing.fget if isinstance(thing, property) else thing.func
                hint = _hint(getattr(getter, "__annotations__", {}).get("return", Any), getter)
                yield self._attribute(target, java_name, hint, self.docs_of(thing))
            else:
                text = Docs((described[name],)) if name in described else Docs()
                yield self._attribute(target, java_name, stored.get(name, Any), text)

    def _attribute(self, target: str, java_name: str, hint: object, text: Docs) -> Member:
        signature = Signature(target, java_name, (), Result(Returns.NOTHING), is_attribute=True)
        reader = self._hints.reader(hint)
        reader = hints.ANY if reader is hints.NOTHING else reader
        return Member(Kind.ATTRIBUTE, (signature,), reader, text, {})

    def _forward(self, found: Found, owner: type) -> Member | None:
        """None where Module's own two say as much."""
        member = self._callable(Kind.FORWARD, found, "forward", owner)
        if member is None or len(member.signatures) > 1:
            return None
        taken = {one.types for one in member.signature.parameters if one is not KEYWORDS}
        if member.reader is hints.NOTHING:
            member = replace(member, reader=hints.ANY)
        is_untyped = member.reader == hints.ANY and taken <= {(model.TENSOR,), (model.VALUE,)}
        has_keyword = any(
            one.keyword_only and not one.is_optional for one in member.signature.parameters
        )
        return None if is_untyped and not has_keyword else member

    def _callable(
        self, kind: Kind, found: Found, java_name: str, owner: type | None = None
    ) -> Member | None:
        thing = found.thing
        function = _initializer(thing) if kind is Kind.CONSTRUCTOR else thing
        if inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function):
            self._library.skip(found.target, "it is async")
            return None
        try:
            is_bare = function is torch.nn.Module.__init__
            signature = inspect.Signature() if is_bare else inspect.signature(thing)
        except (TypeError, ValueError):
            self._library.skip(found.target, "Python knows no signature of it")
            return None
        listed = list(signature.parameters.values())
        # A constructor that is not written in Python may show its self too.
        has_self = kind in (Kind.METHOD, Kind.FORWARD) or [*signature.parameters][:1] == ["self"]
        if has_self and listed[:1] and not _is_variadic(listed[0]):
            del listed[0]
        fields = attributes.declared(thing) if hasattr(thing, "__dataclass_fields__") else {}
        hinted = {one.name: _hint(one.annotation, function) for one in listed}
        hinted |= {name: fields[name] for name in fields if hinted.get(name) is Any}
        result = _hint(signature.return_annotation, function)
        source = function if kind is not Kind.CONSTRUCTOR or not fields else thing
        forms = self._parameter_lists(listed, hinted, source)
        return Member(
            kind,
            tuple(
                Signature(found.target, java_name, one, Result(Returns.NOTHING)) for one in forms
            ),
            self._hints.reader(owner if result is typing.Self and owner else result),
            self.docs_of(thing, function),
            {name: list(_literals(hint)) for name, hint in hinted.items()},
        )

    def _parameter_lists(
        self, listed: list[inspect.Parameter], hinted: dict[str, object], source: object
    ) -> list[tuple[Parameter, ...]]:
        plain: list[Parameter] = []
        for one in (one for one in listed if not _is_variadic(one)):
            parameter = self._parameter(one, hinted[one.name], source)
            choices = math.prod(len(each.types) for each in plain if not each.is_optional)
            if not parameter.is_optional and choices * len(parameter.types) > _MOST_CHOICES:
                parameter = replace(parameter, types=(model.VALUE,))
            plain.append(parameter)
        keywords = [KEYWORDS for one in listed if one.kind is one.VAR_KEYWORD]
        forms = [(*plain, *keywords)]
        leading = [one for one in plain if not one.keyword_only]
        for one in (one for one in listed if one.kind is one.VAR_POSITIONAL):
            is_tensors = hinted[one.name] is torch.Tensor
            rest = Parameter(one.name, (model.TENSORS if is_tensors else ARGS,), variadic=True)
            # What stands before *args cannot be left out.
            required = [replace(each, default=None, types=each.types[:1]) for each in leading]
            if all(each.types for each in required):
                forms.append((*required, rest, *plain[len(leading) :], *keywords * is_tensors))
        return forms

    def _parameter(self, found: inspect.Parameter, hint: object, source: object) -> Parameter:
        is_required = found.default is found.empty
        if hint is Any and type(found.default) in (bool, int, float, str, torch.dtype):
            # The default shows one of its types.
            hint = type(found.default) | Any
        is_hidden = found.name.startswith("_") and not is_required
        java = () if is_hidden else self._hints.parameter_types(hint)
        return Parameter(
            found.name,
            java,
            None if is_required else docs.default_text(found.default, source),
            keyword_only=found.kind is found.KEYWORD_ONLY,
            nullable=found.default is None or hint is Any or hints.allows_none(hint),
            positional_only=found.kind is found.POSITIONAL_ONLY,
            # Java would widen a count to a share, so that both were doubles.
            is_independent={model.LONG, model.DOUBLE} <= {*java},
        )


def _operands(method: Any) -> set[str]:
    listed = inspect.signature(method).parameters.values() if inspect.isfunction(method) else ()
    return {one.name for one in listed if not _is_variadic(one)} - {"self"}


def _java_name(name: str, thing: object, is_module: bool) -> str:
    if name in _SPECIAL:
        return _SPECIAL[name]
    # Module has those for the subclasses that are written in Java.
    is_modules_own = is_module and name == "compute" and _operands(thing)
    return "pyCompute" if is_modules_own else java_names.member_name(name, of_module=is_module)


def _is_variadic(parameter: inspect.Parameter) -> bool:
    return parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)


def _hint(annotation: object, function: Any) -> object:
    return hints.evaluated(annotation, attributes.namespace_of(inspect.unwrap(function)))


def _initializer(kind: Any) -> Any:
    """The one whose signature a call of the class has."""
    ways = (vars(base).get(name) for base in kind.__mro__ for name in ("__new__", "__init__"))
    functions = (getattr(way, "__func__", way) for way in ways)
    return next(filter(inspect.isfunction, functions), kind.__init__)


def _instance_class(kind: type) -> type:
    """A class whose __new__ picks another has only the members of the base that it promises."""
    maker = _initializer(kind)
    made = _hint(getattr(maker, "__annotations__", {}).get("return"), maker)
    return made if maker.__name__ == "__new__" and made in kind.__mro__ else kind


def _literals(hint: object) -> Iterator[str]:
    if typing.get_origin(hint) is typing.Literal:
        yield from (item for item in typing.get_args(hint) if isinstance(item, str))
    elif len(hints.choices(hint)) > 1:
        yield from (text for item in typing.get_args(hint) for text in _literals(item))
