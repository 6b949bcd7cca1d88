"""Finds PyTorch's layers, optimizers and schedulers, and the signatures of each."""

import functools
import inspect
import re
import typing
from collections.abc import Callable
from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any

import torch

from torchbridge.codegen import model, names
from torchbridge.codegen.model import Field, Parameter, Result, Returns, Signature
from torchbridge.codegen.python_signatures import read_parameters, read_result

# Containers hold Java objects, and bases are extended, so these are written by hand.
HAND_WRITTEN = {
    *("Module", "Sequential", "ModuleList", "ModuleDict", "ParameterList", "ParameterDict"),
    *("Optimizer", "LRScheduler"),
}
# Methods beside forward that a script calls.
_METHODS = {
    "AdaptiveLogSoftmaxWithLoss": ("log_prob", "predict"),
    "Transformer": ("generate_square_subsequent_mask",),
}
_WITH_INDICES = Result(Returns.RECORD, (Field("output"), Field("indices")))
_MEMBER = re.compile(
    r"self\.(\w+) = (?:\w+\.)*(?:Uninitialized)?Parameter\(|register_buffer\(\s*\"(\w+)\""
)


@dataclass(frozen=True)
class PythonClass:
    constructor: Signature
    # The plain forward, then any whose result differs. Empty where forward takes *args.
    forwards: tuple[Signature, ...] = ()
    methods: tuple[Signature, ...] = ()
    # Class methods that make an instance.
    factories: tuple[Signature, ...] = ()
    # Its own parameters and buffers.
    members: tuple[Field, ...] = ()

    @property
    def name(self) -> str:
        return self.constructor.java_name


def subclasses(module: ModuleType, base: type) -> dict[str, type]:
    return {
        name: member
        for name, member in sorted(vars(module).items())
        if not name.startswith("_") and inspect.isclass(member) and issubclass(member, base)
    }


@functools.cache
def layers() -> list[PythonClass]:
    found = subclasses(torch.nn, torch.nn.Module)
    return [_layer(name, layer) for name, layer in found.items() if name not in HAND_WRITTEN]


@functools.cache
def optimizers() -> list[PythonClass]:
    return _constructors_only(torch.optim, torch.optim.Optimizer)


@functools.cache
def schedulers() -> list[PythonClass]:
    return _constructors_only(torch.optim.lr_scheduler, torch.optim.lr_scheduler.LRScheduler)


def _constructors_only(module: ModuleType, base: type) -> list[PythonClass]:
    return [
        PythonClass(_constructor(f"{module.__name__}.{name}", found))
        for name, found in subclasses(module, base).items()
        if name not in HAND_WRITTEN
    ]


def _constructor(target: str, found: Any) -> Signature:
    # The recurrent layers take *args, and declare what those are in a typing.overload.
    initializer = next(iter(typing.get_overloads(found.__init__)), found.__init__)
    parameters = tuple(_for_java(each) for each in read_parameters(target, initializer))
    return Signature(target, found.__name__, parameters, Result(Returns.NOTHING))


def _for_java(parameter: Parameter) -> Parameter:
    if parameter.name == "params":
        return replace(parameter, types=(model.TENSOR_COLLECTION, model.PARAMETER_GROUPS))
    if parameter.name == "return_indices":
        return replace(parameter, types=(model.BOOLEAN,), keyword_only=True)
    return parameter


def _layer(name: str, layer: Any) -> PythonClass:
    target = f"torch.nn.{name}"
    constructor = _constructor(target, layer)
    factories = ["from_pretrained"] if hasattr(layer, "from_pretrained") else []
    return PythonClass(
        constructor,
        _forwards(constructor, layer),
        tuple(_method(target, getattr(layer, each)) for each in _METHODS.get(name, ())),
        tuple(_factory(target, getattr(layer, each)) for each in factories),
        _members(layer),
    )


def _forwards(constructor: Signature, layer: Any) -> tuple[Signature, ...]:
    if "*" in str(inspect.signature(layer.forward)).partition(",")[2]:
        return ()
    plain = _method(constructor.target, layer.forward, "forward")
    if any(each.name == "return_indices" for each in constructor.parameters):
        return plain, replace(plain, java_name="forwardWithIndices", result=_WITH_INDICES)
    if issubclass(layer, torch.nn.RNNBase):
        packed = replace(plain.parameters[0], types=(model.VALUE,))
        output, *states = plain.result.fields
        result = Result(Returns.RECORD, (replace(output, returns=Returns.VALUE), *states))
        return plain, replace(plain, parameters=(packed, *plain.parameters[1:]), result=result)
    return (plain,)


def _method(owner: str, function: Callable[..., Any], name: str = "") -> Signature:
    target = f"{owner}.{name or function.__name__}"
    java_name = names.method_name(target.rpartition(".")[2])
    return Signature(
        target, java_name, read_parameters(target, function), read_result(target, function)
    )


def _factory(owner: str, function: Callable[..., Any]) -> Signature:
    target = f"{owner}.{function.__name__}"
    parameters = read_parameters(target, function)
    return Signature(
        target, names.method_name(function.__name__), parameters, Result(Returns.NOTHING)
    )


def _members(layer: type) -> tuple[Field, ...]:
    """Reads them from the constructors' source, as many exist only with some options."""
    source = "".join(
        inspect.getsource(base.__init__)
        for base in reversed(layer.__mro__)
        if issubclass(base, torch.nn.Module) and "__init__" in vars(base)
    )
    found = dict.fromkeys(parameter or buffer for parameter, buffer in _MEMBER.findall(source))
    return tuple(
        Field(name, Returns.OPTIONAL_TENSOR if _may_be_none(name, source) else Returns.TENSOR)
        for name in found
    )


def _may_be_none(member: str, source: str) -> bool:
    """Any buffer may, and a parameter that some branch sets to None."""
    ways = rf'register_buffer\(\s*"{member}"|"{member}", None|self\.{member} = (\S+ = )?None'
    return re.search(ways, source) is not None
