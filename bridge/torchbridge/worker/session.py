"""The state that one client's commands work on."""

import functools
import threading
from collections.abc import Callable
from typing import Any

import torch

from torchbridge.pytorch.device_memory import DeviceGauge
from torchbridge.system import processes
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors_pb2 import Error
from torchbridge.wire.lane_pb2 import Failure, OutOfStep, PythonWarning, WorkerMessage
from torchbridge.worker import anomalies
from torchbridge.worker.adoption import Adoptions
from torchbridge.worker.failures import Cause, printable
from torchbridge.worker.handles import Handles
from torchbridge.worker.inbox import Inbox
from torchbridge.worker.interceptors import Interceptors
from torchbridge.worker.link import Link, SessionOver
from torchbridge.worker.lockstep import Lockstep
from torchbridge.worker.memory import MemoryGauge
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader
from torchbridge.worker.plans import Plan, Step
from torchbridge.worker.running import InlineBody, Running
from torchbridge.worker.streams import Stream
from torchbridge.worker.trust import Trust
from torchbridge.worker.values import Values

# Runs a stream's operations, and returns the one that ends the body with this frame.
RunBody = Callable[["Session", Stream, int], Operation]


class Session:
    def __init__(
        self,
        link: Link,
        trust: Trust,
        decode: Callable[["Session", Reader, Command, int], Operation],
        write_steps: Callable[["Session", Plan], list[Step | None]],
        client_function: Callable[["Session", int], Any],
    ) -> None:
        self.trust = trust
        self.link = link
        self.write_steps = write_steps
        self.client_may_be_newer = False
        # Until then no tensor is on a mesh, and the steps need not look.
        self.has_meshes = False
        self.interceptors = Interceptors()
        self.handles = Handles()
        self.names = trust.names
        self.values = Values(self.handles, trust, functools.partial(client_function, self))
        self.inbox = Inbox(link, self.values.reader, functools.partial(decode, self))
        self.lockstep = Lockstep(self.handles)
        # Outermost first: a body's commands run inside the command that called the body.
        self.running: list[Running] = []
        self.inline_body: InlineBody | None = None
        # While compiled code runs: what takes the operations of the bodies that begin.
        self.run_body: RunBody | None = None
        self.last_callback = 0
        # Python may call the client's code from several threads, and one at a time runs commands.
        self.callback_lock = threading.RLock()
        # None in a host's process.
        self.exit_process: Callable[[int], object] | None = None
        self.dropped_functions: list[int] = []
        self.adoptions = Adoptions()
        self.device_gauge = DeviceGauge()
        self._gauge = MemoryGauge()
        self._cores = processes.cores()
        anomalies.follow(self)

    def send(self, message: WorkerMessage, is_routine: bool = False) -> None:
        """Adds the worker's progress and sends. Only the thread that runs commands may call."""
        for entry in self.running:
            # The client may answer with commands, as it does a callback.
            entry.settle(self.handles)
            message.running.append(entry.number)
        self.adoptions.report(message)
        while self.dropped_functions:
            message.dropped_functions.append(self.dropped_functions.pop())
        own_bytes = self._gauge.recent() if is_routine else self._gauge.read()
        message.done = self.inbox.begun
        message.memory_bytes = own_bytes + self.adoptions.shared_bytes
        if (devices := self.device_gauge.recent()) or message.devices:
            del message.devices[:]
            message.devices.extend(devices)
        message.spare_core = torch.get_num_threads() * self.lockstep.ranks < self._cores
        if not self.link.send(message.SerializeToString()):
            raise SessionOver

    def current_command(self) -> int:
        """0 if none is running. Any thread may call."""
        return sum(entry.number for entry in self.running[-1:])

    def warn(self, category: str, text: str) -> None:
        """Any thread may call, so the message reports no progress."""
        if forward := anomalies.forward_in(text):
            for entry in self.running[-1:]:
                entry.failed_forward = entry.failed_forward or forward
            return
        command = self.current_command()
        warning = PythonWarning(command=command, category=category, message=printable(text))
        self.link.send(WorkerMessage(warning=warning).SerializeToString())

    def fall_out_of_step(self, cause: Cause) -> None:
        """Ends the session, unless it can leave its world and go on."""
        if self.lockstep.leaves_world_after(cause.error.code):
            return
        self.send(WorkerMessage(out_of_step=OutOfStep(cause=cause.error, origin=cause.origin)))
        raise SessionOver

    def report_fatal(self, error: Error, origin: int) -> None:
        """Says why the session is about to end. Any thread may call."""
        fatal = Failure(command=origin, origin=origin, error=error)
        self.link.send(WorkerMessage(fatal=fatal).SerializeToString())

    def blocking_command(self) -> int | None:
        """The number of a command that may be waiting for other ranks. Any thread may call."""
        for entry in self.running[-1:]:
            if not self.inbox.idle and self.lockstep.may_block(entry.operation):
                return entry.number
        return None
