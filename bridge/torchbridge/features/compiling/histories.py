"""Finds where a part may end if autograd is to go on through its results.

A compiled forward is one node to autograd. With two results, a backward pass from one would take
zeros for the other's gradient, and leave nothing for a pass from that one.
"""

import math
from collections.abc import Sequence

import torch

from torchbridge.features.compiling import admission
from torchbridge.features.compiling.stretches import free_terms
from torchbridge.worker import expectations
from torchbridge.worker.operations import callees, terms
from torchbridge.worker.operations.operation import Operation

_GRAD_MODES: dict[object, bool] = {torch.no_grad: False, torch.enable_grad: True}
_WITHOUT_HISTORY = frozenset(
    {
        *("detach", "size", "numel", "shape", "argmax", "argmin", "argsort", "bool", "long", "int"),
        *("gt", "ge", "lt", "le", "eq", "ne", "isnan", "isinf", "nonzero"),
        *("zeros_like", "ones_like", "full_like", "rand_like", "randn_like"),
        *("new_zeros", "new_ones", "new_full"),
    }
)


def ends_with_one_history(operations: Sequence[Operation], outer_modes: int) -> set[int]:
    """The lengths after which at most one result that is still needed may have a history."""
    needed_until = _last_uses(operations)
    # For each handle made so far: the origins of its histories. A tuple may hold several.
    origins: dict[int, set[object]] = {}
    live: set[int] = set()
    written: set[object] = set()
    tracks = [torch.is_grad_enabled()]
    ends = set()
    for index, operation in enumerate(operations):
        callee, used = operation.callee, terms.handles_in(free_terms(operation))
        if isinstance(callee, callees.Mode):
            tracks.append(_GRAD_MODES.get(callee.make, tracks[-1]))
        elif operation.kind == "exit_mode":
            del tracks[max(operation.operands[0] - outer_modes, 0) + 1 :]
        elif isinstance(callee, callees.Forward) and callee.inline_body:
            pairs = zip(operation.results, used[1:], strict=False)
            origins |= {result: origins[one] for result, one in pairs if one in origins}
        elif isinstance(callee, callees.Finish | callees.Identity):
            if any(one in origins for one in used):
                found = set().union(*(origins.get(one, ()) for one in used))
                origins |= dict.fromkeys(operation.results, found)
        elif not operation.effects.releases:
            # Whatever comes from outside may have one.
            has_history = tracks[-1] and any(origins.get(one, True) for one in used)
            has_history &= callee.label not in _WITHOUT_HISTORY
            parts = 1 if operation.expect == expectations.TENSOR else 2
            for result in operation.results:
                origins[result] = {(index, result, part) for part in range(parts * has_history)}
            if has_history and admission.writes(operation):
                if used[0] in origins:
                    origins[used[0]] = origins[used[0]] or {(index, used[0])}
                else:
                    written.add(used[0])
        live = {one for one in (*live, *operation.results) if needed_until.get(one, -1) > index}
        if len(written.union(*(origins.get(one, ()) for one in live))) <= 1:
            ends.add(index + 1)
    return ends


def _last_uses(operations: Sequence[Operation]) -> dict[int, float]:
    """What the stretch does not release is needed for good."""
    last: dict[int, float] = {}
    released: set[int] = set()
    for index, operation in enumerate(operations):
        used = terms.handles_in(free_terms(operation))
        if operation.effects.releases:
            released.update(used)
        else:
            last |= dict.fromkeys([*used, *operation.results], index)
    return {handle: at if handle in released else math.inf for handle, at in last.items()}
