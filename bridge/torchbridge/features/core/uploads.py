"""Makes tensors of the bytes that a client sends."""

import ctypes
import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

from torchbridge.pytorch import captures, devices, staging
from torchbridge.wire.commands_pb2 import CreateTensor
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.values_pb2 import Payload, SharedRange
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
_CLONED_BIT_FOR_BIT = frozenset(
    {torch.float32, torch.float64, torch.int32, torch.int64, torch.uint8}
)
_ALIGNMENT = 64
_WRITABLE = 0x200
_memory_at = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t, ctypes.c_int)(
    ("PyMemoryView_FromMemory", ctypes.pythonapi)
)


@kind("create_tensor", has_places=True)
def _create(session: Session, read: Reader, command: CreateTensor) -> Operation:
    shape, data = Built(as_list, read.places(Sort.INTEGER, command.shape)), command.data
    make: Callable[..., torch.Tensor] = _Maker.large
    source: Sequence[Any] = [data]
    if data.HasField("inline"):
        make, source = _Maker.inline, [read.place(Sort.BYTES, data.inline)]
    elif data.HasField("shared"):
        span = data.shared.offset, data.shared.length
        make, source = _Maker.shared, read.places(Sort.INTEGER, span)
    return Operation(Upload(make), [_Maker(session, command.dtype), shape, *source])


class _Maker:
    """Makes the tensors of one command, which a plan runs many times."""

    def __init__(self, session: Session, dtype: str) -> None:
        self._session = session
        self._dtype = torch_constant(torch.dtype, dtype)
        if self._dtype in _QUANTIZED:
            raise invalid_argument(f"bytes alone make no {dtype} tensor: quantize a float one")
        self._viewed: tuple[int, int, list[int]] | None = None
        self._view: torch.Tensor | None = None

    def inline(self, shape: list[int], data: bytes) -> torch.Tensor:
        return self._made(shape, [data])

    def shared(self, shape: list[int], start: int, length: int) -> torch.Tensor:
        """A loop that waits uses the same range at each step, and one op then copies it."""
        asked = start, length, shape
        if asked == self._viewed and self._view is not None and not captures.is_capturing():
            return staging.delivered(self._view.clone())
        data = payloads.shared(self._session, start, length)
        made = self._made(shape, [data])
        self._view = None
        if asked == self._viewed and self._is_viewable(start, length):
            self._view = torch.frombuffer(data, dtype=self._dtype).view(shape)
        self._viewed = asked
        return made

    def large(self, shape: list[int], payload: Payload) -> torch.Tensor:
        # A host's tensors outlive the session, and so its shared memory.
        may_keep = payload.HasField("keepable") and not isinstance(self._session.link, HostsLink)
        parts = payloads.take(self._session, payload)
        return self._made(shape, parts, payload.keepable if may_keep else None)

    def _is_viewable(self, start: int, length: int) -> bool:
        is_plain = self._dtype in _CLONED_BIT_FOR_BIT and not captures.is_capturing()
        return is_plain and length > 0 and start % _ALIGNMENT == 0

    def _made(
        self, shape: list[int], parts: Sequence[bytes | memoryview], kept: SharedRange | None = None
    ) -> torch.Tensor:
        dtype = self._dtype
        if shape and min(shape) < 0:
            raise invalid_argument(f"the shape {shape} has a negative size")
        needed, given = math.prod(shape) * dtype.itemsize, sum(map(len, parts))
        if needed != given:
            raise invalid_argument(
                f"a {constant_name(dtype)} tensor of shape {shape} takes {needed} bytes, "
                f"but {given} came"
            )
        if captures.is_capturing():
            # It would record the empty tensor and miss the bytes. Made outside, it is a constant.
            with captures.paused():
                constant = staging.delivered(_filled(shape, dtype, parts, needed))
            # Each run gets a copy, so that an in-place op does not carry over to the next.
            return constant.clone()
        made = None
        if kept is not None:
            made = self._session.adoptions.adopt(memoryview(parts[0]), kept.offset, dtype, shape)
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
