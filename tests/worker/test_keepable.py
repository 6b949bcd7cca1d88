"""What the worker does with ranges of shared memory that a client lets it keep."""

import mmap
import os
import struct
from pathlib import Path

import pytest

from harness.commands import eventually
from harness.systems import not_portable
from harness.wire_client import refusal
from torchbridge.wire import errors_pb2
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.values_pb2 import Value

pytestmark = not_portable
START = 512 << 20


def upload(offset, length):
    data = {"keepable": {"offset": offset, "length": length}}
    return {"dtype": "int32", "shape": [length // 4], "data": data}


def ranges_after(session, **command):
    session.send(Command(reply=True, **command))
    message = session.receive()
    assert message.HasField("reply") and not message.reply.failed
    return list(message.kept_ranges), list(message.returned_ranges)


def test_only_a_free_range_that_starts_at_a_page_is_kept_and_the_rest_are_copied(service):
    with service.session() as session:
        with Path(session.opened.local_lane.memory_path).open("r+b") as file:
            memory = mmap.mmap(file.fileno(), 0)
        with memory:
            struct.pack_into("<3i", memory, START, 1, 2, 3)
            kept = [
                ranges_after(session, results=[101 + index], create_tensor=upload(*span))[0]
                for index, span in enumerate([(START, 12), (START, 12), (START + 4, 8), (0, 0)])
            ]
            struct.pack_into("<3i", memory, START, 7, 8, 9)

        assert kept == [[START], [], [], []]
        seen = [session.read(Value(handle=handle)) for handle in range(101, 105)]
        assert seen == [[7, 8, 9], [1, 2, 3], [2, 3], []]


def test_a_range_comes_back_when_its_storage_dies(service):
    with service.session() as session:
        assert ranges_after(session, results=[1], create_tensor=upload(START, 8)) == ([START], [])
        assert ranges_after(session, release={"handles": [1]}) == ([], [START])
        assert ranges_after(session, create_tensor=upload(START, 8), results=[1]) == ([START], [])


@pytest.mark.parametrize("inline_body", [0, 404])
def test_a_range_comes_back_at_once_after_a_forward_on_it_has_failed(service, inline_body):
    with service.session() as session:
        layer = session.call("torch.nn.Linear", 3, 3)
        # Python's collector might free one range in time, but not each of them.
        for _ in range(5):
            tensor = session.hold(create_tensor=upload(START, 8))
            given = {"positional": [tensor]}
            forward = {"module": layer.handle, "arguments": given, "inline_body": inline_body}
            session.send(Command(forward=forward), Command(resume={}))
            assert session.receive().HasField("failure")
            assert ranges_after(session, release={"handles": [tensor.handle]}) == ([], [START])


@pytest.mark.parametrize("is_caught", [False, True])
def test_a_range_comes_back_at_once_after_a_failure_in_a_callback(service, is_caught):
    with service.session() as session:
        module = session.hold(define_module={"target": 1})
        for _ in range(5):
            tensor = session.hold(create_tensor=upload(START, 8))
            forward = {"module": module.handle, "arguments": {"positional": [tensor]}}
            session.send(Command(forward=forward))
            callback = session.receive().callback
            inside = [
                Command(call={"name": "t_", "receiver": tensor, "arguments": {"positional": [{}]}}),
                *[Command(resume={})] * is_caught,
                Command(release={"handles": [callback.arguments.positional[0].tensor]}),
                Command(finish={"frame": callback.stream}),
            ]
            for command in inside:
                command.stream = callback.stream
            session.send(*inside, Command(resume={}))
            for _ in range(1 if is_caught else 2):
                assert session.receive().HasField("failure")
            assert ranges_after(session, release={"handles": [tensor.handle]}) == ([], [START])


def resident_mib(session):
    return Path(session.opened.local_lane.memory_path).stat().st_blocks * 512 / (1 << 20)


def fill_and_keep(session, offset, length):
    with Path(session.opened.local_lane.memory_path).open("r+b") as file:
        os.posix_fallocate(file.fileno(), offset, length)
    return session.hold(create_tensor=upload(offset, length))


def drop(session, tensor):
    assert ranges_after(session, release={"handles": [tensor.handle]})[1]


def test_dead_pages_go_back_to_the_system_but_for_those_that_a_loop_fills_again(service):
    with service.session() as session:
        left = []
        for mib in (64, 64, 64, 300, 300, 64):
            tensor = fill_and_keep(session, START, mib << 20)
            assert resident_mib(session) >= mib
            drop(session, tensor)
            left.append(resident_mib(session))
        assert left == [0, 64, 64, 64, 256, 256]


def test_freeing_pages_spares_the_neighbours(service):
    with service.session() as session:
        middle, after = START + mmap.PAGESIZE, START + mmap.PAGESIZE + (4 << 20)
        neighbours = [fill_and_keep(session, offset, 4) for offset in (START, after)]
        for neighbour in neighbours:
            session.method(neighbour, "fill_", 7)
        drop(session, fill_and_keep(session, middle, 4 << 20))

        assert resident_mib(session) < 4
        assert [session.read(neighbour) for neighbour in neighbours] == [[7], [7]]


def test_the_status_counts_kept_ranges(service):
    with service.session() as session:
        before = service.status_of(session).memory_bytes
        tensor = session.hold(create_tensor=upload(START, 400 << 20))
        eventually(lambda: service.status_of(session).memory_bytes - before > 350 << 20)
        drop(session, tensor)
        eventually(lambda: service.status_of(session).memory_bytes - before < 50 << 20)


@pytest.mark.parametrize(("way", "offset"), [("socket", 1 << 30), ("grpc", 0)])
def test_a_range_outside_the_memory_is_refused(service, way, offset):
    with service.session(way) as session:
        code = errors_pb2.ERROR_CODE_INVALID_ARGUMENT
        assert "shared memory" in refusal(session.hold, create_tensor=upload(offset, 8), code=code)


def test_kept_ranges_count_against_the_limit_on_memory(tuned):
    with tuned.session() as session:
        session.call("torch.empty", 90 << 20)
        first = session.hold(create_tensor=upload(0, 60 << 20))
        code = errors_pb2.ERROR_CODE_LIMIT
        assert "--max-memory" in refusal(session.call, "torch.empty", 10 << 20, code=code)
        second = upload(4, 40 << 20)
        assert "--max-memory" in refusal(session.hold, create_tensor=second, code=code)

        session.run(release={"handles": [first.handle]})
        session.hold(create_tensor=second)
        assert session.works()
