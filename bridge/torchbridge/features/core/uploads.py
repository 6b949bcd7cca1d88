"""Makes tensors of the bytes that a client sends."""

import ctypes
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from torchbridge.pytorch import captures, devices, staging
from torchbridge.wire.commands_pb2 import CreateTensor
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.values_pb2 import Payload
from torchbridge.worker import payloads
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.link import HostsLink
from torchbridge.worker.operations.callees import Upload
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader, Sort, torch_constant
from torchbridge.worker.operations.table import kind
from torchbridge.worker.operations.terms import Built, as_list
from torchbridge.worker.session import Session

_QUANTIZED = frozenset({torch.qint8, torch.qint32, torch.quint8, torch.quint4x2, torch.quint2x4})
_WRITABLE = 0x200
_memory_at = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)


@kind("create_tensor", has_places=True)
def _create(session: Session, read: Reader, command: CreateTensor) -> Operation:
    shape, data = Built(as_list, read.places(Sort.INTEGER, command.shape)), command.data
    make: Callable[..., torch.Tensor] = _large
    source: Sequence[Any] = [data]
    if data.HasField("inline"):
        make, source = _tensor, [Built(as_list, [read.place(Sort.BYTES, data.inline)])]
    elif data.HasField("shared"):
        make, source = _shared, read.places(Sort.INTEGER, (data.shared.offset, data.shared.length))
    dtype = torch_constant(torch.dtype, command.dtype)
    if dtype in _QUANTIZED:
        raise invalid_argument(f"bytes alone make no {command.dtype} tensor: quantize a float one")
    return Operation(Upload(make), [session, dtype, shape, *source])


def _shared(
    session: Session, dtype: torch.dtype, shape: list[int], start: int, length: int
) -> torch.Tensor:
    return _tensor(session, dtype, shape, [payloads.shared(session, start, length)])


def _large(session: Session, dtype: torch.dtype, shape: list[int], data: Payload) -> torch.Tensor:
    # A host's tensors outlive the session, and so its shared memory.
    may_keep = data.HasField("keepable") and not isinstance(session.link, HostsLink)
    parts = payloads.take(session, data)
    return _tensor(session, dtype, shape, parts, data.keepable.offset if may_keep else None)


def _tensor(
    session: Session, dtype: torch.dtype, shape: list[int], parts: Any, kept_at: int | None = None
) -> torch.Tensor:
    if shape and min(shape) < 0:
        raise invalid_argument(f"the shape {shape} has a negative size")
    needed, given = math.prod(shape) * dtype.itemsize, sum(map(len, parts))
    if needed != given:
        wanted = f"a {constant_name(dtype)} tensor of shape {shape}"
        raise invalid_argument(f"{wanted} takes {needed} bytes, but {given} came")
    if captures.is_capturing():
        # It would record the empty tensor and miss the bytes. Made outside, it is a constant.
        with captures.paused():
            constant = staging.delivered(_filled(shape, dtype, parts, needed))
        # Each run gets a copy, so that an in-place op does not carry over to the next.
        return constant.clone()
    made = None if kept_at is None else session.adoptions.adopt(parts[0], kept_at, dtype, shape)
    return staging.delivered(_filled(shape, dtype, parts, needed) if made is None else made)


def _filled(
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
