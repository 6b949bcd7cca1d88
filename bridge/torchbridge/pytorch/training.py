"""The insides of autograd, autocast and optimizers."""

import functools
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

import torch

from torchbridge.pytorch.originals import is_watched, unpatched

# On any kind of device.
is_autocasting = torch._C._is_any_autocast_enabled

_BACKWARD_PASS = torch.autograd._engine_run_backward.__name__
_METHOD = unpatched(Path(torch._tensor.__file__).name, torch.Tensor.backward)
_FUNCTION = unpatched("autograd/", torch.autograd.backward)


def backward(loss: torch.Tensor) -> None:
    """As `loss.backward()`, whose wrappers take as long as a small model's pass."""
    if (
        type(loss) is not torch.Tensor
        or getattr(loss.backward, "__func__", None) is not _METHOD
        or torch.autograd.backward is not _FUNCTION
        or is_watched()
        or torch._C._are_functorch_transforms_active()
        or not (loss.requires_grad and loss.dtype.is_floating_point and loss.numel() == 1)
    ):
        loss.backward()
        return
    ones = (torch.ones_like(loss),)
    torch.autograd._engine_run_backward(
        (loss,), ones, False, False, (), allow_unreachable=True, accumulate_grad=True
    )


def wrap_backward_passes(around: Callable[..., Any]) -> None:
    """From now on each one is `around(run_it, roots, *more)`, autograd.grad's too."""
    run = functools.partial(around, torch.autograd._engine_run_backward)
    torch.autograd._engine_run_backward = torch.compiler.disable(run)


def is_in_backward() -> bool:
    return torch._C._current_graph_task_id() != -1


def waits_for_backward(frame: FrameType) -> bool:
    """Whether the thread with that frame has begun a backward pass."""
    callers = traceback.walk_stack(frame)
    return any(caller.f_code.co_name == _BACKWARD_PASS for caller, _ in callers)


def is_checkpointed() -> bool:
    hooks = torch._C._autograd._top_saved_tensors_default_hooks(False)
    return hooks is not None and hooks[0].__module__ == "torch.utils.checkpoint"


def has_scheduler(optimizer: torch.optim.Optimizer) -> bool:
    return hasattr(optimizer.step, "_wrapped_by_lr_sched")
