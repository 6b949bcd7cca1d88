"""The operator's RPCs."""

import time

import grpc

import torchbridge
from torchbridge.service.routes import routes
from torchbridge.service.sessions import Context, OpenSession, Sessions
from torchbridge.system import memory
from torchbridge.wire import operator_pb2 as wire
from torchbridge.wire.service_pb2 import Acknowledgement

SERVICE = wire.DESCRIPTOR.services_by_name["TorchBridgeOperator"]


def status(sessions: Sessions) -> wire.ServiceStatus:
    """Any thread may call."""
    return wire.ServiceStatus(
        version=torchbridge.__version__,
        draining=sessions.draining,
        sessions=map(_describe, sorted(sessions.all(), key=lambda session: session.id)),
    )


def handler(sessions: Sessions) -> grpc.GenericRpcHandler:
    async def get_status(request: wire.GetStatusRequest, context: Context) -> wire.ServiceStatus:
        return status(sessions)

    async def end_session(request: wire.EndSessionRequest, context: Context) -> Acknowledgement:
        session = next((one for one in sessions.all() if one.id == request.id), None)
        if session is None:
            await context.abort(grpc.StatusCode.NOT_FOUND, f"session {request.id} is not open")
        await session.end("the service's operator asked for it")
        return Acknowledgement()

    return routes(SERVICE, {"GetStatus": get_status, "EndSession": end_session})


def _describe(session: OpenSession) -> wire.SessionStatus:
    activity = session.worker.activity()
    now = time.monotonic()
    return wire.SessionStatus(
        id=session.id,
        peer=session.peer,
        worker_pid=session.opened.worker_pid,
        age_seconds=now - session.began,
        memory_bytes=memory.own_bytes(session.opened.worker_pid) + activity.shared_bytes,
        handles=activity.handles,
        commands=activity.commands,
        command=activity.command,
        command_seconds=now - activity.since,
    )
