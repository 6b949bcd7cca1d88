"""The tables that a module keeps of its own members and hooks. Each is live, and no copy.

A TorchScript module's tables of members have no `get`, and cannot be iterated but by `keys`.
"""

from collections.abc import Callable
from operator import attrgetter

import torch
from torch.nn import Module
from torch.nn.modules.batchnorm import _NormBase

# The method through which `to` and its kin change the tensors, one by one.
CONVERTING = "_apply"

children: Callable[[Module], dict[str, Module | None]] = attrgetter("_modules")
parameters: Callable[[Module], dict[str, torch.Tensor | None]] = attrgetter("_parameters")
buffers: Callable[[Module], dict[str, torch.Tensor | None]] = attrgetter("_buffers")
forward_hooks = attrgetter("_forward_pre_hooks", "_forward_hooks")
backward_hooks = attrgetter("_backward_pre_hooks", "_backward_hooks")

# The child of torch.compile's wrapper.
ORIGINAL = "_orig_mod"

_FSDP = "torch.distributed.fsdp._fully_shard"
_STATE_METHODS = (
    *("state_dict", "_save_to_state_dict"),
    *("load_state_dict", "_load_from_state_dict", "set_extra_state"),
)
_PLAIN_METHODS = {getattr(kind, name) for kind in (Module, _NormBase) for name in _STATE_METHODS}


def member_names(module: Module) -> list[str]:
    return [*module._modules.keys(), *module._parameters.keys(), *module._buffers.keys()]


def original_of(wrapper: Module) -> Module | None:
    return wrapper._modules[ORIGINAL] if ORIGINAL in wrapper._modules else None  # noqa: SIM401


def is_fully_sharded(module: Module) -> bool:
    """Without the seconds that importing FSDP takes."""
    return hasattr(module, "_get_fsdp_state")


def lend_members(source: Module, target: Module) -> None:
    """Gives the target the source's own parameters, buffers and children, under their names."""
    target.training = source.training
    target._parameters.update(source._parameters)
    target._buffers.update(source._buffers)
    target._non_persistent_buffers_set.update(source._non_persistent_buffers_set)
    target._modules.update(source._modules)


def loads_plainly(root: Module) -> bool:
    """Whether a load only copies each entry into the tensor of that name."""
    for module in root.modules():
        hooks = (
            *module._state_dict_hooks.values(),
            *module._load_state_dict_pre_hooks.values(),
            *module._load_state_dict_post_hooks.values(),
        )
        # FSDP's only put the shards back.
        if not all(str(getattr(hook, "__module__", "")).startswith(_FSDP) for hook in hooks):
            return False
        methods = (getattr(module, name) for name in _STATE_METHODS)
        if any(getattr(method, "__func__", None) not in _PLAIN_METHODS for method in methods):
            return False
    return not any(map(torch.nn.parameter.is_lazy, (*root.parameters(), *root.buffers())))


def replace_tensors(root: Module, convert: Callable[[torch.Tensor], torch.Tensor]) -> None:
    """Each parameter stays the same object, so that ties and optimizers hold."""
    before = torch.__future__.get_swap_module_params_on_conversion()
    torch.__future__.set_swap_module_params_on_conversion(True)
    try:
        root._apply(convert)
    finally:
        torch.__future__.set_swap_module_params_on_conversion(before)


def reset_parameters(module: Module) -> None:
    """Attention's is private."""
    reset = getattr(module, "reset_parameters", None) or getattr(module, "_reset_parameters", None)
    if reset:
        reset()
