"""Finds the store where a world's ranks meet, and this rank's place among them."""

import os
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from torch.distributed import PrefixStore, Store, TCPStore
from torch.distributed.rendezvous import rendezvous

from torchbridge.features.distributed.c10d import opening
from torchbridge.wire import placement
from torchbridge.wire.errors import BridgeError, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_TIMEOUT
from torchbridge.wire.groups_pb2 import InitGroup
from torchbridge.wire.rules import is_loopback
from torchbridge.worker import expectations
from torchbridge.worker.session import Session

ENVIRONMENT = "env://"

# Kept after their world is destroyed: another rank may already have connected for the next.
_servers: dict[tuple[str, int], TCPStore] = {}


class Reach(Enum):
    """Where the other ranks may be."""

    THIS_HOST = auto()
    NETWORK = auto()
    # A file may be on a shared file system.
    UNKNOWN = auto()


@dataclass(frozen=True)
class Meeting:
    store: Store
    rank: int
    size: int
    reach: Reach


def place(command: InitGroup) -> tuple[int, int]:
    """This rank and the number of ranks."""
    if command.HasField("rank") != command.HasField("size"):
        raise invalid_argument("a rank and a size must be given together")
    if command.HasField("rank"):
        rank, size = command.rank, command.size
    elif command.HasField("store") or command.url not in ("", ENVIRONMENT):
        raise invalid_argument("ranks that meet at a URL or a store each need a rank and a size")
    elif "WORLD_SIZE" in os.environ or command.url:
        size = number_from("WORLD_SIZE")
        rank = number_from("RANK", 0 if size == 1 else None)
    else:
        rank, size = 0, 1
    if size < 1:
        raise invalid_argument(f"the size is {size}, but must be 1 or more")
    if not 0 <= rank < size:
        raise invalid_argument(f"the rank is {rank}, but the ranks are 0 to {size - 1}")
    return rank, size


def find(session: Session, command: InitGroup, rank: int, size: int, timeout: timedelta) -> Meeting:
    if command.HasField("store"):
        store = expectations.instance(session.handles[command.store], Store, "a store")
        return Meeting(store, rank, size, _reach_of(store))
    if command.HasField("url") and command.url != ENVIRONMENT:
        return _at_url(session, command.url, rank, size, timeout)
    if size == 1:
        return Meeting(opening.memory_store(timeout), rank, size, Reach.THIS_HOST)
    if placement.STORE_FILE in os.environ:
        path = Path(os.environ[placement.STORE_FILE])
        return Meeting(opening.file_store(path, timeout), rank, size, Reach.THIS_HOST)
    reach = Reach.THIS_HOST if number_from("LOCAL_WORLD_SIZE", 0) == size else Reach.NETWORK
    return Meeting(_as_python(_from_environment(rank, size, timeout)), rank, size, reach)


def number_from(variable: str, default: int | None = None) -> int:
    if variable not in os.environ and default is not None:
        return default
    text = _required(variable)
    if not text.isdecimal():
        raise invalid_argument(f"{variable} is {text!r}, but must be a whole number")
    return int(text)


def _required(variable: str) -> str:
    if not os.environ.get(variable):
        raise invalid_argument(
            f"{variable} is not set in the worker's environment: start the ranks with a launcher, "
            "or give init a URL or a store"
        )
    return os.environ[variable]


def _from_environment(rank: int, size: int, timeout: timedelta) -> Store:
    host, port = _required("MASTER_ADDR"), number_from("MASTER_PORT")
    if rank != 0 or os.environ.get("TORCHELASTIC_USE_AGENT_STORE") == "True":
        _await_rank_zero(host, port, timeout)
        store: Store = next(rendezvous(ENVIRONMENT, rank, size, timeout=timeout))[0]
        return store
    if is_loopback(host):
        return _server(host, port, timeout)
    # As PyTorch's, which listens everywhere since the name may mean loopback here. That one
    # would wait for the ranks itself, and could only count those that are missing.
    if (host, port) not in _servers:
        _servers[host, port] = TCPStore(
            host, port, size, True, timeout, wait_for_workers=False, multi_tenant=True
        )
    return _servers[host, port]


def _at_url(session: Session, url: str, rank: int, size: int, timeout: timedelta) -> Meeting:
    refusal = invalid_argument(f"{url!r} is not tcp://host:port, file:///path or env://")
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError:
        raise refusal from None
    if parts.query or parts.fragment:
        raise refusal
    if parts.scheme == "file" and parts.path and not parts.netloc:
        file = opening.file_store(session.trust.path(url2pathname(parts.path)), timeout)
        return Meeting(_as_python(file), rank, size, Reach.UNKNOWN)
    if parts.scheme != "tcp" or not host or not port:
        raise refusal
    session.trust.check_address(host)
    if rank == 0:
        store = _server(host, port, timeout)
    else:
        _await_rank_zero(host, port, timeout)
        store = TCPStore(host, port, size, is_master=False, timeout=timeout)
    return Meeting(_as_python(store), rank, size, _reach_of(store))


def _server(host: str, port: int, timeout: timedelta) -> TCPStore:
    if (host, port) not in _servers:
        _servers[host, port] = opening.tcp_server(host, port, timeout)
    return _servers[host, port]


def _await_rank_zero(host: str, port: int, timeout: timedelta) -> None:
    try:
        opening.await_server(host, port, timeout)
    except BridgeError as error:
        if error.code != ERROR_CODE_TIMEOUT:
            raise
        raise BridgeError(error.code, f"rank 0 did not come: {error}") from None


def _as_python(store: Store) -> Store:
    """The keys that a Python rank uses when init_process_group opens the store for it."""
    return PrefixStore("default_pg", store)


def host_of(store: Store) -> str | None:
    """Where it is served. None for a file, or a store in memory."""
    while isinstance(store, PrefixStore):
        store = store.underlying_store
    return store.host if isinstance(store, TCPStore) else None


def _reach_of(store: Store) -> Reach:
    if (host := host_of(store)) is None:
        return Reach.UNKNOWN
    return Reach.THIS_HOST if is_loopback(host) else Reach.NETWORK
