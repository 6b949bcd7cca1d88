"""Reports a tensor's shape and dtype, and checks those that the client remembers."""

import torch

from torchbridge.pytorch import captures, devices
from torchbridge.wire.errors import BridgeError, wrong_type
from torchbridge.wire.plans_pb2 import Describe
from torchbridge.worker import expectations
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.operations.callees import Operator
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader, Sort, torch_constant
from torchbridge.worker.operations.table import kind
from torchbridge.worker.operations.terms import Built, as_tuple
from torchbridge.worker.session import Session


@kind("describe", has_places=True, is_query=True)
def _decode(session: Session, read: Reader, command: Describe) -> Operation:
    tensor, facts = read.tensor(command.tensor), command.remembered
    if not command.HasField("remembered"):
        return Operation(Operator(_describe), [session, tensor])
    shape = Built(as_tuple, read.places(Sort.INTEGER, facts.shape))
    dtype = torch_constant(torch.dtype, facts.dtype) if facts.dtype else None
    device = devices.parse(facts.device) if facts.device else None
    return Operation(Operator(_verify), [tensor, shape, dtype, device])


def _describe(session: Session, tensor: torch.Tensor) -> list[str | int] | None:
    """With no answer, the client reads just the size that it needs, which a capture then sees."""
    plain = type(tensor) in (torch.Tensor, torch.nn.Parameter) and tensor.layout == torch.strided
    is_captured = captures.is_capturing() or session.interceptors.is_recording
    if not plain or tensor.is_nested or is_captured:
        return None
    return [constant_name(tensor.dtype), str(tensor.device), *tensor.shape]


def _verify(
    tensor: torch.Tensor,
    shape: tuple[int, ...],
    dtype: torch.dtype | None,
    device: torch.device | None,
) -> None:
    if tensor.shape != shape:
        raise _stale(f"shape {list(shape)}", tensor)
    if (dtype and tensor.dtype != dtype) or (device and tensor.device != device):
        place = "" if device is None else f" on {device}"
        raise _stale(constant_name(dtype or tensor.dtype) + place, tensor)


def _stale(remembered: str, tensor: torch.Tensor) -> BridgeError:
    return wrong_type(
        f"the program went on with the remembered {remembered}, but this is "
        f"{expectations.describe(tensor)} on {tensor.device}. Something changed it that the client "
        "cannot see, such as a hook written in Python: set TORCHBRIDGE_PLANS=off"
    )
