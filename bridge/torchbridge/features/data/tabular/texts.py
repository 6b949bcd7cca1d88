"""Reads a file's bytes where they lie, since a copy of a large one costs a tenth of its parsing."""

import codecs
import io
from collections import deque
from collections.abc import Iterator

import pyarrow as pa

from torchbridge.features.data.tabular.cells import Misfit
from torchbridge.wire.errors import invalid_argument

_BLOCK_BYTES = 1 << 18


def blocks(data: memoryview) -> Iterator[bytes]:
    return (bytes(data[at : at + _BLOCK_BYTES]) for at in range(0, len(data), _BLOCK_BYTES))


def lines(data: memoryview) -> Iterator[str]:
    """With their ends, of whichever kind."""
    return io.TextIOWrapper(pa.BufferReader(pa.py_buffer(data)), "utf-8", newline="")


def in_utf8(data: memoryview, charset: str) -> memoryview:
    """With no byte-order mark."""
    try:
        if charset == "utf-8":
            deque(codecs.iterdecode(blocks(data), charset), 0)
        else:
            data = memoryview(str(data, charset).encode())
    except LookupError:
        raise invalid_argument(f"{charset} is no encoding of text") from None
    except UnicodeDecodeError:
        text = str(data, charset, "replace")
        line = len(io.StringIO(text[: text.find("\ufffd") + 1], newline="").readlines())
        raise Misfit(
            f"is not {charset} on line {line}: name its encoding with the option charset, such as "
            "windows-1252 or UTF-16"
        ) from None
    mark = codecs.BOM_UTF8
    return data[len(mark) :] if bytes(data[: len(mark)]) == mark else data
