"""The twin of BigTable.java: pyarrow alone, told each column's type."""

import sys
import time
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
import torch

_TEXT = pa.dictionary(pa.int32(), pa.string())
_TYPES = {"age": pa.float64(), "income": pa.float64(), "city": _TEXT, "churned": _TEXT}


def _codes(column: Any) -> Any:
    whole = column.combine_chunks()
    return np.argsort(np.argsort(whole.dictionary.to_pylist()))[whole.indices.to_numpy()]


def load(path: str) -> tuple[torch.Tensor, torch.Tensor]:
    if path.endswith(".parquet"):
        table = pyarrow.parquet.read_table(path, read_dictionary=["city", "churned"])
    else:
        options = pyarrow.csv.ConvertOptions(column_types=_TYPES)
        table = pyarrow.csv.read_csv(path, convert_options=options)
    numbers = np.stack([table[one].to_numpy() for one in ("age", "income")], 1, dtype=np.float32)
    codes = np.stack([_codes(table[one]) for one in ("city", "churned")], 1)
    return torch.from_numpy(numbers), torch.from_numpy(codes)


def main() -> None:
    for line in sys.stdin:
        start = time.perf_counter_ns()
        numbers, codes = load(line.strip())
        print(time.perf_counter_ns() - start, numbers.max().item(), codes.sum().item(), flush=True)
        del numbers, codes


if __name__ == "__main__":
    main()
