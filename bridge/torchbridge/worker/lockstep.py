"""Knows when a failure would leave this rank out of step with the others."""

from typing import Any, NamedTuple
from weakref import WeakSet

import torch

from torchbridge.wire.commands_pb2 import Command
from torchbridge.worker.handles import Handles

# A DDP wrapper, a sharded module, or an optimizer whose step exchanges parameters.
Replica = torch.nn.Module | torch.optim.Optimizer


class Exchanges(NamedTuple):
    """Kinds of command that involve other ranks. Features list theirs in COLLECTIVES and WAITS."""

    collectives: frozenset[str]
    # These wait for other ranks too, but skipping one leaves nobody with a wrong partner.
    waits: frozenset[str]


class Lockstep:
    def __init__(self, handles: Handles, exchanges: Exchanges) -> None:
        self._handles = handles
        self._collectives, self._waits = exchanges
        self._replicas: WeakSet[Replica] = WeakSet()
        # Every forward looks here first. An id may outlast its replica.
        self.replica_ids: set[int] = set()
        self._step_is_open = False
        self._excused: Command | None = None
        self.ranks = 1
        # Every rank has left a join early, at the same step, so what they all discard is no loss.
        self.stopped_together = False

    @property
    def in_step(self) -> bool:
        """From a replica's forward to the optimizer's step, all of which the others count on."""
        return self.ranks > 1 and self._step_is_open and bool(self._replicas)

    def watch(self, replica: Replica) -> None:
        self._replicas.add(replica)
        self.replica_ids.add(id(replica))

    def before_forward(self, module: Any) -> None:
        if id(module) in self.replica_ids and module in self._replicas and torch.is_grad_enabled():
            self._step_is_open = True

    def end_step(self) -> None:
        self._step_is_open = False

    def excuse(self, command: Command) -> None:
        """The command is about to fail on every rank, which leaves them in step."""
        self._excused = command

    def is_shared(self, command: Command) -> bool:
        """Whether every rank must run this command for the ranks to stay alike."""
        if self.ranks == 1 or self._fails_everywhere(command):
            return False
        kind = command.WhichOneof("kind")
        if kind == "forward":
            module = self._handles.peek(command.forward.module)
            return any(module is replica for replica in self._replicas)
        return kind in self._collectives or (kind in ("backward", "step") and bool(self._replicas))

    def is_broken_by(self, failed: Command, in_callback: bool) -> bool:
        if self._fails_everywhere(failed):
            return False
        if self.is_shared(failed) or (self.ranks > 1 and failed.HasField("await_work")):
            return True
        # Python may catch what fails in a callback, as checkpointing does.
        return self.in_step and not in_callback

    def may_block(self, command: Command) -> bool:
        waits = self.ranks > 1 and command.WhichOneof("kind") in self._waits
        return waits or self.is_shared(command)

    def _fails_everywhere(self, command: Command) -> bool:
        return self.stopped_together or command is self._excused
