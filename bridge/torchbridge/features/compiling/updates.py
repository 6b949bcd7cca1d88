"""The steps of SGD, Adam and AdamW for a graph, on PyTorch's own state.

Whatever a scheduler may change, or depends on the step count, comes in as a tensor.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.optim import SGD, Adam, AdamW, Optimizer

from torchbridge.features.compiling import admission
from torchbridge.pytorch import step_insides

KINDS = (SGD, Adam, AdamW)
Group = Mapping[str, Any]


class NoStateYet(Exception):
    """A parameter has had no step, and PyTorch's own is to make its state."""


def is_covered(optimizer: Any) -> bool:
    if type(optimizer) not in KINDS or not step_insides.steps_bare(optimizer):
        return False
    groups = optimizer.param_groups
    options = (one for group in groups for one in (*group.values(), *group.get("betas", ())))
    states = (entry for state in optimizer.state.values() for entry in state.values())
    return (
        not any(group["differentiable"] for group in groups)
        # The graph itself could change an option that is a tensor.
        and not any(isinstance(one, Tensor) for one in options)
        and all(
            admission.is_dense(one) and one.is_floating_point() for one in parameters(optimizer)
        )
        and all(entry is None or admission.is_dense(entry) for entry in states)
    )


def parameters(optimizer: Optimizer) -> list[Tensor]:
    return [parameter for group in optimizer.param_groups for parameter in group["params"]]


def choices(optimizer: Optimizer) -> tuple[Any, ...]:
    """What decides which ops a step runs."""
    names = (
        "maximize",
        "amsgrad",
        "nesterov",
        "decoupled_weight_decay",
        "weight_decay",
        "momentum",
    )
    return tuple([bool(group.get(name)) for group in optimizer.param_groups for name in names])


def numbers(optimizer: Optimizer) -> list[float]:
    """For the step that is about to be taken, in the order in which `step` takes them."""
    found: list[float] = []
    for group in optimizer.param_groups:
        lr, decay = float(group["lr"]), float(group["weight_decay"])
        if type(optimizer) is SGD:
            found += lr, decay, float(group["momentum"]), 1 - float(group["dampening"])
            continue
        first, second = map(float, group["betas"])
        found += decay, 1 - lr * decay, 1 - first, second, 1 - second, float(group["eps"])
        last, corrections = None, (0.0, 0.0)
        for state in map(optimizer.state.get, group["params"]):
            if (count := state["step"].item() + 1 if state else 1) != last:
                last, corrections = count, (lr / (1 - first**count), (1 - second**count) ** -0.5)
            found += corrections
    return found


def step(
    optimizer: Optimizer, stand_in: Callable[[Tensor], Tensor], given: Iterator[Tensor]
) -> None:
    is_adam = type(optimizer) is not SGD
    for group in optimizer.param_groups:
        shared = [next(given) for _ in range(6 if is_adam else 4)]
        for real in group["params"]:
            own = [next(given), next(given)] if is_adam else []
            parameter = stand_in(real)
            if parameter.grad is None:
                continue
            entries = optimizer.state.get(real, {}).items()
            state = {name: stand_in(entry) for name, entry in entries if entry is not None}
            dtype = torch.promote_types(parameter.dtype, torch.float32)
            scalars = [one.to(parameter.device, dtype) for one in shared + own]
            grad = -parameter.grad if group["maximize"] else parameter.grad
            (_adam if is_adam else _sgd)(parameter, grad, state, group, scalars)


def counts(optimizer: Optimizer, stand_in: Callable[[Tensor], Tensor]) -> list[Tensor]:
    """Those that a step adds 1 to. In the graph that could come before an op that fails."""
    stepped = [one for one in parameters(optimizer) if stand_in(one).grad is not None]
    return [] if type(optimizer) is SGD else [optimizer.state[one]["step"] for one in stepped]


def _sgd(
    parameter: Tensor, grad: Tensor, state: dict[str, Tensor], group: Group, given: Sequence[Tensor]
) -> None:
    lr, decay, momentum, undamped = given
    if group["weight_decay"]:
        grad = grad + decay * parameter
    if group["momentum"]:
        if "momentum_buffer" not in state:
            raise NoStateYet
        velocity = state["momentum_buffer"].mul_(momentum).add_(undamped * grad)
        grad = grad + momentum * velocity if group["nesterov"] else velocity
    parameter.sub_(lr * grad)


def _adam(
    parameter: Tensor, grad: Tensor, state: dict[str, Tensor], group: Group, given: Sequence[Tensor]
) -> None:
    decay, shrink, first_rate, second_beta, second_rate, eps, step_size, second_correction = given
    if not state:
        raise NoStateYet
    if group["weight_decay"] and group["decoupled_weight_decay"]:
        parameter.mul_(shrink)
    elif group["weight_decay"]:
        grad = grad + decay * parameter
    mean = state["exp_avg"].add_(first_rate * (grad - state["exp_avg"]))
    square = state["exp_avg_sq"].mul_(second_beta).add_(second_rate * grad * grad)
    if group["amsgrad"]:
        square = state["max_exp_avg_sq"].copy_(torch.maximum(state["max_exp_avg_sq"], square))
    parameter.sub_(step_size * mean / (square.sqrt() * second_correction + eps))
