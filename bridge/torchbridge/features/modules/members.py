"""The generic forward, and modules whose body runs in the client."""

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

import torch

from torchbridge.pytorch import ranges
from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import invalid_argument, unknown_name, unsupported
from torchbridge.worker import bodies, expectations
from torchbridge.worker.handles import Indirect
from torchbridge.worker.link import HostsLink, turn
from torchbridge.worker.session import Session
from torchbridge.worker.table import procedure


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


def holds_client_code(module: torch.nn.Module) -> bool:
    return any(isinstance(part, ClientModule) for part in module.modules())


@dataclass(frozen=True)
class Member(Indirect):
    owner: torch.nn.Module
    path: Sequence[str]

    def resolve(self) -> Any:
        # Checked at each step, since any of them may have been replaced by what is no module.
        found: Any = self.owner
        for name in self.path:
            found = getattr(expectations.module(found), name)
        return found if found is None else expectations.tensor(found)

    def holder(self) -> torch.nn.Module:
        return self.owner


@functools.cache
def _client_class(name: str) -> type[ClientModule]:
    # TorchScript writes the name into source code.
    identifier = re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII) or "Module"
    return type(identifier, (ClientModule,), {"__module__": "torchbridge"})


@procedure("define_module")
def _define(session: Session, command: wire.DefineModule) -> ClientModule:
    return _client_class(command.class_name)(session, command.target, command.class_name)


@procedure("forward")
def _forward(session: Session, command: wire.Forward) -> Any:
    module = session.handles[command.module]
    positional, keywords = session.values.decode_arguments(command.arguments)
    session.lockstep.before_forward(expectations.module(module))
    if not command.inline_body:
        return module(*positional, **keywords)
    results = session.running[-1].command.results[:]
    return forward_inline(session, module, positional, keywords, command.inline_body, results)


def forward_inline(
    session: Session,
    module: Any,
    positional: Sequence[Any],
    keywords: Mapping[str, Any],
    body: int,
    results: Sequence[int],
    is_flat: bool = False,
) -> Any:
    entry, outer = session.running[-1], session.inline_body
    session.inline_body = bodies.InlineBody(session.handles.table[body], entry, results, is_flat)
    try:
        outcome = module(*positional, **keywords)
    finally:
        session.inline_body = outer
    if entry.command is entry.first:
        raise invalid_argument("the module returned without running its inline body")
    return outcome


@procedure("register")
def _register(session: Session, command: wire.Register) -> Member | None:
    module = expectations.module(session.handles[command.module])
    match command.WhichOneof("member"):
        case "child":
            module.add_module(command.name, expectations.module(session.handles[command.child]))
            return None
        case "parameter":
            tensor = expectations.tensor(session.handles[command.parameter])
            tied = tensor if isinstance(tensor, torch.nn.Parameter) else torch.nn.Parameter(tensor)
            module.register_parameter(command.name, tied)
        case "buffer":
            buffer = expectations.tensor(session.handles[command.buffer])
            module.register_buffer(command.name, buffer)
        case _:
            raise invalid_argument("Register needs a child, a parameter or a buffer")
    return Member(module, [command.name])


@procedure("get_member")
def _get_member(session: Session, command: wire.GetMember) -> Member:
    owner = found = expectations.module(session.handles[command.module])
    path = command.name.split(".")
    for name in path:
        found = session.names.attribute(expectations.module(found), name)
    if not isinstance(found, torch.Tensor | None):
        raise unknown_name(f"{command.name!r} is no parameter or buffer of {type(owner).__name__}")
    return Member(owner, path)


@procedure("list_members")
def _list_members(session: Session, command: wire.ListMembers) -> list[str]:
    module = expectations.module(session.handles[command.module])
    members = module.named_buffers() if command.buffers else module.named_parameters()
    return [name for name, _ in members]


@procedure("list_modules")
def _list_modules(session: Session, command: wire.ListModules) -> list[str]:
    module = expectations.module(session.handles[command.module])
    modules = module.named_children() if command.children_only else module.named_modules()
    return [name for name, _ in modules]
