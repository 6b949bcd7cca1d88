"""Finds what common layers would call, where `Module.__call__` and `__getattr__` add nothing.

An answer holds until some Python code adds a hook, replaces a weight or patches a class.
"""

import sys
from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from torch.nn.modules import module as base

from torchbridge.pytorch.originals import is_watched, unpatched

# A function, and its arguments after the layer's input.
Call = tuple[Callable[..., Any], tuple[Any, ...]]
_Table = dict[str, Any]
_Finder = Callable[[Any, _Table], Call | None]

_CALL = unpatched("nn/", nn.Module.__call__)
_CALL_IMPL = unpatched("nn/", nn.Module._call_impl)
_GETATTR = unpatched("nn/", nn.Module.__getattr__)
_LAYER_NORM = unpatched("nn/", functional.layer_norm)
_PLAIN = {nn.Parameter, torch.Tensor, type(None)}


def is_common(layer: Any) -> bool:
    if type(layer) is nn.Sequential:
        return all(map(is_common, layer))
    return type(layer) in _SHORTCUTS


def calls_of(modules: Iterable[Any], forward: Any = None) -> list[Call] | None:
    """What each does with one plain tensor. None unless that is known for all of them.

    Each must have this `forward`, or with none be a common layer. Ask `are_all_watched` first.
    """
    calls: list[Call] = []
    finders: dict[type, _Finder | None] = {}
    for module in modules:
        if (kind := type(module)) not in finders:
            finders[kind] = _finder(kind, forward)
        if (find := finders[kind]) is None:
            return None
        own = module.__dict__
        if (
            own["_forward_hooks"]
            or own["_forward_pre_hooks"]
            or own["_backward_hooks"]
            or own["_backward_pre_hooks"]
            or "forward" in own
            or "_call_impl" in own
            or "_compiled_call_impl" in own
            or not (call := find(module, own))
        ):
            return None
        calls.append(call)
    return calls


def blame(self: nn.Module) -> None:
    """Raises the exception being handled from a frame of the layer's, after which it is named."""
    raise sys.exception()  # type: ignore[misc]


def are_all_watched() -> bool:
    return bool(
        base._global_forward_hooks
        or base._global_forward_pre_hooks
        or base._global_backward_hooks
        or base._global_backward_pre_hooks
        or is_watched()
        or torch._C._autograd._top_saved_tensors_default_hooks(False)
    )


def _finder(kind: Any, wanted: Any) -> _Finder | None:
    forward, find = _SHORTCUTS.get(kind, _UNKNOWN) if wanted is None else (wanted, _own_forward)
    is_unpatched = (
        getattr(kind, "forward", None) is forward
        and kind.__call__ is _CALL
        and kind._call_impl is _CALL_IMPL
        and kind.__getattr__ is _GETATTR
    )
    return find if is_unpatched else None


def _linear(layer: Any, own: _Table) -> Call | None:
    """It also finds the weight and the bias for the others."""
    parameters = own["_parameters"]
    weight, bias = parameters.get("weight", own), parameters.get("bias", own)
    if (
        type(weight) in _PLAIN
        and type(bias) in _PLAIN
        and "weight" not in own
        and "bias" not in own
    ):
        return functional.linear, (weight, bias)
    return None


def _convolution(layer: Any, own: _Table) -> Call | None:
    return (linear := _linear(layer, own)) and (layer._conv_forward, linear[1])


def _layer_norm(layer: Any, own: _Table) -> Call | None:
    if functional.layer_norm is not _LAYER_NORM or not (linear := _linear(layer, own)):
        return None
    if "normalized_shape" not in own or "eps" not in own:
        return None
    (weight, bias), uses_cudnn = linear[1], torch._C._get_cudnn_enabled()
    return torch.layer_norm, (own["normalized_shape"], weight, bias, own["eps"], uses_cudnn)


def _own_forward(layer: Any, own: _Table) -> Call:
    return layer.forward, ()


def _sequence(layer: Any, own: _Table) -> Call | None:
    children = list(layer)
    calls = calls_of(children)
    return None if calls is None else (_in_turn, (children, calls))


def _in_turn(x: Any, layers: list[nn.Module], calls: list[Call]) -> Any:
    for self, (function, rest) in zip(layers, calls, strict=True):
        x = function(x, *rest) if type(x) is torch.Tensor else self(x)
    return x


_FINDERS: dict[type[nn.Module], _Finder] = {
    nn.Linear: _linear,
    nn.LayerNorm: _layer_norm,
    nn.Sequential: _sequence,
    **dict.fromkeys((nn.Conv1d, nn.Conv2d, nn.Conv3d), _convolution),
    **dict.fromkeys(
        (
            *(nn.Embedding, nn.Identity, nn.Flatten, nn.Dropout, nn.Dropout2d),
            *(nn.ReLU, nn.LeakyReLU, nn.GELU, nn.SiLU, nn.Tanh, nn.Sigmoid, nn.Softmax),
            *(nn.MaxPool2d, nn.AvgPool2d, nn.AdaptiveAvgPool2d),
            *(nn.BatchNorm1d, nn.BatchNorm2d, nn.GroupNorm, nn.RMSNorm),
        ),
        _own_forward,
    ),
}
_SHORTCUTS = {kind: (unpatched("nn/", kind.forward), find) for kind, find in _FINDERS.items()}
_UNKNOWN = object(), _own_forward
