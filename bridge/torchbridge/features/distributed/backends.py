"""Lists the backends, and adds those that run in the client."""

from datetime import timedelta
from weakref import WeakKeyDictionary

from torch.distributed import Store

from torchbridge.features.distributed.c10d import backends, rolls
from torchbridge.features.distributed.c10d.client_transport import ClientCalls, ClientTransport
from torchbridge.features.distributed.c10d.transport_group import TransportGroup
from torchbridge.wire.groups_pb2 import ListBackends, RegisterBackend
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_calls: WeakKeyDictionary[Session, ClientCalls] = WeakKeyDictionary()


@procedure("list_backends")
def _list(session: Session, command: ListBackends) -> list[str] | str:
    device = command.default_for_device
    return backends.default_for(device) if device else backends.available()


@procedure("register_backend")
def _register(session: Session, command: RegisterBackend) -> None:
    name, create = command.name, session.values.decode(command.create)
    if not command.create.HasField("function"):
        raise expectations.mismatch("a function of the client's", create)

    def create_group(store: Store, rank: int, size: int, timeout: timedelta) -> TransportGroup:
        if absent := rolls.call(rolls.StoreRoll(store, rank, size), "arrival", timeout):
            raise rolls.never_came(absent, size, timeout)
        calls = _calls_of(session)
        communicator = calls.new_number()
        create(communicator, rank, size, timeout // timedelta(milliseconds=1), store)
        return TransportGroup(name, ClientTransport(calls, communicator, rank, size))

    backends.register(name, command.device, create_group)


def _calls_of(session: Session) -> ClientCalls:
    if session not in _calls:
        calls = _calls[session] = ClientCalls(session.link)
        session.inbox.read_ahead(calls.accept, calls.end)
    return _calls[session]
