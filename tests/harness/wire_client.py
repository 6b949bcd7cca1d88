"""A client with nothing but the messages, on each way into a worker."""

import queue
import socket
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import grpc
import psutil
import pytest

from harness.commands import serve
from torchbridge.lanes.framing import FramedSocket
from torchbridge.system import IS_PORTABLE
from torchbridge.wire import errors_pb2, service_pb2
from torchbridge.wire.calls_pb2 import Outcome
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors_pb2 import Error
from torchbridge.wire.lane_pb2 import Batch, WorkerMessage
from torchbridge.wire.operator_pb2 import GetStatusRequest, ServiceStatus
from torchbridge.wire.values_pb2 import Arguments, Value

LANES = ("socket", "grpc", "unary")
TIMEOUT_SECONDS = 120


class Refused(Exception):
    """A command failed, and the session goes on."""

    def __init__(self, error):
        super().__init__(error.message)
        self.code = error.code


class Ended(Exception):
    """The session is over."""


@dataclass
class Service:
    target: str
    channel: grpc.Channel
    token_file: object
    process: object = None

    def metadata(self, suffix=""):
        token = self.token_file.with_name(self.token_file.name + suffix).read_text().strip()
        return [("authorization", f"Bearer {token}")]

    def unary(self, method, request, metadata, timeout=TIMEOUT_SECONDS):
        call = self.channel.unary_unary(f"/torchbridge.v1.{method}")
        return call(request.SerializeToString(), timeout, metadata)

    def status(self):
        answer = self.unary(
            "TorchBridgeOperator/GetStatus", GetStatusRequest(), self.metadata(".operator")
        )
        return ServiceStatus.FromString(answer)

    def status_of(self, session):
        return next((one for one in self.status().sessions if one.id == session.opened.id), None)

    def session(self, lane="socket", **request):
        opening = service_pb2.HoldSessionRequest(**request)
        return UnarySession(self, opening) if lane == "unary" else LaneSession(self, opening, lane)


def open_channel(target, credentials=None):
    options = [("grpc.max_receive_message_length", -1), ("grpc.use_local_subchannel_pool", 1)]
    if credentials:
        return grpc.secure_channel(target, credentials, options)
    return grpc.insecure_channel(target, options)


@contextmanager
def running_service(folder, *flags, credentials=None, **environment):
    """Its log goes to `log.jsonl` in the folder."""
    token_file = folder / "token"
    with (
        (folder / "log.jsonl").open("w") as log,
        serve(token_file, *flags, stderr=log, **environment) as (process, target),
        open_channel(target, credentials) as channel,
    ):
        yield Service(target, channel, token_file, process)


def footprint(service):
    """What a service and its fork server hold. Shared memory shows as descriptors and processes."""
    processes = [psutil.Process(service.process.pid)]
    processes += processes[0].children(recursive=True)
    # A spare worker opens files for as long as it loads.
    lasting = processes[: 1 if IS_PORTABLE else 2]
    threads = Path(f"/proc/{service.process.pid}/task").glob("*/comm")
    return {
        "processes": len(processes),
        "descriptors": [one.num_fds() for one in lasting],
        "threads": sorted(path.read_text() for path in threads),
        "files": list(Path(processes[1].cmdline()[-1]).iterdir()),
    }


def refusal(action, *arguments, code=errors_pb2.ERROR_CODE_FORBIDDEN, **keywords):
    with pytest.raises(Refused) as refused:
        action(*arguments, **keywords)
    assert refused.value.code == code, refused.value
    return str(refused.value)


def value(data):
    match data:
        case Value():
            return data
        case None:
            return Value()
        case bool():
            return Value(boolean=data)
        case int():
            return Value(integer=data)
        case float():
            return Value(real=data)
        case str():
            return Value(text=data)
        case bytes():
            return Value(binary=data)
        case complex():
            return Value(complex={"real": data.real, "imag": data.imag})
        case list():
            return Value(list={"items": map(value, data)})
        case tuple():
            return Value(tuple={"items": map(value, data)})
    entries = [{"key": value(key), "value": value(item)} for key, item in data.items()]
    return Value(map={"entries": entries})


def arguments(*positional, **keywords):
    named = [{"name": name, "value": value(item)} for name, item in keywords.items()]
    return Arguments(positional=map(value, positional), keywords=named)


class _Session:
    """`run` sends one command and returns its Outcome. It raises Refused or Ended."""

    _last_handle = 0

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def hold(self, **command):
        """The command's outcome, as a handle."""
        self._last_handle += 1
        self.run(results=[self._last_handle], **command)
        return Value(handle=self._last_handle)

    def call(self, name, /, *positional, **keywords):
        return self.hold(call={"name": name, "arguments": arguments(*positional, **keywords)})

    def method(self, receiver, name, /, *positional, **keywords):
        given = arguments(*positional, **keywords)
        return self.hold(call={"name": name, "receiver": value(receiver), "arguments": given})

    def attribute(self, receiver, name):
        return self.hold(get_attribute={"receiver": value(receiver), "name": name})

    def item(self, receiver, key):
        return self.hold(get_item={"receiver": receiver, "key": value(key)})

    def read(self, handle):
        """A Python copy of the value. A tensor becomes nested lists."""
        return self._copy(self.run(evaluate=handle).value)

    def _copy(self, opened):
        match kind := opened.WhichOneof("kind"):
            case None:
                return None
            case "handle":
                return self.read(opened)
            case "tensor":
                return self.read(self.method(opened, "tolist"))
            case "list":
                return [self._copy(item) for item in opened.list.items]
            case "tuple":
                return tuple(self._copy(item) for item in opened.tuple.items)
            case "map":
                return {self._copy(one.key): self._copy(one.value) for one in opened.map.entries}
            case "complex":
                return complex(opened.complex.real, opened.complex.imag)
        return getattr(opened, kind)

    def works(self):
        return self.read(self.method(self.call("torch.ones", 3), "sum")) == 3


class UnarySession(_Session):
    def __init__(self, service, opening):
        self._service = service
        answer = service.unary("TorchBridgeCalls/OpenSession", opening, service.metadata())
        self.opened = service_pb2.SessionOpened.FromString(answer)
        self.metadata = [*service.metadata(), ("torchbridge-session", self.opened.session)]

    def run(self, **command):
        return self.rpc("Run", Command(**command))

    def rpc(self, method, request, timeout=TIMEOUT_SECONDS):
        try:
            name = f"TorchBridgeCalls/{method}"
            return Outcome.FromString(self._service.unary(name, request, self.metadata, timeout))
        except grpc.RpcError as failure:
            trailers = dict(tuple(failure.trailing_metadata() or ()))
            if "torchbridge-error-bin" in trailers:
                raise Refused(Error.FromString(trailers["torchbridge-error-bin"])) from failure
            raise Ended(failure.details()) from failure

    def close(self):
        try:
            self.rpc("CloseSession", service_pb2.Acknowledgement())
        except Ended:
            return


class LaneSession(_Session):
    def __init__(self, service, opening, lane):
        self._service = service
        hold = service.channel.unary_stream("/torchbridge.v1.TorchBridge/HoldSession")
        self._events = hold(opening.SerializeToString(), None, service.metadata())
        self.opened = service_pb2.SessionEvent.FromString(next(self._events)).opened
        self.metadata = [*service.metadata(), ("torchbridge-session", self.opened.session)]
        if lane == "socket":
            self._lane = knock(self.opened.local_lane, self.opened.local_lane.secret)
            if self._lane.receive() is None:
                raise Ended(self.reason())
        else:
            self._lane = _GrpcLane(service.channel, self.metadata)

    def send(self, *commands):
        self.send_bytes(Batch(commands=commands).SerializeToString())

    def send_bytes(self, batch):
        self._lane.send(batch)

    def receive(self):
        message = self._lane.receive()
        if message is None:
            raise Ended(self.reason())
        return WorkerMessage.FromString(message)

    def reason(self):
        """Waits for the session's end."""
        try:
            return service_pb2.SessionEvent.FromString(next(self._events)).ended.reason
        except (grpc.RpcError, StopIteration) as error:
            return f"the service is gone: {error!r}"

    def run(self, **command):
        self.send(Command(resume={}), Command(reply=True, **command))
        error, parts = None, []
        while not parts or parts[-1].more:
            message = self.receive()
            error = message.failure.error if message.HasField("failure") else error
            if message.HasField("out_of_step"):
                raise Ended(message.out_of_step.cause.message)
            parts += [message.reply] if message.HasField("reply") else []
        if parts[-1].failed:
            raise Refused(error)
        data = b"".join(part.data.inline for part in parts)
        return Outcome(value=parts[-1].value, data=data, shape=parts[0].shape)

    def close(self):
        name = service_pb2.SessionName(session=self.opened.session)
        try:
            self._service.unary("TorchBridge/CloseSession", name, self.metadata)
        except grpc.RpcError:
            return
        finally:
            self._events.cancel()
            self._lane.close()


class _GrpcLane:
    def __init__(self, channel, metadata):
        self._batches = queue.Queue()
        exchange = channel.stream_stream("/torchbridge.v1.TorchBridge/Exchange")
        self._messages = exchange(iter(self._batches.get, None), None, metadata)
        self.send = self._batches.put

    def receive(self):
        try:
            return next(self._messages, None)
        except grpc.RpcError:
            return None

    def close(self):
        self._batches.put(None)
        self._messages.cancel()


def knock(local_lane, secret):
    if local_lane.port_path:
        port = int(Path(local_lane.port_path).read_text())
        connection = socket.create_connection(("127.0.0.1", port))
    else:
        connection = socket.socket(socket.AF_UNIX)
        connection.connect(local_lane.socket_path)
    lane = FramedSocket(connection)
    lane.send(secret)
    return lane
