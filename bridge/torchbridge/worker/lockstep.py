"""Knows when a failure would leave this rank out of step with the others."""

from collections.abc import Callable
from typing import Any
from weakref import WeakSet

import torch

from torchbridge.wire.errors_pb2 import ERROR_CODE_PEER_LOST, ERROR_CODE_TIMEOUT
from torchbridge.worker.handles import Handles
from torchbridge.worker.operations.operation import Operation

# A DDP wrapper, a sharded module, or an optimizer whose step exchanges parameters.
Replica = torch.nn.Module | torch.optim.Optimizer


class Lockstep:
    def __init__(self, handles: Handles) -> None:
        self._handles = handles
        self._replicas: WeakSet[Replica] = WeakSet()
        # Every forward looks here first. An id may outlast its replica.
        self.replica_ids: set[int] = set()
        self._step_is_open = False
        self._excused: int | None = None
        self.ranks = 1
        # Every rank has left a join early, at the same step, so what they all discard is no loss.
        self.stopped_together = False
        # Makes the other ranks' exchanges with this one fail. False where only an exit does.
        self.sever: Callable[[], bool] = lambda: False
        self.heals = False
        self._is_severed = False

    def leaves_world_after(self, code: int) -> bool:
        """No exchange works after that, so none can pair the wrong tensors."""
        is_others_fault = code in (ERROR_CODE_PEER_LOST, ERROR_CODE_TIMEOUT)
        if not self._is_severed and (self.heals or is_others_fault):
            self._is_severed = self.sever()
        return self._is_severed

    def forget_world(self) -> None:
        self.ranks = 1
        self._step_is_open = self._is_severed = False

    def drop_replicas(self) -> list[Replica]:
        dropped = list(self._replicas)
        self._replicas.clear()
        return dropped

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

    def excuse(self, operation: Operation) -> None:
        """It is about to fail on every rank, which leaves them in step."""
        self._excused = operation.number

    def is_shared(self, operation: Operation) -> bool:
        """Whether every rank must run it for the ranks to stay alike."""
        if self.ranks == 1 or self._fails_everywhere(operation):
            return False
        effects = operation.effects
        if effects.is_collective_on_replica and operation.refusal is None:
            module = self._handles.peek(operation.operands[0].handle)
            return any(module is replica for replica in self._replicas)
        return effects.is_collective or (
            effects.is_collective_with_replicas and bool(self._replicas)
        )

    def is_broken_by(self, failed: Operation, in_callback: bool) -> bool:
        if self._fails_everywhere(failed):
            return False
        if self.is_shared(failed) or (self.ranks > 1 and failed.effects.ends_collective):
            return True
        # Python may catch what fails in a callback, as checkpointing does.
        return self.in_step and not in_callback

    def may_block(self, operation: Operation) -> bool:
        return (self.ranks > 1 and operation.effects.waits_for_ranks) or self.is_shared(operation)

    def _fails_everywhere(self, operation: Operation) -> bool:
        return self.stopped_together or operation.number == self._excused
