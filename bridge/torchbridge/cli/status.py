"""torchbridge status"""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from torchbridge.cli import serve_flags
from torchbridge.cli.serve import read_pem
from torchbridge.hosts.jvm import SetupError
from torchbridge.service import tokens
from torchbridge.wire import units
from torchbridge.wire.rules import is_loopback

if TYPE_CHECKING:
    from torchbridge.wire.operator_pb2 import ServiceStatus

_TIMEOUT_SECONDS = 10
_COLUMNS = ("ID", "PID", "CLIENT", "AGE", "MEMORY", "HANDLES", "FOR", "COMMAND")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Shows what each session of a running service is doing, or ends one."
    add = parser.add_argument
    default = f"127.0.0.1:{serve_flags.DEFAULT_PORT}"
    add("target", nargs="?", default=default, metavar="HOST:PORT", help="default %(default)s")
    add(
        "--operator-token-file",
        type=Path,
        metavar="F",
        help="default ~/.config/torchbridge/token.operator",
    )
    add("--end", type=int, metavar="ID", help="end this session")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--tls", action="store_true", help="use TLS, and trust the usual authorities")
    add("--tls-ca", type=Path, metavar="F", help="use TLS, and trust this authority")
    add("--tls-cert", type=Path, metavar="F", help="this client's certificate, for mutual TLS")
    add("--tls-key", type=Path, metavar="F", help="its private key")
    parser.set_defaults(action=_status)


def _status(options: argparse.Namespace) -> None:
    from google.protobuf import json_format

    from torchbridge.wire import operator_pb2 as wire

    if options.end is not None:
        if not 0 < options.end < 2**63:
            raise SetupError(f"--end {options.end} is no session's id")
        _ask(options, "EndSession", wire.EndSessionRequest(id=options.end))
        print(f"Session {options.end} has ended.")
        return
    status = wire.ServiceStatus.FromString(_ask(options, "GetStatus", wire.GetStatusRequest()))
    if options.json:
        print(json_format.MessageToJson(status, always_print_fields_with_no_presence=True))
    else:
        print(_table(status))


def _ask(options: argparse.Namespace, method: str, request: Any) -> bytes:
    import grpc

    default_file = serve_flags.operator_token_file(serve_flags.default_token_file())
    token = tokens.read(options.operator_token_file or default_file)
    if bool(options.tls_cert) != bool(options.tls_key):
        raise SetupError("mutual TLS needs both --tls-cert and --tls-key")
    files = (options.tls_ca, options.tls_key, options.tls_cert)
    # A proxy's loopback is not ours, and it would see the token.
    direct = is_loopback(options.target.rpartition(":")[0])
    settings = [("grpc.enable_http_proxy", 0)] if direct else []
    if options.tls or any(files):
        credentials = grpc.ssl_channel_credentials(*(file and read_pem(file) for file in files))
        channel = grpc.secure_channel(options.target, credentials, settings)
    else:
        channel = grpc.insecure_channel(options.target, settings)
    with channel:
        call: Any = channel.unary_unary(f"/torchbridge.v1.TorchBridgeOperator/{method}")
        try:
            metadata = (("authorization", f"Bearer {token}"),)
            answer: bytes = call(request.SerializeToString(), _TIMEOUT_SECONDS, metadata)
        except grpc.RpcError as error:
            raise SetupError(f"the service at {options.target}: {error.details()}") from error
    return answer


def _table(status: "ServiceStatus") -> str:
    rows = [_COLUMNS] + [
        (
            str(session.id),
            str(session.worker_pid),
            session.peer,
            units.seconds(session.age_seconds),
            units.size(session.memory_bytes),
            str(session.handles),
            units.seconds(session.command_seconds),
            # A client chose the name, and it must not steer the operator's terminal.
            ascii(session.command)[1:-1] or "(waiting for the client)",
        )
        for session in status.sessions
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    state = "draining" if status.draining else "serving"
    heading = f"torchbridge {status.version} is {state}; open sessions: {len(status.sessions)}"
    return "\n".join([heading, *(lines if status.sessions else [])])
