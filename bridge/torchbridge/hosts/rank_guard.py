"""Becomes a rank's JVM, which ends if the launcher is killed."""

import os
import sys

from torchbridge.system import processes
from torchbridge.wire import placement


def _prepare_restart() -> None:
    restart = os.environ.get("TORCHELASTIC_RESTART_COUNT", "0")
    if restart == "0":
        return
    # The last attempt's file holds the addresses of ranks that are dead.
    if placement.STORE_FILE in os.environ:
        os.environ[placement.STORE_FILE] += f".{restart}"
    if os.environ["LOCAL_RANK"] == "0":
        limit = os.environ["TORCHELASTIC_MAX_RESTARTS"]
        print(f"torchbridge: a rank failed; restart {restart} of {limit}", file=sys.stderr)


def main() -> None:
    launcher, *command = sys.argv[1:]
    _prepare_restart()
    processes.become(command, int(launcher))


if __name__ == "__main__":
    main()
