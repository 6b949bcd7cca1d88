"""Lists the worker's accelerators, and chooses among them."""

import torch

from torchbridge.pytorch import devices
from torchbridge.wire.devices_pb2 import ChooseDevice, ListDevices
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


@procedure("choose_device", is_query=True)
def _choose(session: Session, command: ChooseDevice) -> torch.device:
    if command.device:
        return devices.choose(devices.named(command.device))
    return devices.choose_best()


@procedure("list_devices", is_query=True)
def _list(session: Session, command: ListDevices) -> list[torch.device]:
    return devices.accelerators()
