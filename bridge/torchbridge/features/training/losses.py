"""Adds up a training's losses and stops it at one that is not finite."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import torch

from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_NOT_FINITE
from torchbridge.wire.training_pb2 import WatchLosses
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_Named = tuple[str, Any]
_CHECKED = (torch.float16, torch.bfloat16, torch.float32, torch.float64, torch.complex64)


class LossWatch:
    def __init__(self, module: torch.nn.Module) -> None:
        self._module = module
        # Such as a mask, whose infinities are no fault.
        self._infinite = {name for name, one in _suspects(self._state()) if one.isinf().any()}
        self._copy: tuple[torch.Tensor, torch.Event] | None = None
        self._postponed: Callable[[], None] | None = None
        # Sums of losses and of their samples: of the epoch, and since `recent` was last called.
        self._total = self._samples = self._recent_total = self._recent_samples = 0.0

    def fetch(self, loss: torch.Tensor) -> None:
        """Before an accelerator's backward pass, which then runs on while `check` waits."""
        self._copy = None if loss.is_cpu else _copy_of(loss)

    def check(
        self,
        loss: torch.Tensor,
        step: int,
        samples: int,
        batch: Sequence[torch.Tensor],
        output: torch.Tensor | None,
        is_updated: bool = False,
    ) -> None:
        if is_updated and not loss.is_cpu:
            # A step later, so that the device has work while this waits.
            copy = _copy_of(loss)
            self._catch_up()
            self._postponed = lambda: self._add(_awaited(*copy), step, samples, batch, None, True)
            return
        value = loss.item() if self._copy is None else _awaited(*self._copy)
        self._add(value, step, samples, batch, output, is_updated)

    def _catch_up(self) -> None:
        postponed, self._postponed = self._postponed, None
        if postponed:
            postponed()

    def _add(
        self, loss: float, step: int, samples: int, batch: Any, output: Any, is_updated: bool
    ) -> None:
        if not math.isfinite(loss):
            inputs = [(f"tensor {index} of the batch", one) for index, one in enumerate(batch)]
            # After the update the weights would all be bad.
            later = [] if is_updated else self._state(("the model's output", output))
            place = "the compiled step" if is_updated else "the loss function"
            first = self._first_bad([*inputs, *later]) or f"the loss, or one inside {place}"
            raise _stop(f"the loss is {loss} at step {step}. The first bad tensor is {first}")
        self._total += loss * samples
        self._samples += samples
        self._recent_total += loss * samples
        self._recent_samples += samples

    def check_weights(self, step: int) -> None:
        """A bad gradient spoils them a step before the loss shows it."""
        self._catch_up()
        if found := self._first_bad(self._parameters()):
            raise _stop(f"the weights are not finite after step {step}. The first is {found}")

    def _parameters(self) -> list[_Named]:
        return [(f"the parameter {name}", one) for name, one in self._module.named_parameters()]

    def _state(self, *between: _Named) -> list[_Named]:
        buffers = [(f"the buffer {name}", one) for name, one in self._module.named_buffers()]
        return [*self._parameters(), *between, *buffers]

    def _first_bad(self, tensors: Iterable[_Named]) -> str | None:
        for name, tensor in _suspects(tensors):
            if tensor.isnan().any():
                return f"{name}, which holds NaN"
            if name not in self._infinite and tensor.isinf().any():
                return f"{name}, which holds an infinity"
        return None

    def mean(self) -> torch.Tensor:
        self._catch_up()
        return torch.tensor(self._total / self._samples, dtype=torch.float64, device="cpu")

    def recent(self) -> float:
        self._catch_up()
        mean = self._recent_total / self._recent_samples
        self._recent_total = self._recent_samples = 0.0
        return mean

    def sums(self) -> list[float]:
        return [self._total, self._samples, self._recent_total, self._recent_samples]

    def set_sums(self, sums: Sequence[float]) -> None:
        self._total, self._samples, self._recent_total, self._recent_samples = map(float, sums)


def _copy_of(loss: torch.Tensor) -> tuple[torch.Tensor, torch.Event]:
    copy, done = loss.detach().to("cpu", non_blocking=True), torch.Event(loss.device)
    done.record(torch.accelerator.current_stream(loss.device))
    return copy, done


def _awaited(copy: torch.Tensor, done: torch.Event) -> float:
    done.synchronize()
    return copy.item()


def _own_parts(tensors: Iterable[_Named]) -> Iterator[_Named]:
    """Of a sharded one, this rank's, since the others may not be here to answer."""
    for name, tensor in tensors:
        has_values = tensor is not None and not torch.nn.parameter.is_lazy(tensor)
        if has_values and tensor.layout == torch.strided and tensor.dtype in _CHECKED:
            yield name, tensor.to_local() if hasattr(tensor, "to_local") else tensor


def _suspects(tensors: Iterable[_Named]) -> Iterator[_Named]:
    """A finite sum clears a tensor, in a fraction of the time of a look at each number."""
    return (one for one in _own_parts(tensors) if not one[1].detach().sum().isfinite())


def _stop(message: str) -> BridgeError:
    return BridgeError(ERROR_CODE_NOT_FINITE, message)


@procedure("watch_losses")
def _watch(session: Session, command: WatchLosses) -> LossWatch:
    module = session.handles[command.module]
    return LossWatch(expectations.instance(module, torch.nn.Module, "a module"))
