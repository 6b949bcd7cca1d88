"""Each target takes the fuzzer's bytes, and raises only if the product misbehaves."""

import gc
import socket
import sys
import warnings

import atheris
import torch
from google.protobuf.message import DecodeError

with atheris.instrument_imports(include=["torchbridge"]):
    from fuzz import messages, plans, sessions
    from torchbridge.guard import limits
    from torchbridge.guard.catalogue import TableCatalogue
    from torchbridge.guard.table import FUNCTIONS, Table
    from torchbridge.lanes.framing import FramedSocket
    from torchbridge.wire import errors_pb2
    from torchbridge.wire.commands_pb2 import Command
    from torchbridge.wire.errors import BridgeError
    from torchbridge.wire.lane_pb2 import Batch
    from torchbridge.worker import executor

# No op, file or group: PyTorch's own code is not what is fuzzed here, and no input may reach out.
VALUE_KINDS = [
    *("evaluate", "get_item", "get_attribute", "release", "resume", "get_stats", "enter_mode"),
    *("exit_mode", "define_module", "register", "get_member", "forward", "finish", "describe"),
    *("choose_device", "list_devices"),
]
MEMORY_KINDS = ["create_tensor", "upload", "read_tensor", "chunk", "release", "resume"]


def run_commands(data, kinds, python_errors):
    """A failure is the bridge's own refusal, or else one of `python_errors`."""
    commands = []
    while data.remaining_bytes() and len(commands) < 30:
        command, kind = messages.envelope(data), data.PickValueInList(kinds)
        if kind == "upload":
            command.MergeFrom(Command(create_tensor=messages.upload(data)))
        else:
            messages.set_kind(command, kind, data)
        commands += [command] + [Command(reply=True, resume={})] * data.ConsumeBool()
    commands = commands[:30]
    _, answers, _ = sessions.serve([Batch(commands=commands)], python_errors)
    # Python may wait for the client, in a body that these commands never end.
    if not any(command.HasField("forward") for command in commands):
        answered = [
            one.reply.command for one in answers if one.HasField("reply") and not one.reply.more
        ]
        assert answered == list(range(1, len(commands) + 1)), answered
    return answers


def values(data):
    run_commands(data, VALUE_KINDS, sessions.ARGUMENT_ERRORS)


def shared_memory(data):
    # PyTorch refuses a shape whose strides overflow, and to read a bits8 element as a number.
    answers = run_commands(data, MEMORY_KINDS, ("", "RuntimeError", "NotImplementedError"))
    for error in (answer.failure.error for answer in answers):
        assert error.python_type != "NotImplementedError" or "_local_scalar" in error.message, error


def frames(data):
    """A stream of any bytes splits as its lengths say, and the queue's limit holds."""
    max_bytes, max_commands = data.ConsumeIntInRange(0, 300), data.ConsumeIntInRange(0, 8)
    stream = data.ConsumeBytes(data.remaining_bytes())
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.sendall(stream)
        theirs.shutdown(socket.SHUT_WR)
        lane = FramedSocket(ours)
        lane.max_bytes = max_bytes
        while True:
            size = int.from_bytes(stream[:4], "little")
            try:
                message = lane.receive()
            except BridgeError:
                assert size > max_bytes
                return
            if message is None:
                assert len(stream) < 4 + size
                return
            assert message == stream[4 : 4 + size]
            check_count(message, max_commands)
            stream = stream[4 + size :]


def check_count(message, max_commands):
    try:
        too_many = limits.holds_more_commands(message, max_commands)
        count = len(Batch.FromString(message).commands)
    except (executor.SessionOver, DecodeError):
        return
    assert too_many or count <= max_commands
    only_commands = Batch(commands=Batch.FromString(message).commands).SerializeToString()
    assert too_many == (count > max_commands) or message != only_commands


# A complex matrix, since PyTorch itself refuses `H` or `imag` of other tensors.
_MATRIX = torch.ones(2, 2, dtype=torch.complex64)
RECEIVERS = [_MATRIX, torch.nn.Linear(2, 2), "text", 1, {}, torch.ones(2).add]


def names(data):
    """Whatever is found is in the table, or is data."""
    name = ".".join(messages.word(data) for _ in range(data.ConsumeIntInRange(1, 5)))
    table = Table(())
    catalogue, receiver = TableCatalogue(table), data.PickValueInList(RECEIVERS)
    try:
        if data.ConsumeBool():
            catalogue.function(name)
            assert name in FUNCTIONS, name
        else:
            found = catalogue.attribute(receiver, name)
            is_data = not callable(found) or isinstance(found, torch.nn.Module)
            assert table.has_member(type(receiver), name) or (
                is_data and (name == "__call__" or "__" not in name)
            ), name
    except BridgeError as error:
        assert error.code in (errors_pb2.ERROR_CODE_FORBIDDEN, errors_pb2.ERROR_CODE_UNKNOWN_NAME)


def run_alone(target, raw):
    """The collector runs only between inputs, so that no input's course depends on earlier ones."""
    target(atheris.FuzzedDataProvider(raw))
    gc.collect(1)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    limits.cap_memory(2 << 30)
    name = sys.argv.pop(1)
    target = plans.check if name == "plans" else globals()[name]
    gc.disable()
    # Or else each collection would go through all of PyTorch.
    gc.freeze()
    atheris.Setup(sys.argv, lambda raw: run_alone(target, raw))
    atheris.Fuzz()
