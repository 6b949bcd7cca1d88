"""Training loops in which some ranks run out of inputs before the others."""

import re
import sys
from dataclasses import dataclass
from typing import Any

from torch.distributed.algorithms.join import Join, Joinable
from torch.nn.parallel import DistributedDataParallel
from torch.utils.hooks import RemovableHandle

from torchbridge.wire import parallel_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# What Join raises, as a plain RuntimeError, with throw_on_early_termination.
_STOPPED = re.compile(r"Rank \d+ exhausted all inputs|Detected at least one rank that exhausted")


@dataclass(frozen=True)
class _Joining:
    join: Join
    watchers: list[RemovableHandle]


@procedure("begin_join", is_collective=True)
def _begin(session: Session, command: wire.BeginJoin) -> _Joining:
    joinables = [_joinable(session.handles[handle]) for handle in command.joinables]
    join = Join(
        joinables,
        throw_on_early_termination=command.throw_on_early_termination,
        divide_by_initial_world_size=not command.divide_by_active_ranks,
    )
    watchers = [
        wrapper.register_forward_hook(lambda *_: _note_stop(session), always_call=True)
        for wrapper in joinables
        if command.throw_on_early_termination and isinstance(wrapper, DistributedDataParallel)
    ]
    return _Joining(join, watchers)


def _joinable(held: Any) -> Joinable:
    if not isinstance(held, Joinable):
        raise expectations.mismatch("a DDP wrapper or a ZeroRedundancyOptimizer", held)
    return held


def _note_stop(session: Session) -> None:
    """Looks at the exception that is being handled, if any."""
    error = sys.exception()
    if isinstance(error, RuntimeError) and _STOPPED.match(str(error)):
        session.lockstep.stopped_together = True
        session.lockstep.end_step()


@procedure("end_join", is_collective=True)
def _end(session: Session, command: wire.EndJoin) -> bool:
    joining = expectations.instance(session.handles[command.join], _Joining, "a join")
    for watcher in joining.watchers:
        watcher.remove()
    lockstep = session.lockstep
    if not command.abandoned:
        try:
            joining.join.__exit__(None, None, None)
        except RuntimeError:
            _note_stop(session)
            raise
    elif lockstep.stopped_together:
        lockstep.stopped_together = False
        return True
    elif lockstep.ranks > 1:
        raise invalid_argument("the loop of a join threw, and the other ranks are waiting for it")
    return False
