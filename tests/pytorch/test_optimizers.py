"""The direct steps against torch.optim, bit for bit."""

import copy
import itertools
import sys
import warnings
from contextlib import contextmanager

import pytest
import torch
from torch.optim import SGD, Adam, AdamW, Optimizer
from torch.optim.optimizer import register_optimizer_step_post_hook as after_every_step
from torch.optim.optimizer import register_optimizer_step_pre_hook as before_every_step
from torch.overrides import BaseTorchFunctionMode
from torch.utils.flop_counter import FlopCounterMode

from torchbridge.pytorch import optimizers

FLOATS = [torch.float32, torch.float64, torch.bfloat16, torch.float16]


def every(**choices):
    return [dict(zip(choices, one, strict=True)) for one in itertools.product(*choices.values())]


BOTH = [False, True]
OPTIONS = {
    Adam: every(weight_decay=[0, 0.1], amsgrad=BOTH, maximize=BOTH, decoupled_weight_decay=BOTH),
    AdamW: every(weight_decay=[0, 0.1], amsgrad=BOTH, betas=[(0.8, 0.93), (0.0, 0.0)], eps=[1e-3]),
    SGD: [
        *every(weight_decay=[0, 0.1], maximize=BOTH, momentum=[0, 0.9, 1], dampening=[0, 0.3]),
        *every(weight_decay=[0, 0.1], maximize=BOTH, momentum=[0.9], nesterov=[True]),
    ],
}


def weights(dtypes=(torch.float32,)):
    torch.manual_seed(0)
    shapes = [(), (0,), (67,), (9, 21)]
    made = [torch.randn(shape, dtype=dtype) for dtype in dtypes for shape in shapes]
    return [torch.nn.Parameter(one) for one in (*made, made[-1].clone().t())]


def parameters_of(optimizer):
    return [one for group in optimizer.param_groups for one in group["params"]]


def give_gradients(optimizer, turn=0):
    torch.manual_seed(turn)
    for at, weight in enumerate(parameters_of(optimizer)):
        # So the counts of steps come to differ.
        is_left_out = turn > 1 and (at + turn) % 4 == 0
        weight.grad = None if is_left_out else torch.randn_like(weight)


def bits(optimizer):
    def of(tensor):
        data = tensor.detach().flatten().clone().view(torch.uint8).tolist()
        return tensor.dtype, tensor.stride(), tensor.requires_grad, tensor._version, data

    return [
        (of(one), one.grad is None or of(one.grad), {k: of(v) for k, v in state.items()})
        for one in parameters_of(optimizer)
        for state in [optimizer.state.get(one, {})]
    ]


def enters_torch_optim(function, *arguments):
    files = set()
    sys.setprofile(lambda frame, event, _: files.add(frame.f_code.co_filename))
    try:
        function(*arguments)
    finally:
        sys.setprofile(None)
    return any(file.endswith("torch/optim/optimizer.py") for file in files)


def warmed_up(kind=Adam):
    optimizer = kind(weights(), lr=0.1)
    give_gradients(optimizer)
    optimizers.step(optimizer)
    assert not enters_torch_optim(optimizers.step, optimizer)
    return optimizer


@pytest.mark.parametrize("kind", OPTIONS)
def test_each_option_gives_pytorchs_weights_and_state(kind):
    def make(options):
        first, *rest = weights(FLOATS)
        optimizer = kind([{"params": rest}, {"params": [first], "lr": 1}], lr=0.03, **options)
        return optimizer, torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.9)

    for options in OPTIONS[kind]:
        (ours, our_schedule), (theirs, their_schedule) = make(options), make(options)
        for turn in range(5):
            give_gradients(ours, turn)
            give_gradients(theirs, turn)
            assert not enters_torch_optim(optimizers.step, ours) or turn == 0, options
            theirs.step()
            our_schedule.step()
            their_schedule.step()
        assert bits(ours) == bits(theirs), options
        assert torch.is_grad_enabled()


@pytest.mark.parametrize("kind", [Adam, AdamW])
def test_each_option_of_the_fused_kernel_gives_pytorchs_weights_and_state(kind):
    for dtype, options in itertools.product(FLOATS, OPTIONS[kind]):
        ours, theirs = (kind(weights([dtype]), fused=True, **options) for _ in range(2))
        for turn in range(3):
            give_gradients(ours, turn)
            give_gradients(theirs, turn)
            assert not enters_torch_optim(optimizers.step, ours) or turn == 0, options
            theirs.step()
        assert bits(ours) == bits(theirs), options


@pytest.mark.parametrize(
    ("kind", "dtype", "options"),
    [
        (Adam, torch.complex64, {}),
        (Adam, torch.float32, {"foreach": True}),
        (SGD, torch.float32, {"fused": True, "momentum": 0.9}),
        (Adam, torch.float32, {"lr": torch.tensor(0.1)}),
        (Adam, torch.float32, {"betas": (torch.tensor(0.8), torch.tensor(0.9))}),
        (SGD, torch.complex64, {"momentum": 0.9}),
        (SGD, torch.float32, {"lr": torch.tensor(0.1)}),
        (SGD, torch.float32, {"foreach": True, "momentum": 0.9}),
        (torch.optim.RMSprop, torch.float32, {}),
    ],
)
def test_what_the_rules_may_not_cover_is_pytorchs_too(kind, dtype, options):
    ours, theirs = (kind(weights([dtype]), **options) for _ in range(2))
    for turn in range(4):
        give_gradients(ours, turn)
        give_gradients(theirs, turn)
        optimizers.step(ours)
        theirs.step()
    assert bits(ours) == bits(theirs)


def test_a_sparse_gradient_is_refused_before_any_weight_changes():
    optimizer = warmed_up()
    last = parameters_of(optimizer)[-1]
    dense, before = last.grad, bits(optimizer)
    last.grad = dense.to_sparse()
    with pytest.raises(RuntimeError, match="SparseAdam"):
        optimizers.step(optimizer)
    last.grad = dense
    assert bits(optimizer) == before


@pytest.mark.parametrize("betas", [(1, 0.9), (0.9, 1.5), 0.9])
def test_betas_that_were_set_wrong_fail_as_in_pytorch(betas):
    def outcome(step):
        optimizer = warmed_up(AdamW)
        optimizer.param_groups[0]["betas"] = betas
        with pytest.raises((ArithmeticError, RuntimeError, TypeError)) as raised:
            step(optimizer)
        return repr(raised.value), bits(optimizer)

    assert outcome(optimizers.step) == outcome(AdamW.step)


def test_a_loaded_state_is_the_one_that_steps():
    ours, theirs = warmed_up(), warmed_up()
    saved = copy.deepcopy(ours.state_dict())
    for optimizer, step in (ours, optimizers.step), (theirs, Adam.step):
        step(optimizer)
        optimizer.load_state_dict(copy.deepcopy(saved))
        step(optimizer)
    assert bits(ours) == bits(theirs)


def test_a_scheduler_knows_of_a_direct_step():
    optimizer = warmed_up()
    schedule = torch.optim.lr_scheduler.StepLR(optimizer, 1)
    assert not enters_torch_optim(optimizers.step, optimizer)
    with warnings.catch_warnings(action="error"):
        schedule.step()


@contextmanager
def wrapped(owner, name, wrap=None):
    inner = getattr(owner, name)

    def patch(*positional, **keywords):
        return inner(*positional, **keywords)

    patch.__wrapped__ = inner
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(owner, name, wrap(inner) if wrap else patch)
        yield


def nothing(*given):
    return None


MODES = {
    "profiler": lambda _: torch.autograd.profiler.profile(),
    "function mode": lambda _: BaseTorchFunctionMode(),
    "dispatch mode": lambda _: FlopCounterMode(display=False),
}
WITNESSES = {
    **MODES,
    "pre-hook": lambda optimizer: optimizer.register_step_pre_hook(nothing),
    "post-hook": lambda optimizer: optimizer.register_step_post_hook(nothing),
    "global pre-hook": lambda _: before_every_step(nothing),
    "global post-hook": lambda _: after_every_step(nothing),
    "patched instance": lambda optimizer: wrapped(optimizer, "step"),
    "patched class": lambda _: wrapped(Adam, "step"),
    "decorated class": lambda _: wrapped(Adam, "step", torch.enable_grad()),
    "patched helper": lambda _: wrapped(Adam, "_init_group"),
    "patched function": lambda _: wrapped(sys.modules["torch.optim.adam"], "_single_tensor_adam"),
}


@pytest.mark.parametrize("witness", WITNESSES)
def test_whatever_could_tell_gets_pytorchs_own_step(witness):
    optimizer = warmed_up()
    with WITNESSES[witness](optimizer):
        assert enters_torch_optim(optimizers.step, optimizer)


def test_a_compiled_step_is_no_original():
    assert optimizers.is_from("optim/", torch.compiler.disable(SGD.step))
    assert not optimizers.is_from("optim/", torch.compile(SGD.step, backend="eager"))


def test_a_release_that_rounds_otherwise_is_noticed(monkeypatch):
    gather, update = optimizers._RULES[Adam]
    agrees = optimizers._agrees_with_pytorch.__wrapped__
    assert agrees(Adam)
    off = gather, lambda group, rows: update({**group, "lr": group["lr"] * (1 + 1e-6)}, rows)
    monkeypatch.setitem(optimizers._RULES, Adam, off)
    assert not agrees(Adam)


def test_zero_grad_drops_the_gradients_unless_something_could_tell():
    optimizer = warmed_up()
    assert not enters_torch_optim(optimizers.zero_grad, optimizer.zero_grad)
    assert all(one.grad is None for one in parameters_of(optimizer))
    for witness in (*MODES.values(), lambda _: wrapped(Optimizer, "zero_grad")):
        with witness(optimizer):
            assert enters_torch_optim(optimizers.zero_grad, optimizer.zero_grad)
    assert optimizers.zero_grad(lambda: 3) == 3
