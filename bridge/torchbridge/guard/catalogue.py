"""Finds what a client names, if the table has it."""

import sys
from collections.abc import Callable, Mapping
from types import FunctionType, ModuleType
from typing import Any

import torch

from torchbridge.guard import loopholes
from torchbridge.guard.table import FUNCTIONS, GLUE, Table, class_names, is_public
from torchbridge.pytorch import jit, modules
from torchbridge.wire.errors import BridgeError, forbidden
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.names import Catalogue, check_dotted

_NAMESPACES = frozenset(name.rpartition(".")[0] for name in FUNCTIONS)
_DATA = (
    *(type(None), int, float, complex, str, bytes, list, tuple),
    *(torch.Tensor, torch.nn.Module, torch.dtype, torch.device, torch.layout),
)


class _Passable:
    def __init__(self, table: Mapping[int, Any], check: Callable[[Any], None]) -> None:
        self._table = table
        self._check = check

    def __getitem__(self, handle: int) -> Any:
        found = self._table[handle]
        if type(found) is not torch.Tensor:
            self._check(found)
        return found


class TableCatalogue(Catalogue):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self._allowed_members: set[tuple[type, str]] = set()
        self.quick_attribute = self.attribute
        self.item = self._item

    def getter(self, name: str) -> Callable[[], Any]:
        allowed = self.function(name)
        return lambda: allowed

    def function(self, name: str) -> Any:
        if self._table.has_function(name):
            return loopholes.closed_function(name, super().function(name))
        check_dotted(name)
        if (module := name.rpartition(".")[0]) in GLUE and is_public(name):
            return self._glue(module, name)
        if self._table.may_have_function(name):
            found = super().function(name)
            if self._table.defines(found):
                return found
        namespace, _, last = name.rpartition(".")
        if namespace in _NAMESPACES and last not in dir(sys.modules.get(namespace)):
            # Tells of a misspelling.
            super().function(name)
        raise _refusal(name)

    def _glue(self, module: str, name: str) -> Any:
        lacking = self._table.lacking_for(module)
        if lacking:
            flags = " ".join(f"--allow '{one}'" for one in lacking)
            raise forbidden(
                f"this needs {' and '.join(lacking)}; `torchbridge serve {flags}` would allow it"
            )
        found = super().function(name)
        if not isinstance(found, FunctionType) or found.__module__ != module:
            raise _refusal(name)
        return found

    def attribute(self, receiver: Any, name: str) -> Any:
        kind = type(receiver)
        if (kind, name) in self._allowed_members:
            return loopholes.closed_member(receiver, name, super().attribute(receiver, name))
        if self._table.has_member(kind, name):
            found = super().attribute(receiver, name)
            self._allowed_members.add((kind, name))
            return loopholes.closed_member(receiver, name, found)
        if name == "__call__" and self._is_harmless_callable(receiver):
            return receiver
        # Like a TorchScript module's forward, it runs what the module already holds.
        if is_public(name) and jit.has_compiled_method(receiver, name):
            return super().attribute(receiver, name)
        # A child, a weight, a size or a field of a result leads nowhere else.
        if is_public(name) or _is_registered(receiver, name):
            found = super().attribute(receiver, name)
            if all(isinstance(item, _DATA) for item in loopholes.contents(found)):
                return found
        raise _refusal(f"{class_names(kind)[0]}.{name}")

    def _item(self, receiver: Any, key: Any) -> Any:
        loopholes.check_item(receiver, key)
        return receiver[key]

    def passable(self, table: Mapping[int, Any]) -> Any:
        return _Passable(table, self._check_argument)

    def _check_argument(self, value: Any) -> None:
        """PyTorch calls what it is given, so a callable must be one that the client may call."""
        for item in loopholes.contents(value):
            if isinstance(item, ModuleType) or (
                callable(item) and not self._is_harmless_callable(item)
            ):
                raise forbidden(
                    f"a Python {type(item).__name__} cannot be an argument here; {loopholes.ESCAPE}"
                )

    def _is_harmless_callable(self, item: Any) -> bool:
        if self._table.defines(item):
            return True
        if isinstance(item, FunctionType):
            # The closures through which a sparse gradcheck calls the client's function.
            own = item.__module__ == "torch.sparse"
            return own and item.__qualname__.startswith("as_sparse_gradcheck.")
        return isinstance(item, torch.nn.Module | ClientFunction) or self._table.has_class(
            type(item)
        )


def _is_registered(receiver: Any, name: str) -> bool:
    return isinstance(receiver, torch.nn.Module) and name in modules.member_names(receiver)


def _refusal(name: str) -> BridgeError:
    return forbidden(
        f"{name!r} is not among this service's names; "
        f"`torchbridge serve --allow NAME` would allow it"
    )
