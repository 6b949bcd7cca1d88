"""Turns a column of cells into numbers or categories, and says why a cell is neither."""

import re
import reprlib
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

_LARGEST = float(np.finfo(np.float32).max)
_SPACES = " \u00a0\u202f"
_CONVENTIONS = [(".", ""), (",", ""), (".", ","), (",", "."), (".", " "), (",", " "), (".", "'")]
_SHOWN = reprlib.Repr()
_SHOWN.maxstring = 80
_SHOWN.maxlist = 30
shown = _SHOWN.repr


class Misfit(Exception):
    """The file does not give the declared columns. The text follows the file's name."""


class BadCell(Exception):
    """Its text follows the cell's place."""

    def __init__(self, row: int, why: str) -> None:
        super().__init__(why)
        self.row = row


class Spelling(NamedTuple):
    decimal: str
    thousands: str
    missing: Sequence[str] = ()

    @property
    def marks(self) -> str:
        return _SPACES if self.thousands and self.thousands in _SPACES else self.thousands

    @property
    def pattern(self) -> str:
        whole, point = "[0-9]+", re.escape(self.decimal)
        if self.marks:
            mark = f"[{self.marks}]"
            # Groups of two are India's.
            whole += f"|[1-9][0-9]{{0,2}}(?:{mark}[0-9]{{2,3}})*{mark}[0-9]{{3}}"
        return f"^[-+\u2212]?(?:(?:{whole})(?:{point}[0-9]*)?|{point}[0-9]+)(?:[eE][-+]?[0-9]+)?$"


def numbers(column: Any, spelling: Spelling, may_be_empty: bool) -> Any:
    """In float64, with NaN for an empty cell."""
    kind = column.type
    if not (is_text(kind) or _is_numeric(kind)):
        raise BadCell(0, f"its type is {kind}, which is no number")
    parsed = _parsed(column.cast(pa.large_string()), spelling) if is_text(kind) else column
    parsed = parsed.cast(pa.float64(), safe=False)
    # A code such as -999 may be written in several ways.
    if codes := [one for one in spelling.missing if re.match(spelling.pattern, one)]:
        exact = _parsed(pa.array(codes), spelling._replace(missing=())).cast(pa.float64())
        rounded = exact.cast(kind if kind == pa.float32() else exact.type).cast(exact.type)
        parsed = pc.if_else(pc.is_in(parsed, rounded), None, parsed)
    if parsed.null_count and not may_be_empty:
        row = pc.index(parsed.is_null(), True).as_py()
        raise BadCell(row, "it has no value: say what to put there with fill or fillWithMean")
    cells = _joined(parsed.chunks)
    # An empty cell or a NaN fails this too.
    if not -_LARGEST <= cells.min() <= cells.max() <= _LARGEST:
        is_odd = ~(np.abs(cells) <= _LARGEST) & parsed.is_valid().to_numpy()
        if is_odd.any():
            row = int(is_odd.argmax())
            why = "is no finite float32: if it means no value, name it in missing"
            raise BadCell(row, f"{shown(column[row].as_py())} {why}")
    return cells


def is_text(kind: Any) -> bool:
    return kind in (pa.string(), pa.large_string(), pa.string_view())


def _is_numeric(kind: Any) -> bool:
    types = pa.types
    tests = types.is_integer, types.is_floating, types.is_decimal, types.is_boolean, types.is_null
    return any(test(kind) for test in tests)


def _parsed(column: Any, spelling: Spelling) -> Any:
    texts = pc.utf8_trim_whitespace(column)
    gaps = pa.array(["", *spelling.missing], texts.type)
    texts = pc.if_else(pc.is_in(texts, gaps), None, texts)
    row = pc.index(pc.match_substring_regex(texts, spelling.pattern), False).as_py()
    if row >= 0:
        raise BadCell(row, _why_no_number(texts[row].as_py()))
    swaps = {**dict.fromkeys(spelling.marks, ""), spelling.decimal: ".", "\u2212": "-", "+": ""}
    for old, new in swaps.items():
        texts = pc.replace_substring(texts, old, new)
    return texts


def _why_no_number(text: str) -> str:
    options = [
        f"decimal({decimal!r})" + (f".thousands({thousands!r})" if thousands else "")
        for decimal, thousands in _CONVENTIONS
        if re.match(Spelling(decimal, thousands).pattern, text)
        and (not thousands or any(mark in text for mark in Spelling(decimal, thousands).marks))
    ]
    if options:
        choices = " or ".join(options).replace('"\'"', r"'\''")
        return f"{shown(text)} has another decimal or thousands mark: set {choices}"
    return f"{shown(text)} is no number: if it means no value, name it in missing"


def categories(column: Any, spelling: Spelling) -> tuple[Any, list[str]]:
    """Each cell's index among the texts, and those texts, of which a gap's is empty."""
    try:
        if not pa.types.is_dictionary(column.type):
            column = column.dictionary_encode()
        chunks = column.unify_dictionaries().chunks
        written = chunks[0].dictionary.cast(pa.large_string()).to_pylist()
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):
        raise BadCell(0, f"its type is {column.type}, which is no category") from None
    texts = ["" if one in spelling.missing else one for one in map(tidy, written)]
    indices = [chunk.indices for chunk in chunks]
    if column.null_count:
        indices = [chunk.fill_null(len(texts)) for chunk in indices]
        texts.append("")
    return _joined(indices), texts


def _joined(chunks: Sequence[Any]) -> Any:
    """Always a copy, since a chunk may lie in memory that the client will use again."""
    return np.concatenate([chunk.to_numpy(zero_copy_only=False) for chunk in chunks])


def tidy(text: str) -> str:
    """macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", text.strip())
