"""The state that one client's commands work on."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import torch

from torchbridge.pytorch.device_memory import DeviceGauge
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors_pb2 import Error
from torchbridge.wire.lane_pb2 import Failure, OutOfStep, PythonWarning, WorkerMessage
from torchbridge.worker.adoption import Adoptions
from torchbridge.worker.failures import Cause, printable
from torchbridge.worker.handles import Handles
from torchbridge.worker.inbox import Inbox
from torchbridge.worker.link import Link, SessionOver
from torchbridge.worker.lockstep import Exchanges, Lockstep
from torchbridge.worker.memory import MemoryGauge
from torchbridge.worker.plans import Plan, Step, Watcher
from torchbridge.worker.streams import Stream
from torchbridge.worker.trust import Trust

if TYPE_CHECKING:
    from torchbridge.worker.bodies import InlineBody

# Takes the session and the message of one kind of command, and returns the outcome.
Handler = Callable[["Session", Any], Any]


class Running:
    """A command in progress. A Forward with an inline body turns into its Finish.

    For a plan's step the command is the template, whose handles and numbers are not the real ones.
    """

    __slots__ = ("command", "decoded", "first", "number", "results", "stream", "unbegun")

    # Only for a plan's steps: the numbers of the run's other commands.
    unbegun: Iterator[int]

    def __init__(self, number: int, command: Command, stream: Stream) -> None:
        self.number = number
        self.command = command
        self.first = command
        self.stream = stream
        # Set where the command is a template, whose own results are not the real ones.
        self.results: Sequence[int] | None = None
        # The targets of the client's functions that Python has received from it.
        self.decoded: tuple[int, ...] = ()


class Session:
    def __init__(
        self,
        link: Link,
        handlers: Mapping[str, Handler],
        client_function: Callable[["Session", int], Any],
        prepare_plan: Callable[["Session", Plan], list[Step]],
        exchanges: Exchanges,
        trust: Trust,
    ) -> None:
        self.trust = trust
        self.link = link
        self.handlers = handlers
        # A plan's steps stand in for these alone. Whoever wraps the handlers sees every command.
        self.usual_handlers = handlers
        self.prepare_plan = prepare_plan
        self.watcher: Watcher | None = None
        self.inbox = Inbox(link)
        self.handles = Handles()
        self.values = trust.values(self.handles, lambda target: client_function(self, target))
        self.names = trust.names
        self.lockstep = Lockstep(self.handles, exchanges)
        # Outermost first: a body's commands run inside the command that called the body.
        self.running: list[Running] = []
        self.inline_body: InlineBody | None = None
        self.last_callback = 0
        # Python may call the client's code from several threads, and one at a time runs commands.
        self.callback_lock = threading.RLock()
        # None in a host's process.
        self.exit_process: Callable[[int], object] | None = None
        self.dropped_functions: list[int] = []
        self.adoptions = Adoptions()
        self.device_gauge = DeviceGauge()
        self._gauge = MemoryGauge()
        self._cores = len(os.sched_getaffinity(0))
        self._number = WorkerMessage(reply={"value": {}})
        self._number_reply, self._number_value = self._number.reply, self._number.reply.value

    def send(self, message: WorkerMessage, is_routine: bool = False) -> None:
        """Adds the worker's progress and sends. Only the thread that runs commands may call."""
        for entry in self.running:
            message.running.append(entry.number)
        self.adoptions.report(message)
        while self.dropped_functions:
            message.dropped_functions.append(self.dropped_functions.pop())
        self._send(message, self._gauge.recent() if is_routine else self._gauge.read())

    def send_number(self, command: int, number: float) -> None:
        """Replies in a message that is used again, since a loop waits for this at each step."""
        self._number_reply.command = command
        if type(number) is int:
            self._number_value.integer = number
        else:
            self._number_value.real = number
        if self.running or self.dropped_functions or self.adoptions.has_news():
            self.send(WorkerMessage(reply=self._number_reply), is_routine=True)
        else:
            self._send(self._number, self._gauge.recent())

    def _send(self, message: WorkerMessage, own_bytes: int) -> None:
        message.done = self.inbox.begun
        message.memory_bytes = own_bytes + self.adoptions.shared_bytes
        if (devices := self.device_gauge.recent()) or message.devices:
            del message.devices[:]
            message.devices.extend(devices)
        message.spare_core = torch.get_num_threads() * self.lockstep.ranks < self._cores
        if not self.link.send(message.SerializeToString()):
            raise SessionOver

    def warn(self, category: str, text: str) -> None:
        """Any thread may call, so the message reports no progress."""
        command = sum(entry.number for entry in self.running[-1:])
        warning = PythonWarning(command=command, category=category, message=printable(text))
        self.link.send(WorkerMessage(warning=warning).SerializeToString())

    def end_out_of_step(self, cause: Cause) -> None:
        self.send(WorkerMessage(out_of_step=OutOfStep(cause=cause.error, origin=cause.origin)))
        raise SessionOver

    def report_fatal(self, error: Error, origin: int) -> None:
        """Says why the session is about to end. Any thread may call."""
        fatal = Failure(command=origin, origin=origin, error=error)
        self.link.send(WorkerMessage(fatal=fatal).SerializeToString())

    def blocking_command(self) -> int | None:
        """The number of a command that may be waiting for other ranks. Any thread may call."""
        for entry in self.running[-1:]:
            if not self.inbox.idle and self.lockstep.may_block(entry.first):
                return entry.number
        return None
