"""A hosted session on the stand-in. checks.py runs this in a process of its own."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import torchbridge

CPU, FIRST, SECOND = map(torch.device, ("cpu", "standin:0", "standin:1"))


@pytest.fixture(scope="module", params=[torchbridge.start_gateway, torchbridge.embed])
def guest(request):
    with request.param(os.environ["GUEST_CLASSES"]) as jvm:
        yield jvm.load("DeviceGuest")


def places_on_every_thread(guest):
    with ThreadPoolExecutor(1) as other:
        from_python = [other.submit(guest.places).result(), guest.places()]
    later = guest.placesLater()
    time.sleep(0.5)
    return [*from_python, later.get()]


def test_the_devices_that_java_chooses_hold_for_every_thread(guest):
    guest.choose(SECOND, FIRST)
    assert places_on_every_thread(guest) == [[SECOND, FIRST]] * 3
    guest.choose(FIRST, CPU)
    assert places_on_every_thread(guest) == [[FIRST, CPU]] * 3


def test_so_do_those_that_a_python_caller_chose(guest):
    with torch.accelerator.device_index(1):
        assert guest.places() == [SECOND, CPU]
        assert places_on_every_thread(guest) == [[SECOND, CPU]] * 3
    for index, device in [(0, FIRST), (1, SECOND)] * 10:
        # The session's own thread has the turn by then.
        time.sleep(0.02)
        with torch.accelerator.device_index(index):
            assert guest.places() == [device, CPU]
    assert guest.places() == [FIRST, CPU]


def backward_with_threads(loss):
    # Leaving inference mode turns autograd's threads on.
    with torch.inference_mode(False):
        loss.backward()


@pytest.mark.parametrize("caller", ["python", "java", "python inside java"])
def test_java_hooks_on_three_devices_run_in_one_backward_pass(guest, caller):
    leaves = [torch.ones(1, device=place, requires_grad=True) for place in (CPU, FIRST, SECOND) * 4]
    for leaf in leaves:
        guest.doubleGradient(leaf)
    loss = torch.cat([(3 * leaf).cpu() for leaf in leaves]).sum()
    match caller:
        case "python":
            loss.backward()
        case "java":
            guest.backward(loss)
        case _:
            guest.call(lambda: backward_with_threads(loss))
    assert [leaf.grad.item() for leaf in leaves] == [6] * len(leaves)
