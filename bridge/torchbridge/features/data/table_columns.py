"""A table's columns, and the rules by which their cells become a tensor's numbers."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import torch

from torchbridge.wire.errors import invalid_argument

ENCODING_VERSION = 1
# With no leading zero, which would make it a code.
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]{1,3})?")


class NumberRule(NamedTuple):
    fill: float | None = None
    mean: float = 0.0
    scale: float = 1.0


class CategoryRule(NamedTuple):
    fill: str | None = None
    other: str | None = None
    levels: Sequence[str] = ()


class Numbers(NamedTuple):
    # In float64, with NaN for an empty cell.
    cells: torch.Tensor
    rule: NumberRule
    fits_fill: bool = False
    fits_scale: bool = False

    def fitted(self, name: str) -> "Numbers":
        rule, cells = self.rule, self.cells.numpy()
        if self.fits_fill:
            if np.isnan(cells).all():
                raise invalid_argument(f"the column {name!r} has no number to take a mean of")
            # Rounding could put it beside a constant column's one value.
            fill = np.clip(np.nanmean(cells), np.nanmin(cells), np.nanmax(cells))
            rule = rule._replace(fill=float(fill))
        if self.fits_scale:
            filled = _filled(cells, rule)
            # Rounding gives a constant column a tiny deviation, which would blow new rows up.
            scale = float(filled.std()) if filled.min() < filled.max() else 1.0
            rule = rule._replace(mean=float(filled.mean()), scale=scale)
        return self._replace(rule=rule)

    def encoded(self) -> Any:
        rule, filled = self.rule, _filled(self.cells.numpy(), self.rule)
        return filled if (rule.mean, rule.scale) == (0, 1) else (filled - rule.mean) / rule.scale


class Categories(NamedTuple):
    # Indices into `texts`.
    cells: torch.Tensor
    rule: CategoryRule
    texts: Sequence[str]

    def fitted(self, name: str) -> "Categories":
        rule = self.rule
        levels = {*self._present(), *(one for one in (rule.fill, rule.other) if one is not None)}
        ordered = sorted(levels)
        if all(map(_NUMBER.fullmatch, ordered)):
            ordered.sort(key=Decimal)
        return self._replace(rule=rule._replace(levels=ordered))

    def stranger(self) -> int | None:
        """The first row that has no code."""
        known = set(self.rule.levels)
        if self.rule.other is not None or known.issuperset(self.texts):
            return None
        rows = np.flatnonzero(self.encoded() < 0)
        return int(rows[0]) if len(rows) else None

    def encoded(self) -> Any:
        codes: dict[str | None, int] = {level: at for at, level in enumerate(self.rule.levels)}
        other = codes.get(self.rule.other, -1)
        if not all(map(codes.__contains__, self.texts)):
            by_value = {_value(level): at for at, level in enumerate(self.rule.levels)}
            codes = {one: codes.get(one, by_value.get(_value(one), other)) for one in self.texts}
        of_texts = torch.from_numpy(np.array([codes[one] for one in self.texts], np.int32))
        return of_texts.index_select(0, self.cells).numpy()

    def _present(self) -> list[str]:
        return list(compress(self.texts, torch.bincount(self.cells).tolist()))


Column = Numbers | Categories
Rule = NumberRule | CategoryRule


def _value(level: str) -> str | Decimal:
    """A file, a database and Java each write a number or a truth value in their own way."""
    if level.lower() in ("true", "false"):
        return level.lower()
    return Decimal(level) if _NUMBER.fullmatch(level) else level


def _filled(cells: Any, rule: NumberRule) -> Any:
    return cells if rule.fill is None else np.where(np.isnan(cells), rule.fill, cells)


def encoding_of(columns: Mapping[str, Column]) -> dict[str, Any]:
    """Plain data, which `torch.load` opens."""
    numbers: dict[str, Any] = {}
    categories: dict[str, Any] = {}
    for name, (_, rule, *_) in columns.items():
        if isinstance(rule, NumberRule):
            numbers[name] = rule._asdict()
        else:
            categories[name] = {**rule._asdict(), "levels": list(rule.levels)}
    return {"version": ENCODING_VERSION, "numbers": numbers, "categories": categories}


def rules_in(encoding: Any) -> dict[str, Rule]:
    try:
        if not isinstance(encoding, Mapping):
            raise TypeError
        if encoding["version"] > ENCODING_VERSION:
            version = encoding["version"]
            raise invalid_argument(f"an encoding of format {version} needs a newer torchbridge")
        return {
            **{name: NumberRule(**one) for name, one in encoding["numbers"].items()},
            **{name: CategoryRule(**one) for name, one in encoding["categories"].items()},
        }
    except (KeyError, TypeError, AttributeError):
        raise invalid_argument("the encoding is not what a table's encoding() gave") from None
