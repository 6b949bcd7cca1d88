"""Makes a captured model check what the client's code read, where its result depends on that."""

import functools
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np
import torch
from torch.utils import _pytree as pytree

from torchbridge.features import capture_facts, capture_inputs
from torchbridge.features.capture_facts import Fact, Key, Reads, Span
from torchbridge.features.capture_inputs import Examples
from torchbridge.features.capture_probes import Freedoms, Probes
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker import captures, expectations
from torchbridge.worker.session import Session

_Captured = TypeVar("_Captured")


class Checks(ABC):
    """How one kind of capture puts checks into its model."""

    @abstractmethod
    def add_check(self, fact: Fact, span: Span | None) -> None:
        """With no span, the fact must be what it is now."""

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
    """Sees the commands of one capture. With no `freedoms`, it checks no read."""

    def __init__(self, session: Session, fix_values: bool, freedoms: Freedoms | None) -> None:
        self._session = session
        self.fix_values = fix_values
        self._freedoms = freedoms
        self.reads = self._reads = Reads(session)
        self._run: object | None = None
        self.restricting: set[Key] = set()
        self.involves_ranks = False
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
            self._reads = self.reads if self._run is None else Reads(self._session)
            self._run = current
        self.involves_ranks |= self._session.lockstep.is_shared(command)
        outcome = checks.run(command, run, self._reads)
        read = self._reads.of(command, outcome)
        if read is None:
            self._see_values(command, outcome)
            return outcome
        if not capture_facts.is_read(command):
            # It stays behind a handle, but as a constant that any later command may take.
            for fact in (fact for part in read.parts for fact in part.facts):
                checks.add_check(fact, None)
            return outcome
        number = self._reads.number(command, read)
        for index, part in enumerate(read.parts):
            for fact in part.facts:
                self._check(checks, (number, index), fact)
        return read.outcome(read.answers())

    def _check(self, checks: Checks, key: Key, fact: Fact) -> None:
        if not checks.restricts(fact):
            checks.add_check(fact, None)
            return
        self.restricting.add(key)
        if self._freedoms is not None and _is_bound(self._freedoms, key):
            checks.add_check(fact, self._freedoms.get(key))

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


def _is_bound(freedoms: Freedoms, key: Key) -> bool:
    return key not in freedoms or freedoms[key] is not None


@contextmanager
def _quietly() -> Iterator[None]:
    """The first capture has shown every warning."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda *_: None
        yield


def checked(
    session: Session,
    module: torch.nn.Module,
    examples: Examples,
    capture: Callable[[Watch], _Captured],
    fix_values: bool,
) -> _Captured:
    """Captures once. If the client read anything, finds what matters and captures again."""
    first = Watch(session, fix_values, None)
    captured = capture(first)
    if not first.restricting:
        return captured
    state = [*module.parameters(), *module.buffers(), *pytree.tree_leaves(examples.inputs)]
    with capture_inputs.restoring(state), torch.random.fork_rng([]):
        # One rank's failed probe would leave the others waiting.
        if not first.involves_ranks:
            with _quietly():
                probes = Probes(session, lambda: module(*examples.positional, **examples.keywords))
                same = probes.reads.summary() == first.reads.summary()
                freedoms = probes.freedoms(lambda key: not same or key in first.restricting)
            probes.settle(lambda key: key in first.restricting and _is_bound(freedoms, key))
            second = Watch(session, fix_values, freedoms)
            with _quietly():
                captured = capture(second)
            if second.reads.summary() == probes.reads.summary():
                return captured
        with _quietly():
            return capture(Watch(session, fix_values, {}))
