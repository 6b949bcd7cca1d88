"""The RPCs of a session with a lane. Batches and worker messages pass through as bytes, unread."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

import grpc

from torchbridge.lanes.framing import frame, read_frame
from torchbridge.service.routes import routes
from torchbridge.service.sessions import Context, Sessions
from torchbridge.system.starters import NoWorkers
from torchbridge.wire import service_pb2 as wire

SERVICE = wire.DESCRIPTOR.services_by_name["TorchBridge"]


class Front:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions

    def handler(self) -> grpc.GenericRpcHandler:
        return routes(
            SERVICE,
            {
                "HoldSession": self._hold,
                "Exchange": self._exchange,
                "InterruptSession": self._interrupt,
                "CloseSession": self._close,
            },
        )

    async def _hold(self, request: wire.HoldSessionRequest, context: Context) -> None:
        try:
            session = await self._sessions.open(request, context)
        except NoWorkers as error:
            ended = wire.SessionEnded(reason=str(error))
        else:
            try:
                await context.write(wire.SessionEvent(opened=session.opened))
                ended = await session.worker.ended()
            except BaseException:
                session.worker.stop()
                raise
        await context.write(wire.SessionEvent(ended=ended))

    async def _exchange(self, batches: AsyncIterator[bytes], context: Context) -> None:
        worker = (await self._sessions.find(context)).worker
        if not await worker.take_relay():
            await context.abort(grpc.StatusCode.FAILED_PRECONDITION, "the session has had its lane")
        sending = asyncio.create_task(_send_batches(batches, worker.relay.writer))
        try:
            while (message := await read_frame(worker.relay.reader)) is not None:
                await context.write(message)
        finally:
            sending.cancel()
            worker.stop()

    async def _interrupt(self, request: wire.SessionName, context: Context) -> wire.Acknowledgement:
        (await self._sessions.find(context, request.session)).worker.interrupt(
            request.cancel_stream, request.cancel_after, request.cancel_through
        )
        return wire.Acknowledgement()

    async def _close(self, request: wire.SessionName, context: Context) -> wire.Acknowledgement:
        session = await self._sessions.find(context, request.session)
        await session.end()
        return wire.Acknowledgement()


async def _send_batches(batches: AsyncIterator[bytes], worker: asyncio.StreamWriter) -> None:
    # The worker's end shows on the reading side, after its last messages.
    with contextlib.suppress(OSError):
        async for batch in batches:
            worker.write(frame(batch))
            await worker.drain()
        worker.write_eof()
