"""The insides of autograd, autocast and optimizers."""

import functools
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any

import torch

# On any kind of device.
is_autocasting = torch._C._is_any_autocast_enabled

_BACKWARD_PASS = torch.autograd._engine_run_backward.__name__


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
