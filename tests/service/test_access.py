"""Who may call a service, and who may use a session."""

import importlib
import json
import pkgutil
import re
import stat
from dataclasses import replace
from pathlib import Path

import grpc
import psutil
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from harness.commands import TORCHBRIDGE, run, succeed
from harness.wire_client import knock, open_channel, running_service
from torchbridge import wire
from torchbridge.service import tokens
from torchbridge.wire import service_pb2
from torchbridge.wire.commands_pb2 import Command

FILES = [
    importlib.import_module(f"{wire.__name__}.{module.name}").DESCRIPTOR
    for module in pkgutil.iter_modules(wire.__path__)
    if module.name.endswith("_pb2")
]
METHODS = [
    f"/{service.full_name}/{method.name}"
    for file in FILES
    for service in file.services_by_name.values()
    for method in service.methods
] + ["/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo"]


def status_code(service, method, metadata, messages=()):
    call = service.channel.stream_stream(method)(iter(messages), 30, metadata)
    try:
        list(call)
    except grpc.RpcError as error:
        return error.code()
    return grpc.StatusCode.OK


def test_every_call_needs_its_own_token(service):
    assert len(METHODS) > 20
    ((_, clients),), ((_, operators),) = service.metadata(), service.metadata(".operator")
    for method in METHODS:
        right, other = (operators, clients) if "Operator/" in method else (clients, operators)
        for wrong in [None, right[:-1], right + "x", right.removeprefix("Bearer "), other]:
            metadata = [("authorization", wrong)] if wrong else []
            assert status_code(service, method, metadata) == grpc.StatusCode.UNAUTHENTICATED, method


def test_health_is_open_and_reflection_lists_no_service_that_the_walk_misses(service):
    check = health_pb2_grpc.HealthStub(service.channel).Check
    for name in ["", "torchbridge.v1.TorchBridge"]:
        answer = check(health_pb2.HealthCheckRequest(service=name), 30)
        assert answer.status == health_pb2.HealthCheckResponse.SERVING
    watched = health_pb2_grpc.HealthStub(service.channel).Watch(health_pb2.HealthCheckRequest(), 30)
    assert next(watched).status == health_pb2.HealthCheckResponse.SERVING
    watched.cancel()

    class WithToken(grpc.StreamStreamClientInterceptor):
        def intercept_stream_stream(self, continuation, details, requests):
            return continuation(details._replace(metadata=service.metadata()), requests)

    reflected = ProtoReflectionDescriptorDatabase(
        grpc.intercept_channel(service.channel, WithToken())
    )
    walked = {method.split("/")[1] for method in METHODS}
    assert set(reflected.get_services()) == {*walked, "grpc.health.v1.Health"}
    assert reflected.FindFileContainingSymbol("torchbridge.v1.Forward").name.endswith(".proto")


def test_the_service_listens_on_loopback_and_has_not_loaded_torch(service):
    process = psutil.Process(service.process.pid)
    listening = {one.laddr.ip for one in process.net_connections() if one.status == "LISTEN"}
    assert {address.removeprefix("::ffff:") for address in listening} == {"127.0.0.1"}
    assert not any("libtorch" in mapped.path for mapped in process.memory_maps())


def test_the_local_lane_needs_its_secret_is_private_and_is_the_sessions_only_lane(service):
    hold = service.channel.unary_stream("/torchbridge.v1.TorchBridge/HoldSession")
    events = hold(b"", 60, service.metadata())
    opened = service_pb2.SessionEvent.FromString(next(events)).opened
    offer = opened.local_lane
    socket_path = Path(offer.socket_path or offer.port_path)
    for path in [socket_path, socket_path.parent, Path(offer.memory_path), service.token_file]:
        assert not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO), path

    stranger = knock(offer, bytes(len(offer.secret)))
    assert stranger.receive() is None
    owner = knock(offer, offer.secret)
    assert owner.receive() == b""
    with pytest.raises(FileNotFoundError):
        knock(offer, offer.secret)
    metadata = [*service.metadata(), ("torchbridge-session", opened.session)]
    code = status_code(service, "/torchbridge.v1.TorchBridge/Exchange", metadata)
    assert code == grpc.StatusCode.FAILED_PRECONDITION
    for end in (stranger, owner):
        end.close()
    events.cancel()


def test_the_token_and_a_sessions_id_do_not_open_it(service):
    with service.session("unary") as session:
        guess = str(session.opened.id)
        metadata = [*service.metadata(), ("torchbridge-session", guess)]
        name = service_pb2.SessionName(session=guess).SerializeToString()
        of_a_session = [
            method
            for method in METHODS
            if re.fullmatch(
                r"/torchbridge\.v1\.TorchBridge(Calls)?/(?!(Open|Hold)Session$)\w+", method
            )
        ]
        assert len(of_a_session) > 10
        for method in of_a_session:
            request = name if "/torchbridge.v1.TorchBridge/" in method else b""
            code = status_code(service, method, metadata, [request])
            assert code == grpc.StatusCode.NOT_FOUND, method
        assert session.works()


def test_no_secret_reaches_the_log_the_status_or_a_process_list(service):
    with service.session() as session:
        assert session.works()
        status_code(service, METHODS[0], [("authorization", "Bearer a-mistyped-token")])
        processes = [psutil.Process(service.process.pid)]
        processes += processes[0].children(recursive=True)
        shown = repr([(one.cmdline(), one.environ()) for one in processes]) + str(service.status())
    log = service.token_file.with_name("log.jsonl").read_text()
    assert "refused" in [json.loads(line)["event"] for line in log.splitlines()]
    for secret in [
        tokens.read(service.token_file),
        tokens.read(service.token_file.with_suffix(".operator")),
        session.opened.session,
        "a-mistyped-token",
    ]:
        assert secret not in shown + log


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    new = ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
    for name in ("ca", "stranger", "service", "first", "second"):
        signed = ["-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1"]
        files = ["-nodes", "-subj", f"/CN={name}", "-out", f"{name}.pem", "-keyout", f"{name}.key"]
        succeed(*new, *files, *([] if name in ("ca", "stranger") else signed), cwd=folder)
    return folder


def identity(folder, name):
    files = ["ca.pem"] + ([f"{name}.key", f"{name}.pem"] if name else [])
    return grpc.ssl_channel_credentials(*((folder / file).read_bytes() for file in files))


def test_mutual_tls_admits_signed_clients_and_ties_a_session_to_its_own(certificates, tmp_path):
    flags = ["--tls-cert", certificates / "service.pem", "--tls-key", certificates / "service.key"]
    flags += ["--tls-client-ca", certificates / "ca.pem"]
    first = identity(certificates, "first")
    with (
        running_service(tmp_path, *flags, credentials=first) as service,
        service.session("unary") as session,
    ):
        request = [Command(evaluate={}).SerializeToString()]
        for credentials, expected in [
            (first, grpc.StatusCode.OK),
            (identity(certificates, "second"), grpc.StatusCode.NOT_FOUND),
            (identity(certificates, "stranger"), grpc.StatusCode.UNAVAILABLE),
            (identity(certificates, None), grpc.StatusCode.UNAVAILABLE),
            (None, grpc.StatusCode.UNAVAILABLE),
        ]:
            with open_channel(service.target, credentials) as channel:
                other, method = (
                    replace(service, channel=channel),
                    "/torchbridge.v1.TorchBridgeCalls/Run",
                )
                assert status_code(other, method, session.metadata, request) == expected

        operator = ["--operator-token-file", tmp_path / "token.operator", "--tls-ca", "ca.pem"]
        operator += ["--tls-cert", "second.pem", "--tls-key", "second.key"]
        shown = succeed(TORCHBRIDGE, "status", service.target, *operator, cwd=certificates)
        assert "open sessions: 1" in shown

        program = Path(__file__).with_name("OverTls.java")
        lines = succeed(
            TORCHBRIDGE, "run", program, service.target, service.token_file, cwd=certificates
        ).splitlines()
        assert lines[0] == "3.0 on grpc"
        assert "UNAVAILABLE" in lines[1]
        assert "pass a Tls to Torch.connect" in lines[1]
        assert "whether it asks for yours" in lines[2]
        assert "who signed its certificate" in lines[3]
        assert "FILE: first.pem is not a PEM file with -----BEGIN PRIVATE KEY" in lines[4]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--tls-cert", "service.pem"], "needs both --tls-cert and --tls-key"),
        (["--tls-cert", "service.pem", "--tls-key", "first.key"], "is not the unencrypted key"),
        (["--tls-cert", "absent.pem", "--tls-key", "first.key"], "cannot read absent.pem"),
        (["--root", "absent"], "--root absent is not a folder"),
        (["--root", "."], "token is inside --root"),
        (["--allow", "torch"], "is not a name such as"),
        (["--max-memory", "lots"], "'lots' is not a size such as 512M"),
        (["--max-message", "1K"], "'1K' is less than 2M"),
        (["--max-depth", "31"], "'31' is more than 30"),
        (["--max-idle", "1 week"], "is not a time such as"),
    ],
)
def test_a_bad_flag_is_named(certificates, flags, message):
    finished = run(TORCHBRIDGE, "serve", "--token-file", "token", *flags, cwd=certificates)
    assert finished.returncode != 0
    assert message in finished.stderr


def test_a_port_in_use_is_named(service, tmp_path):
    port = service.target.rpartition(":")[2]
    finished = run(TORCHBRIDGE, "serve", "--port", port, "--token-file", tmp_path / "token")
    assert finished.returncode == 1
    assert f"cannot listen on {service.target}" in finished.stderr
