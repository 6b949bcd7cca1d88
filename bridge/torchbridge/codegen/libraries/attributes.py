"""Finds the attributes that a class's instances have, with their hints."""

import ast
import dataclasses
import inspect
import sys
import textwrap
import typing
from collections.abc import Iterator
from typing import Any

import torch

from torchbridge.codegen.libraries import hints

_REGISTERING = ("self.register_buffer", "self.register_parameter")


def own_bases(kind: type) -> list[type]:
    """Its classes whose members Java has no other way to, nearest first."""
    return [
        base
        for base in kind.__mro__
        if base is not torch.nn.Module and base.__module__ not in ("builtins", "typing", "abc")
    ]


def namespace_of(thing: object) -> dict[str, Any]:
    """Where the names in its hints are."""
    module = sys.modules.get(str(getattr(thing, "__module__", "")))
    return vars(module) if module else {}


def declared(kind: type) -> dict[str, object]:
    """By annotations in the classes' bodies, as a dataclass's fields are."""
    found = {}
    for base in reversed(own_bases(kind)):
        for name, annotation in inspect.get_annotations(base).items():
            hint = hints.evaluated(annotation, namespace_of(base))
            if isinstance(hint, dataclasses.InitVar):
                continue
            is_wrapped = typing.get_origin(hint) in (typing.ClassVar, typing.Final)
            hint = typing.get_args(hint)[0] if is_wrapped else hint
            found[name] = _as_it_is(hint, vars(base).get(name, ...))
    return found


def _as_it_is(hint: Any, default: object) -> object:
    """Many hints leave out the None that is their default."""
    return typing.Optional[hint] if default is None else hint  # noqa: UP045


def assigned(kind: type) -> dict[str, object]:
    """By `self.name = ...` in the constructors. One that gets two types has none."""
    found: dict[str, object] = {}
    for base in reversed(own_bases(kind)):
        for name, hint in _assignments(vars(base).get("__init__")):
            found[name] = hint if found.get(name, hint) == hint else Any
    return found


def _assignments(constructor: Any) -> Iterator[tuple[str, object]]:
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(constructor)))
    except (TypeError, OSError, SyntaxError):
        return
    namespace = namespace_of(constructor)
    nodes = list(ast.walk(tree))
    rebound = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    given = {
        name: _as_it_is(hints.evaluated(parameter.annotation, namespace), parameter.default)
        for name, parameter in inspect.signature(constructor).parameters.items()
        if name not in rebound
    }
    for node in nodes:
        match node:
            case ast.AnnAssign(target=ast.Attribute(value=ast.Name(id="self"), attr=name)):
                yield name, hints.evaluated(ast.unparse(node.annotation), namespace)
            case ast.Assign(targets=[ast.Attribute(value=ast.Name(id="self"), attr=name)]):
                yield name, _hint_of(node.value, given, namespace)
            case ast.Assign(targets=[ast.Tuple(elts=targets)]):
                for target in targets:
                    if isinstance(target, ast.Attribute) and ast.unparse(target.value) == "self":
                        yield target.attr, Any
            case ast.Call(args=[ast.Constant(value=str(name)), *_]) if (
                ast.unparse(node.func) in _REGISTERING
            ):
                yield name, torch.Tensor | None


def _hint_of(value: ast.expr, given: dict[str, object], namespace: dict[str, Any]) -> object:
    if isinstance(value, ast.Name):
        return given.get(value.id, Any)
    made = _named(value.func, namespace) if isinstance(value, ast.Call) else None
    return made if inspect.isclass(made) else Any


def _named(node: ast.expr, namespace: dict[str, Any]) -> object:
    """Follows a dotted name, and calls nothing."""
    if isinstance(node, ast.Attribute):
        return inspect.getattr_static(_named(node.value, namespace), node.attr, None)
    return namespace.get(node.id) if isinstance(node, ast.Name) else None
