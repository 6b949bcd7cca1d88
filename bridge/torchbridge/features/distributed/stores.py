"""Key-value stores, through which ranks meet and share small facts."""

from datetime import timedelta

from torch.distributed import PrefixStore, Store

from torchbridge.features.distributed.c10d import opening
from torchbridge.wire.errors import invalid_argument, wrong_type
from torchbridge.wire.stores_pb2 import OpenStore, UseStore
from torchbridge.worker import expectations
from torchbridge.worker.expectations import INT64
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_DEFAULT_TIMEOUT = timedelta(minutes=5)
# A TCPStore's server drops a client that sends more.
_MAX_VALUE_BYTES = 8 << 20
_MAX_KEY_BYTES = 8 << 10


@procedure("open_store", waits_for_ranks=True)
def _open(session: Session, command: OpenStore) -> tuple[Store, int]:
    timeout = timedelta(milliseconds=command.timeout_millis) or _DEFAULT_TIMEOUT
    match command.WhichOneof("kind"):
        case "file":
            return opening.file_store(session.trust.path(command.file), timeout), 0
        case "tcp":
            session.trust.check_address(command.tcp.host)
            open_tcp = opening.tcp_server if command.tcp.serve else opening.tcp_client
            tcp = open_tcp(command.tcp.host, command.tcp.port, timeout)
            return tcp, tcp.port
        case "prefix":
            return PrefixStore(command.prefix.prefix, _store(session, command.prefix.store)), 0
    return opening.memory_store(timeout), 0


@procedure("use_store")
def _use(session: Session, command: UseStore) -> object:
    store, keys = _store(session, command.store), command.keys[:]
    _check_size("a key", max((len(key.encode()) for key in keys), default=0), _MAX_KEY_BYTES)
    _check_size("a value", max(len(command.value), len(command.expected)), _MAX_VALUE_BYTES)
    if command.action == UseStore.ACTION_MISSING:
        return [key for key in keys if not store.check([key])]
    if command.action == UseStore.ACTION_COUNT:
        return store.num_keys()
    if len(keys) != 1:
        raise invalid_argument(f"this action takes one key, but got {len(keys)}")
    return _use_key(store, keys[0], command)


def _use_key(store: Store, key: str, command: UseStore) -> object:
    match command.action:
        case UseStore.ACTION_SET:
            store.set(key, command.value)  # type: ignore[arg-type]
            return None
        case UseStore.ACTION_GET:
            return store.get(key) if store.check([key]) else None
        case UseStore.ACTION_ADD:
            _check_counter(store, key, command.amount)
            return store.add(key, command.amount)
        case UseStore.ACTION_COMPARE_SET:
            return store.compare_set(key, command.expected, command.value)  # type: ignore[arg-type]
        case UseStore.ACTION_DELETE:
            # A FileStore says that it has deleted any key.
            return store.check([key]) and store.delete_key(key)
    raise invalid_argument(f"{command.action} is no action that this worker knows")


def _check_counter(store: Store, key: str, amount: int) -> None:
    """A TCPStore's server drops a client that adds to anything else."""
    held = store.get(key) if store.check([key]) else b"0"
    if not held.removeprefix(b"-").isdigit() or len(held) > len(str(INT64.start)):
        raise wrong_type(f"the key {key!r} holds no counter, so nothing can be added to it")
    if int(held) not in INT64 or int(held) + amount not in INT64:
        raise invalid_argument(f"adding {amount} to the counter {key!r} would overflow 64 bits")


def _check_size(what: str, size: int, limit: int) -> None:
    if size > limit:
        raise invalid_argument(f"{what} has {size} bytes, but a store takes at most {limit}")


def _store(session: Session, handle: int) -> Store:
    return expectations.instance(session.handles[handle], Store, "a store")
