"""A module's children, parameters and buffers, by name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch

from torchbridge.wire import commands_pb2 as wire
from torchbridge.wire.errors import invalid_argument, unknown_name
from torchbridge.worker import expectations
from torchbridge.worker.handles import Indirect
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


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


@procedure("get_member", is_query=True)
def _get_member(session: Session, command: wire.GetMember) -> Member:
    owner = found = expectations.module(session.handles[command.module])
    path = command.name.split(".")
    for name in path:
        found = session.names.attribute(expectations.module(found), name)
    if not isinstance(found, torch.Tensor | None):
        raise unknown_name(f"{command.name!r} is no parameter or buffer of {type(owner).__name__}")
    return Member(owner, path)


@procedure("list_members", is_query=True)
def _list_members(session: Session, command: wire.ListMembers) -> list[str]:
    module = expectations.module(session.handles[command.module])
    members = module.named_buffers() if command.buffers else module.named_parameters()
    return [name for name, _ in members]


@procedure("list_modules", is_query=True)
def _list_modules(session: Session, command: wire.ListModules) -> list[str]:
    module = expectations.module(session.handles[command.module])
    modules = module.named_children() if command.children_only else module.named_modules()
    return [name for name, _ in modules]
