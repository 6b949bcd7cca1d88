"""The uploads of a plan's steps. One that is wrong is declined, and its handler says why."""

import math
from typing import Any

import torch

from torchbridge.pytorch import captures
from torchbridge.worker import tensors
from torchbridge.worker.plans import DECLINED

_CLONED_BIT_FOR_BIT = frozenset(
    {torch.float32, torch.float64, torch.int32, torch.int64, torch.uint8}
)
_ALIGNMENT = 64


class Upload:
    """Makes the tensors of one CreateTensor."""

    def __init__(self, dtype: torch.dtype, memory: memoryview | None) -> None:
        self._dtype = dtype
        self._memory = memory
        self._viewed: tuple[int, int, list[int]] | None = None
        self._view: torch.Tensor | None = None

    def inline(self, shape: list[int], data: bytes | memoryview) -> Any:
        needed = math.prod(shape) * self._dtype.itemsize
        if needed != len(data) or (shape and min(shape) < 0) or captures.is_capturing():
            return DECLINED
        return tensors.filled(shape, self._dtype, (data,), needed)

    def shared(self, shape: list[int], start: int, length: int) -> Any:
        """A loop that waits uses the same range at each step, and one op then copies it."""
        asked = start, length, shape
        if asked == self._viewed and self._view is not None and not captures.is_capturing():
            return self._view.clone()
        if self._memory is None or not 0 <= start <= start + length <= len(self._memory):
            return DECLINED
        data = self._memory[start : start + length]
        made = self.inline(shape, data)
        self._view = None
        if asked == self._viewed and made is not DECLINED and self._is_viewable(start, length):
            self._view = torch.frombuffer(data, dtype=self._dtype).view(shape)
        self._viewed = asked
        return made

    def _is_viewable(self, start: int, length: int) -> bool:
        return length > 0 and start % _ALIGNMENT == 0 and self._dtype in _CLONED_BIT_FOR_BIT
