"""Makes a captured model check what the client's code read, where its result depends on that."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch

from torchbridge.features.exporting import capture_facts
from torchbridge.features.exporting.capture_facts import Fact, Read, Reads
from torchbridge.programs.graph import holds_tensor
from torchbridge.pytorch import captures, pytree
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.interceptors import Interceptor, Proceed
from torchbridge.worker.operations import terms
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session


class Checks(ABC):
    """How one kind of capture puts checks into its model."""

    @abstractmethod
    def add_check(self, fact: Fact) -> None:
        """The fact must be what it is now."""

    def restricts(self, fact: Fact) -> bool:
        """Whether a check of it refuses inputs that the model would otherwise take."""
        return True

    def current_run(self) -> object | None:
        """Stands for this run of the module. None while nothing is captured."""
        return self

    def run(self, operation: Operation, proceed: Proceed, reads: Reads) -> Any:
        """Runs the operation, and checks whatever the capture itself fixes in it."""
        return proceed()


class Watch(Interceptor):
    """Sees the operations of one capture."""

    records = True
    _checks: Checks

    def __init__(self, session: Session, fix_values: bool) -> None:
        self._session = session
        self.fix_values = fix_values
        self._reads = Reads(session)
        self._run: object | None = None
        self._refusal: BridgeError | None = None
        # The handles of numbers that were made of values, and that the capture follows.
        self._numbers: set[int] = set()

    @contextmanager
    def over(self, checks: Checks) -> Iterator[None]:
        self._checks = checks
        with self._session.interceptors.pushed(self):
            yield
        # The client's code may have caught it, and gone another way.
        if self._refusal is not None:
            raise self._refusal

    def value_was_read(self) -> None:
        if not self.fix_values:
            self._refusal = unsupported(
                "a tensor's value was read while the model was captured, so it would keep the "
                "example's, with any branch or loop that it decides. Choose with torch.where, "
                "keep a size with Tensor.symSize, or accept that with the option fixValues"
            )
            raise self._refusal

    def around(self, operation: Operation, proceed: Proceed) -> Any:
        checks = self._checks
        current = checks.current_run()
        if current is None:
            return proceed()
        if current is not self._run:
            self._reads, self._run = Reads(self._session), current
        outcome = checks.run(operation, proceed, self._reads)
        read = self._reads.of(operation, outcome)
        if read is None and operation.only_shown:
            with captures.untraced():
                return expectations.check(operation.expect, outcome)
        if read is None:
            self._see_values(operation, outcome)
            return outcome
        if not capture_facts.is_read(operation):
            # It stays behind a handle, but as a constant that any later command may take.
            for fact in read.facts:
                checks.add_check(fact)
            return outcome
        if not operation.only_shown:
            self._check(checks, read)
        return read.answer

    def _check(self, checks: Checks, read: Read) -> None:
        restricting = [fact for fact in read.facts if checks.restricts(fact)]
        if restricting:
            captures.warn(
                f"{restricting[-1]} was read while the model was captured, so it will refuse "
                "inputs that would change that. Tensor.symSize keeps a size dynamic"
            )
        for fact in read.facts:
            checks.add_check(fact)

    def _see_values(self, operation: Operation, outcome: Any) -> None:
        if operation.effects.reads_elements or (
            operation.expect in expectations.READS and holds_tensor(outcome)
        ):
            self.value_was_read()
            if not captures.is_capturing():
                captures.warn_of_read()
            return
        if not _holds_number(outcome) or any(map(self._reads.is_size, operation.results)):
            return
        operands = capture_facts.operands_of(operation)
        if not capture_facts.tensors_in(self._session, operands) and not any(
            handle in self._numbers or self._reads.is_size(handle)
            for handle in terms.handles_in(operands)
        ):
            return
        if capture_facts.is_read(operation) or not isinstance(outcome, captures.FOLLOWED):
            self.value_was_read()
            captures.warn_of_read()
        else:
            self._numbers.update(operation.results)


def _holds_number(outcome: Any) -> bool:
    numbers = (int, float, complex, np.ndarray, np.generic)
    leaves = outcome if isinstance(outcome, torch.Size) else pytree.tree_leaves(outcome)
    return any(isinstance(leaf, numbers) for leaf in leaves)
