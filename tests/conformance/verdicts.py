"""What to check and how each entry ended, as files that the runner and the worker share."""

import enum
import json
from dataclasses import asdict, dataclass
from pathlib import Path


class Status(enum.StrEnum):
    PASSED = "passed"
    # It has no typed form, or one of its samples has none.
    SKIPPED = "skipped"
    # Java threw where PyTorch does not.
    FAILED = "failed"
    # Java gave another value than PyTorch, or gave one where PyTorch throws.
    WRONG = "wrong"


@dataclass(frozen=True)
class Verdict:
    database: str
    name: str
    status: Status
    reason: str = ""
    # The calls whose results agreed, whose gradients agreed, and that threw on both sides.
    calls: int = 0
    gradients: int = 0
    errors: int = 0


@dataclass(frozen=True)
class Plan:
    verdict_file: str
    seed: int
    # A few samples of one dtype for each entry.
    quick: bool
    # The names of entries. With none, all are checked.
    only: list[str]
    # Entries that an earlier JVM has been through.
    done: list[str]

    @staticmethod
    def read(file: Path) -> "Plan":
        return Plan(**json.loads(file.read_text()))

    def write(self, file: Path) -> None:
        file.write_text(json.dumps(asdict(self)))

    def includes(self, name: str) -> bool:
        return name not in self.done and (not self.only or name in self.only)

    def record(self, verdict: Verdict) -> None:
        with Path(self.verdict_file).open("a") as file:
            file.write(json.dumps(asdict(verdict)) + "\n")

    def verdicts(self) -> list[Verdict]:
        """The last verdict on each entry."""
        file = Path(self.verdict_file)
        rows = map(json.loads, file.read_text().splitlines() if file.exists() else [])
        found = [Verdict(**{**row, "status": Status(row["status"])}) for row in rows]
        return list({verdict.name: verdict for verdict in found}.values())


def enough_passed(verdicts: list[Verdict]) -> bool:
    """For a run of all entries. A fault that leaves calls untyped shows only as skips."""

    def passes(database: str, share: float) -> bool:
        statuses = [verdict.status for verdict in verdicts if verdict.database == database]
        return statuses.count(Status.PASSED) >= share * len(statuses) > 0

    return passes("op_db", 660 / 704) and passes("module_db", 108 / 114)


def summary(verdicts: list[Verdict]) -> str:
    def passes(database: str) -> str:
        statuses = [verdict.status for verdict in verdicts if verdict.database == database]
        return f"{database} {statuses.count(Status.PASSED)}/{len(statuses)}"

    wrong = sum(verdict.status is Status.WRONG for verdict in verdicts)
    return f"{passes('op_db')}, {passes('module_db')}, wrong {wrong}"
