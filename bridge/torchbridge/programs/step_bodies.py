"""Finds the bodies that a plan can run without calling their modules, if those have no hook.

Such a body ends within the plan, and neither of its ends can fail in a way that names the module.
"""

from torchbridge.worker.operations import terms
from torchbridge.worker.operations.callees import Finish, Forward, Release
from torchbridge.worker.operations.operation import Operation
from torchbridge.worker.operations.terms import Built, ClientCode, Held
from torchbridge.worker.plans import Plan, Steady

_CONTAINERS = (terms.as_list, terms.as_tuple)


def passed_over(plan: Plan) -> set[int]:
    """The indices of those bodies' forwards and finishes."""
    found: set[int] = set()
    open_bodies: list[int] = []
    # Of each live handle that the plan has made: the index of the operation that made it.
    makers: dict[Steady | None, int] = {}
    for at, operation in enumerate(plan.operations):
        callee = operation.callee
        if type(callee) is Forward and callee.inline_body:
            open_bodies.append(at)
        elif type(callee) is Release:
            for place in operation.operands:
                makers.pop(plan.steady_at(place), None)
        elif type(callee) is Finish and open_bodies:
            start, (frame, value) = open_bodies.pop(), operation.operands
            if plan.steady_at(frame) != Steady(False, start):
                open_bodies.clear()
            elif _begins_plainly(plan.operations[start]) and _ends_plainly(operation, callee):
                returned = map(plan.steady_at, terms.handles_in([value]))
                if all(one and makers.get(one, -1) >= start for one in returned):
                    found |= {start, at}
        makers.update(dict.fromkeys(map(plan.steady_at, operation.results), at))
    return found


def _begins_plainly(forward: Operation) -> bool:
    module, *arguments = forward.terms
    kinds = [type(term) for term in arguments]
    return (
        module.handle == forward.callee.inline_body  # type: ignore[attr-defined]
        and not (forward.refusal or forward.reply or Built in kinds or ClientCode in kinds)
        and kinds.count(Held) == len(forward.results)
    )


def _ends_plainly(operation: Operation, finish: Finish) -> bool:
    value = operation.operands[1]
    parts = value.parts if type(value) is Built and value.function in _CONTAINERS else [value]
    return (
        finish.thrown is None
        and not (finish.rethrown or operation.refusal or operation.reply or operation.unpack)
        and len(operation.results) == 1
        and all(type(part) is Held for part in parts)
    )
