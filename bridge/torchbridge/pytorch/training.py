"""The insides of autograd's engine and of optimizers."""

import functools
from collections.abc import Callable
from typing import Any

import torch


def wrap_backward_passes(around: Callable[..., Any]) -> None:
    """From now on each one is `around(run_it, roots, *more)`, autograd.grad's too."""
    run = functools.partial(around, torch.autograd._engine_run_backward)
    torch.autograd._engine_run_backward = torch.compiler.disable(run)


def has_scheduler(optimizer: torch.optim.Optimizer) -> bool:
    return hasattr(optimizer.step, "_wrapped_by_lr_sched")
