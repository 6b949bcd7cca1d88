"""A model in stages, one to a rank, on PyTorch's pipeline schedules."""

import contextlib
import functools
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d import registry
from torchbridge.features.distributed.groups import process_group
from torchbridge.features.distributed.together import refusing_alike
from torchbridge.features.parallel.fsdp import reshard_all
from torchbridge.pytorch import pytree
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.pipelines_pb2 import MakePipeline, RunPipeline
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# A schedule keeps the shapes of its first batch, and buffers of them.
_KEPT_SCHEDULES = 4


class Pipeline:
    def __init__(self, session: Session, command: MakePipeline) -> None:
        self._module = expectations.module(session.values.decode(command.stage))
        self._loss: Callable[..., Any] = session.values.decode(command.loss)
        self._group = process_group(session, command.group)
        self._parts = command.microbatches
        self._is_gpipe = command.schedule == MakePipeline.SCHEDULE_GPIPE
        first = next(self._module.parameters(), None)
        self._device = registry.of(self._group).backend.device if first is None else first.device
        self._schedules: dict[tuple[int, ...], Any] = {}
        self.is_first = self._group.rank() == 0
        self.is_last = self._group.rank() == self._group.size() - 1
        least = 1 if self._is_gpipe else self._group.size()
        if self._parts < least:
            counts = f"{least} microbatches for {self._group.size()} stages, but got {self._parts}"
            raise invalid_argument(f"this schedule needs at least {counts}")

    def agree_on(
        self, inputs: Sequence[torch.Tensor], targets: Sequence[torch.Tensor]
    ) -> list[int]:
        """Only the first stage and the last see the batch, and all must know its shapes."""
        flags = [one.requires_grad for one in self._module.parameters()]
        state = zlib.crc32(repr((self._group.rank(), self._module.training, flags)).encode())
        own = torch.tensor([*_outline(inputs), *_outline(targets), state], device=self._device)
        dist.all_reduce(own, group=self._group)
        return own.tolist()

    def check(self, outline: Sequence[int]) -> None:
        rows, _, target_rows, *_ = outline
        if rows < 1 or rows != target_rows:
            raise invalid_argument(
                f"the inputs need equally many rows as the target, which has {target_rows}, "
                f"but have {rows or 'none or unequally many'}"
            )
        if rows % self._parts:
            raise invalid_argument(f"{rows} rows do not divide into {self._parts} microbatches")

    def run(
        self,
        key: tuple[int, ...],
        inputs: Sequence[torch.Tensor],
        target: torch.Tensor | None,
        evaluates: bool,
    ) -> torch.Tensor:
        schedule, check = kept = self._schedules.pop(key, None) or (self._new_schedule(), _Steady())
        self._schedules = dict([*self._schedules.items(), (key, kept)][-_KEPT_SCHEDULES:])
        losses: list[torch.Tensor] = []
        run = torch.no_grad()(schedule.eval) if evaluates else schedule.step
        with (
            _adding_gradients(self._module),
            self._module.register_forward_hook(check),
            # The pass that finds the shapes would leave DDP waiting. The schedule exchanges itself.
            getattr(self._module, "no_sync", contextlib.nullcontext)(),
        ):
            run(*inputs, target=target, losses=losses, return_outputs=False)
        mean = torch.zeros((), dtype=torch.float32, device=self._device)
        if self.is_last:
            mean.copy_(torch.stack(losses).detach().mean())
        dist.broadcast(mean, group=self._group, group_src=self._group.size() - 1)
        return mean

    def _new_schedule(self) -> Any:
        from torch.distributed import pipelining

        place = self._group.rank(), self._group.size()
        stage = pipelining.PipelineStage(self._module, *place, self._device, group=self._group)
        kind = pipelining.ScheduleGPipe if self._is_gpipe else pipelining.Schedule1F1B
        return kind(stage, self._parts, functools.partial(_checked_loss, self._loss))


class _Steady:
    """The next stage would read an output of another shape as one of the first's."""

    def __init__(self) -> None:
        self._first: list[list[int]] | None = None

    def __call__(self, module: Any, inputs: Any, output: Any) -> None:
        shapes = [list(one.shape) for one in pytree.tree_leaves(output) if torch.is_tensor(one)]
        self._first = self._first or shapes
        if shapes != self._first:
            raise invalid_argument(
                f"the stage gave the shapes {shapes}, but {self._first} for a batch like this one"
            )


@contextlib.contextmanager
def _adding_gradients(stage: torch.nn.Module) -> Iterator[None]:
    """A schedule divides all that it finds by its parts, and may clear it. So it finds none."""
    reshard_all(stage)
    # Under DDP they may be views of buckets that the run overwrites.
    earlier = [(one, one.grad.clone()) for one in stage.parameters() if one.grad is not None]
    for parameter, _ in earlier:
        parameter.grad = None
    yield
    reshard_all(stage)
    for parameter, gradient in earlier:
        parameter.grad = gradient if parameter.grad is None else parameter.grad.add_(gradient)


def _checked_loss(loss: Callable[..., Any], output: Any, target: torch.Tensor) -> torch.Tensor:
    result = expectations.tensor(loss(output, target))
    if result.dim():
        raise expectations.mismatch("one number as the loss", result)
    return result


def _outline(tensors: Sequence[torch.Tensor]) -> tuple[int, int]:
    """The rows, or 0 unless all have equally many, and a digest of the shapes."""
    rows = {len(one) if one.dim() else 0 for one in tensors}
    forms = [(one.shape, one.dtype, one.requires_grad) for one in tensors]
    autocast = [torch.is_autocast_enabled(one.device.type) for one in tensors]
    digest = zlib.crc32(repr((forms, autocast)).encode()) if tensors else 0
    return rows.pop() if len(rows) == 1 else 0, digest


@procedure("make_pipeline", is_collective=True)
def _make(session: Session, command: MakePipeline) -> Pipeline:
    with refusing_alike(session):
        return Pipeline(session, command)


@procedure("run_pipeline", is_collective=True)
def _run(session: Session, command: RunPipeline) -> torch.Tensor:
    pipeline = expectations.instance(session.handles[command.pipeline], Pipeline, "a pipeline")

    def tensors(handles: Sequence[int], are_used: bool) -> list[torch.Tensor]:
        return [expectations.tensor(session.handles[one]) for one in handles if one and are_used]

    inputs = tensors(command.inputs, pipeline.is_first)
    targets = tensors([command.target], pipeline.is_last)
    outline = pipeline.agree_on(inputs, targets)
    with refusing_alike(session):
        pipeline.check(outline)
    key = (*outline, command.evaluates)
    try:
        return pipeline.run(key, inputs, next(iter(targets), None), command.evaluates)
    except RuntimeError as error:
        # PyTorch wraps a stage's failure in one that lists tensors and hides the cause.
        raise error.__cause__ or error from None
