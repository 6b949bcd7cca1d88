"""Makes a session that has every feature."""

import importlib
from pathlib import Path

from torchbridge.programs.steps import write_steps
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.link import Link
from torchbridge.worker.operations import table
from torchbridge.worker.session import Session
from torchbridge.worker.trust import Trust

# Each adds its kinds to the table. Deeper folders may need optional libraries.
for _file in sorted(Path(__file__).parent.glob("*/[!_]*.py")):
    importlib.import_module(f"{__package__}.{_file.parent.name}.{_file.stem}")


def new_session(link: Link, trust: Trust | None = None) -> Session:
    """With no `trust`, the client may do whatever this process may."""
    return Session(link, trust or Trust(), table.decode, write_steps, ClientFunction)
