"""Makes a captured model check what the client's code read, where its result depends on that."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree

from torchbridge.features.exporting import capture_facts, capture_inputs
from torchbridge.features.exporting.capture_facts import Fact, Read, Reads
from torchbridge.pytorch import captures
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker import expectations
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

    def run(self, command: Command, run: Callable[[], Any], reads: Reads) -> Any:
        """Runs the command, and checks whatever the capture itself fixes in it."""
        return run()


class Watch:
    """Sees the commands of one capture."""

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
        with capture_inputs.intercepting(self._session, functools.partial(self._see, checks)):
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

    def _see(self, checks: Checks, command: Command, run: Callable[[], Any]) -> Any:
        current = checks.current_run()
        if current is None:
            return run()
        if current is not self._run:
            self._reads, self._run = Reads(self._session), current
        outcome = checks.run(command, run, self._reads)
        read = self._reads.of(command, outcome)
        if read is None and command.only_shown:
            with captures.untraced():
                return expectations.check(command.expect, outcome)
        if read is None:
            self._see_values(command, outcome)
            return outcome
        if not capture_facts.is_read(command):
            # It stays behind a handle, but as a constant that any later command may take.
            for fact in read.facts:
                checks.add_check(fact)
            return outcome
        if not command.only_shown:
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

    def _see_values(self, command: Command, outcome: Any) -> None:
        if command.HasField("read_tensor") or (
            command.expect in expectations.READS and capture_inputs.holds_tensor(outcome)
        ):
            self.value_was_read()
            if not captures.is_capturing():
                captures.warn_of_read()
            return
        if not _holds_number(outcome) or any(map(self._reads.is_size, command.results)):
            return
        operands = capture_facts.operands_of(command)
        if not capture_facts.tensors_in(self._session, operands) and not any(
            handle in self._numbers or self._reads.is_size(handle)
            for handle in capture_facts.handles_in(operands)
        ):
            return
        if capture_facts.is_read(command) or not isinstance(outcome, captures.FOLLOWED):
            self.value_was_read()
            captures.warn_of_read()
        else:
            self._numbers.update(command.results)


def _holds_number(outcome: Any) -> bool:
    numbers = (int, float, complex, np.ndarray, np.generic)
    leaves = outcome if isinstance(outcome, torch.Size) else pytree.tree_leaves(outcome)
    return any(isinstance(leaf, numbers) for leaf in leaves)
