"""What a worker says as it ends reaches the client, though the client is still sending."""

import asyncio
import socket

import pytest

from torchbridge.lanes.framing import frame, read_frame
from torchbridge.service.workers import open_pipe


@pytest.mark.parametrize("writes_after_the_end", [False, True])
def test_a_pipe_gives_all_that_was_sent_before_it_broke(writes_after_the_end):
    async def converse():
        ours, theirs = socket.socketpair()
        reader, writer = await open_pipe(ours)
        writer.write(frame(b"never read, which makes the end a reset"))
        theirs.sendall(frame(b"first") + frame(b"last"))
        theirs.close()
        if writes_after_the_end:
            writer.write(frame(b"too late"))
        while not writer.is_closing():
            await asyncio.sleep(0)
        await asyncio.sleep(0)
        return [await read_frame(reader) for _ in range(3)]

    assert asyncio.run(asyncio.wait_for(converse(), 30)) == [b"first", b"last", None]
