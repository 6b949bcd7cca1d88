"""Each limit refuses with its flag's name, and one session's trouble stays its own."""

import contextlib
import io
import os
from pathlib import Path

import grpc
import pytest
import safetensors.torch
import torch

from harness.commands import eventually
from harness.systems import not_portable
from harness.wire_client import Ended, Refused, arguments, refusal, running_service, value
from torchbridge.wire import errors_pb2, files_pb2
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.lane_pb2 import Batch


def past_limit(flag, action, *arguments, **keywords):
    assert flag in refusal(action, *arguments, code=errors_pb2.ERROR_CODE_LIMIT, **keywords)


def test_one_session_too_many_is_refused_until_another_ends(tuned, lane):
    with contextlib.ExitStack() as others:
        for _ in range(3):
            last = others.enter_context(tuned.session())
        with pytest.raises(grpc.RpcError, match="--max-sessions 3") as refused:
            tuned.session(lane)
        assert refused.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
        last.close()
        with tuned.session(lane) as session:
            assert session.works()


def test_handles_are_refused_at_the_limit_until_some_are_released(tuned, lane):
    with tuned.session(lane) as session:
        rows = session.call("torch.zeros", 500, 1)
        past_limit("--max-handles 200", session.run, call={"name": "unbind", "receiver": rows})
        session.run(results=range(2, 201), evaluate=value(1))
        past_limit("--max-handles 200", session.run, results=[999], evaluate=value(1))
        past_limit("--max-handles 200", session.run, call={"name": "clone", "receiver": rows})
        past_limit("--max-handles 200", session.run, results=range(300, 999), get_stats={})
        assert session.run(get_stats={}).value.map.entries[0].value.integer == 200
        session.run(release={"handles": range(2, 1000)})
        assert session.works()


@not_portable
def test_memory_past_the_limit_is_refused_and_the_session_goes_on(tuned, lane):
    with tuned.session(lane) as session:
        past_limit("--max-memory 512M", session.call, "torch.ones", 1 << 28)
        first = session.call("torch.empty", 80 << 20)
        past_limit("--max-memory 512M", session.call, "torch.empty", 80 << 20)
        session.run(release={"handles": [first.handle]})
        session.call("torch.empty", 80 << 20)
        assert session.works()


def fill_memory(session, leaving_mib):
    """Returns the MiB that it holds."""
    blocks = []
    with contextlib.suppress(Refused):
        while len(blocks) < 150:
            blocks.append(session.call("torch.empty", 1 << 20).handle)
    kept = len(blocks) - leaving_mib // 4
    session.run(release={"handles": blocks[kept:]})
    return 4 * kept


@not_portable
def test_tensors_and_all_shared_pages_together_stay_within_the_limit(tuned):
    with tuned.session() as session:
        memory = Path(session.opened.local_lane.memory_path)
        shared_mib = memory.stat().st_size >> 20
        assert 480 < fill_memory(session, 0) + shared_mib <= 512
        with memory.open("r+b") as file:
            os.posix_fallocate(file.fileno(), 0, shared_mib << 20)
        assert session.works()


def saved_by_torch(state):
    file = io.BytesIO()
    torch.save(state, file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("save", "file_format"),
    [
        (saved_by_torch, files_pb2.FILE_FORMAT_TORCH),
        (safetensors.torch.save, files_pb2.FILE_FORMAT_SAFETENSORS),
    ],
)
@not_portable
def test_a_file_counts_against_the_limit_while_it_loads_and_no_longer(tuned, save, file_format):
    data = save({"weight": torch.ones(10 << 20)})

    def load():
        for start in range(0, len(data), 1 << 20):
            session.send(Command(chunk={"buffer": 999, "data": data[start : start + (1 << 20)]}))
        session.run(results=[998], load={"data": {"chunks": 999}, "format": file_format})
        session.run(release={"handles": [998]})

    with tuned.session() as session:
        spare = session.call("torch.empty", 10 << 20)
        fill_memory(session, 60)
        past_limit("--max-memory 512M", load)
        session.run(release={"handles": [spare.handle]})
        load()
        load()


def test_a_value_nested_too_deep_is_refused(tuned, lane):
    with tuned.session(lane) as session:
        assert session.read(value([[{"a": (1,)}]])) == [[{"a": (1,)}]]
        past_limit("--max-depth 4", session.read, value([[[{"a": (1,)}]]]))


@pytest.mark.parametrize("lane", ["socket", "grpc"])
def test_a_message_past_the_limit_ends_only_its_session(tuned, lane):
    with tuned.session() as bystander, tuned.session(lane) as session:
        assert session.opened.max_message_bytes == 2 << 20
        with pytest.raises(Ended, match="--max-message 2M"):
            session.run(chunk={"buffer": 1, "data": bytes(3 << 20)})
        assert bystander.works()


def test_a_unary_call_or_answer_past_the_limit_is_refused(tuned):
    with tuned.session("unary") as session:
        large = session.call("torch.ones", 1 << 20)
        past_limit("--max-message 2M", session.run, read_tensor={"tensor": large.handle})
        past_limit("--max-message 2M", session.run, chunk={"buffer": 9, "data": bytes(3 << 20)})
        assert session.works()


@pytest.mark.parametrize("lane", ["socket", "grpc"])
def test_too_many_waiting_commands_end_the_session(tuned, lane):
    with tuned.session(lane) as session:
        session.send(*[Command(evaluate={})] * 1000)
        assert session.works()
        session.send(*[Command(evaluate={})] * 1001)
        assert "--max-queue 1000" in session.reason()

    with tuned.session(lane) as session:
        module = session.hold(define_module={"target": 1}).handle
        session.send(Command(forward={"module": module, "inline_body": module}))
        for _ in range(3):
            session.send(*[Command(stream=7, evaluate={})] * 400)
        assert "--max-queue 1000" in session.reason()


def keep_plan(session, size):
    """Returns the batch that runs it."""
    commands = [Command(stream=7, evaluate={})] * size
    session.send_bytes(Batch(commands=commands, keep={"plan": 1}).SerializeToString())
    assert session.works()
    return Batch(run={"plan": 1}).SerializeToString()


def test_a_plans_run_counts_as_all_its_commands(tuned):
    with tuned.session() as session:
        run = keep_plan(session, 600)
        module = session.hold(define_module={"target": 1}).handle
        session.send(Command(forward={"module": module, "inline_body": module}))
        session.send_bytes(run)
        session.send_bytes(run)
        assert "--max-queue 1000" in session.reason()


def join_with_own_backend(session):
    """From then on a thread reads the lane while a command runs."""
    session.run(register_backend={"name": "own", "device": "cpu", "create": {"function": 1}})
    session.send(Command(results=[900], init_group={"settings": {"backend": "own"}}))
    while not (message := session.receive()).HasField("callback"):
        assert not message.HasField("failure"), message
    frame = message.callback.stream
    session.send(Command(stream=frame, finish={"frame": frame}))


@pytest.mark.parametrize("as_plan", [False, True])
def test_commands_that_are_read_ahead_for_a_backend_count_too(tuned, as_plan):
    with tuned.session() as session:
        plain = Batch(commands=[Command(evaluate={})] * 400).SerializeToString()
        batch = keep_plan(session, 400) if as_plan else plain
        join_with_own_backend(session)
        for _ in range(4):
            session.send_bytes(batch)
            assert session.works()
        session.send(Command(call={"name": "allowed_package.nap", "arguments": arguments(0.5)}))
        for _ in range(3):
            session.send_bytes(batch)
        assert "--max-queue 1000" in session.reason()


@pytest.mark.parametrize("lane", ["socket", "grpc"])
def test_a_message_that_is_no_batch_ends_the_session_with_a_reason(service, lane):
    nested = b""
    for _ in range(60):
        nested = field(7, field(1, nested))
    for message in [b"\xff\xff", field(1, field(14, nested))]:
        with service.session(lane) as session:
            session.send_bytes(message)
            assert "no Batch, or is nested far past --max-depth" in session.reason()


def field(number, data):
    return bytes([number << 3 | 2, len(data) & 0x7F | 0x80, len(data) >> 7]) + data


def test_a_crash_and_a_hang_leave_the_other_sessions_running(tuned):
    with tuned.session() as bystander, tuned.session() as hung, tuned.session("unary") as crashed:
        hung.send(Command(call={"name": "allowed_package.hang_holding_the_gil"}))
        with pytest.raises(Ended, match="SIGABRT"):
            crashed.call("allowed_package.crash")
        assert bystander.works()


@pytest.mark.long
def test_idle_sessions_expire_and_busy_ones_do_not(tmp_path):
    flags = ["--max-idle", "4s", "--max-unary-idle", "4s", "--allow", "time.sleep"]
    with (
        running_service(tmp_path, *flags) as service,
        service.session("socket") as idle,
        service.session("unary") as idle_unary,
        service.session("grpc") as busy,
        service.session("unary") as busy_unary,
    ):
        busy.send(Command(call={"name": "time.sleep", "arguments": {"positional": [value(60)]}}))
        busy_unary.call("time.sleep", 6)
        assert busy_unary.works()
        assert service.status_of(busy).command == "call time.sleep"
        assert idle.reason() == "was ended: it was idle for --max-idle 4s"
        eventually(lambda: service.status_of(idle_unary) is None)
        with pytest.raises(Ended, match="no open session"):
            idle_unary.works()
