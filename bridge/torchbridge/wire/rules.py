"""What a shared service allows a session. Each field has a flag of `torchbridge serve`."""

import ipaddress
from dataclasses import dataclass

import psutil

ANYTHING = "*"
# Protobuf parses 100 levels, and each level of a map takes three.
DEEPEST = 30


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


@dataclass(frozen=True)
class Access:
    allow: tuple[str, ...] = ()
    allow_code: bool = False
    allow_host: tuple[str, ...] = ()
    # With links resolved.
    root: str | None = None


@dataclass(frozen=True)
class Limits:
    max_sessions: int = 64
    max_handles: int = 1_000_000
    max_memory: int = psutil.virtual_memory().total
    max_message: int = 64 << 20
    max_depth: int = DEEPEST
    max_queue: int = 100_000
    max_idle: float = 24 * 3600
    max_unary_idle: float = 30 * 60


@dataclass(frozen=True)
class Rules:
    access: Access = Access()
    limits: Limits = Limits()
