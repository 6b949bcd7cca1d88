"""An operation: what to call, on which operands, giving which results, with which effects."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from torchbridge.worker.failures import Cause
    from torchbridge.worker.session import Session
    from torchbridge.worker.streams import Stream


@dataclass(frozen=True, slots=True)
class Effects:
    """What others must know of a kind of command. One with none is a plain computation."""

    # It keeps the client and the worker in agreement, so nothing may record or interrupt it.
    is_bookkeeping: bool = False
    # It applies on a failed stream too.
    survives_failure: bool = False
    # It drops the handles that are its operands, whichever stream is running.
    releases: bool = False
    # It may make a handle that is none of its results.
    adds_handle: bool = False
    # It computes nothing that a graph would have to repeat.
    is_query: bool = False
    # It sends a tensor's elements to the client.
    reads_elements: bool = False
    # Its outcome is a size, which a captured model computes anew for each input.
    gives_size: bool = False
    # It changes gradients or weights, which a saved model cannot.
    trains: bool = False
    steps_optimizer: bool = False
    # A traced model calls the client's code in it anew at each run.
    stays_in_client: bool = False
    # Every rank must run it for the ranks to stay alike.
    is_collective: bool = False
    # It is a collective once a module or an optimizer is replicated.
    is_collective_with_replicas: bool = False
    # It is a collective if its first operand is a replicated module.
    is_collective_on_replica: bool = False
    # It waits for other ranks, but skipping it leaves none with a wrong partner.
    waits_for_ranks: bool = False
    # Its failure is that of a collective.
    ends_collective: bool = False
    # The Python code that it runs may be stopped as Ctrl-C would stop it.
    is_cancellable: bool = False


NO_EFFECTS = Effects()


class Callee:
    """What an operation calls. `callees` has each sort."""

    # What an error calls it. None for the kind of its command.
    label: str | None = None
    # An error is then named after the innermost module that was running.
    runs_module = False

    def run(self, session: "Session", operation: "Operation") -> Any:
        raise NotImplementedError

    def abandon(self, stream: "Stream", operation: "Operation", cause: "Cause") -> None:
        """The operation has failed, or will never run."""


@dataclass(slots=True)
class Operation:
    callee: Callee
    operands: Sequence[Any] = ()
    keywords: Mapping[str, Any] = field(default_factory=dict)
    # The table fills in the rest, from fields that every command has.
    kind: str = ""
    # Those of its kind, unless its decoder gives others.
    effects: Effects = NO_EFFECTS
    number: int = 0
    stream: int = 0
    results: Sequence[Any] = ()
    expect: int = 0
    unpack: bool = False
    reply: bool = False
    only_shown: bool = False
    # Why the command could not be understood. It fails with this in its turn.
    refusal: Exception | None = None

    @property
    def terms(self) -> list[Any]:
        return [*self.operands, *self.keywords.values()]

    def in_run(
        self,
        number: int,
        operands: Sequence[Any],
        keywords: Mapping[str, Any],
        results: Sequence[int],
    ) -> "Operation":
        """A plan's operation, with a run's content in its places."""
        return Operation(
            self.callee,
            operands,
            keywords,
            self.kind,
            self.effects,
            number,
            self.stream,
            results,
            self.expect,
            self.unpack,
            self.reply,
            self.only_shown,
            self.refusal,
        )
