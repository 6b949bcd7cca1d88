"""Reads Parquet and Arrow files."""

from collections.abc import Callable, Mapping, Sequence
from itertools import compress
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.ipc
import pyarrow.parquet

from torchbridge.features.data.tabular import headers
from torchbridge.features.data.tabular.cells import Misfit, is_text

_PARQUET, _ARROW_FILE, _ARROW_STREAM = b"PAR1", b"ARROW1", b"\xff\xff\xff\xff"
# By name, whether it is a category.
_Wanted = Mapping[str, bool]


def is_columnar(data: memoryview) -> bool:
    # A text's first word could be the same.
    return bytes(data[:8]).startswith((_PARQUET + b"\x15", _ARROW_FILE + b"\0", _ARROW_STREAM))


def read(
    data: memoryview, wanted: _Wanted, missing: Sequence[str], check_rows: Callable[[int], None]
) -> list[Any]:
    """`check_rows` hears of rows as early as it can, since a small file may hold many."""
    is_parquet = data[: len(_PARQUET)] == _PARQUET
    try:
        table = (_parquet if is_parquet else _arrow)(pa.py_buffer(data), wanted, check_rows)
        table.validate(full=True)
        has_nan_gaps = "nan" in map(str.lower, missing)
        return [
            _plain(column, is_category, is_category or has_nan_gaps)
            for column, is_category in zip(table.columns, wanted.values(), strict=True)
        ]
    except MemoryError:
        raise
    except (pa.ArrowException, OSError) as error:
        kind = "Parquet" if is_parquet else "Arrow"
        raise Misfit(f"is a damaged or unfinished {kind} file: {error}") from None


def _plain(column: Any, is_category: bool, has_nan_gaps: bool) -> Any:
    """It stays a dictionary only as Parquet gives one, whose chunks can be joined."""
    if pa.types.is_dictionary(kind := column.type) and not (
        is_category
        and kind == pa.dictionary(pa.int32(), pa.string())
        and not any(chunk.dictionary.null_count for chunk in column.chunks)
    ):
        wide = pa.large_string() if is_text(kind.value_type) else kind.value_type
        chunks = [chunk.dictionary.cast(wide).take(chunk.indices) for chunk in column.chunks]
        column = pa.chunked_array(chunks, wide)
    if has_nan_gaps and column.type in (pa.float32(), pa.float64()):
        return pc.if_else(pc.is_nan(column), None, column)
    return column


def _parquet(data: Any, wanted: _Wanted, check_rows: Callable[[int], None]) -> Any:
    file = pyarrow.parquet.ParquetFile(data)
    schema = file.schema_arrow
    names = schema.names
    chosen = [names[at] for at in headers.places(names, [*wanted])]
    check_rows(file.metadata.num_rows)
    # The file has most such columns as a dictionary already.
    categories = [
        one for one in compress(chosen, wanted.values()) if is_text(schema.field(one).type)
    ]
    file = pyarrow.parquet.ParquetFile(data, metadata=file.metadata, read_dictionary=categories)
    return file.read(chosen).select(chosen)


def _arrow(data: Any, wanted: _Wanted, check_rows: Callable[[int], None]) -> Any:
    if data[: len(_ARROW_FILE)] == _ARROW_FILE:
        reader = pyarrow.ipc.open_file(data)
        batches = map(reader.get_batch, range(reader.num_record_batches))
    else:
        batches = reader = pyarrow.ipc.open_stream(data)
    places = headers.places(reader.schema.names, [*wanted])
    kept, rows = [], 0
    for batch in batches:
        check_rows(rows := rows + batch.num_rows)
        kept.append(batch.select(places))
    return pa.Table.from_batches(kept, pa.schema([reader.schema.field(at) for at in places]))
