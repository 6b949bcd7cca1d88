"""Runs the gRPC server until it is told to stop."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from torchbridge.service import calls, front, operator
from torchbridge.service.auth import TokenCheck
from torchbridge.service.errors import ServiceError
from torchbridge.service.journal import Journal
from torchbridge.service.sessions import Sessions
from torchbridge.service.settings import Settings
from torchbridge.system import processes, sockets
from torchbridge.system.starters import Starter

_SERVICES = [part.SERVICE.full_name for part in (front, calls, operator)]
# For clients to read why their sessions ended.
_LAST_EVENTS_SECONDS = 0.5
# Somewhat past --max-message, the worker refuses and names the flag. Far past it, gRPC does.
_MESSAGE_SLACK = 2
_LARGEST_OPTION = 2**31 - 1


async def serve(
    settings: Settings, starter: Starter, stop: asyncio.Event, ready: Callable[[int], None]
) -> None:
    """Calls `ready` with the port. Returns, with every worker gone, after `stop` or a signal."""
    with contextlib.ExitStack() as stack:
        journal = stack.enter_context(contextlib.closing(Journal(settings.rules is not None)))
        sessions = Sessions(starter, settings.rules, journal)
        server = grpc.aio.server(
            handlers=[
                front.Front(sessions).handler(),
                calls.Calls(sessions).handler(),
                operator.handler(sessions),
            ],
            interceptors=[TokenCheck(settings.token, settings.operator_token, journal)],
            options=_options(settings),
        )
        checks = await _add_standard_services(server)
        port = _listen(server, settings)
        if settings.metrics_address is not None:
            from torchbridge.service import metrics

            stack.enter_context(metrics.serving(settings.metrics_address, sessions, journal))
        drain = _on_signals(stop)
        sockets.ignore_late_resets()
        await server.start()
        chores = [
            asyncio.create_task(sessions.expire_idle()),
            asyncio.create_task(_drain(drain, stop, settings, sessions, checks, journal)),
        ]
        try:
            journal.record("listening", port=port, tls=settings.tls is not None)
            ready(port)
            await stop.wait()
        finally:
            for chore in chores:
                chore.cancel()
            sessions.draining = True
            await sessions.end_all("the service is shutting down")
            await server.stop(_LAST_EVENTS_SECONDS)
            journal.record("stopped")


def _options(settings: Settings) -> list[tuple[str, Any]]:
    largest = -1
    if settings.rules is not None:
        largest = min(_MESSAGE_SLACK * settings.rules.limits.max_message, _LARGEST_OPTION)
    keepalive = min(int(settings.keepalive_seconds * 1000) or _LARGEST_OPTION, _LARGEST_OPTION)
    return [
        # Otherwise a second service on the port would take some of the first one's clients.
        ("grpc.so_reuseport", 0),
        ("grpc.max_receive_message_length", largest),
        # gRPC's own threads send and answer pings, however long a step takes.
        ("grpc.keepalive_time_ms", keepalive),
        ("grpc.keepalive_timeout_ms", keepalive),
        ("grpc.http2.ping_timeout_ms", keepalive),
        ("grpc.http2.max_pings_without_data", 0),
        ("grpc.http2.min_ping_interval_without_data_ms", 5000),
    ]


async def _add_standard_services(server: grpc.aio.Server) -> Any:
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    for name in _SERVICES:
        await checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    reflection.enable_server_reflection(
        [*_SERVICES, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    return checks


def _listen(server: grpc.aio.Server, settings: Settings) -> int:
    tls = settings.tls
    try:
        if tls is None:
            return server.add_insecure_port(settings.address)
        credentials = grpc.ssl_server_credentials(
            [(tls.key, tls.certificate)], tls.client_authority, tls.client_authority is not None
        )
        return server.add_secure_port(settings.address, credentials)
    except RuntimeError as error:
        reason = "the port is in use, or the address is not this machine's"
        raise ServiceError(f"cannot listen on {settings.address}: {reason}") from error


def _on_signals(stop: asyncio.Event) -> asyncio.Event:
    """The first SIGTERM sets the returned event. A second one, or SIGINT, sets `stop`."""
    drain = asyncio.Event()
    processes.on_signals(stop.set, lambda: (stop if drain.is_set() else drain).set())
    return drain


async def _drain(
    begin: asyncio.Event,
    stop: asyncio.Event,
    settings: Settings,
    sessions: Sessions,
    checks: Any,
    journal: Journal,
) -> None:
    await begin.wait()
    sessions.draining = True
    await checks.enter_graceful_shutdown()
    journal.record("draining", sessions=len(sessions.all()), seconds=settings.drain_seconds)
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(sessions.wait_until_empty(), settings.drain_seconds)
    stop.set()
