"""What the typed API has, and older releases of PyTorch lack."""

import inspect
from collections.abc import Iterable
from typing import Any, NamedTuple

import torch

from torchbridge.wire.errors import BridgeError, unsupported


class Option(NamedTuple):
    name: str
    release: str
    # Its index among the arguments, if it can be given with no keyword.
    position: int | None = None


# What the typed API has and the oldest release lacks, with the first release that has it.
NEWER_NAMES = {
    "torch.linalg.matrix_sqrth": "2.14",
    "torch.linalg.polar": "2.14",
    "torch.nn.LinearCrossEntropyLoss": "2.13",
    "torch.nn.functional.linear_cross_entropy": "2.13",
}
_NORMS = (
    "GroupNorm",
    "SyncBatchNorm",
    *(
        f"{lazy}{kind}Norm{n}d"
        for lazy in ("", "Lazy")
        for kind in ("Batch", "Instance")
        for n in "123"
    ),
)
NEWER_OPTIONS = {
    **{f"torch.nn.{norm}": [Option("bias", "2.12")] for norm in _NORMS},
    "torch.nn.parallel.DistributedDataParallel": [
        Option("batched_grad_copy", "2.12"),
        Option("forward_sync_buffers", "2.13"),
        Option("lazy_bucket_allocation", "2.15"),
    ],
    "torch.nn.utils.get_total_norm": [Option("dtype", "2.16", position=4)],
    "torch.optim.LBFGS": [Option("maximize", "2.14")],
    "torch.sparse.to_sparse_semi_structured": [Option("alg_id", "2.12", position=2)],
}


def too_old(what: str, release: str) -> BridgeError:
    return unsupported(
        f"{what} needs PyTorch {release} or newer, and the worker has {torch.__version__}"
    )


def absent_option(name: str, option: str) -> BridgeError:
    for known in NEWER_OPTIONS.get(name, []):
        if known.name == option:
            return too_old(f"the option {option} of {name}", known.release)
    return unsupported(f"{name} of PyTorch {torch.__version__} has no {option!r}")


def refusing_newer_options(name: str, function: Any) -> Any:
    """The function itself, unless this release lacks one of its options."""
    if name not in NEWER_OPTIONS:
        return function
    known = inspect.signature(function).parameters
    absent = [option for option in NEWER_OPTIONS[name] if option.name not in known]

    def checked(*positional: Any, **keywords: Any) -> Any:
        given = [*keywords, *_group_options(positional)]
        for option in absent:
            if option.name in given or option.position in range(len(positional)):
                raise absent_option(name, option.name)
        return function(*positional, **keywords)

    return checked if absent else function


def _group_options(positional: tuple[Any, ...]) -> Iterable[str]:
    """An optimizer would keep a parameter group's unknown option, and ignore it."""
    groups = positional[0] if positional and isinstance(positional[0], list) else []
    return [key for group in groups if isinstance(group, dict) for key in group]
