"""Tells whether PyTorch runs as it comes, or with patches and modes that would see a shortcut."""

import functools
import inspect
from pathlib import Path
from typing import Any

import torch
from torch.autograd import profiler

_ROOT = Path(torch.__file__).parent.as_posix()
# PyTorch keeps its compiler out of some functions with these, which change nothing else.
_SHIELDS = (f"{_ROOT}/_compile.py", f"{_ROOT}/_dynamo/eval_frame.py")


@functools.lru_cache(256)
def is_from(place: str, function: Any) -> bool:
    """Whether it, and all that it wraps, is written in that file or folder of PyTorch's."""
    if not inspect.isfunction(function):
        return False
    file = Path(function.__code__.co_filename).as_posix()
    inner = getattr(function, "__wrapped__", None)
    if file in _SHIELDS and not hasattr(function, "get_compiler_config"):
        return is_from(place, inner)
    return file.startswith(f"{_ROOT}/{place}") and (inner is None or is_from(place, inner))


def unpatched(place: str, function: Any) -> Any:
    """The function, or for a patch an object that no attribute will ever be."""
    return function if is_from(place, function) else object()


def is_watched() -> bool:
    """Whether a profiler, a tracer or a mode sees which functions run."""
    return bool(
        profiler._is_profiler_enabled
        or torch._C._len_torch_function_stack()
        or torch._C._len_torch_dispatch_stack()
        or torch._C._is_tracing()
    )
