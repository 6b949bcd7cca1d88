"""A layer's shortcut, and the backward pass's, against PyTorch's own call."""

import copy
import sys

import pytest
import torch
from torch import nn
from torch.nn.modules import module as base
from torch.nn.utils import parametrizations, prune
from torch.overrides import BaseTorchFunctionMode
from torch.utils.flop_counter import FlopCounterMode

from torchbridge.pytorch import layers, training

SAMPLES = [
    *(nn.Linear(4, 3), nn.Linear(4, 3, bias=False), nn.Conv1d(4, 2, 2, padding_mode="circular")),
    *(nn.Conv2d(4, 2, 3, stride=2, padding=1, groups=2), nn.Conv3d(4, 1, 2, bias=False)),
    *(nn.LayerNorm([4, 4], eps=0.1), nn.LayerNorm(4, elementwise_affine=False), nn.RMSNorm(4)),
    nn.Embedding(5, 3, padding_idx=1, max_norm=0.5, norm_type=1, scale_grad_by_freq=True),
    *(nn.Embedding(5, 3, sparse=True), nn.Identity(), nn.Flatten(), nn.Dropout(), nn.Dropout2d()),
    *(nn.ReLU(), nn.LeakyReLU(), nn.GELU(), nn.SiLU(), nn.Tanh(), nn.Sigmoid(), nn.Softmax(1)),
    *(nn.MaxPool2d(2), nn.AvgPool2d(2), nn.AdaptiveAvgPool2d(1), nn.GroupNorm(2, 4)),
    *(nn.BatchNorm1d(4), nn.BatchNorm2d(4), nn.Sequential(nn.Linear(4, 2), nn.Dropout())),
]


def called(function, *arguments):
    """The result, and the names of the Python functions that ran for it."""
    names = set()
    sys.setprofile(lambda frame, event, _: names.add(frame.f_code.co_name))
    try:
        return function(*arguments), names
    finally:
        sys.setprofile(None)


def call(layer, x):
    """As a step does."""
    calls = None if layers.are_all_watched() else layers.calls_of([layer])
    return layer(x) if calls is None else calls[0][0](x, *calls[0][1])


def test_each_layer_with_a_shortcut_has_a_sample():
    assert {type(layer) for layer in SAMPLES} == layers._SHORTCUTS.keys()


@pytest.mark.parametrize("layer", SAMPLES, ids=lambda layer: type(layer).__name__)
def test_a_shortcut_gives_the_layers_result_gradients_and_state(layer):
    def outcome(run):
        torch.manual_seed(0)
        own = copy.deepcopy(layer)
        x = torch.randn([4] * (3 if "1d" in type(own).__name__ else 4), requires_grad=True)
        result, names = called(run, own, x.long().abs() if type(own) is nn.Embedding else x)
        result.square().sum().backward()
        gradients = [one.grad for one in (x, *own.parameters())]
        return [result, gradients, own.state_dict()], names

    (ours, names), (theirs, _) = outcome(call), outcome(nn.Module.__call__)
    torch.testing.assert_close(ours, theirs, rtol=0, atol=0)
    assert "_call_impl" not in names


def nothing(*given):
    return None


def wrap(patches, owner, name):
    inner = getattr(owner, name)
    patches.setattr(owner, name, lambda *given: inner(*given))


@pytest.mark.parametrize(
    "register",
    [
        *(nn.Module.register_forward_hook, nn.Module.register_forward_pre_hook),
        *(nn.Module.register_full_backward_hook, nn.Module.register_full_backward_pre_hook),
        lambda _, hook: base.register_module_forward_hook(hook),
        lambda _, hook: base.register_module_forward_pre_hook(hook),
        lambda _, hook: base.register_module_full_backward_hook(hook),
        lambda _, hook: base.register_module_full_backward_pre_hook(hook),
    ],
)
def test_a_hook_that_comes_later_runs(register, monkeypatch):
    # A global hook would leave this set for other tests.
    monkeypatch.setattr(base, "_global_is_full_backward_hook", None)
    inner, seen = nn.Linear(2, 1), []
    model, x = nn.Sequential(inner), torch.ones(2, requires_grad=True)
    call(model, x)
    with register(inner, lambda module, *_: seen.append(module)):
        call(model, x).backward()
    assert seen.count(inner) == 1


def as_buffer(layer, name):
    delattr(layer, name)
    layer.register_buffer(name, torch.ones(2, 2) if name == "weight" else torch.ones(2))


@pytest.mark.parametrize(
    "change",
    [
        lambda layer, patches: wrap(patches, layer, "forward"),
        lambda layer, patches: wrap(patches, nn.Linear, "forward"),
        lambda layer, patches: wrap(patches, nn.Module, "__call__"),
        lambda layer, patches: wrap(patches, nn.Module, "_call_impl"),
        lambda layer, patches: wrap(patches, nn.Module, "__getattr__"),
        lambda layer, patches: patches.setattr(layer, "_compiled_call_impl", layer._call_impl),
        lambda layer, patches: vars(layer).update(weight=torch.ones(2, 2)),
        lambda layer, patches: vars(layer).update(bias=torch.ones(2)),
        lambda layer, patches: as_buffer(layer, "weight"),
        lambda layer, patches: as_buffer(layer, "bias"),
        lambda layer, patches: prune.random_unstructured(layer, "weight", 0.5),
        lambda layer, patches: parametrizations.weight_norm(layer),
    ],
)
def test_a_changed_layer_is_called(change, monkeypatch):
    layer, x = nn.Linear(2, 2), torch.ones(2)
    change(layer, monkeypatch)
    result, names = called(call, layer, x)
    assert "_call_impl" in names
    assert torch.equal(result, layer(x))


@pytest.mark.parametrize("name", ["eps", "normalized_shape"])
def test_a_layer_norm_finds_a_setting_that_has_moved(name):
    layer, x = nn.LayerNorm(2), torch.arange(2.0)
    delattr(layer, name)
    assert layers.calls_of([layer]) is None
    if name == "eps":
        layer.register_buffer(name, torch.tensor(0.5))
        assert torch.equal(call(layer, x), layer(x))


@pytest.mark.parametrize(
    "watcher",
    [
        torch.autograd.profiler.profile,
        BaseTorchFunctionMode,
        lambda: FlopCounterMode(display=False),
        torch.autograd.graph.save_on_cpu,
    ],
)
def test_a_watcher_sees_the_call(watcher):
    with watcher():
        assert "_call_impl" in called(call, nn.ReLU(), torch.ones(2))[1]


def test_a_patched_function_is_the_one_that_runs(monkeypatch):
    for name, layer in ("linear", nn.Linear(2, 2)), ("layer_norm", nn.LayerNorm(2)):
        monkeypatch.setattr(nn.functional, name, lambda *given: "patched")
        assert call(layer, torch.ones(2)) == "patched"


@pytest.mark.parametrize("shape", [(), (1, 1)])
def test_a_backward_pass_accumulates_and_frees_its_graph(shape):
    x = torch.full(shape, 3.0, requires_grad=True)
    training.backward(x * x)
    loss = x * x
    assert "_make_grads" not in called(training.backward, loss)[1]
    assert (x.grad.item(), x.grad.requires_grad) == (12, False)
    with pytest.raises(RuntimeError, match="a second time"):
        training.backward(loss)


@pytest.mark.parametrize(
    "loss",
    [torch.ones(()), torch.ones(2, requires_grad=True), torch.tensor(1j, requires_grad=True)],
)
def test_a_backward_pass_fails_as_pytorchs_does(loss):
    with pytest.raises(RuntimeError) as theirs:
        loss.backward()
    with pytest.raises(RuntimeError) as ours:
        training.backward(loss)
    assert str(ours.value) == str(theirs.value)


def test_a_mode_or_a_patch_sees_the_backward_pass(monkeypatch):
    x, seen = torch.ones((), requires_grad=True), []
    with BaseTorchFunctionMode():
        assert "_make_grads" in called(training.backward, x * 2)[1]
    for owner in torch.autograd, torch.Tensor:
        with monkeypatch.context() as patches:
            patches.setattr(owner, "backward", lambda *given, **named: seen.append(given[0]))
            training.backward(x)
    assert (len(seen), x.grad) == (2, 2)
