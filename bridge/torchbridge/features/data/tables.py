"""Tables, which stay in the worker and give tensors."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from torchbridge.features.data import table_columns
from torchbridge.features.data.table_columns import (
    Categories,
    CategoryRule,
    Column,
    NumberRule,
    Rule,
)
from torchbridge.system import memory
from torchbridge.wire import tables_pb2 as wire
from torchbridge.wire.errors import invalid_argument
from torchbridge.worker import expectations, extras, payloads
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


class Table(NamedTuple):
    columns: dict[str, Column]
    # Its rules are another table's, so its parts keep them.
    has_borrowed_rules: bool

    @property
    def size(self) -> int:
        return len(next(iter(self.columns.values())).cells)

    def column(self, name: str) -> Column:
        if name not in self.columns:
            raise invalid_argument(f"{name!r} is none of the declared columns {[*self.columns]}")
        return self.columns[name]


@procedure("read_table")
def _read(session: Session, command: wire.ReadTable) -> Table:
    parts = payloads.take(session, command.data)
    data = memoryview(parts[0] if len(parts) == 1 else b"".join(parts))
    del parts
    if memory.is_capped():
        # pyarrow's own allocator reserves a gigabyte, which would count against the limit.
        os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    extras.require("pyarrow")
    from torchbridge.features.data.tabular import reading

    if not command.columns:
        raise invalid_argument("declare each column to read, with numbers or categories")
    is_borrowed = command.HasField("encoding")
    if is_borrowed:
        saved = table_columns.rules_in(session.values.decode(command.encoding))
        rules = {one.name: _saved_rule(one, saved) for one in command.columns}
    else:
        rules = {one.name: _declared_rule(one) for one in command.columns}
    columns = reading.read(data, command, rules)
    if not is_borrowed:
        columns = {name: column.fitted(name) for name, column in columns.items()}
    return Table(columns, is_borrowed)


def _declared_rule(column: wire.TableColumn) -> Rule:
    if column.is_category:
        return CategoryRule(column.fill_level or None, column.other_level or None)
    return NumberRule(column.fill_number if column.HasField("fill_number") else None)


def _saved_rule(column: wire.TableColumn, saved: dict[str, Rule]) -> Rule:
    name = column.name
    if name not in saved:
        raise invalid_argument(f"the encoding has no column {name!r}, only {[*saved]}")
    if column.is_category != isinstance(saved[name], CategoryRule):
        kind = "numbers" if column.is_category else "categories"
        raise invalid_argument(f"the encoding has {name!r} among its {kind}")
    if column.WhichOneof("fill") or column.standardize or column.other_level:
        raise invalid_argument(f"the encoding decides how {name!r} is filled, scaled and coded")
    return saved[name]


@procedure("use_table")
def _use(session: Session, command: wire.UseTable) -> Any:
    table = expectations.instance(session.handles[command.table], Table, "a table")
    match command.WhichOneof("request"):
        case "size":
            return table.size
        case "tensor":
            return _tensor(table, command.tensor.names)
        case "levels":
            if isinstance(column := table.column(command.levels), Categories):
                return list(column.rule.levels)
            raise invalid_argument(f"{command.levels!r} holds numbers, which have no levels")
        case "split":
            return _split(table, command.split.held_out, command.split.seed)
        case "encoding":
            return table_columns.encoding_of(table.columns)
    raise invalid_argument("the command asks the table for nothing")


def _tensor(table: Table, names: Sequence[str]) -> torch.Tensor:
    if not names:
        raise invalid_argument("name at least one column")
    columns = [table.column(name) for name in names]
    categories = [name for name in names if isinstance(table.column(name), Categories)]
    if 0 < len(categories) < len(names):
        raise invalid_argument(f"the categories {categories} need a tensor apart from the numbers")
    if len(categories) == 1:
        return torch.from_numpy(columns[0].encoded().astype(np.int64))
    dtype = torch.int64 if categories else torch.float32
    tensor = torch.empty(table.size, len(columns), dtype=dtype, device="cpu")
    for at, column in enumerate(columns):
        tensor.numpy()[:, at] = column.encoded()
    return tensor


def _split(table: Table, share: float, seed: int) -> tuple[Table, Table]:
    count = round(table.size * share) if 0 < share < 1 else 0
    if not 0 < count < table.size:
        raise invalid_argument(f"holding out {share} of {table.size} rows leaves one part empty")
    order = torch.randperm(table.size, generator=torch.Generator().manual_seed(seed), device="cpu")
    is_held_out = np.zeros(table.size, bool)
    is_held_out[order[:count].numpy()] = True
    training, held_out = {}, {}
    for name, column in table.columns.items():
        part: Any = _rows(column, ~is_held_out)
        training[name] = part = part if table.has_borrowed_rules else part.fitted(name)
        held_out[name] = rest = _rows(column, is_held_out)._replace(rule=part.rule)
        if isinstance(rest, Categories) and (row := rest.stranger()) is not None:
            raise invalid_argument(
                f"only held-out rows have {rest.texts[int(rest.cells[row])]!r} in {name!r}: "
                "give such levels a place with the option other"
            )
    return Table(training, table.has_borrowed_rules), Table(held_out, True)


def _rows(column: Column, chosen: Any) -> Column:
    return column._replace(cells=torch.from_numpy(column.cells.numpy()[chosen]))
