"""Where a plan's run once ended otherwise than its commands do alone."""

import pytest

import torchbridge
from harness.wire_client import arguments, refusal
from torchbridge.wire import errors_pb2
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.lane_pb2 import Batch


@pytest.fixture
def session(service):
    with service.session(client_version=torchbridge.__version__) as opened:
        yield opened


def keep_and_fail(session, command):
    session.send_bytes(Batch(commands=[command], keep={}).SerializeToString())
    error = session.receive().failure.error
    session.send(Command(resume={}))
    return error


def test_a_run_replaces_a_result_that_an_earlier_failure_lost(session):
    ones = Command(results=[1], call={"name": "torch.ones", "arguments": arguments(-1)})
    assert "negative" in keep_and_fail(session, ones).message
    session.send_bytes(Batch(run={"places": [1], "numbers": [2]}).SerializeToString())
    assert list(session.run(read_tensor={"tensor": 1}).shape) == [2]
    session.run(release={"handles": [1]})
    refusal(session.run, evaluate={"handle": 1}, code=errors_pb2.ERROR_CODE_RELEASED_HANDLE)


def test_a_run_names_the_same_of_two_released_handles(session):
    backward = Command(backward={"tensor": 5, "arguments": {"positional": [{"handle": 6}]}})
    alone = keep_and_fail(session, backward)
    session.send_bytes(Batch(run={}).SerializeToString())
    assert session.receive().failure.error.message == alone.message
    assert "handle 5" in alone.message
