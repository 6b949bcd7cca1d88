"""Tells a read of a tensor's values, which `fullgraph` forbids, from a read of its sizes."""

import torch

from torchbridge.features.modules.members import Member
from torchbridge.pytorch import captures
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker import expectations
from torchbridge.worker.operations import callees, terms
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.session import Session

_FACTS = captures.STATIC_FACTS | {
    *("shape", "size", "numel", "nelement", "nbytes", "__len__", "is_same_size", "get_device"),
    *("stride", "storage_offset", "is_contiguous"),
}


def refusal(session: Session, operation: Operation) -> BridgeError | None:
    if not operation.effects.reads_elements and not _reads_number(session, operation):
        return None
    return unsupported(
        "reading a value would split the graph, which fullgraph forbids: return the tensor and "
        "read it outside, or choose with torch.where"
    )


def _reads_number(session: Session, operation: Operation) -> bool:
    callee = operation.callee
    if not isinstance(callee, callees.Named | callees.Identity) or callee.label in _FACTS:
        return False
    if operation.expect not in expectations.READS and callee.label not in ("item", "tolist"):
        return False
    operands = map(session.handles.peek, terms.handles_in(operation.terms))
    return any(isinstance(one, torch.Tensor | Member) for one in operands)
