"""From a file's bytes to the declared columns, or to an error that says where and why not."""

import codecs
import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch

from torchbridge.features.data.table_columns import Categories, Column, NumberRule, Numbers, Rule
from torchbridge.features.data.tabular import cells, columnar, delimited, headers, texts
from torchbridge.features.data.tabular.cells import BadCell, Misfit, Spelling, shown
from torchbridge.wire import units
from torchbridge.wire.errors import bad_file, invalid_argument, past_limit
from torchbridge.wire.tables_pb2 import ReadTable, TableColumn

_CELL_BYTES = 8
_THOUSANDS_MARKS = {"", *"., '_\u00a0\u202f\u2019"}
_OTHER_FORMATS = {
    b"PK\3\4": "a workbook or a zip archive: save or unpack it as CSV",
    b"\xd0\xcf\x11\xe0": "a workbook: save it as CSV",
    b"\x1f\x8b": "compressed: unpack it",
}


def read(data: memoryview, command: ReadTable, rules: Mapping[str, Rule]) -> dict[str, Column]:
    reading = _Reading(command, rules)
    try:
        if command.is_rows:
            return reading.of_rows(data)
        return reading.of_columnar(data) if columnar.is_columnar(data) else reading.of_text(data)
    except Misfit as misfit:
        refusal = invalid_argument if command.is_rows else bad_file
        raise refusal(f"{reading.subject} {misfit}") from None


class _Reading:
    def __init__(self, command: ReadTable, rules: Mapping[str, Rule]) -> None:
        self.subject = command.display_name or "the file"
        self._command = command
        self._rules = rules
        self._names = [one.name for one in command.columns]
        missing = [cells.tidy(one) for one in command.missing]
        self._spelling = Spelling(command.decimal or ".", command.thousands, missing)
        self._are_categories = [one.is_category for one in command.columns]
        decimal, thousands, _ = self._spelling
        if decimal not in (".", ",") or thousands not in _THOUSANDS_MARKS - {decimal}:
            raise invalid_argument(
                f"{decimal!r} and {thousands!r} are no pair: set both decimal and thousands"
            )

    def of_columnar(self, data: memoryview) -> dict[str, Column]:
        def check_rows(rows: int) -> None:
            if 0 < (most := self._command.max_bytes) < rows * len(self._names) * _CELL_BYTES:
                limit = f"maxBytes, {units.size(most)}"
                raise past_limit(f"{self.subject} has {rows} rows, whose cells are past {limit}")

        wanted = dict(zip(self._names, self._are_categories, strict=True))
        found = columnar.read(data, wanted, self._spelling.missing, check_rows)
        return self._converted(found, _row)

    def of_rows(self, data: memoryview) -> dict[str, Column]:
        layout = headers.Layout(",", ["row", *self._names], range(1, len(self._names) + 1))
        return self._of_lines(data, layout)

    def of_text(self, data: memoryview) -> dict[str, Column]:
        for start, kind in _OTHER_FORMATS.items():
            if data[: len(start)] == start:
                raise Misfit(f"is {kind}")
        data = texts.in_utf8(data, _codec(self._command.charset))
        if all(map(bytes.isspace, texts.blocks(data))):
            raise Misfit("is empty")
        layout = headers.layout_of(data, self._names, self._command.names)
        if len(layout.names) == 1 and self._are_categories == [False]:
            # Its commas can only be a number's.
            layout = layout._replace(separator="\t")
        if not self._command.decimal:
            kinds = zip(layout.places, self._are_categories, strict=True)
            delimited.check_points(data, layout, [at for at, is_text in kinds if not is_text])
        return self._of_lines(data, layout)

    def _of_lines(self, data: memoryview, layout: headers.Layout) -> dict[str, Column]:
        if typed := delimited.typed(data, layout, self._are_categories, self._spelling):
            with contextlib.suppress(BadCell):
                made = list(map(self._column, self._command.columns, typed))
                # Only the other reader can tell whether the rest of such a row is empty too.
                if not _has_row_of_gaps([gaps for _, gaps in made]):
                    return {name: one for name, (one, _) in zip(self._names, made, strict=True)}
        del typed
        found, lines = delimited.as_text(data, layout)
        if self._command.is_rows:
            return self._converted(found, _row)
        return self._converted(found, lambda row: f"line {lines[row]}")

    def _converted(self, found: Sequence[Any], place_of: Callable[[int], str]) -> dict[str, Column]:
        if not len(found[0]):
            raise Misfit("has no rows")
        columns = {}
        for declared, given in zip(self._command.columns, found, strict=True):
            try:
                columns[declared.name] = self._column(declared, given)[0]
            except BadCell as bad:
                place = f"{place_of(bad.row)}, column {declared.name!r}"
                raise Misfit(f"has a bad cell at {place}: {bad}") from None
        return columns

    def _column(self, declared: TableColumn, given: Any) -> tuple[Column, Any]:
        """With a mask of its empty cells, or None if it can have none."""
        rule = self._rules[declared.name]
        if isinstance(rule, NumberRule):
            may_be_empty = rule.fill is not None or declared.fill_mean
            numbers = cells.numbers(given, self._spelling, may_be_empty)
            fits = declared.fill_mean, declared.standardize
            gaps = np.isnan(numbers) if may_be_empty else None
            return Numbers(torch.from_numpy(numbers), rule, *fits), gaps
        indices, levels = cells.categories(given, self._spelling)
        gaps = np.array([not one for one in levels])[indices] if "" in levels else None
        if gaps is not None and rule.fill is None and gaps.any():
            raise BadCell(int(gaps.argmax()), "it has no value: say what to put there with fill")
        levels = [one or rule.fill or "" for one in levels]
        column = Categories(torch.from_numpy(indices), rule, levels)
        if rule.levels and (row := column.stranger()) is not None:
            why = "is none of the encoding's levels: train with the option other to allow that"
            raise BadCell(row, f"{shown(levels[indices[row]])} {why}")
        return column, gaps


def _has_row_of_gaps(gaps: Sequence[Any]) -> bool:
    return all(one is not None for one in gaps) and bool(np.logical_and.reduce(gaps).any())


def _codec(names: Sequence[str]) -> str:
    for name in names or ["utf-8"]:
        with contextlib.suppress(LookupError):
            return codecs.lookup(name).name
    raise invalid_argument(f"the worker's Python has no charset {names[0]!r}")


def _row(index: int) -> str:
    return f"row {index + 1}"
