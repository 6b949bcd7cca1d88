"""torchbridge serve"""

import argparse
import asyncio
import dataclasses
import ssl
import sys
from pathlib import Path

from torchbridge.cli import serve_flags
from torchbridge.hosts import services
from torchbridge.hosts.jvm import SetupError
from torchbridge.service import tokens
from torchbridge.service.errors import ServiceError
from torchbridge.service.settings import Settings, Tls
from torchbridge.wire.rules import Access, Limits, Rules, is_loopback


def configure(parser: argparse.ArgumentParser) -> None:
    serve_flags.configure(parser)
    parser.set_defaults(action=_serve)


def _serve(options: argparse.Namespace) -> None:
    host, tls = options.host.strip("[]"), _tls(options)
    if tls is None and not options.insecure and not is_loopback(host):
        raise SetupError(
            f"--host {host} is not loopback, and the token would travel unencrypted: "
            "add --tls-cert and --tls-key, or --insecure"
        )
    host = f"[{host}]" if ":" in host else host
    token_file = options.token_file or serve_flags.default_token_file()

    def announce(port: int) -> None:
        print(
            f"torchbridge is listening on {host}:{port}; the token is in {token_file}", flush=True
        )

    settings = Settings(
        address=f"{host}:{options.port}",
        token=tokens.read_or_create(token_file),
        operator_token=_operator_token(options.operator_token_file, token_file),
        tls=tls,
        rules=_rules(options, token_file),
        keepalive_seconds=options.keepalive,
        drain_seconds=options.drain,
        metrics_address=options.metrics,
    )
    asyncio.run(services.serve_shared(settings, announce))


def _operator_token(named: Path | None, token_file: Path) -> str | None:
    try:
        return tokens.read_or_create(named or serve_flags.operator_token_file(token_file))
    except ServiceError as error:
        if named:
            raise
        # The token may come from a folder that is mounted read-only.
        print(f"torchbridge: status needs --operator-token-file: {error}", file=sys.stderr)
        return None


def _rules(options: argparse.Namespace, token_file: Path) -> Rules:
    root = options.root and options.root.resolve()
    if root and not root.is_dir():
        raise SetupError(f"--root {options.root} is not a folder")
    for secret in (token_file, options.operator_token_file, options.tls_key):
        if root and secret and secret.resolve().is_relative_to(root):
            raise SetupError(f"{secret} is inside --root, where clients could reach it: move it")
    access = Access(
        tuple(options.allow), options.allow_code, tuple(options.allow_host), root and str(root)
    )
    limits = {limit.name: getattr(options, limit.name) for limit in dataclasses.fields(Limits)}
    return Rules(access, Limits(**limits))


def _tls(options: argparse.Namespace) -> Tls | None:
    certificate, key, authority = options.tls_cert, options.tls_key, options.tls_client_ca
    if not (certificate or key or authority):
        return None
    if not (certificate and key):
        raise SetupError("TLS needs both --tls-cert and --tls-key")
    tls = Tls(read_pem(certificate), read_pem(key), authority and read_pem(authority))
    # gRPC would only say that it cannot listen.
    trial = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        trial.load_cert_chain(certificate, key, password="")
    except ssl.SSLError as error:
        raise SetupError(
            f"--tls-key {key} is not the unencrypted key of the certificate in {certificate}"
        ) from error
    try:
        if authority:
            trial.load_verify_locations(authority)
    except ssl.SSLError as error:
        raise SetupError(f"--tls-client-ca {authority} holds no certificate") from error
    return tls


def read_pem(path: Path) -> bytes:
    try:
        text = path.read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from error
    if b"-----BEGIN " not in text:
        raise SetupError(f"{path} is not a PEM file")
    return text
