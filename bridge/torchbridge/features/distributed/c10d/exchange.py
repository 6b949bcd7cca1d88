"""One collective from start to end: checks its tensors, waits for it, and explains its failure."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import torch

from torchbridge.features.distributed.c10d import background, rolls
from torchbridge.features.distributed.c10d.registry import Group
from torchbridge.pytorch.distributed import quantize_to_bfloat16, sender_of
from torchbridge.wire import errors_pb2
from torchbridge.wire.errors import BridgeError, invalid_argument, wrong_type
from torchbridge.wire.lane_pb2 import Completion, WorkerMessage
from torchbridge.worker import expectations
from torchbridge.worker.expectations import constant_name
from torchbridge.worker.failures import Cause, cause_of, code_of, from_text
from torchbridge.worker.session import Session

_HALF_MAX = torch.finfo(torch.float16).max
# One rank's timeout breaks the group, so the others that were waiting fail within this time.
_ROLL_CALL = timedelta(seconds=0.5)
_ROLL_CALL_LIMIT_SECONDS = 2.0


@dataclass(frozen=True)
class Started:
    """Its result is the sender's rank, None, or the Cause of its failure."""

    outcome: Future[int | Cause | None]


Outcome = Started | int | None


class Exchange:
    """Hands a backend flat, real, contiguous tensors, as gloo is silently wrong with others."""

    def __init__(
        self, session: Session, group: Group, asynchronous: bool = False, quantized: str = ""
    ) -> None:
        if quantized not in ("", "float16", "bfloat16"):
            raise invalid_argument(f"tensors travel as float16 or bfloat16, not as {quantized}")
        self.group = group.resolve()
        self.rank, self.size = self.group.rank(), self.group.size()
        self.backend = group.backend
        self._session = session
        self._known = group
        self._asynchronous = asynchronous
        self._quantized = quantized
        self._tensors: list[torch.Tensor] = []
        self._afterwards: list[Callable[[], object]] = []

    def check_rank(self, role: str, rank: int) -> int:
        if not 0 <= rank < self.size:
            raise invalid_argument(f"the {role} is {rank}, but the ranks are 0 to {self.size - 1}")
        return rank

    def tensor(self, role: str, handle: int, sparse: bool = False) -> torch.Tensor:
        """Checked against the group, and against the exchange's first tensor."""
        tensor = expectations.tensor(self._session.handles[handle])
        device, wanted = tensor.device, self.backend.device
        if device.type not in self.backend.takes or (
            device.type == wanted.type and wanted.index not in (None, device.index)
        ):
            raise invalid_argument(
                f"{role} is on {device}, but this {self.backend.name} group's "
                f"tensors must be on {wanted}"
            )
        if tensor.layout != torch.strided and not (sparse and tensor.is_sparse):
            raise wrong_type(f"{role} is {constant_name(tensor.layout)}, but must be dense")
        if self._quantized and tensor.dtype != torch.float32:
            raise wrong_type(f"{role} is {constant_name(tensor.dtype)}: only float32 is quantized")
        for first in self._tensors[:1]:
            if (tensor.dtype, device) != (first.dtype, first.device):
                raise wrong_type(f"{role} is {_kind(tensor)}, but the others are {_kind(first)}")
        self._tensors.append(tensor)
        return tensor

    def source(self, tensor: torch.Tensor) -> torch.Tensor:
        """What the backend reads."""
        flat = _flat(tensor.data.resolve_conj().resolve_neg().contiguous())
        if self._quantized:
            flat = _quantize(flat, self._quantized)
        self._tensors.append(flat)
        return flat

    def target(self, tensor: torch.Tensor) -> torch.Tensor:
        """What the backend reads and writes. Its values are in the tensor afterwards."""
        if tensor.is_sparse:
            return tensor
        data = tensor.data
        plain = data.resolve_conj().resolve_neg().contiguous()
        flat = _flat(plain)
        if self._quantized:
            narrow = torch.empty_like(flat, dtype=torch.float16)
            self.afterwards(lambda: data.copy_(_widen(narrow, self._quantized).view(data.shape)))
            return narrow
        if plain is not data:
            self.afterwards(lambda: data.copy_(plain))
        return flat

    def afterwards(self, step: Callable[[], object]) -> None:
        """The step that is added last runs first."""
        self._afterwards.insert(0, step)

    def run(self, collective: Callable[..., Any], *arguments: Any, **options: Any) -> Outcome:
        """One of torch.distributed's, in this group."""
        return self.start(
            lambda: collective(*arguments, group=self.group, async_op=True, **options)
        )

    def start(self, begin: Callable[[], Any], peer: int | None = None) -> Outcome:
        """`peer` is the other rank of a send or a receive, and negative for any."""
        if self._asynchronous:
            # A fork would otherwise copy their pages while the backend is writing there.
            self._session.adoptions.make_private_under(self._tensors)
        try:
            work = begin()
        except RuntimeError as error:
            raise self.explain(error, peer) from None
        if not self._asynchronous:
            return self._finish(work, peer)
        operation = self._session.running[-1].operation
        started = Started(Future())
        device = self._tensors[0].device if self._tensors else self.backend.device
        completion = Completion(work=sum(operation.results[:1]))

        def watch() -> None:
            outcome: int | Cause | None
            try:
                with _own_stream(device):
                    outcome = self._finish(work, peer)
                if outcome is not None:
                    completion.source = outcome
            except Exception as error:
                outcome = cause_of(error, operation)
                completion.error.CopyFrom(outcome.error)
            started.outcome.set_result(outcome)
            self._session.link.send(WorkerMessage(completion=completion).SerializeToString())

        _when_nearly_done(work, watch)
        return started

    def _finish(self, work: Any, peer: int | None) -> int | None:
        try:
            work.wait()
        except RuntimeError as error:
            raise self.explain(error, peer) from None
        if self._afterwards:
            # The only mode in which any tensor may be written to.
            with torch.inference_mode():
                for step in self._afterwards:
                    step()
        return sender_of(work) if peer is not None and peer < 0 else peer

    def explain(self, raised: RuntimeError, peer: int | None = None) -> Exception:
        error = from_text(raised)
        code = code_of(error)
        if "Invalid scalar type" in str(error) and self._tensors:
            dtype = constant_name(self._tensors[0].dtype)
            return wrong_type(f"{self.backend.name} lacks the dtype {dtype}: convert the tensor")
        if code not in (errors_pb2.ERROR_CODE_TIMEOUT, errors_pb2.ERROR_CODE_PEER_LOST):
            return error
        if peer is not None:
            absent = [] if peer < 0 else [peer]
        else:
            absent = [1 - self.rank] if self.size == 2 else self._silent_ranks()
        if not absent:
            return error
        place = f"{rolls.named(absent)} of the group {self._known.name!r}"
        if code == errors_pb2.ERROR_CODE_PEER_LOST:
            return BridgeError(code, f"no word from {place}: {error}")
        waited = rolls.spelled(self._known.timeout)
        return BridgeError(code, f"{place} did not come within {waited}: {error}")

    def _silent_ranks(self) -> list[int]:
        """On another thread, since the store may be on the very host that does not answer."""
        absent: list[int] = []
        done = threading.Event()

        def ask() -> None:
            with contextlib.suppress(RuntimeError):
                absent.extend(rolls.call(self._known.roll, "trouble", _ROLL_CALL))
            done.set()

        background.run(ask)
        done.wait(_ROLL_CALL_LIMIT_SECONDS)
        return absent[:]


def _when_nearly_done(work: Any, watch: Callable[[], None]) -> None:
    """Spares each work under way a waiting thread, where the backend can call back."""
    # Emptied by the callback, so that gloo's own thread never drops the last hold on its group.
    once = [watch]
    try:
        future = work.get_future()
    except RuntimeError:
        background.run(watch)
    else:
        future.add_done_callback(lambda _: background.run(once.pop()))


@contextlib.contextmanager
def _own_stream(device: torch.device) -> Iterator[None]:
    """On a GPU a wait only orders the current stream, which must not be the executor's."""
    if device.type == "cpu" or not hasattr(torch.get_device_module(device), "Stream"):
        yield
        return
    stream = torch.Stream(device)
    # Leaving a stream goes back to this thread's device, which may be another rank's.
    torch.accelerator.set_device_index(device)
    with stream:
        yield
    stream.synchronize()


def _kind(tensor: torch.Tensor) -> str:
    return f"{constant_name(tensor.dtype)} on {tensor.device}"


def _flat(contiguous: torch.Tensor) -> torch.Tensor:
    return (torch.view_as_real(contiguous) if contiguous.is_complex() else contiguous).view(-1)


def _quantize(flat: torch.Tensor, dtype: str) -> torch.Tensor:
    """As PyTorch's auto_quantize, whose bfloat16 travels in a float16 tensor."""
    if dtype == "float16" or not len(flat):
        return flat.clamp(-_HALF_MAX, _HALF_MAX).half()
    narrow: torch.Tensor = quantize_to_bfloat16(flat.view(1, -1))
    return narrow.view(-1)


def _widen(narrow: torch.Tensor, dtype: str) -> torch.Tensor:
    return narrow.view(torch.bfloat16 if dtype == "bfloat16" else torch.float16).float()
