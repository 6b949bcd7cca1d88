"""Uploads and downloads the elements of tensors."""

import ctypes
import math
from collections.abc import Sequence

import numpy as np
import torch

from torchbridge.pytorch import captures, devices, staging
from torchbridge.wire.commands_pb2 import CreateTensor, ReadTensor
from torchbridge.wire.errors import invalid_argument, wrong_type
from torchbridge.wire.lane_pb2 import Reply
from torchbridge.worker import expectations, payloads
from torchbridge.worker.link import HostsLink
from torchbridge.worker.session import Session
from torchbridge.worker.values import constant_name, torch_constant

_QUANTIZED = frozenset({torch.qint8, torch.qint32, torch.quint8, torch.quint4x2, torch.quint2x4})
_WRITABLE = 0x200
_memory_at = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)


def uploadable(name: str) -> torch.dtype:
    dtype = torch_constant(torch.dtype, name)
    if dtype in _QUANTIZED:
        raise invalid_argument(f"bytes alone make no {name} tensor: quantize a float one")
    return dtype


def create(session: Session, command: CreateTensor) -> torch.Tensor:
    parts = payloads.take(session, command.data)
    dtype = uploadable(command.dtype)
    shape = command.shape[:]
    if min(shape, default=0) < 0:
        raise invalid_argument(f"the shape {shape} has a negative size")
    needed, given = math.prod(shape) * dtype.itemsize, sum(map(len, parts))
    if needed != given:
        raise invalid_argument(
            f"a {command.dtype} tensor of shape {shape} takes {needed} bytes, but {given} came"
        )
    if not captures.is_capturing():
        adopted = _adopted(session, command, shape, dtype)
        made = filled(shape, dtype, parts, needed) if adopted is None else adopted
        return staging.delivered(made)
    # A capture would record the empty tensor and miss the bytes. Made outside, it is a constant.
    with captures.paused():
        constant = staging.delivered(filled(shape, dtype, parts, needed))
    # Each run gets a copy, so that an in-place op does not carry over to the next.
    return constant.clone()


def _adopted(
    session: Session, command: CreateTensor, shape: list[int], dtype: torch.dtype
) -> torch.Tensor | None:
    # A host's tensors outlive the session, and so its shared memory.
    if not command.data.HasField("keepable") or isinstance(session.link, HostsLink):
        return None
    span = command.data.keepable
    return session.adoptions.adopt(payloads.shared(session, span), span.offset, dtype, shape)


def filled(
    shape: list[int], dtype: torch.dtype, parts: Sequence[bytes | memoryview], needed: int
) -> torch.Tensor:
    tensor = torch.empty(shape, dtype=dtype, device=devices.CPU)
    if needed == 0:
        return tensor
    # Three tensor ops to get a view of the bytes would cost a small step more than the copy.
    rest = _memory_at(tensor.data_ptr(), needed, _WRITABLE)
    for part in parts:
        rest[: len(part)] = part
        rest = rest[len(part) :]
    return tensor


def read(session: Session, command: ReadTensor) -> Reply:
    tensor = expectations.tensor(session.handles[command.tensor])
    if captures.is_capturing():
        with captures.reading(tensor):
            return _read(session, command, tensor)
    return _read(session, command, tensor)


def _read(session: Session, command: ReadTensor, tensor: torch.Tensor) -> Reply:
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
