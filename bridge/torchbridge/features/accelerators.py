"""Lists the worker's accelerators, and chooses among them."""

import torch

from torchbridge.wire.devices_pb2 import ChooseDevice, ListDevices
from torchbridge.worker import devices
from torchbridge.worker.session import Handler, Session


def _choose(session: Session, command: ChooseDevice) -> torch.device:
    if command.device:
        return devices.choose(devices.named(command.device))
    return devices.choose_best()


def _list(session: Session, command: ListDevices) -> list[torch.device]:
    return devices.accelerators()


HANDLERS: dict[str, Handler] = {"choose_device": _choose, "list_devices": _list}
