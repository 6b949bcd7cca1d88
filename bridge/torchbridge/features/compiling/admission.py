"""What a graph may hold: code of PyTorch's own that does nothing but compute on tensors."""

import functools
from typing import Any

import torch
from torch.nn import Module
from torch.nn.parallel import DistributedDataParallel

from torchbridge.features.exporting import capture_inputs
from torchbridge.features.modules.forward import ClientModule
from torchbridge.programs.graph import CONSTANTS
from torchbridge.pytorch import modules, step_insides
from torchbridge.worker.operations.operation import Operation

TENSORS = (torch.Tensor, torch.nn.Parameter)
TENSOR_ATTRIBUTES = frozenset({"T", "mT", "H", "mH", "real", "imag", "shape"})
MODES = (torch.no_grad, torch.enable_grad, torch.autocast)
# These read gradients or run a backward pass, so only a graph that has the whole step holds them.
TRAINING_FUNCTIONS = (
    torch.nn.utils.clip_grad_norm_,
    torch.nn.utils.clip_grad_value_,
    torch.autograd.grad,
)

_CASTS = ("float", "double", "half", "bfloat16", "long", "int", "short", "byte", "char", "bool")
_OPERATORS = ("__radd__", "__rmul__", "__rsub__", "__rtruediv__", "__rpow__", "__rfloordiv__")
# They give the client's values, or change a tensor in a way that no graph shows.
_NOT_COMPUTATIONS = frozenset(
    {
        *("item", "tolist", "equal", "allclose", "is_nonzero", "backward", "retain_grad"),
        *("requires_grad_", "detach_", "record_stream", "pin_memory", "from_file", "from_numpy"),
    }
)


@functools.cache
def is_tensor_method(name: str) -> bool:
    if name in _CASTS or name in _OPERATORS:
        return True
    return hasattr(torch.Tensor, name) and _is_op(name)


def is_tensor_function(name: str, function: Any) -> bool:
    package, _, last = name.rpartition(".")
    if package == "torch.nn.functional":
        return not last.startswith("_")
    if package in ("torch.linalg", "torch.fft", "torch.special"):
        return _is_op(f"{package.removeprefix('torch.')}_{last}")
    is_bound = step_insides.is_native_function(function) or function in _overridable()
    return package == "torch" and is_bound and _is_op(last)


@functools.cache
def _overridable() -> list[Any]:
    return torch.overrides.get_overridable_functions()[torch]


def _is_op(name: str) -> bool:
    if name.startswith("_") or name in _NOT_COMPUTATIONS or not hasattr(torch.ops.aten, name):
        return False
    packet = getattr(torch.ops.aten, name)
    overloads = (getattr(packet, overload) for overload in packet.overloads())
    return not any(torch.Tag.inplace_view in overload.tags for overload in overloads)


def writes(operation: Operation) -> bool:
    """Whether it is an op that changes a tensor in place."""
    name = operation.callee.label or ""
    is_in_place = name.endswith("_") and not name.endswith("__")
    says_so = "out" in operation.keywords or bool(operation.keywords.get("inplace"))
    return is_in_place or says_so or operation.kind == "set_item"


def is_data(value: Any) -> bool:
    if isinstance(value, tuple | list):
        return all(map(is_data, value))
    return is_dense(value) or isinstance(value, CONSTANTS)


def is_dense(value: Any) -> bool:
    is_strided = type(value) in TENSORS and value.layout == torch.strided
    return is_strided and not (value.is_nested or value.is_quantized or value.is_meta)


def is_of_torch_nn(module: Module) -> bool:
    return type(module).__module__.startswith("torch.nn.modules.")


def has_foreign_class(module: Module) -> bool:
    return not all(map(is_of_torch_nn, module.modules()))


def is_built_in(module: Module) -> bool:
    """Whether its forward, and those of its children, are torch.nn's with nothing added."""
    return not has_foreign_class(module) and all(
        _runs_bare(part)
        and not any(map(_is_foreign_code, vars(part).values()))
        and all(member is None or is_dense(member) for member in members_of(part))
        for part in module.modules()
    )


def without_wrappers(module: Module) -> tuple[Module, DistributedDataParallel | None] | None:
    """What a forward comes down to, and the DDP wrapper on the way. None if it does more."""
    *wrappers, inner = capture_inputs.layers(module)
    replicas = [one for one in wrappers if isinstance(one, DistributedDataParallel)]
    is_bare = all(not _has_hooks(one) for one in wrappers) and _runs_bare(inner)
    if not is_bare or len(replicas) > 1 or not all(map(step_insides.only_exchanges, replicas)):
        return None
    if isinstance(inner, ClientModule) or is_built_in(inner):
        return inner, next(iter(replicas), None)
    return None


def may_write(module: Module) -> bool:
    settings = ("inplace", "max_norm", "track_running_stats")
    return any(getattr(module, name, None) for name in settings)


def members_of(module: Module) -> list[torch.Tensor | None]:
    return [*modules.parameters(module).values(), *modules.buffers(module).values()]


def _runs_bare(module: Module) -> bool:
    return not _has_hooks(module) and "forward" not in vars(module)


def _has_hooks(module: Module) -> bool:
    own = modules.forward_hooks(module) + modules.backward_hooks(module)
    return any(own) or any(step_insides.GLOBAL_HOOKS)


def _is_foreign_code(value: Any) -> bool:
    """Such as the activation of a transformer's layer."""
    package = getattr(value, "__module__", None) or ""
    return callable(value) and package.partition(".")[0] != "torch"
