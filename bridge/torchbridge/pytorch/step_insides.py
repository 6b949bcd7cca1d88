"""What a graph of a whole step passes over, and so must check or do in PyTorch's place."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter
from typing import Any

import torch
from torch import Tensor
from torch.nn import Module
from torch.nn.modules import module as _module
from torch.nn.parallel import DistributedDataParallel
from torch.optim import Optimizer
from torch.optim.optimizer import _global_optimizer_post_hooks, _global_optimizer_pre_hooks

from torchbridge.pytorch import devices
from torchbridge.pytorch.training import has_scheduler, is_autocasting

GLOBAL_HOOKS = (
    *(_module._global_forward_pre_hooks, _module._global_forward_hooks),
    *(_module._global_backward_pre_hooks, _module._global_backward_hooks),
    *(_global_optimizer_pre_hooks, _global_optimizer_post_hooks),
)
step_hooks = attrgetter("_optimizer_step_pre_hooks", "_optimizer_step_post_hooks")
copy_each = torch._foreach_copy_
storage_of: Callable[[Tensor], int] = torch._C._storage_id  # type: ignore[attr-defined]

_AUTOGRAD_WORK = [
    attrgetter(name) for name in ("grad_fn", "_backward_hooks", "_post_accumulate_grad_hooks")
]
_ONE = torch.ones((), dtype=torch.float32, device=devices.CPU)
_SECOND_PASS = "Trying to backward through the graph a second time"
_SPENT = torch._C._functions.DelayedError(
    f"{_SECOND_PASS}. A compiled step has run this tensor's backward pass: pass retainGraph there "
    "to run another",
    1,
)


def is_native_function(function: Any) -> bool:
    return getattr(torch._C._VariableFunctions, getattr(function, "__name__", ""), None) is function


def zeroes_plainly(owner: Any) -> bool:
    return getattr(owner.zero_grad, "__func__", None) in (Module.zero_grad, Optimizer.zero_grad)


def steps_bare(optimizer: Optimizer) -> bool:
    is_patched = "step" in vars(optimizer) and not has_scheduler(optimizer)
    return not (is_patched or any(step_hooks(optimizer)) or any(GLOBAL_HOOKS))


def note_step(optimizer: Optimizer) -> None:
    """A scheduler warns if it steps first."""
    if has_scheduler(optimizer):
        optimizer._opt_called = True  # type: ignore[attr-defined]


def count_step(counts: list[Tensor]) -> None:
    if counts[0].is_cpu:
        # The loop would wrap a number anew for each.
        torch._foreach_add_(counts, _ONE, alpha=1)
    else:
        torch._foreach_add_(counts, 1)


def only_exchanges(replica: DistributedDataParallel) -> bool:
    """Whether its forward leaves the arguments and the result alone."""
    return not (
        replica.find_unused_parameters
        or replica.static_graph
        or replica.device_ids
        or replica.mixed_precision
        or replica._delay_all_reduce_params
        or replica._use_python_reducer
    )


def before_replica_forward(replica: Any) -> None:
    replica._pre_forward()
    # If the forward has to run again, it must not wait for the buffers again.
    replica.require_forward_param_sync = False


def after_replica_forward(replica: Any) -> None:
    replica._post_forward(None)


def ambient_modes() -> Hashable:
    """The state of the thread and the process that a traced graph has built in."""
    kinds = devices.autocast_kinds() if is_autocasting() else ()
    return (
        torch.is_grad_enabled(),
        torch.is_inference_mode_enabled(),
        torch.get_default_dtype(),
        torch.get_num_threads(),
        torch._C._get_deterministic_algorithms(),
        torch._C._len_torch_function_stack() and torch.get_default_device(),
        *[torch.is_autocast_enabled(one) and torch.get_autocast_dtype(one) for one in kinds],
    )


def without_modes(graph: Callable[..., Any], arguments: Iterable[Any]) -> Any:
    """The graph has its own casts and its own backward pass."""
    was_enabled = torch.is_grad_enabled()
    torch._C._set_grad_enabled(False)
    try:
        with torch._C._DisableAutocast():
            return graph(*arguments)
    finally:
        torch._C._set_grad_enabled(was_enabled)


def restoring_modes(graph: Callable[..., Any]) -> Callable[..., Any]:
    """A graph of Dynamo's enters and leaves modes by plain calls, so a failure leaves them on."""

    def run(*arguments: Any) -> Any:
        has_grad, has_cache = torch.is_grad_enabled(), torch.is_autocast_cache_enabled()
        casts = [
            (kind, torch.is_autocast_enabled(kind), torch.get_autocast_dtype(kind))
            for kind in devices.autocast_kinds()
        ]
        depth = _autocast_depth()
        try:
            return graph(*arguments)
        except BaseException:
            torch._C._set_grad_enabled(has_grad)
            torch.set_autocast_cache_enabled(has_cache)
            for kind, is_enabled, dtype in casts:
                torch.set_autocast_enabled(kind, is_enabled)
                torch.set_autocast_dtype(kind, dtype)
            for _ in range(_autocast_depth() - depth):
                torch.autocast_decrement_nesting()
            if not depth:
                torch.clear_autocast_cache()
            raise

    return run


def _autocast_depth() -> int:
    torch.autocast_increment_nesting()
    return torch.autocast_decrement_nesting()


def autograd_looks_at(tensors: Sequence[Tensor]) -> bool:
    """Whether a gradient for one of them would go further than its `grad`."""
    return any(any(map(work, tensors)) for work in _AUTOGRAD_WORK)


def version_of(tensor: Tensor) -> int | None:
    return None if tensor.is_inference() else tensor._version


def is_spent(fake: Any, leaves: Sequence[Tensor]) -> bool:
    """Whether a backward pass has freed what another one from this tensor would need."""
    try:
        with fake.fake_mode:
            torch.autograd.grad(
                fake, leaves, torch.ones_like(fake), retain_graph=True, allow_unused=True
            )
    except RuntimeError as error:
        return _SECOND_PASS in str(error)
    return False


def with_spent_history(tensor: Tensor) -> Tensor:
    spent: Tensor = _SPENT(tensor.detach().requires_grad_())
    return spent
