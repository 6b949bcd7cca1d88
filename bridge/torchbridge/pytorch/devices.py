"""The worker's devices. CUDA, MPS, XPU and a vendor's plug-in are all its one accelerator."""

import os
import re
from collections.abc import Iterable
from typing import Any

import torch

from torchbridge.wire.errors import BridgeError, invalid_argument

CPU = torch.device("cpu")

# What PyTorch says where a device that is not there reaches it as text or as a number.
ABSENT = re.compile(
    r"Found no NVIDIA driver|No \w+ (GPUs|devices) are available|invalid device ordinal"
    r"|Torch not compiled with \w+ enabled|is not linked with support for \w+ devices"
    r"|Cannot initialize \w+ without ATen|deserialize object on|restore data location"
    r"|Could not run 'aten::empty\S*' with arguments from the '(CUDA|XPU|MPS)' backend"
)

_has_chosen = False


def kind() -> str | None:
    """The accelerator that PyTorch was built for. Unlike a count, this wakes no driver."""
    accelerator = torch.accelerator.current_accelerator()
    return None if accelerator is None else accelerator.type


def started() -> Any:
    """The accelerator's module, such as torch.cuda, once the program has used it. Or else None."""
    name = kind()
    module = None if name is None else torch.get_device_module(name)
    # MPS has no lazy start.
    return module if getattr(module, "is_initialized", lambda: True)() else None


def chosen_default() -> torch.device | None:
    """For this thread. get_default_device would also show a `with torch.device(...)`."""
    context = getattr(torch._GLOBAL_DEVICE_CONTEXT, "device_context", None)
    return context and context.device


def count() -> int:
    return torch.accelerator.device_count() if torch.accelerator.is_available() else 0


def accelerators() -> list[torch.device]:
    return [torch.device(str(kind()), index) for index in range(count())]


def autocast_kinds() -> tuple[str, ...]:
    name = kind()
    return ("cpu", name) if name and torch.amp.is_autocast_available(name) else ("cpu",)


def listing() -> str:
    return f"The worker has {', '.join(map(str, [CPU, *accelerators()]))}"


def parse(text: str) -> torch.device:
    try:
        return torch.device(text)
    except RuntimeError:
        raise invalid_argument(f"{text!r} is no device that PyTorch knows. {listing()}") from None


def named(text: str) -> torch.device:
    """Refuses one that the worker lacks. A kind with no module of its own is left to PyTorch."""
    device = parse(text)
    module = None if device.type == "cpu" else vars(torch).get(device.type)
    if module is not None and (device.index or 0) >= module.device_count():
        raise absent(device)
    return device


def absent(device: torch.device) -> BridgeError:
    return invalid_argument(f"there is no device {device}. {listing()}")


def choose(device: torch.device) -> torch.device:
    """Makes an accelerator the current one, and returns it with its index."""
    global _has_chosen
    if device.type != kind():
        raise invalid_argument(f"{device} is no accelerator of this worker. {listing()}")
    if device.index is not None:
        torch.accelerator.set_device_index(device.index)
        _has_chosen = True
    return torch.device(device.type, torch.accelerator.current_device_index())


def choose_best() -> torch.device:
    """Left alone, all ranks of a host would take its first accelerator."""
    present = accelerators()
    if not present:
        return CPU
    index = torch.accelerator.current_device_index() if started() else 0
    if not (index or _has_chosen) and os.environ.get("LOCAL_RANK", "").isdecimal():
        index = int(os.environ["LOCAL_RANK"]) % len(present)
    return choose(present[index])


def is_ruined(indices: Iterable[int]) -> bool:
    """Whether a kernel has failed so that this process can use the device no more. Never waits."""
    # Asking reports an ordinary error once, and a lasting one each time.
    return any(_has_error(index) and _has_error(index) for index in indices)


def _has_error(index: int) -> bool:
    try:
        torch.accelerator.current_stream(index).query()
    except RuntimeError as error:
        # A stream that a CUDA graph is capturing refuses the question itself.
        return isinstance(error, torch.AcceleratorError) and "captur" not in str(error)
    return False
