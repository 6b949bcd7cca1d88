"""Runs operations, and records them as an fx graph."""

import keyword
import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import fx

from torchbridge.pytorch import pytree
from torchbridge.pytorch.captures import RecordedReal, RecordedSize
from torchbridge.wire.errors import BridgeError, invalid_argument
from torchbridge.worker.interceptors import Interceptor, Proceed
from torchbridge.worker.operations import callees
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session

MODULE_READS = ("get_submodule", "__repr__")
CONSTANTS = (
    *(type(None), type(...), int, float, complex, str),
    *(torch.dtype, torch.device, torch.layout, torch.memory_format),
)


def check_identifier(name: str, role: str) -> None:
    """PyTorch writes such names into source code as they are."""
    if not name.isidentifier() or keyword.iskeyword(name):
        raise invalid_argument(f"{name!r} cannot name {role}: it is no Python identifier")


def holds_tensor(value: Any) -> bool:
    return any(isinstance(leaf, torch.Tensor) for leaf in pytree.tree_leaves(value))


class Call(NamedTuple):
    """A node that is yet to be made, with objects for arguments. `op` and `target` are fx's."""

    op: str
    target: Any
    positional: Sequence[Any]
    keywords: Mapping[str, Any] = {}


class Recorder(Interceptor, ABC):
    """Keeps track of the node that stands for each outcome. A subclass says what it can hold."""

    records = True

    def __init__(self, session: Session) -> None:
        self._session = session
        self._graph = fx.Graph()
        # By id, with the object itself so that no other can take that id.
        self._nodes: dict[int, tuple[Any, fx.Node]] = {}

    def around(self, operation: Operation, proceed: Proceed) -> Any:
        if operation.effects.is_bookkeeping or operation.effects.is_query:
            return proceed()
        return self._record(operation, proceed)

    def _record(self, operation: Operation, proceed: Proceed) -> Any:
        match operation.callee:
            case callees.Upload():
                return self._upload(proceed())
            case callees.Forward():
                return self._forward(operation, proceed)
            case callees.Identity():
                return self._show(proceed())
            case callees.Attribute(name):
                return self._attribute(self._operands(operation)[0][0], name, proceed)
            case callees.Function(name):
                target = self._session.names.function(name)
            case callees.Method(target):
                pass
            case callees.Operator(function, in_graph):
                target = in_graph or function
            case _:
                raise self._refused(f"the command {operation.kind}")
        op = "call_method" if isinstance(target, str) else "call_function"
        return self._call(operation, Call(op, target, *self._operands(operation)), proceed)

    def _operands(self, operation: Operation) -> tuple[list[Any], dict[str, Any]]:
        return self._session.values.evaluate_all(operation.operands, operation.keywords)

    def _upload(self, tensor: torch.Tensor) -> Any:
        # Each run gets a copy, so that an in-place op does not carry over to the next.
        return self._add(Call("call_method", "clone", [tensor.clone()]), tensor)

    @abstractmethod
    def _call(self, operation: Operation, call: Call, proceed: Proceed) -> Any: ...

    @abstractmethod
    def _forward(self, operation: Operation, proceed: Proceed) -> Any: ...

    @abstractmethod
    def _attribute(self, receiver: Any, name: str, proceed: Proceed) -> Any: ...

    @abstractmethod
    def _show(self, outcome: Any) -> Any:
        """The client may be about to read this."""

    @abstractmethod
    def _add(self, call: Call, outcome: Any) -> Any:
        """Returns what the client's handle must hold for later operations to be traced to it."""

    @abstractmethod
    def _outside_node(self, value: Any) -> fx.Node:
        """For an operand that is neither plain data nor made by the recorded operations."""

    @abstractmethod
    def _refused(self, what: str) -> BridgeError: ...

    @property
    def _taker(self) -> Operation:
        """What takes the outcome: after a forward's inline body, that is its finish."""
        return self._session.running[-1].latest

    def _is_read(self) -> bool:
        return self._taker.reply and not self._taker.results

    def _is_known(self, tensor: torch.Tensor) -> bool:
        return id(tensor) in self._nodes

    def _create_node(self, call: Call) -> fx.Node:
        if call.op == "call_method":
            check_identifier(call.target, "a method")
        for name in call.keywords:
            check_identifier(name, "an argument")
        arguments = self._argument(tuple(call.positional)), self._argument(dict(call.keywords))
        return self._graph.create_node(call.op, call.target, *arguments)

    def _with_new_identities(self, outcome: Any) -> Any:
        """An op that gave back an operand, or one tensor twice, may not on other inputs."""
        seen: set[int] = set()

        def own(tensor: torch.Tensor) -> Any:
            known = id(tensor) in seen or self._is_known(tensor)
            seen.add(id(tensor))
            return torch.ops.aten.alias(tensor) if known else tensor

        if not holds_tensor(outcome):
            return outcome
        return pytree.tree_map_only(torch.Tensor, own, outcome)

    def _bind(self, value: Any, node: fx.Node) -> None:
        if isinstance(value, CONSTANTS) and not isinstance(value, RecordedSize | RecordedReal):
            return
        self._nodes[id(value)] = value, node
        if isinstance(value, Mapping | list | tuple):
            for key, item in value.items() if isinstance(value, Mapping) else enumerate(value):
                if holds_tensor(item):
                    self._bind(item, self._graph.call_function(operator.getitem, (node, key)))

    def _argument(self, value: Any) -> Any:
        if id(value) in self._nodes:
            return self._nodes[id(value)][1]
        match value:
            case list():
                return [self._argument(item) for item in value]
            case tuple():
                return tuple(self._argument(item) for item in value)
            case dict():
                return {self._argument(key): self._argument(item) for key, item in value.items()}
            case slice():
                return slice(*map(self._argument, (value.start, value.stop, value.step)))
            case float() if math.isnan(value):
                return self._graph.call_function(float, ("nan",))
            case _ if isinstance(value, CONSTANTS):
                return value
        node = self._outside_node(value)
        self._nodes[id(value)] = value, node
        return node
