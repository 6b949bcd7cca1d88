"""Opens, finds and ends the sessions of one service."""

import asyncio
import contextlib
import functools
import itertools
import secrets
import time
from dataclasses import dataclass, field
from typing import Any, NoReturn

import grpc

import torchbridge
from torchbridge.service.journal import Journal
from torchbridge.service.orders import WorkerOrder
from torchbridge.service.workers import Worker
from torchbridge.service.worlds import Worlds
from torchbridge.system.starters import NoWorkers, Starter
from torchbridge.wire import service_pb2 as wire
from torchbridge.wire import units
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.rules import Rules

PROTOCOL = 1
_SESSION_HEADER = "torchbridge-session"
_SWEEP_SECONDS = 0.5

Context = grpc.aio.ServicerContext[Any, Any]


@dataclass(eq=False)
class OpenSession:
    id: int
    worker: Worker
    peer: str
    certificate: bytes | None
    opened: wire.SessionOpened = field(default_factory=wire.SessionOpened, repr=False)
    began: float = field(default_factory=time.monotonic)
    # For a session of unary calls: when the last one ended, or infinity during one.
    last_call: float | None = None

    async def end(self, why: str = "") -> None:
        """Returns once the worker is gone."""
        self.worker.stop(why)
        await self.worker.ended()


class Sessions:
    """Every method runs on the service's event loop. Those with a context abort its call."""

    def __init__(self, starter: Starter, rules: Rules | None, journal: Journal) -> None:
        self.rules = rules
        self.draining = False
        self._starter = starter
        self._journal = journal
        self._worlds = Worlds(starter.runtime_dir)
        self._ids = itertools.count(1)
        self._by_name: dict[str, OpenSession] = {}
        self._lives: set[asyncio.Task[None]] = set()

    def all(self) -> list[OpenSession]:
        """Any thread may call."""
        return list(self._by_name.values())

    async def open(self, request: wire.HoldSessionRequest, context: Context) -> OpenSession:
        """Raises NoWorkers. The caller must stop the worker."""
        await self._admit(request, context)
        ready: asyncio.Future[OpenSession] = asyncio.get_running_loop().create_future()
        life = asyncio.create_task(
            self._live(request, context.peer(), _certificate(context), ready)
        )
        self._lives.add(life)
        life.add_done_callback(self._lives.discard)
        try:
            return await ready
        except BridgeError as error:
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))
        except asyncio.CancelledError:
            if ready.done() and not ready.cancelled() and ready.exception() is None:
                ready.result().worker.stop()
            raise

    async def find(self, context: Context, name: str | None = None) -> OpenSession:
        """With no name, the call's metadata has it."""
        if name is None:
            name = str(dict(tuple(context.invocation_metadata() or ())).get(_SESSION_HEADER, ""))
        session = self._by_name.get(name)
        if session is None or session.certificate != _certificate(context):
            await context.abort(
                grpc.StatusCode.NOT_FOUND,
                f"no open session has that name; it has ended, or {_SESSION_HEADER} is unset",
            )
        return session

    async def wait_until_empty(self) -> None:
        while self._lives:
            await asyncio.wait(self._lives)

    async def end_all(self, reason: str) -> None:
        # One that is still starting is not in the table yet.
        while self._lives:
            self._starter.stop_loading()
            for session in self.all():
                session.worker.stop(reason)
            await asyncio.wait(self._lives, timeout=_SWEEP_SECONDS)

    async def expire_idle(self) -> None:
        """Runs until it is cancelled."""
        while self.rules is not None:
            await asyncio.sleep(_SWEEP_SECONDS)
            limits, now = self.rules.limits, time.monotonic()
            for session in self.all():
                activity = session.worker.activity()
                if session.last_call is not None:
                    since, flag, limit = session.last_call, "unary-idle", limits.max_unary_idle
                else:
                    since, flag, limit = activity.since, "idle", limits.max_idle
                    since = now if activity.command else since
                if now - since > limit:
                    session.worker.stop(f"it was idle for --max-{flag} {units.seconds(limit)}")

    async def _admit(self, request: wire.HoldSessionRequest, context: Context) -> None:
        async def refuse(reason: str, code: grpc.StatusCode, message: str) -> NoReturn:
            self._journal.refused(reason, context.peer())
            await context.abort(code, message)

        if request.protocol > PROTOCOL:
            await refuse(
                "version",
                grpc.StatusCode.FAILED_PRECONDITION,
                f"the client is torchbridge {request.client_version[:40]}, and the service is "
                f"{torchbridge.__version__}: upgrade the service's Python package to match",
            )
        if self.draining:
            await refuse("draining", grpc.StatusCode.UNAVAILABLE, "the service is shutting down")
        if self.rules and len(self._lives) >= self.rules.limits.max_sessions:
            await refuse(
                "sessions",
                grpc.StatusCode.RESOURCE_EXHAUSTED,
                f"it has as many sessions as --max-sessions {self.rules.limits.max_sessions}",
            )

    async def _live(
        self,
        request: wire.HoldSessionRequest,
        peer: str,
        certificate: bytes | None,
        ready: asyncio.Future[OpenSession],
    ) -> None:
        """A task of its own, so that a cancelled call leaves nothing half made."""
        name, number = secrets.token_urlsafe(16), next(self._ids)
        client_version = request.client_version[:40]
        output = functools.partial(self._journal.worker_output, number)
        with contextlib.ExitStack() as stack:
            try:
                environment = {}
                if request.HasField("placement"):
                    environment = stack.enter_context(self._worlds.place(request.placement))
                socket_path = str(self._starter.runtime_dir / f"{secrets.token_hex(4)}.sock")
                order = WorkerOrder(socket_path, environment, self.rules, client_version)
                worker = await Worker.start(self._starter, order, output)
                session = self._by_name[name] = OpenSession(number, worker, peer, certificate)
                stack.callback(self._by_name.pop, name)
                session.opened = self._introduce(await worker.opened(), name, number)
            except (BridgeError, NoWorkers) as error:
                self._journal.record("session_failed", peer=peer, reason=str(error))
                if not ready.cancelled():
                    ready.set_exception(error)
                return
            self._journal.record(
                "session_opened",
                session=number,
                peer=peer,
                worker_pid=session.opened.worker_pid,
                client_version=client_version,
            )
            if ready.cancelled():
                worker.stop()
            else:
                ready.set_result(session)
            ended = await worker.ended()
            self._journal.record("session_ended", session=number, reason=ended.reason)

    def _introduce(self, opened: wire.SessionOpened, name: str, number: int) -> wire.SessionOpened:
        opened.session, opened.id = name, number
        opened.service_version, opened.protocol = torchbridge.__version__, PROTOCOL
        opened.commands.extend(one.name for one in Command.DESCRIPTOR.oneofs_by_name["kind"].fields)
        opened.max_message_bytes = self.rules.limits.max_message if self.rules else 0
        return opened


def _certificate(context: Context) -> bytes | None:
    return next(iter(context.auth_context().get("x509_pem_cert", ())), None)
