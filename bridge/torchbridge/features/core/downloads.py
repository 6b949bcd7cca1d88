"""Sends the elements of a tensor to the client."""

import numpy as np
import torch

from torchbridge.pytorch import captures
from torchbridge.wire.commands_pb2 import ReadTensor
from torchbridge.wire.errors import invalid_argument, wrong_type
from torchbridge.wire.lane_pb2 import Reply
from torchbridge.worker import expectations, payloads
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.operations.reading import torch_constant
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


@procedure("read_tensor", reads_elements=True)
def _read(session: Session, command: ReadTensor) -> Reply:
    tensor = expectations.tensor(session.handles[command.tensor])
    if captures.is_capturing():
        with captures.reading(tensor):
            return _reply(session, command, tensor)
    return _reply(session, command, tensor)


def _reply(session: Session, command: ReadTensor, tensor: torch.Tensor) -> Reply:
    dtype = torch_constant(torch.dtype, command.dtype) if command.dtype else tensor.dtype
    if tensor.is_quantized:
        raise wrong_type(
            f"cannot read {expectations.describe(tensor)}: dequantize it, or take its int_repr"
        )
    if hasattr(tensor, "device_mesh"):
        raise wrong_type(
            f"cannot read {expectations.describe(tensor)}, which is sharded among the ranks: "
            "take Fsdp.fullTensor on every rank, or Fsdp.toLocal for this rank's part"
        )
    if not _holds_all(dtype, tensor.dtype):
        raise wrong_type(
            f"cannot read {expectations.describe(tensor)} as {constant_name(dtype)}: "
            "read it as its own dtype, or convert it first"
        )
    if 0 < command.max_elements < tensor.numel():
        raise invalid_argument(
            f"{expectations.describe(tensor)} has more than the {command.max_elements} elements "
            "that fit; read it in slices, or stream it with Tensor.writeTo"
        )
    dense = tensor.detach() if tensor.layout == torch.strided else tensor.detach().to_dense()
    data = _bytes_of(dense.to("cpu", dtype).resolve_conj().resolve_neg().contiguous())
    reply = Reply(dtype=constant_name(dtype), shape=[int(size) for size in tensor.shape])
    if 0 < len(data) <= command.window.length:
        return payloads.reply_through(session, command.window, reply, data)
    stream = payloads.ReplyStream(session, reply)
    stream.write(data)
    return stream.last_reply()


def _bytes_of(contiguous: torch.Tensor) -> memoryview:
    count = int(contiguous.numel())
    if count == 0:
        return memoryview(bytearray())
    # A contiguous tensor of one element may have any stride, which a dtype view refuses.
    flat = contiguous.as_strided((count,), (1,)).view(torch.uint8)
    # Tensor.numpy would fix the storage's size for good, which breaks resize_ and FSDP.
    return np.from_dlpack(flat).data


def _holds_all(wide: torch.dtype, narrow: torch.dtype) -> bool:
    if wide == narrow:
        return True
    if wide.is_complex or narrow.is_complex:
        return wide.is_complex and narrow.is_complex and wide.itemsize > narrow.itemsize
    if wide.is_floating_point or narrow.is_floating_point:
        both = wide.is_floating_point and narrow.is_floating_point
        return both and wide.itemsize >= 4 and wide.itemsize > narrow.itemsize
    if torch.bool in (wide, narrow):
        return False
    return wide.itemsize > narrow.itemsize and (wide.is_signed or not narrow.is_signed)
