"""Finds the declared columns among a file's, and in a text its header and its separator."""

import csv
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from torchbridge.features.data.tabular import texts
from torchbridge.features.data.tabular.cells import Misfit, shown, tidy

_SEPARATORS = ",;\t|"
_TITLE_LINES = 100

# The default is less than some cells hold.
csv.field_size_limit(max(csv.field_size_limit(), 1 << 30))


class Layout(NamedTuple):
    separator: str
    # The header's cells.
    names: Sequence[str]
    # Of the declared columns, in their order.
    places: Sequence[int]
    # What comes before the first row.
    skipped_lines: int = 0
    skipped_bytes: int = 0

    @property
    def width(self) -> int:
        """A separator at the header's end opens no column."""
        return max(at for at, name in enumerate(self.names) if name.strip()) + 1


def _key(name: str) -> str:
    return " ".join(tidy(name).casefold().split())


def _matches(names: Sequence[str], wanted: Sequence[str]) -> list[list[int]]:
    """A name that is spelt exactly so wins over those in another case."""
    exact: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for at, name in enumerate(names):
        exact.setdefault(name.strip(), []).append(at)
        loose.setdefault(_key(name), []).append(at)
    return [exact.get(one) or loose.get(_key(one), []) for one in wanted]


def places(names: Sequence[str], wanted: Sequence[str]) -> list[int]:
    found = dict(zip(wanted, _matches(names, wanted), strict=True))
    if absent := [name for name in wanted if not found[name]]:
        raise Misfit(f"has no column {', '.join(map(repr, absent))}, only {shown(list(names))}")
    if twice := [name for name in wanted if len(found[name]) > 1]:
        raise Misfit(f"has more than one column {twice[0]!r}")
    if len({at for (at,) in found.values()}) < len(wanted):
        raise Misfit(f"has one column for two of the declared {shown(list(wanted))}")
    return [found[name][0] for name in wanted]


def layout_of(data: memoryview, wanted: Sequence[str], given: Sequence[str]) -> Layout:
    """`given` are the names of a text that needs no header."""
    lines = list(islice(texts.lines(data), _TITLE_LINES + 1))
    found = _named(lines, given) if given else _header(lines, wanted)
    skipped = "".join(lines[: found.skipped_lines]).encode()
    return found._replace(places=places(found.names, wanted), skipped_bytes=len(skipped))


def _header(lines: Sequence[str], wanted: Sequence[str]) -> Layout:
    """The first line with the most of the wanted names. A title has just one cell, so it yields."""
    best, found = (0, False), None
    for start in range(len(lines)):
        records = {one: _first_record(lines[start:], one) for one in _SEPARATORS}
        for separator in sorted(records, key=lambda one: -len(records[one][0])):
            names, length = records[separator]
            score = sum(map(bool, _matches(names, wanted))), _filled(names) > 1
            # Below a line that is just as full, a lone name is more likely one of its values.
            above = _filled(_first_record(lines[start - 1 : start], separator)[0])
            is_value = score[0] == 1 and above >= _filled(names)
            if score[0] and score > best and not (is_value and above > 1):
                best, found = score, Layout(separator, names, (), start + length)
        if best == (len(wanted), True):
            break
    if found is None:
        first = next((line.strip() for line in lines if line.strip()), "")
        raise Misfit(
            f"has no header with any of {shown(list(wanted))}, and begins with {shown(first)}: "
            "if it has none, give its columns' names with the option names"
        )
    return found


def _filled(cells: Sequence[str]) -> int:
    return sum(bool(one.strip()) for one in cells)


def _first_record(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """Its cells, and the lines that it takes."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    return next(reader, []), reader.line_num


def _named(lines: Sequence[str], given: Sequence[str]) -> Layout:
    def fits(separator: str) -> tuple[int, int]:
        rows = [_first_record([line], separator)[0] for line in lines]
        whole = sum(len(row) >= len(given) and not any(row[len(given) :]) for row in rows)
        return whole, sum(len(row) > 1 for row in rows)

    # The comma last, since it also stands in numbers.
    separator = max(reversed(_SEPARATORS), key=fits)
    first, length = _first_record(lines, separator)
    # Names such as 0 and 1 could as well be the first row.
    is_header = list(map(_key, first)) == list(map(_key, given)) and not "".join(given).isdigit()
    return Layout(separator, given, (), length if is_header else 0)
