"""Loads a state dict whole or not at all. PyTorch copies what fits before it complains."""

import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import torch

from torchbridge.features.modules import misfits
from torchbridge.features.modules.rollback import Rollback
from torchbridge.pytorch.modules import loads_plainly
from torchbridge.wire.files_pb2 import LoadStateDict
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_COMPLAINT = "Error(s) in loading state_dict"


@procedure("load_state_dict")
def _load(session: Session, command: LoadStateDict) -> dict[str, list[str]]:
    module = expectations.module(session.handles[command.module])
    state = expectations.mapping(session.values.decode(command.state))
    own = module.state_dict(keep_vars=True)
    with Rollback() as rollback:
        keep(rollback, module, own, state)
        # An override may return nothing.
        missing, unexpected = load(module, own, state, command.partial) or ([], [])
    if missing and unexpected and (hint := misfits.hint(own, state)):
        text = f"{len(unexpected)} of the state's {len(state)} keys were not loaded{hint}"
        warnings.warn(text, stacklevel=1)
    return {"missing_keys": missing, "unexpected_keys": unexpected}


def refuse_if_plain(
    module: torch.nn.Module, own: misfits.State, state: misfits.State, partial: bool = False
) -> None:
    """Refuses what PyTorch is sure to. With load hooks nothing is sure."""
    if loads_plainly(module):
        misfits.refuse(type(module).__name__, own, state, partial)


def keep(
    rollback: Rollback, module: torch.nn.Module, own: Mapping[str, Any], keys: Iterable[Any]
) -> None:
    """Keeps what a load of those keys can change. `own` is the state dict with `keep_vars`."""
    if not loads_plainly(module):
        rollback.keep_module(module)
        return
    for key in keys:
        if key in own:
            rollback.keep_tensor(own[key])


def load(
    module: torch.nn.Module, own: misfits.State, state: misfits.State, partial: bool = False
) -> Any:
    try:
        return module.load_state_dict(state, strict=not partial)
    except (RuntimeError, AttributeError) as error:
        # Where it applies, it says the same more briefly.
        refuse_if_plain(module, own, state, partial)
        if not str(error).startswith(_COMPLAINT):
            raise
        raise misfits.from_pytorch(type(module).__name__, own, state, str(error)) from None
