"""The generic forward, and modules whose body runs in the client."""

import functools
import re
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

import torch

from torchbridge.pytorch import ranges
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import unsupported
from torchbridge.worker import bodies
from torchbridge.worker.link import HostsLink, turn
from torchbridge.worker.operations.callees import Finish, Forward
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.reading import Reader, Sort
from torchbridge.worker.operations.table import kind, procedure
from torchbridge.worker.operations.terms import Held
from torchbridge.worker.session import Session


class ClientModule(torch.nn.Module):
    """An ordinary module to PyTorch. Its forward runs the commands that the client sends."""

    def __init__(self, session: Session, target: int, name: str) -> None:
        super().__init__()
        self._client = (session, target)
        self._range_name = f"{name or 'Module'}.forward"

    def forward(self, *inputs: Any, **keywords: Any) -> Any:
        link = self._client[0].link
        if ranges.is_profiling() or isinstance(link, HostsLink):
            with ranges.named(self._range_name), turn(link):
                return self._run_body(inputs, keywords)
        return self._run_body(inputs, keywords)

    def _run_body(self, positional: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        session, target = self._client
        inline = session.inline_body
        if inline is None or inline.module is not self:
            return bodies.call_back(session, target, positional, keywords)
        session.inline_body = None
        return bodies.run_inline(session, inline, positional, keywords)

    def __reduce_ex__(self, protocol: Any) -> NoReturn:
        raise unsupported(
            f"{type(self).__name__} is written in the client, so Python cannot copy or pickle it: "
            "use its state dict, or trace it"
        )


# As it is before any program can patch it.
_FORWARD = ClientModule.forward


def holds_client_code(module: torch.nn.Module) -> bool:
    return any(isinstance(part, ClientModule) for part in module.modules())


@functools.cache
def _client_class(name: str) -> type[ClientModule]:
    # TorchScript writes the name into source code.
    identifier = re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII) or "Module"
    return type(identifier, (ClientModule,), {"__module__": "torchbridge"})


@procedure("define_module")
def _define(session: Session, command: wire.DefineModule) -> ClientModule:
    return _client_class(command.class_name)(session, command.target, command.class_name)


@kind("forward", has_places=True, is_collective_on_replica=True, is_cancellable=True)
def _forward(session: Session, read: Reader, command: wire.Forward) -> Operation:
    positional, keywords = read.arguments(command.arguments)
    is_flat = not keywords and all(type(term) is Held for term in positional)
    callee = Forward(command.inline_body, is_flat, _FORWARD)
    # The module's handle is no place: another module is another plan.
    return Operation(callee, [Held(command.module), *positional], keywords)


@kind("finish", has_places=True, is_bookkeeping=True)
def _finish(session: Session, read: Reader, command: wire.Finish) -> Operation:
    callee = Finish(command.thrown if command.HasField("thrown") else None, command.rethrown)
    return Operation(callee, [read.place(Sort.FRAME, command.frame), read.value(command.value)])
