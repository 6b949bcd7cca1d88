"""Checks the typed Java API against PyTorch's op_db and module_db."""

import argparse
import sys

from conformance.runner import run_suite
from conformance.verdicts import Status, enough_passed, summary


def main() -> None:
    parser = argparse.ArgumentParser(prog="conformance", description=__doc__)
    parser.add_argument("entries", nargs="*", help="such as add or nn.Linear; all by default")
    parser.add_argument("--quick", action="store_true", help="a few samples of each entry")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    verdicts = run_suite(seed=arguments.seed, quick=arguments.quick, only=arguments.entries)
    if unknown := set(arguments.entries) - {verdict.name for verdict in verdicts}:
        sys.exit(f"Neither database has an entry named {', '.join(sorted(unknown))}.")
    for verdict in verdicts:
        if verdict.status is not Status.PASSED:
            print(f"{verdict.status} {verdict.name}: {verdict.reason}")
    print(
        f"{sum(verdict.calls for verdict in verdicts)} calls agreed,"
        f" {sum(verdict.gradients for verdict in verdicts)} of them with gradients;"
        f" {sum(verdict.errors for verdict in verdicts)} threw on both sides"
    )
    print(summary(verdicts))
    if not (arguments.entries or enough_passed(verdicts)):
        sys.exit("Too few entries passed.")
    sys.exit(any(verdict.status in (Status.FAILED, Status.WRONG) for verdict in verdicts))


if __name__ == "__main__":
    main()
