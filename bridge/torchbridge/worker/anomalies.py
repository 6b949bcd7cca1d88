"""Has anomaly detection note the command of each forward op, in place of the worker's frames."""

import itertools
import re
import traceback
import weakref
from pathlib import Path
from typing import NamedTuple, Protocol

import torch.fx.traceback

_OWN_FILES = str(Path(__file__).parents[1])
# Module.__call__ and the like, which say nothing of the model.
_PLUMBING = str(Path(torch.nn.__file__).with_name("modules") / "module.py")
_REPORT = re.compile(r"forward call.*?:\n<the client's command (\d+)>\n(.*)", re.S)
_pytorchs_own = torch.fx.traceback.format_stack


class _Numbered(Protocol):
    def current_command(self) -> int: ...


class Forward(NamedTuple):
    command: int
    # The Python that the command ran to come to the op, as a traceback's lines.
    frames: str


_session: "weakref.ref[_Numbered] | None" = None


def follow(session: _Numbered) -> None:
    """A process has one session at a time."""
    global _session
    _session = weakref.ref(session)
    torch.fx.traceback.format_stack = _format_stack


def _format_stack() -> list[str]:
    """Autograd calls it for each node that it makes."""
    session = _session and _session()
    command = session.current_command() if session else 0
    if not command or torch.fx.traceback.has_preserved_node_meta():
        return _pytorchs_own()
    innermost_first = traceback.extract_stack()[-2::-1]
    inside = itertools.takewhile(lambda at: not at.filename.startswith(_OWN_FILES), innermost_first)
    frames = [at for at in inside if at.filename != _PLUMBING][::-1]
    return [f"<the client's command {command}>\n", *traceback.format_list(frames)]


def forward_in(warning: str) -> Forward | None:
    """PyTorch gives what it noted as a warning, just before it raises."""
    found = _REPORT.search(warning)
    return found and Forward(
        int(found[1]), found[2].partition(" (Triggered internally")[0].rstrip()
    )
