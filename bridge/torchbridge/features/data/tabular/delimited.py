"""Two readers of delimited text: a fast one for a regular file, and one that knows each line."""

import csv
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import pyarrow as pa
import pyarrow.csv

from torchbridge.features.data.tabular import texts
from torchbridge.features.data.tabular.cells import Misfit, Spelling, shown
from torchbridge.features.data.tabular.headers import Layout

_CHUNK_CELLS = 1 << 16
_SAMPLE_ROWS = 1000
_SPACE_AND_QUOTE = re.compile(b' "')
_DECIMAL_COMMA = re.compile(r"\s*[-+]?[0-9.]+,[0-9]+\s*")
_LIKE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}\.[0-9]{3}")


def typed(
    data: memoryview, layout: Layout, are_categories: Sequence[bool], spelling: Spelling
) -> list[Any] | None:
    """None where pyarrow refuses the file, or might read it otherwise than `as_text`."""
    start, names = layout.skipped_bytes, [str(at) for at in range(len(layout.names))]
    has_quotes = any(b'"' in block for block in texts.blocks(data[start:]))
    if has_quotes and _has_padded_quote(data, layout):
        return None
    text = pa.dictionary(pa.int32(), pa.string())
    kinds = zip(layout.places, are_categories, strict=True)
    types = {names[at]: text if is_category else pa.float64() for at, is_category in kinds}
    types |= dict.fromkeys(names[layout.width :], pa.null())
    conversion = pyarrow.csv.ConvertOptions(
        column_types=types,
        include_columns=list(types),
        null_values=["", *spelling.missing],
        decimal_point=spelling.decimal,
    )
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(data)[start:],
            pyarrow.csv.ReadOptions(column_names=names),
            pyarrow.csv.ParseOptions(delimiter=layout.separator),
            conversion,
        )
    except pa.ArrowInvalid:
        return None
    if not table.num_rows or (has_quotes and not _closes_quotes(data, layout, table.num_rows)):
        return None
    columns: list[Any] = table.columns[: len(layout.places)]
    return columns


def _has_padded_quote(data: memoryview, layout: Layout) -> bool:
    """pyarrow would take it for a part of the text."""
    cell_starts = layout.separator.encode() + b"\r\n"
    for found in _SPACE_AND_QUOTE.finditer(data, layout.skipped_bytes):
        at = found.start()
        while at and data[at - 1] == ord(" "):
            at -= 1
        if not at or data[at - 1] in cell_starts:
            return True
    return False


def _closes_quotes(data: memoryview, layout: Layout, rows: int) -> bool:
    """Within their lines. pyarrow lets one that stays open swallow all that follows."""
    end = len(data)
    while data[end - 1] in b"\r\n":
        end -= 1
    body, breaks, passed, last_line = data[layout.skipped_bytes : end], 0, 0, 0
    for block in texts.blocks(body):
        if count := block.count(b"\n"):
            breaks, last_line = breaks + count, passed + block.rfind(b"\n") + 1
        passed += len(block)
    return rows == breaks + 1 and _is_strictly_quoted([str(body[last_line:], "utf-8")], layout)


def _is_strictly_quoted(lines: Sequence[str], layout: Layout) -> bool:
    try:
        list(csv.reader(lines, delimiter=layout.separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def as_text(data: memoryview, layout: Layout) -> tuple[list[Any], Sequence[int]]:
    """The declared columns, and the line of each row."""
    lines, chunks = array("q"), [[pa.array([], pa.large_string())] for _ in layout.places]
    rows = ((line, *[cells[at] for at in layout.places]) for line, cells in _rows(data, layout))
    while some := list(islice(rows, _CHUNK_CELLS // len(chunks) + 1)):
        numbers, *columns = zip(*some, strict=True)
        lines.extend(numbers)
        for column, cells in zip(chunks, columns, strict=True):
            column.append(pa.array(cells, pa.large_string()))
    return list(map(pa.chunked_array, chunks)), lines


def _rows(data: memoryview, layout: Layout) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with its first line."""
    taken: list[str] = []

    def lines() -> Iterator[str]:
        for text in texts.lines(data[layout.skipped_bytes :]):
            taken.append(text)
            yield text
        # So that a quote which is open on the last line spans two.
        taken.append("\n")
        yield "\n"

    width, line = layout.width, layout.skipped_lines + 1
    for cells in csv.reader(lines(), delimiter=layout.separator, skipinitialspace=True):
        if len(taken) > 1 and not _is_strictly_quoted(taken, layout):
            raise Misfit(f"has a quote on line {line} that is never closed at a cell's end")
        # Two quotes are how a gap in a lone column is written.
        if "".join(cells).strip() or (width == 1 and taken[0].startswith('""')):
            if len(cells) < width or "".join(cells[width:]).strip():
                raise _miscounted(line, cells, layout)
            yield line, cells
        line += len(taken)
        taken.clear()


def _miscounted(line: int, cells: list[str], layout: Layout) -> Misfit:
    counts = f"{layout.width} columns, but {len(cells)} on line {line}: {shown(cells)}"
    advice = f". A cell with a {layout.separator!r} in it needs quotes"
    return Misfit(f"has {counts}{advice if len(cells) > layout.width else ''}")


def check_points(data: memoryview, layout: Layout, places: Sequence[int]) -> None:
    """Where semicolons or decimal commas are at home, 1.234 could be over a thousand."""
    sample = [] if layout.separator == "," else list(islice(_rows(data, layout), _SAMPLE_ROWS))
    every_cell = (cell for _, cells in sample for cell in cells)
    if layout.separator != ";" and not any(map(_DECIMAL_COMMA.fullmatch, every_cell)):
        return
    for at in places:
        pointed = [(line, cells[at].strip()) for line, cells in sample if "." in cells[at]]
        if pointed and all(_LIKE_THOUSANDS.fullmatch(text) for _, text in pointed):
            raise Misfit(
                f"has {pointed[0][1]!r} on line {pointed[0][0]}, whose point could mark decimals "
                "or thousands: set decimal('.'), or decimal(',').thousands('.')"
            )
