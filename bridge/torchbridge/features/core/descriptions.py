"""Reports a tensor's shape and dtype, and checks those that the client remembers."""

import torch

from torchbridge.pytorch import captures
from torchbridge.wire.errors import BridgeError, wrong_type
from torchbridge.wire.plans_pb2 import Describe
from torchbridge.worker import expectations
from torchbridge.worker.session import Session
from torchbridge.worker.table import procedure
from torchbridge.worker.values import constant_name, torch_constant


@procedure("describe")
def _describe(session: Session, command: Describe) -> list[str | int] | None:
    tensor = expectations.tensor(session.handles[command.tensor])
    if command.HasField("remembered"):
        facts = command.remembered
        verify_shape(tensor, tuple(facts.shape))
        verify_type(tensor, *remembered_type(facts))
        return None
    plain = type(tensor) in (torch.Tensor, torch.nn.Parameter) and tensor.layout == torch.strided
    if not plain or tensor.is_nested or captures.is_capturing():
        return None
    return [constant_name(tensor.dtype), str(tensor.device), *tensor.shape]


def verify_shape(tensor: torch.Tensor, shape: tuple[int, ...]) -> torch.Tensor:
    if tensor.shape != shape:
        raise _stale(f"shape {list(shape)}", tensor)
    return tensor


def remembered_type(facts: Describe.Facts) -> tuple[torch.dtype | None, torch.device | None]:
    dtype = torch_constant(torch.dtype, facts.dtype) if facts.dtype else None
    return dtype, torch.device(facts.device) if facts.device else None


def verify_type(
    tensor: torch.Tensor, dtype: torch.dtype | None, device: torch.device | None
) -> None:
    if dtype not in (None, tensor.dtype) or (device is not None and tensor.device != device):
        place = "" if device is None else f" on {device}"
        raise _stale(constant_name(dtype or tensor.dtype) + place, tensor)


def _stale(remembered: str, tensor: torch.Tensor) -> BridgeError:
    return wrong_type(
        f"the program went on with the remembered {remembered}, but this is "
        f"{expectations.describe(tensor)} on {tensor.device}. Something changed it that the client "
        "cannot see, such as a hook written in Python: set TORCHBRIDGE_PLANS=off"
    )
