"""Times a file's way to two tensors: through a Table with a 128 MB Java heap, and pyarrow alone."""

import argparse
import random
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

import worlds

_JAVA = [sys.executable, "-m", "torchbridge", "run", str(worlds.HERE / "BigTable.java")]
_PYTHON = [sys.executable, str(worlds.HERE / "big_table.py")]


def _write(folder: Path, rows: int) -> list[Path]:
    draw = np.random.default_rng(0)
    cities = pa.array([f"City {number}" for number in range(200)])
    table = pa.table(
        {
            "age": draw.integers(18, 90, rows),
            "income": draw.lognormal(10, 1, rows).round(2),
            "city": cities.take(draw.integers(0, len(cities), rows)),
            "churned": pa.array(["no", "yes"]).take(draw.integers(0, 2, rows)),
        }
    )
    text, parquet = folder / f"{rows}.csv", folder / f"{rows}.parquet"
    pyarrow.csv.write_csv(table, text, pyarrow.csv.WriteOptions(quoting_style="none"))
    pyarrow.parquet.write_table(table, parquet)
    return [text, parquet]


def _row(path: Path, java: worlds.World, python: worlds.World, rounds: int) -> str:
    seconds: dict[worlds.World, list[float]] = {java: [], python: []}
    results = set()
    for _ in range(1 + rounds):
        for world in random.sample([java, python], 2):
            [[nanoseconds, *result]] = world.ask(path)
            seconds[world].append(nanoseconds / 1e9)
            results.add(tuple(result))
    if len(results) > 1:
        sys.exit(f"the contenders' tensors differ for {path.name}: {results}")
    # The first round warms up.
    ours, theirs = seconds[java][1:], seconds[python][1:]
    low, ratio, high = statistics.quantiles(np.divide(ours, theirs).tolist())
    return (
        f"| {path.suffix[1:]} | {int(path.stem):,} | {path.stat().st_size / 1e6:.0f} "
        f"| {statistics.median(ours):.2f} | {statistics.median(theirs):.2f} "
        f"| {ratio:.2f} | {low:.2f} to {high:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000, 10_000_000])
    parser.add_argument("--rounds", type=int, default=21)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        worlds.start_command(_JAVA, None, {"JAVA_TOOL_OPTIONS": "-Xmx128m"}) as java,
        worlds.start_command(_PYTHON, None, {}) as python,
    ):
        print(
            "| File | Rows | MB | Java, s | pyarrow, s | Ratio | Quartiles |\n" + "|---" * 7 + "|"
        )
        for rows in options.rows:
            for path in _write(Path(folder), rows):
                print(_row(path, java, python, options.rounds), flush=True)


if __name__ == "__main__":
    main()
