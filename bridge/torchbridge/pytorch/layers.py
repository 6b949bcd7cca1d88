"""Runs common layers without `Module.__call__` and `__getattr__`, where those do nothing.

Each call checks that anew, since any Python code can add a hook or patch a class.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import nn
from torch.autograd import profiler
from torch.nn import functional
from torch.nn.modules import module as base

from torchbridge.pytorch.originals import unpatched

_PLACE = "nn/modules/"
_CALL = unpatched(_PLACE, nn.Module.__call__)
_CALL_IMPL = unpatched(_PLACE, nn.Module._call_impl)
_GETATTR = unpatched(_PLACE, nn.Module.__getattr__)
_is_tracing = torch._C._is_tracing


def only_forwards(kind: Any, own: dict[str, Any]) -> bool:
    """Whether calling the module with this class and `__dict__` only calls the class's forward."""
    return not (
        own["_forward_hooks"]
        or own["_forward_pre_hooks"]
        or own["_backward_hooks"]
        or own["_backward_pre_hooks"]
        or "forward" in own
        or "_call_impl" in own
        or "_compiled_call_impl" in own
        or kind.__call__ is not _CALL
        or kind._call_impl is not _CALL_IMPL
        or base._global_forward_hooks
        or base._global_forward_pre_hooks
        or base._global_backward_hooks
        or base._global_backward_pre_hooks
        or profiler._is_profiler_enabled
        or _is_tracing()
    )


def call(self: nn.Module, x: Any) -> Any:
    """As `self(x)`. An error is named after the innermost module that a frame has as `self`."""
    kind = type(self)
    if kind in _SHORTCUTS:
        forward, weighted = _SHORTCUTS[kind]
        own = self.__dict__
        if kind.forward is forward and only_forwards(kind, own):
            if weighted is None:
                return _in_turn(self, x) if kind is nn.Sequential else forward(self, x)
            parameters = own["_parameters"]
            if kind.__getattr__ is _GETATTR and "weight" in parameters and "weight" not in own:
                return weighted(self, own, parameters, x)
    return self(x)


def _in_turn(layers: Any, x: Any) -> Any:
    for layer in layers:
        x = call(layer, x)
    return x


_Table = dict[str, Any]


def _linear(layer: Any, own: _Table, parameters: _Table, x: Any) -> Any:
    if "bias" in own or "bias" not in parameters:
        return layer(x)
    return functional.linear(x, parameters["weight"], parameters["bias"])


def _convolution(layer: Any, own: _Table, parameters: _Table, x: Any) -> Any:
    if "bias" in own or "bias" not in parameters:
        return layer(x)
    return layer._conv_forward(x, parameters["weight"], parameters["bias"])


def _layer_norm(layer: Any, own: _Table, parameters: _Table, x: Any) -> Any:
    if "bias" in own or "bias" not in parameters:
        return layer(x)
    weight, bias = parameters["weight"], parameters["bias"]
    return functional.layer_norm(x, layer.normalized_shape, weight, bias, layer.eps)


def _embedding(layer: Any, own: _Table, parameters: _Table, x: Any) -> Any:
    return functional.embedding(
        x,
        parameters["weight"],
        layer.padding_idx,
        layer.max_norm,
        layer.norm_type,
        layer.scale_grad_by_freq,
        layer.sparse,
    )


_Weighted = Callable[[Any, _Table, _Table, Any], Any]
# With None, the layer's own forward is as fast as one of ours would be.
_WEIGHTED: dict[type[nn.Module], _Weighted | None] = {
    nn.Linear: _linear,
    nn.LayerNorm: _layer_norm,
    nn.Embedding: _embedding,
    **dict.fromkeys((nn.Conv1d, nn.Conv2d, nn.Conv3d), _convolution),
    **dict.fromkeys((nn.Sequential, nn.Identity, nn.Flatten, nn.Dropout, nn.Dropout2d)),
    **dict.fromkeys((nn.ReLU, nn.LeakyReLU, nn.GELU, nn.SiLU, nn.Tanh, nn.Sigmoid, nn.Softmax)),
    **dict.fromkeys((nn.MaxPool2d, nn.AvgPool2d, nn.AdaptiveAvgPool2d)),
    **dict.fromkeys((nn.BatchNorm1d, nn.BatchNorm2d, nn.GroupNorm, nn.RMSNorm)),
}
_SHORTCUTS = {kind: (unpatched(_PLACE, kind.forward), run) for kind, run in _WEIGHTED.items()}
