"""Python accepts the arguments of every generated overload, with each of its options.

PyTorch's samples reach only the overloads that they happen to use. A schema can differ from its
Python binding, and an overload made from such a schema would throw on every call.
"""

import inspect
import pkgutil
from collections.abc import Iterator
from typing import Any

import pytest
import torch
from torch.overrides import TorchFunctionMode

from torchbridge.codegen.functions import NAMESPACES, TENSOR, Namespace, functions_of
from torchbridge.codegen.model import JavaType
from torchbridge.codegen.overloads import Overload, overloads_of

_X = torch.ones(2, 2)
_VALUES = {
    "Tensor": _X,
    "List": [_X, _X],
    "Collection": [_X, _X],
    "long": 1,
    "double": 0.5,
    "boolean": True,
    "Complex": 1j,
    "String": "cpu",
    "long[]": [1, 1],
    "Long[]": [1, None],
    "long[][]": [[0], [1]],
    "double[]": [0.5, 0.5],
    "DType": torch.float32,
    "Device": torch.device("cpu"),
    "Layout": torch.strided,
    "MemoryFormat": torch.contiguous_format,
    "Generator": torch.Generator(),
    "Module": torch.nn.Identity(),
    "Value": object(),
    "Gradcheck": torch.autograd.gradcheck,
}


class ParsedError(Exception):
    pass


class StopOnceParsed(TorchFunctionMode):
    """A built-in function hands over to a mode after it has matched its arguments."""

    def __torch_function__(self, func, types, args=(), kwargs=None):
        raise ParsedError


def calls_of(overload: Overload) -> Iterator[tuple[list[Any], dict[str, Any]]]:
    args: list[Any] = []
    kwargs: dict[str, Any] = dict.fromkeys(overload.signature.flags, True)
    for argument in overload.arguments:
        value = value_of(argument.type)
        if argument.parameter.keyword_only:
            kwargs[argument.parameter.name] = value
        else:
            args += value if argument.parameter.variadic else [value]
    if not overload.has_options:
        yield args, kwargs
        return
    given = {argument.parameter.name for argument in overload.arguments}
    for option in overload.signature.parameters:
        if option.is_optional and option.name not in given:
            yield from ((args, {**kwargs, option.name: value_of(each)}) for each in option.types)


def value_of(java_type: JavaType) -> Any:
    value = _VALUES[java_type.erasure]
    return tuple(value) if "tuple" in java_type.conversion else value


def refusal(function: Any, args: list[Any], kwargs: dict[str, Any]) -> str | None:
    try:
        if inspect.isfunction(function):
            inspect.signature(function).bind(*args, **kwargs)
        else:
            with StopOnceParsed():
                function(*args, **kwargs)
    except TypeError as error:
        return str(error).splitlines()[0]
    except ParsedError:
        pass
    return None


def test_a_call_that_python_does_not_accept_is_noticed():
    assert refusal(torch.sum, [_X, 1], {"keepdim": True}) is None
    assert "keep" in refusal(torch.sum, [_X, 1], {"keep": True})
    assert refusal(torch.sum, [_X, 0.5], {}) is not None
    assert "keep" in refusal(torch.nn.functional.relu, [_X], {"keep": True})


@pytest.mark.filterwarnings("ignore:torch.range is deprecated")
@pytest.mark.parametrize("namespace", NAMESPACES, ids=lambda namespace: namespace.python)
def test_python_accepts_what_each_overload_sends(namespace: Namespace):
    refused = []
    checked = 0
    for signature in functions_of(namespace).signatures:
        # These would run, as no mode can stop them.
        if signature.is_attribute or signature.target.startswith("torch.set_"):
            continue
        function = pkgutil.resolve_name(signature.target)
        for overload in overloads_of([signature]):
            for args, kwargs in calls_of(overload):
                checked += 1
                if reason := refusal(function, [_X] * (namespace is TENSOR) + args, kwargs):
                    refused.append(f"{overload.erasure} {list(kwargs)}: {reason}")
    assert checked > 0
    assert refused == []
