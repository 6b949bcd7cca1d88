"""Checks for what PyTorch's tracer would fix in silence, in the client's code and in Python's."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from torchbridge.features.exporting import capture_checks, capture_facts
from torchbridge.features.exporting.capture_facts import Fact, Reads
from torchbridge.features.exporting.capture_reads import Checks, Watch
from torchbridge.pytorch import captures, pytree
from torchbridge.worker.interceptors import Proceed
from torchbridge.worker.operations import terms
from torchbridge.worker.operations.callees import Function, Method
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session

# These make Python numbers of a tensor.
_CONVERSIONS = frozenset(
    {
        *("__bool__", "__int__", "__index__", "__float__", "__complex__", "__contains__"),
        *("item", "tolist", "numpy", "__array__", "is_nonzero", "equal", "allclose"),
    }
)
_SIZE_NODES = ("aten::size", "aten::numel", "prim::Constant")


class TracerChecks(Checks, TorchFunctionMode):
    """As a mode, it sees what Python code makes of a tensor."""

    def __init__(self, session: Session, watch: Watch, script: Callable[[Any], Any]) -> None:
        super().__init__()
        self._session = session
        self._watch = watch
        self._script = script

    def current_run(self) -> object | None:
        # The traced module calls an autograd function's code anew each time.
        if any(entry.operation.effects.stays_in_client for entry in self._session.running[:-1]):
            return None
        return captures.tracing_state()

    def restricts(self, fact: Fact) -> bool:
        return fact.measure != "training"

    def add_check(self, fact: Fact) -> None:
        # A trace keeps the mode that it was made in.
        if fact.measure != "training":
            function, arguments = capture_checks.call_for(fact)
            self._script(function)(fact.subject, *arguments)

    def run(self, operation: Operation, proceed: Proceed, reads: Reads) -> Any:
        if operation.only_shown or operation.callee.label == "__repr__":
            with captures.untraced():
                return proceed()
        for fact in capture_facts.fixed_by_graphs(self._session, operation):
            self.add_check(fact)
        given = operation.terms if isinstance(operation.callee, Function | Method) else []
        held = [
            self._session.handles[handle]
            for handle in terms.handles_in(given)
            if reads.is_size(handle)
        ]
        sizes = [(size, _uses(size)) for size in held if isinstance(size, torch.Tensor)]
        outcome = proceed()
        if type(outcome) is int and operation.callee.label in ("numel", "nelement"):
            # The tracer follows only the method numel.
            outcome = next(
                (x.numel() for x in capture_facts.tensors_in(self._session, given)), outcome
            )
        for size, uses in sizes:
            # As a lone size where a list of them is wanted.
            if _uses(size) == uses:
                self.add_check(Fact("number", size))
        if capture_facts.is_read(operation) and isinstance(outcome, list | tuple):
            self._keep_unpacking(outcome)
        return outcome

    def _keep_unpacking(self, items: Any) -> None:
        """It refuses another count of items, but is dropped if the client uses only the count."""
        if not isinstance(items, torch.Size) and items and isinstance(items[0], torch.Tensor):
            self._script(capture_checks.keep)(items[0])

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(func, "__name__", "")
        if (name in _CONVERSIONS or name == "__len__") and self.current_run() is not None:
            caller = traceback.extract_stack(limit=2)[0]
            place = f"{Path(caller.filename).name}:{caller.lineno}"
            self._see_conversion(name, pytree.tree_leaves((args, kwargs)), place)
        return func(*args, **kwargs or {})

    def _see_conversion(self, name: str, operands: list[Any], place: str) -> None:
        tensors = [one for one in operands if isinstance(one, torch.Tensor)]
        if name == "__len__":
            if tensors[0].dim():
                self.add_check(Fact("size", tensors[0]))
        elif not all(map(_comes_from_sizes, tensors)):
            self._watch.value_was_read()
        elif name != "__bool__":
            for tensor in tensors:
                self._check_equal(tensor, f"a size that {place} read", "")
        # Libraries branch on sizes where both sides give the same, which only the caller can know.
        elif not self._watch.fix_values:
            advice = "trace with fixValues to keep the example's side, "
            self._check_equal(tensors[0] != 0, f"a branch on a size at {place}", advice)

    def _check_equal(self, tensor: torch.Tensor, what: str, advice: str) -> None:
        with captures.untraced():
            recorded = tensor.detach().clone()
        text = (
            f"this model depends on {what} while it was traced, and these inputs change that: "
            f"{advice}script or export the Python module, or give it a Tensor.symSize"
        )
        self._script(capture_checks.check_equal)(tensor, recorded, text)


def _uses(tensor: torch.Tensor) -> int:
    return len(captures.traced_value(tensor).uses())


def _comes_from_sizes(tensor: torch.Tensor) -> bool:
    """Whether no value of an input or a weight led to it."""
    pending = [captures.traced_value(tensor)]
    seen = set()
    while pending:
        value = pending.pop()
        node = value.node()
        if value.unique() in seen or node.kind() in _SIZE_NODES:
            continue
        seen.add(value.unique())
        if node.kind() in ("prim::Param", "prim::TracedAttr", "prim::GetAttr"):
            return False
        pending += node.inputs()
    return True
