"""The tables that a module keeps of its own members and hooks. Each is live, and no copy."""

from collections.abc import Callable
from operator import attrgetter

import torch
from torch.nn import Module
from torch.nn.modules.batchnorm import _NormBase

children: Callable[[Module], dict[str, Module | None]] = attrgetter("_modules")
parameters: Callable[[Module], dict[str, torch.Tensor | None]] = attrgetter("_parameters")
buffers: Callable[[Module], dict[str, torch.Tensor | None]] = attrgetter("_buffers")

# The child of torch.compile's wrapper.
ORIGINAL = "_orig_mod"

_FSDP = "torch.distributed.fsdp._fully_shard"
_STATE_METHODS = (
    *("state_dict", "_save_to_state_dict"),
    *("load_state_dict", "_load_from_state_dict", "set_extra_state"),
)
_PLAIN_METHODS = {getattr(kind, name) for kind in (Module, _NormBase) for name in _STATE_METHODS}


def member_names(module: Module) -> list[str]:
    return [*children(module), *parameters(module), *buffers(module)]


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
