"""Opens PyTorch's file and TCP stores, and refuses what they would wait for or damage."""

import os
import socket
from datetime import timedelta
from pathlib import Path

import torch.distributed as dist
from torch.distributed import FileStore, Store, TCPStore

from torchbridge.features.distributed.c10d.rolls import attempts, spelled
from torchbridge.system import network
from torchbridge.wire.errors import BridgeError, bad_file, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_TIMEOUT

# Every store's file begins with this key, after its length.
_FILE_START = b"\x09\0\0\0refcount/"
_LAST_PORT = 65_535
_CONNECT_SECONDS = 2.0


def file_store(path: Path, timeout: timedelta) -> FileStore:
    if path.exists() and not path.is_file():
        raise bad_file(f"{path} cannot be a store: it is not a plain file")
    try:
        with path.open("a+b") as file:
            file.seek(0)
            start = file.read(len(_FILE_START))
    except OSError as error:
        raise bad_file(f"{path} cannot be a store: {error.strerror}") from None
    if not _FILE_START.startswith(start):
        raise bad_file(f"{path} holds something else than a store, and was left as it is")
    # With a count of users, the last to leave deletes the file, maybe under the next to come.
    store = FileStore(str(path), -1)
    store.set_timeout(timeout)
    return store


def memory_store(timeout: timedelta) -> Store:
    """PyTorch's builds for Windows have no HashStore."""
    if not hasattr(dist, "HashStore"):
        return tcp_server("127.0.0.1", 0, timeout)
    store = dist.HashStore()
    store.set_timeout(timeout)
    return store


def tcp_server(host: str, port: int, timeout: timedelta) -> TCPStore:
    """Left to itself, a TCPStore listens on every interface."""
    family, address = _resolve(host, port)
    # The other hosts know this one by that name too, and no one can tell here at which address.
    is_everywhere = network.is_loopback_only_here(host)
    bound = "" if is_everywhere else address
    try:
        listener = socket.create_server((bound, port), family=family, backlog=socket.SOMAXCONN)
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise invalid_argument(f"cannot serve a store at {host}:{port}: {reason}") from None
    port = listener.getsockname()[1]
    return TCPStore(
        host if is_everywhere else address,
        port,
        is_master=True,
        timeout=timeout,
        wait_for_workers=False,
        master_listen_fd=listener.detach(),
    )


def tcp_client(host: str, port: int, timeout: timedelta) -> TCPStore:
    await_server(host, port, timeout)
    return TCPStore(host, port, is_master=False, timeout=timeout)


def await_server(host: str, port: int, timeout: timedelta) -> None:
    """A TCPStore's own wait overshoots its timeout, and fills the log."""
    _resolve(host, port)
    if port == 0:
        raise invalid_argument("the port is 0, but only a store's server can take a free one")
    reason = ""
    patience = min(_CONNECT_SECONDS, timeout.total_seconds())
    for _ in attempts(timeout):
        try:
            socket.create_connection((host, port), patience).close()
        except OSError as error:
            reason = error.strerror or str(error)
        else:
            return
    message = f"nobody served a store at {host}:{port} within {spelled(timeout)} ({reason})"
    raise BridgeError(ERROR_CODE_TIMEOUT, message)


def _resolve(host: str, port: int) -> tuple[socket.AddressFamily, str]:
    if not 0 <= port <= _LAST_PORT:
        raise invalid_argument(f"the port is {port}, but must be from 0 to {_LAST_PORT}")
    if not host or "\0" in host:
        raise invalid_argument(f"{host!r} is no host")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise invalid_argument(f"the host {host!r} has no address: {error}") from None
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return family, str(address[0])
