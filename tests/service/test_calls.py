"""The unary calls, as a program with only the generated stubs makes them."""

import io
import struct
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest
import torch

from harness.wire_client import Ended, Refused, arguments
from torchbridge.service.conversation import as_field
from torchbridge.wire import collectives_pb2, errors_pb2, files_pb2, groups_pb2, parallel_pb2
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.values_pb2 import Value


def train_one_step(service, rank):
    placement = {"world": "unary ranks", "rank": rank, "size": 2}
    with service.session("unary", placement=placement) as session:

        def call(name, *positional, **fields):
            request = wire.Call(name=name, arguments=arguments(*positional), **fields)
            return session.rpc("Call", request).value

        group = session.rpc("InitGroup", groups_pb2.InitGroup()).value.tuple.items[0].handle
        call("torch.manual_seed", 0)
        layer = call("torch.nn.Linear", 1, 1)
        model = session.rpc("WrapDdp", parallel_pb2.WrapDdp(module=layer.handle, group=group)).value
        optimizer = call("torch.optim.SGD", call("parameters", receiver=model), 0.5)
        data = {"inline": struct.pack("<f", 2 * rank + 1)}
        x = session.rpc(
            "CreateTensor", wire.CreateTensor(dtype="float32", shape=[1], data=data)
        ).value
        y = session.rpc("Forward", wire.Forward(module=model.handle, arguments=arguments(x))).value
        session.rpc("Backward", wire.Backward(tensor=y.tensor))
        session.rpc("Step", wire.Step(optimizer=optimizer.handle))
        session.rpc("AllReduce", collectives_pb2.AllReduce(group=group, tensor=x.tensor))
        assert session.rpc("ReadTensor", wire.ReadTensor(tensor=x.tensor)).data == struct.pack(
            "<f", 4
        )
        state = call("state_dict", receiver=layer)
        return torch.load(io.BytesIO(session.rpc("Save", files_pb2.Save(value=state)).data))


def test_two_ranks_take_the_step_that_pytorch_takes(service):
    with ThreadPoolExecutor() as threads:
        states = list(threads.map(train_one_step, [service] * 2, range(2)))
    torch.manual_seed(0)
    layer = torch.nn.Linear(1, 1)
    layer(torch.tensor([[1.0], [3.0]])).mean().backward()
    torch.optim.SGD(layer.parameters(), 0.5).step()
    for state in states:
        torch.testing.assert_close(state, layer.state_dict(), rtol=0, atol=0)


def test_a_failure_is_a_status_with_pythons_error_however_long_its_text(service):
    with service.session("unary") as session:
        with pytest.raises(Refused, match="cannot be multiplied") as refused:
            session.call(
                "torch.mm", session.call("torch.ones", 2, 3), session.call("torch.ones", 2, 3)
            )
        assert refused.value.code == errors_pb2.ERROR_CODE_PYTHON
        with pytest.raises(Refused, match="éé") as refused:
            session.call("os." + "é" * 20_000)
        assert refused.value.__cause__.code() == grpc.StatusCode.PERMISSION_DENIED
        assert session.works()


def test_warnings_come_with_the_outcome(service):
    with service.session("unary") as session:
        one = session.call("torch.ones", 1)
        (warning,) = session.run(call={"name": "std", "receiver": one}).warnings
        assert "degrees of freedom" in warning.message


def test_what_needs_the_stream_fails_and_does_not_hang(service):
    with service.session("unary") as session:
        module = session.hold(define_module={"target": 1}).handle
        with pytest.raises(Refused, match="needs the Exchange stream"):
            session.run(forward={"module": module})
        assert session.works()


def test_neither_a_request_nor_an_answer_of_many_parts_is_parsed_in_the_service(service):
    def peak_megabytes():
        status = Path(f"/proc/{service.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) >> 10

    before = peak_megabytes()
    with service.session("unary") as session:
        nones = wire.Call.FromString(as_field(3, b"\x0a\x00" * 1_000_000))
        with pytest.raises(Refused, match="not a dotted Python name"):
            session.rpc("Call", nones)
        zeros = session.call("torch.zeros", 300_000)
        with pytest.raises(Refused, match="too large for a unary call"):
            session.run(call={"name": "tolist", "receiver": zeros})
        assert session.works()
    assert peak_megabytes() - before < 40


def test_a_cancelled_call_does_not_give_its_answer_to_the_next(tuned):
    with tuned.session("unary") as session:
        nap = wire.Call(name="allowed_package.nap", arguments=arguments(1))
        with pytest.raises(Ended, match="Deadline"):
            session.rpc("Call", nap, timeout=0.3)
        assert session.read(Value(integer=7)) == 7
