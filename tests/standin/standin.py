"""`torch.standin`, an accelerator for machines that have none.

With the folder that build.py writes on the path, `import torch` loads it, as it does any vendor's.
"""

import contextlib
import ctypes
import functools
import sys
from pathlib import Path

import torch

NAME = "standin"

_native = ctypes.CDLL(str(Path(__file__).with_name("libstandin.so")))
_started = False
_libraries = []

# For the tests: how often a GPU would have made the host wait, and how often not.
waits = _native.standin_waits
pinned_uploads = _native.standin_pinned_uploads


def set_limit(size):
    """The bytes of each device, 1 GiB at first."""
    _native.standin_set_limit(ctypes.c_int64(size))


def load():
    torch.utils.rename_privateuse1_backend(NAME)
    _native.standin_register()
    torch._register_device_module(NAME, sys.modules[__name__])
    aten = torch.library.Library("aten", "IMPL")
    _libraries.append(aten)
    aten.impl("convolution_overrideable", _convolution, "PrivateUse1")
    aten.impl("convolution_backward_overrideable", _convolution_backward, "PrivateUse1")
    for name in ("linear", "matmul", "conv2d"):
        aten.impl(name, functools.partial(_autocast, name, None), "AutocastPrivateUse1")
    for name in ("cross_entropy_loss", "layer_norm"):
        aten.impl(name, functools.partial(_autocast, name, torch.float32), "AutocastPrivateUse1")


def _on_cpu(op, *arguments):
    (place,) = {one.device for one in arguments if torch.is_tensor(one)}
    move = functools.partial(torch.utils._pytree.tree_map_only, torch.Tensor)
    _native.standin_count_fallback(1)
    try:
        return move(lambda result: result.to(place), op(*move(torch.Tensor.cpu, arguments)))
    finally:
        _native.standin_count_fallback(-1)


def _convolution(*arguments):
    return _on_cpu(torch.ops.aten.convolution, *arguments)


def _convolution_backward(gradient, x, weight, *settings):
    bias_sizes = [gradient.size(1)]
    return _on_cpu(torch.ops.aten.convolution_backward, gradient, x, weight, bias_sizes, *settings)


def _autocast(name, dtype, *arguments):
    dtype = dtype or torch.get_autocast_dtype(NAME)
    cast = [
        one.to(dtype) if torch.is_tensor(one) and one.is_floating_point() else one
        for one in arguments
    ]
    with torch.autocast(NAME, enabled=False):
        return getattr(torch.ops.aten, name)(*cast)


# What PyTorch asks of a device's module.

Stream, Event = torch.Stream, torch.Event
device_count = _native.standin_device_count
current_device = torch.accelerator.current_device_index
set_device = torch.accelerator.set_device_index
current_stream = torch.accelerator.current_stream
synchronize = torch.accelerator.synchronize


def _lazy_init():
    global _started
    _started = True


def is_initialized():
    return _started


def is_available():
    return device_count() > 0


def _is_in_bad_fork():
    return False


def get_amp_supported_dtype():
    return [torch.float16, torch.bfloat16]


def _index(place):
    index = place if place is None or isinstance(place, int) else torch.device(place).index
    return current_device() if index is None else index


def device(place):
    return torch.accelerator.device_index(_index(place))


def stream(which):
    return which or contextlib.nullcontext()


def get_rng_state(device=None):
    return torch.ops.standin.get_rng_state(_index(device))


def set_rng_state(state, device=None):
    torch.ops.standin.set_rng_state(state, _index(device))


def manual_seed_all(seed):
    for index in range(device_count()):
        set_rng_state(torch.Generator().manual_seed(seed).get_state(), index)
