"""Makes a session that has every feature."""

import importlib
import pkgutil
from types import ModuleType

from torchbridge import features
from torchbridge.programs.steps import write_steps
from torchbridge.worker.bodies import ClientFunction
from torchbridge.worker.link import Link
from torchbridge.worker.operations import table
from torchbridge.worker.session import Session
from torchbridge.worker.trust import Trust


def _members(package: ModuleType) -> list[ModuleType]:
    found = pkgutil.iter_modules(getattr(package, "__path__", []), f"{package.__name__}.")
    return [importlib.import_module(one.name) for one in found]


# Folders inside a feature's are its own to import: some need optional libraries.
for _feature in _members(features):
    _members(_feature)


def new_session(link: Link, trust: Trust | None = None) -> Session:
    """With no `trust`, the client may do whatever this process may."""
    return Session(link, trust or Trust(), table.decode, write_steps, ClientFunction)
