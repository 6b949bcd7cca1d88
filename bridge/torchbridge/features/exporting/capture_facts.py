"""Tells what an operation lets the client know of a tensor, other than its values."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, cast

import torch

from torchbridge.pytorch import captures, pytree
from torchbridge.worker import expectations
from torchbridge.worker.operations import terms
from torchbridge.worker.operations.callees import (
    Attribute,
    Forward,
    Identity,
    Named,
    Operator,
    Procedure,
)
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.terms import Built, Held
from torchbridge.worker.session import Session

# A "number" is a size that the client held in the worker.
SIZE_MEASURES = frozenset({"size", "number", "numel", "dim"})
_INDEXING = (operator.getitem, operator.setitem)
_ALIASES = {"ndim": "dim", "ndimension": "dim", "nelement": "numel", "shape": "size"}
_MEASURES = frozenset(
    {
        *("numel", "dim", "storage_offset", "is_contiguous", "is_floating_point"),
        *("requires_grad", "layout", "dtype", "device"),
    }
)
# What decides the answers that no check measures.
_DECIDED_BY = {
    name: measures.split()
    for measures, names in {
        "": "is_tensor is_masked_tensor",
        "dtype": "element_size itemsize is_complex is_signed is_quantized result_type",
        "device": "get_device is_cpu is_cuda is_meta is_mps is_xpu",
        "dtype device": "type",
        "dtype numel": "nbytes",
        "layout": "is_sparse is_sparse_csr is_nested",
        "requires_grad": "is_leaf",
        "size": "is_same_size __len__ size",
        "size stride": "is_contiguous dim_order stride",
    }.items()
    for name in names.split()
}


@dataclass(frozen=True, eq=False)
class Fact:
    measure: str
    subject: Any
    index: int = 0

    def live(self) -> Any:
        """As the capture sees it: under export, a size may be a symbol."""
        if self.measure == "number":
            return self.subject
        found = getattr(self.subject, self.measure)
        if self.measure in ("size", "stride"):
            return found(self.index)
        return found() if callable(found) else found

    def measured(self) -> Any:
        with captures.untraced():
            return _plain(self.live())

    def __str__(self) -> str:
        match self.measure:
            case "size" | "stride":
                return f"a {self.measure}({self.index})"
            case "number":
                return "a size"
            case "dim":
                return "a number of dimensions"
            case "numel":
                return "a number of elements"
        return f"the property {self.measure}"


class Read(NamedTuple):
    """What the client is told. It holds for as long as its facts do."""

    answer: Any
    facts: Sequence[Fact]


def _plain(value: Any) -> Any:
    if isinstance(value, torch.SymInt):
        # Taking its int would fix it.
        return int(cast("int", value.node.hint))
    if isinstance(value, torch.SymBool):
        return bool(value)
    return int(value) if isinstance(value, torch.Tensor | captures.RecordedSize) else value


def facts_of(tensor: torch.Tensor, measures: Sequence[str]) -> list[Fact]:
    facts = []
    for measure in measures:
        if measure in ("size", "stride"):
            facts.append(Fact("dim", tensor))
            facts += [Fact(measure, tensor, index) for index in range(tensor.dim())]
        else:
            facts.append(Fact(measure, tensor))
    return facts


def _exact(fact: Fact) -> Read:
    return Read(fact.measured(), [fact])


def is_read(operation: Operation) -> bool:
    told = operation.reply and not operation.results and operation.expect != expectations.NONE_TEST
    return told or operation.expect in expectations.READS


def operands_of(operation: Operation) -> list[Any]:
    """Those whose properties the outcome may tell. A module's own operations are seen apart."""
    return [] if isinstance(operation.callee, Forward | Procedure) else operation.terms


def tensors_in(session: Session, operands: Sequence[Any]) -> list[torch.Tensor]:
    held = (session.handles[handle] for handle in terms.handles_in(operands))
    return [one for one in held if isinstance(one, torch.Tensor)]


def fixed_by_graphs(session: Session, operation: Operation) -> list[Fact]:
    """What a trace and an export take from an operand, and write down as a constant."""
    callee, operands = operation.callee, operation.terms
    if callee.label in ("to", "new_tensor"):
        tensors = tensors_in(session, operands[1:2] if callee.label == "to" else operands[:1])
        return [fact for one in tensors for fact in facts_of(one, ["dtype", "device"])]
    if isinstance(callee, Operator) and (callee.in_graph or callee.function) in _INDEXING:
        match operands[1]:
            case Built(terms.as_tuple, [*leading, _]) if ... in leading:
                return [Fact("dim", expectations.tensor(session.values.evaluate(operands[0])))]
    return []


class Reads:
    """The reads of one run of a module."""

    def __init__(self, session: Session) -> None:
        self._session = session
        # By handle: the sizes that stay in the worker, and the tensors whose shapes do.
        self._sizes: set[int] = set()
        self._shapes: dict[int, torch.Tensor] = {}

    def is_size(self, handle: int) -> bool:
        return handle in self._sizes or handle in self._shapes

    def of(self, operation: Operation, outcome: Any) -> Read | None:
        """None if the outcome tells of no fact, or stays in the worker as a dynamic size."""
        callee, operands = operation.callee, operands_of(operation)
        if operation.effects.gives_size:
            self._sizes.update(operation.results)
        if not operands or not (is_read(operation) or operation.results):
            return None
        name, first = callee.label or "", operands[0].handle if type(operands[0]) is Held else 0
        name = _ALIASES.get(name, name)
        indices = [one if type(one) is int else None for one in operands[1:]]
        if first in self._sizes and isinstance(callee, Identity):
            return self._of_size(operation, Fact("number", outcome))
        if first in self._shapes:
            name, tensors = "size", [self._shapes[first]]
            if isinstance(callee, Named):
                indices = [None]
        elif name == "training" and isinstance(callee, Attribute):
            owner = self._session.handles.peek(first)
            is_module = isinstance(owner, torch.nn.Module)
            return _exact(Fact(name, owner)) if is_module else None
        elif name in _MEASURES or name in _DECIDED_BY:
            tensors = tensors_in(self._session, operands)
        else:
            return None
        if not tensors or not _is_known(outcome) or (name == "type" and indices):
            return None
        return self._of_tensors(operation, name, tensors, indices, outcome)

    def _of_tensors(
        self,
        operation: Operation,
        name: str,
        tensors: Sequence[torch.Tensor],
        indices: Sequence[int | None],
        outcome: Any,
    ) -> Read | None:
        tensor = tensors[0]
        match name, indices:
            case "size", [int(index)]:
                return self._of_size(operation, Fact(name, tensor, index))
            case "numel", []:
                return self._of_size(operation, Fact(name, tensor))
            case "size", [] if not is_read(operation):
                self._shapes.update(dict.fromkeys(operation.results, tensor))
                return None
            case "size" | "stride", []:
                facts = facts_of(tensor, [name])
                return Read(torch.Size([fact.measured() for fact in facts[1:]]), facts)
            case "stride", [int(index)]:
                return _exact(Fact(name, tensor, index))
            case _, [] if name in _MEASURES:
                return _exact(Fact(name, tensor))
        facts = [fact for one in tensors for fact in facts_of(one, _DECIDED_BY.get(name, []))]
        with captures.untraced():
            answer = tuple(map(_plain, outcome)) if isinstance(outcome, tuple) else _plain(outcome)
        return Read(answer, facts)

    def _of_size(self, operation: Operation, fact: Fact) -> Read | None:
        if not is_read(operation):
            self._sizes.update(operation.results)
            return None
        return _exact(fact) if _is_known(fact.subject) else None


def _is_known(outcome: Any) -> bool:
    """Under export, a size that depends on values is not."""
    parts = outcome if isinstance(outcome, tuple) else pytree.tree_leaves(outcome)
    return all(part.node.has_hint() for part in parts if isinstance(part, torch.SymInt))
