"""Reads the signature of a function or a class that is written in Python."""

import collections.abc
import enum
import inspect
import types
import typing
from collections.abc import Callable
from typing import Any

import torch

from torchbridge.codegen import model, overrides
from torchbridge.codegen.model import Field, JavaType, Parameter, Result, Returns, UnsupportedError
from torchbridge.codegen.schema_syntax import parse_result, parse_types

_CLASSES: list[tuple[type, tuple[JavaType, ...]]] = [
    (bool, (model.BOOLEAN,)),
    (int, (model.LONG,)),
    (float, (model.DOUBLE,)),
    (str, (model.STRING,)),
    (torch.Size, (model.LONG_TUPLE,)),
    (torch.Tensor, (model.TENSOR,)),
    (torch.dtype, (model.DTYPE,)),
    (torch.device, (model.DEVICE, model.STRING)),
    (torch.layout, (model.LAYOUT,)),
    (torch.memory_format, (model.MEMORY_FORMAT,)),
    (torch.Generator, (model.GENERATOR,)),
    (torch.nn.Module, (model.MODULE,)),
    (torch.optim.Optimizer, (model.OPTIMIZER,)),
]
_RESULTS: dict[object, Returns] = {
    None: Returns.NOTHING,
    type(None): Returns.NOTHING,
    bool: Returns.BOOLEAN,
    int: Returns.LONG,
    float: Returns.DOUBLE,
    str: Returns.STRING,
    torch.device: Returns.DEVICE,
    # Functions that PyTorch leaves unannotated return a tensor, unless overrides.RESULTS differs.
    inspect.Signature.empty: Returns.TENSOR,
}
# Numbers first, so that the overload most people want is the first that an IDE shows.
_ORDER = ["long", "double", "long[]", "double[]", "Tensor"]
_SEQUENCES = (list, tuple, collections.abc.Sequence, collections.abc.Iterable)
_PLACEHOLDERS = (inspect.Parameter.empty, None, type(None))


def read_parameters(target: str, function: Callable[..., Any]) -> tuple[Parameter, ...]:
    """Returns the parameters after `self`. An optional one with no Java type has no `types`."""
    function = _behind_dispatch(function)
    parameters = []
    for found in inspect.signature(function).parameters.values():
        if found.name == "self" or found.kind in (found.VAR_POSITIONAL, found.VAR_KEYWORD):
            continue
        annotation = _evaluated(found.annotation, function)
        required = found.default is found.empty
        java_types = _parameter_types(target, found, annotation)
        if required and not java_types:
            raise UnsupportedError(f"`{found.name}` is a Python object with no Java type")
        parameters.append(
            Parameter(
                found.name,
                java_types,
                None if required else _default_text(found.default),
                keyword_only=found.kind is found.KEYWORD_ONLY,
                nullable=found.default is None or type(None) in _choices(annotation),
            )
        )
    return tuple(parameters)


def read_result(target: str, function: Callable[..., Any]) -> Result:
    if declared := overrides.look_up(overrides.RESULTS, target):
        return parse_result(declared)
    annotation = _evaluated(inspect.signature(function).return_annotation, function)
    if annotation in _RESULTS:
        return Result(_RESULTS[annotation])
    if inspect.isclass(annotation) and issubclass(annotation, torch.Tensor):
        return Result(Returns.TENSOR)
    items = typing.get_args(annotation)
    if items in ((torch.Tensor, ...), (torch.Tensor,)):
        return Result(Returns.TENSOR_LIST)
    if items and set(items) == {torch.Tensor}:
        return Result(Returns.RECORD, tuple(Field("") for _ in items))
    raise UnsupportedError("returns a Python object with no Java type")


def _behind_dispatch(function: Callable[..., Any]) -> Callable[..., Any]:
    """PyTorch hides a function whose result depends on a flag behind one that takes *args."""
    while branches := torch._jit_internal.boolean_dispatched.get(function):
        function = branches["if_false"]
    return function


def _evaluated(annotation: object, function: Callable[..., Any]) -> object:
    if not isinstance(annotation, str):
        return annotation
    try:
        known = {**vars(collections.abc), "torch": torch, **inspect.unwrap(function).__globals__}
        return eval(annotation, known)
    except NameError:
        # It is imported for type checkers only.
        return object


def _parameter_types(
    target: str, parameter: inspect.Parameter, annotation: object
) -> tuple[JavaType, ...]:
    if parameter.name in overrides.HIDDEN_PARAMETERS:
        return ()
    if declared := overrides.look_up(overrides.PARAMETER_TYPES, f"{target}.{parameter.name}"):
        return parse_types(declared)
    if annotation in _PLACEHOLDERS:
        if parameter.name in overrides.UNANNOTATED:
            return parse_types(overrides.UNANNOTATED[parameter.name])
        annotation = type(parameter.default)
    found = dict.fromkeys(each for choice in _choices(annotation) for each in _java_types(choice))
    return tuple(sorted(found, key=lambda each: [*_ORDER, each.name].index(each.name)))


def _choices(annotation: object) -> tuple[object, ...]:
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    return typing.get_args(annotation) if is_union else (annotation,)


def _java_types(annotation: object) -> tuple[JavaType, ...]:
    origin, items = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Literal:
        return (model.STRING,)
    if origin is collections.abc.Callable:
        return _callable_types(items[0])
    if origin in _SEQUENCES and items:
        return _sequence_types(origin, items[0])
    if origin is None and inspect.isclass(annotation) and not issubclass(annotation, enum.Enum):
        return types_of_class(annotation)
    return ()


def types_of_class(kind: type) -> tuple[JavaType, ...]:
    return next((java for base, java in _CLASSES if issubclass(kind, base)), ())


def _callable_types(arguments: list[object]) -> tuple[JavaType, ...]:
    if arguments == [int]:
        return (model.EPOCH_FUNCTION,)
    if arguments == [float]:
        return (model.REAL_FUNCTION,)
    # A module is the client's function of tensors, whether built in or written in Java.
    return (model.MODULE,) if set(arguments) == {torch.Tensor} else ()


def _sequence_types(origin: object, item: object) -> tuple[JavaType, ...]:
    choices = _choices(item)
    if int in choices and type(None) in choices:
        return (model.LONG_TUPLE, model.OPTIONAL_LONG_TUPLE)
    if int in choices:
        return (model.LONG_TUPLE,)
    if float in choices:
        return (model.DOUBLE_TUPLE,)
    if item is torch.Tensor:
        if origin is collections.abc.Iterable:
            return (model.TENSOR_COLLECTION,)
        return (model.TENSOR_TUPLE if origin is tuple else model.TENSORS,)
    if item is torch.optim.lr_scheduler.LRScheduler:
        return (model.SCHEDULERS,)
    if typing.get_origin(item) is dict:
        return (model.PARAMETER_GROUPS,)
    return (model.EPOCH_FUNCTIONS,) if _java_types(item) == (model.EPOCH_FUNCTION,) else ()


def _default_text(default: object) -> str:
    # A function's repr holds its address, which would differ from run to run.
    return default.__name__ if inspect.isroutine(default) else repr(default)
