"""The stack of those who record, guard or check a session's operations."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.plans import Step

Proceed = Callable[[], Any]


class Interceptor:
    # It is capturing a model, so compiled code must run its operations for it to see.
    records = False

    def around(self, operation: Operation, proceed: Proceed) -> Any:
        """Gives the operation's outcome. `proceed` runs it, through the interceptors below."""
        return proceed()


class StepWatcher(Interceptor):
    """Can do its work in a plan's steps too. Under any other, operations run one by one."""

    def around_step(self, step: Step, operations: Sequence[Operation]) -> Step:
        raise NotImplementedError

    def announcer(self, operation: Operation) -> Callable[[], None]:
        """A step calls the result as it comes to the operation."""
        raise NotImplementedError


class Interceptors:
    """The latest is the outermost. Both lists change in place, since a signal handler may push."""

    def __init__(self) -> None:
        self.stack: list[Interceptor] = []
        self.barring_steps: list[Interceptor] = []

    @property
    def is_recording(self) -> bool:
        return any(one.records for one in self.stack)

    @property
    def step_watchers(self) -> list[StepWatcher]:
        return [one for one in self.stack if isinstance(one, StepWatcher)]

    def push(self, interceptor: Interceptor) -> None:
        self.stack.append(interceptor)
        if not isinstance(interceptor, StepWatcher):
            self.barring_steps.append(interceptor)

    def remove(self, interceptor: Interceptor) -> None:
        self.stack.remove(interceptor)
        self.barring_steps.remove(interceptor)

    @contextmanager
    def pushed(self, interceptor: Interceptor) -> Iterator[None]:
        self.push(interceptor)
        try:
            yield
        finally:
            self.remove(interceptor)

    def run(self, operation: Operation, proceed: Proceed) -> Any:
        for one in self.stack:
            proceed = functools.partial(one.around, operation, proceed)
        return proceed()
