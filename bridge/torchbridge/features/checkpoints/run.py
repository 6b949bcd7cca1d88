"""What the ranks share in one save or load."""

import io
import itertools
import pickle
import sys
import threading
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from torchbridge.features.checkpoints.checkpoint_items import (
    DefaultGenerators,
    GeneratorItem,
    Item,
    StatefulItem,
    TensorItem,
)
from torchbridge.features.checkpoints.module_items import ModuleItem, TrainedPart
from torchbridge.features.checkpoints.optimizer_item import OptimizerItem
from torchbridge.features.distributed.groups import process_group
from torchbridge.features.distributed.together import Together, describe_failure
from torchbridge.wire import checkpoints_pb2 as wire
from torchbridge.wire.errors import BridgeError, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_FILE, ERROR_CODE_INVALID_ARGUMENT
from torchbridge.worker import expectations
from torchbridge.worker.session import Session

# No name of the client's has a dot.
_GENERATORS = "torch.random"
_NO_LIMIT = 1000
# The program's own limit, once for each save or load under way.
_limits: list[int] = []
_limit_lock = threading.Lock()


class Run:
    """One rank's part in one save or load."""

    def __init__(
        self, session: Session, plan: wire.CheckpointPlan, purpose: str, has_folder: bool = True
    ) -> None:
        self.ranks = Together(session, process_group(session, plan.group))
        self.items: dict[str, Item] = {}

        def prepare() -> str:
            self.folder = session.trust.path(plan.folder) if has_folder else Path()
            self.items = _items(session, plan)
            return f"{purpose} with {self.kinds}"

        intents = self.ranks.each(prepare)
        for rank, intent in enumerate(intents):
            if intent != intents[0]:
                message = f"rank 0 is {intents[0]}, but rank {rank} is {intent}"
                self.ranks.fail(ERROR_CODE_INVALID_ARGUMENT, message)

    def survey(self) -> None:
        for name in sorted(self.items):
            self.items[name].survey(self._union)

    def _union(self, own: Callable[[], list[list[str]]]) -> list[list[str]]:
        """All ranks' names in each list, which differ among a pipeline's stages."""
        if len(set(self.ranks.each(lambda: zlib.crc32(repr(own()).encode())))) == 1:
            return own()
        lists = itertools.zip_longest(*self.ranks.each(own), fillvalue=[])
        return [list(dict.fromkeys(itertools.chain(*parts))) for parts in lists]

    @property
    def kinds(self) -> dict[str, str]:
        return {name: self.items[name].kind for name in sorted(self.items) if name != _GENERATORS}

    @contextmanager
    def failing_together(self) -> Iterator[None]:
        """torch.distributed.checkpoint raises any rank's failure on all."""
        from torch.distributed.checkpoint.api import CheckpointException

        try:
            with _without_frames():
                yield
        except CheckpointException as error:
            rank, (cause, _) = min(error.failures.items())
            self.ranks.fail(ERROR_CODE_FILE, f"{self.folder}: {describe_failure(cause)[1]}", rank)


@contextmanager
def _without_frames() -> Iterator[None]:
    """PyTorch would pickle a failure's frames, which a shared service's workers do not unpickle."""
    with _limit_lock:
        _limits.append(_limits[0] if _limits else getattr(sys, "tracebacklimit", _NO_LIMIT))
        sys.tracebacklimit = 0
    try:
        yield
    finally:
        with _limit_lock:
            earlier = _limits.pop()
            sys.tracebacklimit = 0 if _limits else earlier


def _items(session: Session, plan: wire.CheckpointPlan) -> dict[str, Item]:
    names = [item.name for item in plan.items]
    for name in names:
        if not name or "." in name or names.count(name) > 1:
            raise invalid_argument(f"the name {name!r} is empty, has a dot, or is used twice")
    held = {one.name: session.handles[one.handle] for one in plan.items if one.HasField("handle")}
    data = {one.name: session.values.decode(one.data) for one in plan.items if one.name not in held}
    plain = {name: Item(value) for name, value in data.items()}
    partial = (one for one in plan.items if one.frozen_base)
    bases = {one.name: session.handles[one.frozen_base] for one in partial}
    for base in bases.values():
        expectations.instance(base, dict, "a frozen base")
    return _items_of(held, bases) | plain | {_GENERATORS: DefaultGenerators(None)}


def _items_of(held: Mapping[str, Any], bases: Mapping[str, Mapping[str, int]]) -> dict[str, Item]:
    owners = {
        name: TrainedPart(one, bases[name]) if name in bases else ModuleItem(one)
        for name, one in held.items()
        if isinstance(one, torch.nn.Module)
    }

    def item(name: str, one: Any) -> Item:
        match one:
            case torch.nn.Module():
                return owners[name]
            case torch.optim.Optimizer():
                return OptimizerItem(one, list(owners.values()))
            case torch.optim.lr_scheduler.LRScheduler() | torch.amp.GradScaler():
                return StatefulItem(one)
            case torch.Generator():
                return GeneratorItem(one)
            case torch.Tensor():
                return TensorItem(one)
        raise expectations.mismatch(f"{name!r} to be something that a checkpoint can hold", one)

    return {name: item(name, one) for name, one in held.items()}


def own_file(rank: int) -> str:
    return f"rank-{rank}.pt"


def loadable(name: str, own: Any) -> Any:
    """Refuses now what a load would refuse, when it is too late."""
    stream = io.BytesIO()
    try:
        torch.save(own, stream)
        stream.seek(0)
        return torch.load(stream, weights_only=True)
    except (pickle.PickleError, TypeError, AttributeError, BridgeError) as error:
        raise invalid_argument(f"{name!r} holds more than tensors and plain data") from error
