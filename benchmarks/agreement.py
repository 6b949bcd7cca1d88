"""Checks that contenders compute the same.

Every round starts from the same weights, so rounding has only one round in which to grow.
"""

import math
from collections.abc import Mapping, Sequence

from contenders import Contender

# Other kernels round differently. Training magnifies that, so late steps get more room.
_EARLY_STEPS, _EARLY_TOLERANCE = 8, 5e-4
_LATE_TOLERANCE = 0.01
# bfloat16 keeps under three digits.
_AUTOCAST_TOLERANCE = 0.05


class DisagreementError(Exception):
    pass


def check(results: Mapping[Contender, Sequence[float]]) -> None:
    """Takes one round's results. Each is compared with those of the first contender of its kind."""
    exact: dict[object, Contender] = {}
    near: dict[object, Contender] = {}
    for contender, values in results.items():
        if not values or not all(map(math.isfinite, values)):
            raise DisagreementError(f"{contender.name} has missing or non-finite results")
        twin = exact.setdefault((contender.ranks, contender.arithmetic), contender)
        first = near.setdefault(contender.ranks, contender)
        for other in (twin, first):
            if len(values) != len(results[other]):
                raise DisagreementError(f"{contender.name} and {other.name} differ in their steps")
            for index, (value, wanted) in enumerate(zip(values, results[other], strict=True)):
                tolerance = _EARLY_TOLERANCE if index < _EARLY_STEPS else _LATE_TOLERANCE
                if "autocast" in contender.options:
                    tolerance = _AUTOCAST_TOLERANCE
                # Whole numbers are tokens, and a token next to the right one is as wrong as any.
                if other is twin or (value % 1 == 0 and wanted % 1 == 0):
                    tolerance = 0
                if not math.isclose(value, wanted, rel_tol=tolerance):
                    raise DisagreementError(
                        f"result {index + 1} is {value} for {contender.name}, "
                        f"and {wanted} for {other.name}"
                    )


def check_graphs(graphs: Mapping[Contender, int], warm: Mapping[Contender, int]) -> None:
    """Takes the graphs compiled so far, and those that were compiled before the timed rounds."""
    compiled = {one: count for one, count in graphs.items() if "compiled" in one.options}
    for contender, count in compiled.items():
        if count == 0:
            raise DisagreementError(f"{contender.name} has compiled no graph")
        if count != warm.get(contender, 0):
            raise DisagreementError(f"{contender.name} has compiled while it was timed")
        for twin, most in compiled.items():
            if twin.is_python and twin.options == contender.options and count > most:
                raise DisagreementError(
                    f"{contender.name} has compiled {count} graphs, and {twin.name} only {most}"
                )
