"""Runs the installer's programs, and turns a failure into one message."""

import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

_NO_SPACE = re.compile(r"No space left|not enough space|quota exceeded", re.IGNORECASE)
_NO_TRUST = re.compile(r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate|SSL verification")
_NO_NETWORK = re.compile(
    r"connection broken by|Failed to (?:connect|establish)|error sending request|timed out"
    r"|network timeout|Connection (?:refused|reset)",
    re.IGNORECASE,
)
# uv's greeting, and its list of what it installed.
_CHATTER = ("Using Python ", " + ", " - ", " ~ ")
_LINES_KEPT = 12


class InstallError(Exception):
    """The message names the cause and the way out."""


def say(progress: str) -> None:
    print(f"torchbridge: {progress}", file=sys.stderr, flush=True)


def python_command(python: Path | str) -> list[str]:
    """Deaf to the user's PYTHON variables, and writing UTF-8 on every system."""
    return [str(python), "-I", "-X", "utf8"]


def run(
    name: str,
    command: Sequence[str],
    variables: Mapping[str, str] | None = None,
    *,
    shows_progress: bool = False,
) -> list[str]:
    """Returns the lines that it printed."""
    lines: list[str] = []
    with subprocess.Popen(
        command,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as step:
        assert step.stdout is not None
        try:
            for line in step.stdout:
                lines.append(line.rstrip())
                # The reason for a failure is told once, in the error.
                shows_progress = shows_progress and not line.startswith("error:")
                if shows_progress and not line.startswith(_CHATTER):
                    print(lines[-1], file=sys.stderr, flush=True)
        except BaseException:
            step.kill()
            raise
    if step.returncode != 0:
        raise InstallError(_explain(name, step.returncode, lines))
    return lines


def _explain(name: str, status: int, lines: Sequence[str]) -> str:
    def last(pattern: re.Pattern[str]) -> str:
        return next((line.strip() for line in reversed(lines) if pattern.search(line)), "")

    if evidence := last(_NO_SPACE):
        cause = "the disk is full. Free some space, or install on another disk."
    elif evidence := last(_NO_TRUST):
        cause = "the package index's certificate is not trusted. Name its authority in PIP_CERT."
    elif evidence := last(_NO_NETWORK):
        cause = (
            "the package index cannot be reached, and the first use downloads PyTorch. Connect to "
            "the network, or name a proxy in HTTPS_PROXY or a mirror in PIP_INDEX_URL."
        )
    else:
        return "\n".join([f"{name} failed with the exit status {status}:", *lines[-_LINES_KEPT:]])
    return f"{cause}\n{name} said: {evidence}"
