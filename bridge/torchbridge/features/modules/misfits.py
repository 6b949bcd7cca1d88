"""Says why a state dict does not fit a module."""

from collections.abc import Iterator, Mapping
from typing import Any

import torch

from torchbridge.pytorch import modules
from torchbridge.wire.errors import BridgeError, invalid_argument
from torchbridge.worker import expectations

_SHOWN = 10
_LINE_LENGTH = 600
_WRAPPERS = {"module.": "DistributedDataParallel", f"{modules.ORIGINAL}.": "torch.compile"}

State = Mapping[Any, Any]


def refuse(owner: str, own: State, state: State, partial: bool = False) -> None:
    """For an owner that loads each entry into its tensor of that name, and does nothing else."""
    faults = [*(() if partial else _key_faults(own, state)), *_value_faults(own, state)]
    if faults:
        raise _misfit(owner, faults, hint(own, state))


def from_pytorch(owner: str, own: State, state: State, complaint: str) -> BridgeError:
    lines = [line.strip().rstrip(".") for line in complaint.split("\n\t")[1:]]
    faults = [line if len(line) < _LINE_LENGTH else f"{line[:_LINE_LENGTH]}..." for line in lines]
    return _misfit(owner, faults, hint(own, state))


def _misfit(owner: str, faults: list[str], advice: str) -> BridgeError:
    more = f"; and {len(faults) - _SHOWN} more" if len(faults) > _SHOWN else ""
    listed = "; ".join(faults[:_SHOWN])
    return invalid_argument(f"the state does not fit {owner}: {listed}{more}{advice}")


def _key_faults(own: State, state: State) -> Iterator[str]:
    yield from (f"unexpected key {key!r}" for key in state if key not in own)
    for key in own:
        # BatchNorm fills this in for files from before it had the counter.
        if key not in state and key.rpartition(".")[2] != "num_batches_tracked":
            yield f"missing key {key!r}"


def _value_faults(own: State, state: State) -> Iterator[str]:
    yield from (f"the key {key!r} is no string" for key in state if not isinstance(key, str))
    for key, target in own.items():
        if key not in state or not isinstance(target, torch.Tensor):
            continue
        value = state[key]
        if not isinstance(value, torch.Tensor) or not _has_shape_for(value, target):
            shape = list(target.shape)
            yield f"{key!r} is {expectations.describe(value)}, not a tensor of shape {shape}"
        elif value.is_meta and not target.is_meta:
            yield f"{key!r} is on the meta device, and has no data"
        elif value.layout != target.layout:
            yield f"{key!r} is {value.layout}, not {target.layout}"
        elif value.is_quantized and not target.is_quantized:
            yield f"{key!r} is quantized"


def _has_shape_for(value: torch.Tensor, target: torch.Tensor) -> bool:
    # PyTorch once stored a scalar with one dimension.
    return value.shape == target.shape or (value.shape, target.shape) == ((1,), ())


def hint(own: State, state: State) -> str:
    """A sentence to add to a message, or nothing."""
    missing = [key for key in own if key not in state]
    unexpected = [key for key in state if key not in own and isinstance(key, str)]
    for key in unexpected:
        if missing and isinstance(state[key], Mapping) and not state[key].keys().isdisjoint(own):
            return f". Its entry {key!r} has the right keys: load that"
    prefixes = _differing_prefixes(missing, unexpected)
    if prefixes is None:
        return ""
    theirs, ours = prefixes
    if not ours:
        wrapper = f", as {_WRAPPERS[theirs]} adds" if theirs in _WRAPPERS else ""
        return f". Its keys have the prefix {theirs!r}{wrapper}: remove that"
    if not theirs:
        inner = ours.removesuffix(".")
        return f". Its keys lack the prefix {ours!r}: add that, or load getSubmodule({inner!r})"
    return f". Its keys have the prefix {theirs!r} where the module's have {ours!r}: replace that"


def _differing_prefixes(missing: list[str], unexpected: list[str]) -> tuple[str, str] | None:
    """The state's and the module's: those whose exchange places most of the unexpected keys."""
    wanted = set(missing)
    # Three, since any may be a stray, such as a head that the module lacks.
    samples = unexpected[:1] + unexpected[len(unexpected) // 2 :][:1] + unexpected[-1:]
    candidates = {pair for key in samples for one in missing if (pair := _prefixes(key, one))}

    def placed(pair: tuple[str, str]) -> int:
        theirs, ours = pair
        moved = (ours + key.removeprefix(theirs) for key in unexpected if key.startswith(theirs))
        return sum(key in wanted for key in moved)

    best = max(
        sorted(candidates, key=lambda pair: (len("".join(pair)), pair)), key=placed, default=None
    )
    return best if best and 2 * placed(best) > min(len(missing), len(unexpected)) else None


def _prefixes(first: str, second: str) -> tuple[str, str] | None:
    """What is left of two dotted names without their common ending, if they have one."""
    left, right = first.split("."), second.split(".")
    if left[-1] != right[-1]:
        return None
    while left and right and left[-1] == right[-1]:
        del left[-1], right[-1]
    return "".join(f"{part}." for part in left), "".join(f"{part}." for part in right)
