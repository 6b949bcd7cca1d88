"""The wire contract, as a user of the Exchange stream meets it."""

import struct

import grpc
import pytest

import torchbridge
import torchbridge.features.sessions
from harness.wire_client import refusal
from torchbridge.wire import errors_pb2
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.lane_pb2 import Batch
from torchbridge.worker.operations.table import KINDS


def test_every_kind_of_command_is_in_the_table():
    assert set(KINDS) == {kind.name for kind in Command.DESCRIPTOR.oneofs_by_name["kind"].fields}


def test_typed_commands_compute_a_gradient(service):
    data = struct.pack("<2f", 3, 4)
    one = {"positional": [{"integer": 2}, {"integer": 1}]}
    commands = [
        Command(results=[1], call={"name": "torch.nn.Linear", "arguments": one}),
        Command(chunk={"buffer": 9, "data": data[:3]}),
        Command(chunk={"buffer": 9, "data": data[3:]}),
        Command(
            results=[2], create_tensor={"dtype": "float32", "shape": [2], "data": {"chunks": 9}}
        ),
        Command(results=[3], forward={"module": 1, "arguments": {"positional": [{"handle": 2}]}}),
        Command(backward={"tensor": 3}),
        Command(results=[4], get_member={"module": 1, "name": "weight"}),
        Command(results=[5], get_attribute={"receiver": {"handle": 4}, "name": "grad"}),
        Command(reply=True, read_tensor={"tensor": 5}),
    ]
    with service.session("grpc") as session:
        session.send(*commands)
        answer = session.receive()
    assert (answer.reply.command, answer.done) == (9, 9)
    assert (list(answer.reply.shape), answer.reply.data.inline) == ([1, 2], data)


def test_each_misuse_has_its_code_and_the_stream_resumes(service):
    huge = {"dtype": "float32", "shape": [65536, 65536], "data": {"inline": b"1234"}}
    no_memory = {"dtype": "uint8", "shape": [1], "data": {"shared": {"length": 1}}}
    misuses = [
        (Command(), errors_pb2.ERROR_CODE_UNSUPPORTED),
        (Command(create_tensor=huge), errors_pb2.ERROR_CODE_INVALID_ARGUMENT),
        (Command(create_tensor=no_memory), errors_pb2.ERROR_CODE_INVALID_ARGUMENT),
        (Command(create_tensor={"dtype": "load"}), errors_pb2.ERROR_CODE_INVALID_ARGUMENT),
        (Command(finish={"frame": 1}), errors_pb2.ERROR_CODE_INVALID_ARGUMENT),
        (Command(backward={"tensor": 77}), errors_pb2.ERROR_CODE_RELEASED_HANDLE),
        (Command(call={"name": "torch.nope"}), errors_pb2.ERROR_CODE_UNKNOWN_NAME),
        (Command(call={"name": "torch.add"}), errors_pb2.ERROR_CODE_PYTHON),
    ]
    commands = [step for command, _ in misuses for step in (command, Command(resume={}))]
    with service.session("grpc") as session:
        session.send(*commands)
        answers = [session.receive() for _ in misuses]
    assert [answer.failure.error.code for answer in answers] == [code for _, code in misuses]


def test_versions_are_exchanged_and_a_newer_protocol_is_refused(service, lane):
    with service.session(lane, client_version="0.0.1", protocol=1) as session:
        assert (session.opened.service_version, session.opened.protocol) == (
            torchbridge.__version__,
            1,
        )
        assert {"call", "forward", "save"} < set(session.opened.commands)
    with pytest.raises(grpc.RpcError, match=r"9\.0\.0, and the service is .*: upgrade") as refused:
        service.session(lane, client_version="9.0.0", protocol=2)
    assert refused.value.code() == grpc.StatusCode.FAILED_PRECONDITION


def test_a_command_from_a_later_release_is_named(service):
    field_2000 = b"\x82\x7d\x00"
    with service.session() as session:
        session.send_bytes(Batch(commands=[Command.FromString(field_2000)]).SerializeToString())
        error = session.receive().failure.error
    assert error.code == errors_pb2.ERROR_CODE_UNSUPPORTED
    assert "does not know the command in field 2000: upgrade" in error.message


def test_an_option_from_a_later_release_is_refused_and_not_skipped(service):
    command = Command(reply=True, call={"name": "torch.get_num_threads"})
    command.call.arguments.MergeFromString(b"\x82\x7d\x00")
    with service.session(client_version="9.0.0") as session:
        session.send(command)
        error = session.receive().failure.error
    assert error.code == errors_pb2.ERROR_CODE_UNSUPPORTED
    assert "does not know all the fields of this call: upgrade" in error.message


def test_bytes_are_no_name_of_a_device(service):
    mode = {"mode": "MODE_DEVICE", "arguments": {"positional": [{"binary": b"\x9a"}]}}
    with service.session() as session:
        message = refusal(session.run, enter_mode=mode, code=errors_pb2.ERROR_CODE_WRONG_TYPE)
    assert "bytes" in message
