"""The steps of SGD, Adam and AdamW on the CPU: PyTorch's kernels in its order, and nothing else.

Whatever these do not cover, or a program could tell apart, is left to the optimizer itself. That
includes a parameter's first step, so the state is always PyTorch's own.
"""

import array
import functools
import importlib
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

import torch
from torch import Tensor
from torch.optim import SGD, Adam, AdamW, Optimizer

from torchbridge.pytorch.compiler import tensor_guard
from torchbridge.pytorch.originals import is_from, is_watched
from torchbridge.pytorch.step_insides import storage_of

# The package deletes these names.
_base, _adam, _sgd = (
    importlib.import_module(f"torch.optim.{name}") for name in ("optimizer", "adam", "sgd")
)
_PLACE = "optim/"
_TENSORS = (Tensor, torch.nn.Parameter)
_NUMBERS = {float, int}
_WIDE = (torch.float32, torch.float64)
_FLOATS = (*_WIDE, torch.bfloat16, torch.float16)
_OPTIONS = {
    *("lr", "weight_decay", "maximize", "foreach", "fused", "differentiable"),
    *("betas", "eps", "amsgrad", "capturable", "decoupled_weight_decay"),
    *("momentum", "dampening", "nesterov"),
}

_Group = dict[str, Any]
# A parameter, its gradient, its state with None for what it lacks, and the state's dtype.
_Rows = list[tuple[Any, ...]]
_Work = list[tuple[_Group, _Rows]]

# The count of the tensors in an update that passed, and what tells whether others are like them.
_passed_on: WeakKeyDictionary[Optimizer, tuple[int, Callable[..., bool]]] = WeakKeyDictionary()


def zero_grad(method: Callable[[], Any]) -> Any:
    """Calls a bound method of that name, of an optimizer or anything else."""
    optimizer = getattr(method, "__self__", None)
    is_own = isinstance(optimizer, Optimizer) and is_from(_PLACE, getattr(method, "__func__", None))
    if not is_own or is_watched():
        return method()
    for group in optimizer.param_groups:  # type: ignore[union-attr]
        for parameter in group["params"]:
            if parameter.grad is not None:
                parameter.grad = None
    return None


def step(optimizer: Optimizer) -> Any:
    """As `optimizer.step()`."""
    work = _work_of(optimizer)
    return optimizer.step() if work is None else _update(optimizer, work)


def step_around_read(optimizer: Optimizer, read: Any) -> Callable[[], None] | None:
    """As `step`, but returns the update instead of making it, if `read` may go first.

    It may if the update cannot change it, and has last passed on tensors like these.
    """
    if (work := _work_of(optimizer)) is None:
        optimizer.step()
        return None
    if not _stands_apart(read):
        _update(optimizer, work)
        return None
    tensors = [one for _, rows in work for row in rows for one in row[:-1] if one is not None]
    count, are_alike = _passed_on.get(optimizer, (0, None))
    has_passed = are_alike is not None and count == len(tensors) and are_alike(*tensors)
    if has_passed and id(read) not in map(id, tensors):
        return functools.partial(_update, optimizer, work)
    _update(optimizer, work)
    _passed_on[optimizer] = len(tensors), tensor_guard(tensors)
    return None


def _stands_apart(read: Any) -> bool:
    """No other tensor has its memory."""
    return (
        type(read) is Tensor
        and read.layout is torch.strided
        and torch._C._storage_Use_Count(storage_of(read)) == 1
    )


def _work_of(optimizer: Optimizer) -> _Work | None:
    kind: Any = type(optimizer)
    is_plain = kind in _RULES and _only_steps(optimizer) and _agrees_with_pytorch(kind)
    return _gather(optimizer) if is_plain else None


def _only_steps(optimizer: Any) -> bool:
    kind, own = type(optimizer), vars(optimizer)
    # A scheduler's wrapper only notes that there was a step.
    wrapper = own.get("step")
    if wrapper is not None and not (
        getattr(wrapper, "__wrapped__", None) is kind.step and is_from(_PLACE, wrapper)
    ):
        return False
    if kind is SGD:
        functions: tuple[Any, ...] = _sgd.sgd, _sgd._single_tensor_sgd
    else:
        functions = _adam.adam, _adam._single_tensor_adam, _adam._fused_adam
    return _are_own(kind.step, kind._init_group, *functions) and not (
        own["_optimizer_step_pre_hooks"]
        or own["_optimizer_step_post_hooks"]
        or _base._global_optimizer_pre_hooks
        or _base._global_optimizer_post_hooks
        or own["defaults"]["differentiable"]
        or "_init_group" in own
        or "grad_scale" in own
        or "found_inf" in own
        or is_watched()
    )


@functools.lru_cache(16)
def _are_own(*functions: Any) -> bool:
    return all(is_from(_PLACE, function) for function in functions)


def _gather(optimizer: Any) -> _Work | None:
    """None if the rules do not cover some group."""
    gather, work = _RULES[type(optimizer)][0], []
    for group in optimizer.param_groups:
        if group["foreach"] or group["differentiable"]:
            return None
        if (rows := gather(group, optimizer.state)) is None:
            return None
        work.append((group, rows))
    return work


def _update(optimizer: Any, work: _Work) -> None:
    update = _RULES[type(optimizer)][1]
    if "step" in vars(optimizer):
        optimizer._opt_called = True
    was_enabled = torch.is_grad_enabled()
    torch._C._set_grad_enabled(False)
    try:
        for group, rows in work:
            update(group, rows)
    finally:
        torch._C._set_grad_enabled(was_enabled)


def _is_plain(parameter: Tensor, grad: Tensor) -> bool:
    """Other devices take PyTorch's foreach kernels, whose bits differ."""
    return (
        type(parameter) in _TENSORS
        and type(grad) is Tensor
        and grad.is_cpu
        and grad.layout is torch.strided
    )


@functools.lru_cache(64)
def _factor(number: float, dtype: torch.dtype) -> Any:
    """The number as an operand for that dtype. PyTorch would make two tensors of it at each use.

    Kernels for narrow floats compute with more of a number's bits than their dtype has.
    """
    if dtype not in _WIDE:
        return number
    cell = array.array("f" if dtype is torch.float32 else "d", [number])
    return torch.frombuffer(cell, dtype=dtype).squeeze_()


def _gather_adam(group: _Group, states: dict[Tensor, Any]) -> _Rows | None:
    beta1, beta2 = group["betas"]
    numbers = group["lr"], group["eps"], group["weight_decay"], beta1, beta2
    if group["capturable"] or not _NUMBERS.issuperset(map(type, numbers)):
        return None
    # Only the constructor checks them. With others the step fails, and must at PyTorch's point.
    if not (0 <= beta1 < 1 and 0 <= beta2 < 1):
        return None
    rows = []
    try:
        for parameter in group["params"]:
            if (grad := parameter.grad) is not None:
                if not _is_plain(parameter, grad) or not (state := states.get(parameter)):
                    return None
                count, mean, square = state["step"], state["exp_avg"], state["exp_avg_sq"]
                peak = state["max_exp_avg_sq"] if group["amsgrad"] else square
                if not type(count) is type(mean) is type(square) is type(peak) is Tensor:
                    return None
                dtype = square.dtype
                if dtype not in _FLOATS or peak.dtype is not dtype or count.dtype not in _WIDE:
                    return None
                peak = peak if group["amsgrad"] else None
                rows.append((parameter, grad, count, mean, square, peak, dtype))
    except KeyError:
        return None
    # PyTorch sorts a mix by dtype for its fused kernel.
    if group["fused"] and len({one.dtype for row in rows for one in (row[0], row[4])}) != 1:
        return None
    return rows


def _update_fused(group: _Group, rows: _Rows) -> None:
    parameters, grads, counts, means, squares, peaks, _ = zip(*rows, strict=True)
    torch._foreach_add_(counts, (_factor(1, torch.float32),) * len(counts))
    kernel = torch._fused_adamw_ if group["decoupled_weight_decay"] else torch._fused_adam_
    kernel(
        *(parameters, grads, means, squares, peaks if group["amsgrad"] else (), counts),
        lr=group["lr"],
        beta1=group["betas"][0],
        beta2=group["betas"][1],
        weight_decay=group["weight_decay"],
        eps=group["eps"],
        amsgrad=group["amsgrad"],
        maximize=group["maximize"],
    )


def _update_adam(group: _Group, rows: _Rows) -> None:
    if group["fused"]:
        _update_fused(group, rows)
        return
    lr, decay, (beta1, beta2) = group["lr"], group["weight_decay"], group["betas"]
    maximize, is_decoupled = group["maximize"], group["decoupled_weight_decay"]
    one = _factor(1, torch.float32)
    last_steps = last_dtype = None
    for parameter, grad, count, mean, square, peak, dtype in rows:
        steps = count.add_(one).item()
        if steps != last_steps or dtype is not last_dtype:
            last_steps, last_dtype = steps, dtype
            step_size = lr / (1 - beta1**steps)
            correction = _factor((1 - beta2**steps) ** 0.5, dtype)
            kept, eps = _factor(beta2, dtype), _factor(group["eps"], dtype)
        if maximize:
            grad = -grad
        if decay != 0:
            if is_decoupled:
                parameter.mul_(_factor(1 - lr * decay, parameter.dtype))
            else:
                grad = grad.add(parameter, alpha=decay)
        mean.lerp_(grad, 1 - beta1)
        square.mul_(kept).addcmul_(grad, grad, value=1 - beta2)
        if peak is not None:
            square = torch.maximum(peak, square, out=peak)
        parameter.addcdiv_(mean, square.sqrt().div_(correction).add_(eps), value=-step_size)


def _gather_sgd(group: _Group, states: dict[Tensor, Any]) -> _Rows | None:
    numbers = group["lr"], group["momentum"], group["dampening"], group["weight_decay"]
    if group["fused"] or not _NUMBERS.issuperset(map(type, numbers)):
        return None
    rows, velocity = [], None
    for parameter in group["params"]:
        if (grad := parameter.grad) is not None:
            if not _is_plain(parameter, grad):
                return None
            if group["momentum"] != 0:
                velocity = states.get(parameter, {}).get("momentum_buffer")
                if type(velocity) is not Tensor:
                    return None
            rows.append((parameter, grad, velocity, None if velocity is None else velocity.dtype))
    return rows


def _update_sgd(group: _Group, rows: _Rows) -> None:
    lr, decay, momentum = group["lr"], group["weight_decay"], group["momentum"]
    for parameter, grad, velocity, dtype in rows:
        if group["maximize"]:
            grad = -grad
        if decay != 0:
            grad = grad.add(parameter, alpha=decay)
        if velocity is not None:
            velocity.mul_(_factor(momentum, dtype))
            velocity.add_(grad, alpha=1 - group["dampening"])
            grad = grad.add(velocity, alpha=momentum) if group["nesterov"] else velocity
        parameter.add_(grad, alpha=-lr)


_RULES = {
    SGD: (_gather_sgd, _update_sgd),
    Adam: (_gather_adam, _update_adam),
    AdamW: (_gather_adam, _update_adam),
}
_ADAM_TRIALS = (
    {"weight_decay": 0},
    {"weight_decay": 0.3, "amsgrad": True, "maximize": True},
    {"weight_decay": 0.3, "fused": True},
)
_SGD_TRIALS = (
    {"momentum": 0.9, "dampening": 0.2},
    {"momentum": 0.9, "weight_decay": 0.3, "nesterov": True, "maximize": True},
)


@functools.cache
def _agrees_with_pytorch(kind: Any) -> bool:
    """A later release may have another option, or round in another order."""
    with torch.inference_mode(False):
        values = torch.arange(1, 68, dtype=torch.float32).sin()
        for options in _SGD_TRIALS if kind is SGD else _ADAM_TRIALS:
            weights = values.clone(), values.clone()
            theirs, ours = (kind([weight], lr=0.7, **options) for weight in weights)
            if not _OPTIONS.issuperset(ours.defaults):
                return False
            for turn in range(4):
                weights[0].grad = weights[1].grad = values.roll(turn + 1)
                theirs.step()
                if (work := _gather(ours)) is None:
                    ours.step()
                else:
                    _update(ours, work)
            if not torch.equal(*weights):
                return False
    return True
