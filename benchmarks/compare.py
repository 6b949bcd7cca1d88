"""Times Java against plain PyTorch in interleaved rounds, and checks that both compute the same.

It prints a Markdown table and writes JSON. `make bench` builds the contenders and runs it.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

import chart
import contenders
import figures
import lineup
import machine
import rounds

# Above this share of a core, contenders that were waiting may have slowed the one being timed.
_IDLE_CPU_LIMIT = 0.05


def at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"{text} is less than {least}")
        return int(text)

    return count


def _parser() -> argparse.ArgumentParser:
    listing = (
        f"  {name}: {' '.join(contender.name for contender in work.contenders)}"
        for name, work in lineup.WORKS.items()
    )
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="\n".join(["works and their contenders:", *listing]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add(
        "--works",
        nargs="+",
        choices=lineup.WORKS,
        metavar="NAME",
        help="default: all but peers and accelerator-*",
    )
    add("--contenders", nargs="+", metavar="NAME", help="only these, and those they are timed over")
    add("--rounds", type=at_least(2), metavar="N", help="default: each work's own")
    add("--steps", type=at_least(1), metavar="N", help="in a round")
    add("--warm-up", type=at_least(0), metavar="N", help="steps that are not timed")
    add("--threads", type=at_least(1), default=1, metavar="N", help="PyTorch's (default 1)")
    add("--json", type=Path, default=contenders.BUILD / "results.json", metavar="FILE")
    add("--chart", type=Path, metavar="FILE", help="draw the rows that have a target, as SVG")
    return parser


def _chosen(parser: argparse.ArgumentParser, options: argparse.Namespace) -> dict[str, lineup.Work]:
    usual = [name for name, work in lineup.WORKS.items() if work.by_default]
    works = {name: lineup.WORKS[name] for name in options.works or usual}
    known = {one.name for work in works.values() for one in work.contenders}
    if unknown := set(options.contenders or ()) - known:
        parser.error(f"these works have no {', '.join(sorted(unknown))}: see --help")
    chosen = {}
    for name, work in works.items():
        flags = ["rounds"] if work.times_start else ["rounds", "steps", "warm_up"]
        given = {flag: vars(options)[flag] for flag in flags if vars(options)[flag] is not None}
        if rows := tuple(
            row for row in work.rows if row.contender in (options.contenders or known)
        ):
            chosen[name] = replace(work, rows=rows, **given)
    if not chosen:
        parser.error("those contenders are only compared with: name one that has a row")
    return chosen


def _measure(name: str, work: lineup.Work, threads: int) -> rounds.Measurement:
    print(f"{name}: {work.rounds} rounds of {work.steps} steps", file=sys.stderr, flush=True)
    start = time.monotonic()
    measurement = rounds.measure(work, threads)
    report = f"{name}: took {time.monotonic() - start:.0f} s; the results agree"
    if measurement.idle_cpu is not None:
        report += f"; waiting contenders used {measurement.idle_cpu:.1%} of a core"
    print(report, file=sys.stderr)
    return measurement


def _caption(hardware: Mapping[str, object], versions: Mapping[str, str], threads: int) -> str:
    software = ", ".join(f"{name} {version}" for name, version in versions.items())
    return f"{hardware['cpu']}, {hardware['cores']} cores, threads: {threads}. {software}."


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    works = _chosen(parser, options)
    if not (contenders.BUILD / "classes").is_dir():
        sys.exit("the Java contenders are not built: run `make bench`")
    hardware, versions = machine.hardware(), machine.versions()
    measured = {name: _measure(name, work, options.threads) for name, work in works.items()}
    rows = [
        figures.of_row(work, row, measured[name])
        for name, work in works.items()
        for row in work.rows
    ]
    caption = _caption(hardware, versions, options.threads)
    print(f"\n{figures.table(rows)}\n\n{caption}")
    if busy := [name for name in works if (measured[name].idle_cpu or 0) > _IDLE_CPU_LIMIT]:
        sys.exit(
            f"waiting contenders used the CPU, so nothing is saved. Measure again: {' '.join(busy)}"
        )
    report = {
        "date": datetime.now(UTC).isoformat(timespec="seconds"),
        "hardware": hardware,
        "versions": versions,
        "threads": options.threads,
        "rows": [asdict(row) for row in rows],
        "works": {
            name: {"steps": work.steps, "warm_up": work.warm_up, **asdict(measured[name])}
            for name, work in works.items()
        },
    }
    options.json.write_text(json.dumps(report, indent=1) + "\n")
    if options.chart:
        targets = [row for row in rows if row.at_most is not None]
        options.chart.write_text(chart.draw(targets or rows, caption), encoding="utf-8")


if __name__ == "__main__":
    main()
