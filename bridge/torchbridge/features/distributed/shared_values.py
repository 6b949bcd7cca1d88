"""Broadcasts and gathers plain data, with the messages of PyTorch's object collectives.

PyTorch's own would unpickle whatever another rank sent, which can run any code.
"""

import io
import pickle
from typing import Any

import torch
import torch.distributed as dist

from torchbridge.features.distributed.c10d import registry
from torchbridge.features.distributed.c10d.exchange import Exchange
from torchbridge.features.distributed.groups import known_group
from torchbridge.wire.collectives_pb2 import ShareValue
from torchbridge.wire.errors import invalid_argument, wrong_type
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_SCALARS = (type(None), bool, int, float, complex, str, bytes)


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if (module, name) != ("builtins", "complex"):
            raise wrong_type(f"another rank sent a {module}.{name}, which is not plain data")
        return complex


@procedure("share_value", is_collective=True)
def _share(session: Session, command: ShareValue) -> Any:
    exchange = Exchange(session, known_group(session, command.group))
    root = exchange.check_rank("root", command.root)
    if command.pattern not in ShareValue.Pattern.values():
        raise invalid_argument(f"{command.pattern} is no pattern that this worker knows")
    own = _packed(exchange, session.values.decode(command.value))
    try:
        if command.pattern == ShareValue.PATTERN_BROADCAST:
            return _broadcast(exchange, own, root)
        return _gather(
            exchange, own, root if command.pattern == ShareValue.PATTERN_GATHER else None
        )
    except RuntimeError as error:
        raise exchange.explain(error) from None


def all_gather(session: Session, group: dist.ProcessGroup, value: Any) -> list[Any]:
    """Every rank's plain value, for features that must agree on something."""
    exchange = Exchange(session, registry.of(group))
    try:
        return _gather(exchange, _packed(exchange, value), None)
    except RuntimeError as error:
        raise exchange.explain(error) from None


def _packed(exchange: Exchange, value: Any) -> torch.Tensor:
    check_plain(value)
    device = "cpu" if "cpu" in exchange.backend.takes else exchange.backend.device
    return torch.frombuffer(bytearray(pickle.dumps(value)), dtype=torch.uint8).to(device)


def _broadcast(exchange: Exchange, own: torch.Tensor, root: int) -> Any:
    size = torch.tensor([len(own)], device=own.device)
    dist.broadcast(size, group=exchange.group, group_src=root)
    data = own if exchange.rank == root else own.new_empty(int(size))
    dist.broadcast(data, group=exchange.group, group_src=root)
    return _load(data)


def _gather(exchange: Exchange, own: torch.Tensor, root: int | None) -> list[Any]:
    size = torch.tensor([len(own)], device=own.device)
    sizes = [torch.empty_like(size) for _ in range(exchange.size)]
    dist.all_gather(sizes, size, exchange.group)
    padded = torch.cat([own, own.new_zeros(max(map(int, sizes)) - len(own))])
    parts = [torch.empty_like(padded) for _ in sizes if root in (None, exchange.rank)]
    if root is None:
        dist.all_gather(parts, padded, exchange.group)
    else:
        dist.gather(padded, parts or None, group=exchange.group, group_dst=root)
    return [_load(part[: int(length)]) for part, length in zip(parts, sizes, strict=False)]


def _load(data: torch.Tensor) -> Any:
    return _PlainUnpickler(io.BytesIO(data.cpu().numpy().tobytes())).load()


def check_plain(value: Any) -> None:
    if type(value) in (list, tuple, dict):
        for item in value.items() if type(value) is dict else value:
            check_plain(item)
    elif type(value) not in _SCALARS:
        raise expectations.mismatch("numbers, text, bytes, lists and maps", value)
