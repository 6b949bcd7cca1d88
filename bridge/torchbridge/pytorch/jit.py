"""TorchScript. PyTorch 2.16 has its functions only in private modules."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch


@contextmanager
def _without_notices() -> Iterator[None]:
    """They are about Python names and classes that the client never sees."""
    with warnings.catch_warnings():
        for category in (FutureWarning, DeprecationWarning):
            warnings.filterwarnings("ignore", r".*(torch\.jit|TorchScript)", category)
        yield


script: Callable[..., Any] = _without_notices()(torch.jit._script.script)
trace: Callable[..., Any] = _without_notices()(torch.jit._trace.trace)
freeze: Callable[..., Any] = _without_notices()(torch.jit._freeze.freeze)
save: Callable[..., Any] = _without_notices()(torch.jit._serialization.save)
load: Callable[..., Any] = _without_notices()(torch.jit._serialization.load)


@_without_notices()
def with_methods(scripted: Any, source: str, names: Any) -> Any:
    """Compiles more methods into a module. Their text may use the attributes of `names`."""
    resolve = torch._jit_internal.createResolutionCallbackFromEnv(names)
    scripted._c._define(scripted._concrete_type, f"{source}\n", resolve)
    # A module finds its methods when it is made.
    return torch.jit._recursive.wrap_cpp_module(scripted._c)


def has_compiled_method(value: Any, name: str) -> bool:
    compiled = vars(value).get("_c") if isinstance(value, torch.jit.ScriptModule) else None
    return compiled is not None and bool(compiled._has_method(name))
