"""Splits a module's layers among the ranks of a mesh, with PyTorch's parallel styles."""

import collections
import fnmatch
import functools
from typing import Any

import torch

from torchbridge.features.distributed.together import refusing_alike
from torchbridge.features.parallel.fsdp import is_sharded, refuse_optimized
from torchbridge.features.parallel.placing import mesh_at, placement
from torchbridge.wire.errors import invalid_argument
from torchbridge.wire.sharding_pb2 import Parallelize
from torchbridge.worker import expectations
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

# The size that a style splits.
_SPLIT: dict[str, dict[type, str]] = {
    "colwise": {torch.nn.Linear: "out_features", torch.nn.Embedding: "embedding_dim"},
    "rowwise": {torch.nn.Linear: "in_features", torch.nn.Embedding: "num_embeddings"},
}


@procedure("parallelize", is_collective=True)
def _parallelize(session: Session, command: Parallelize) -> None:
    from torch.distributed.tensor.parallel import parallelize_module

    root = expectations.module(session.handles[command.module])
    mesh = mesh_at(session, command.mesh)
    with refusing_alike(session):
        if mesh.ndim != 1:
            raise invalid_argument(f"the mesh has {mesh.ndim} dimensions: pass a slice with one")
        entries = _matched(root, command)
        listed = root.named_parameters(remove_duplicate=False)
        uses = collections.Counter(parameter for _, parameter in listed)
        for name, entry in entries.items():
            if entry.style != "input":
                _check_layer(name, root.get_submodule(name), entry.style, mesh.size(), uses)
                refuse_optimized(session, set(root.get_submodule(name).parameters()))
        styles = {name: _style(entry) for name, entry in entries.items()}
    for name, entry in entries.items():
        layer = root.get_submodule(name)
        if entry.style in _SPLIT and entry.output[1:].isdecimal() and entry.input in ("", "R"):
            check = functools.partial(_check_length, name, int(entry.output[1:]), mesh.size())
            layer.register_forward_pre_hook(check)
        parallelize_module(layer, mesh, styles[name])
    session.lockstep.watch(root)


def _matched(root: torch.nn.Module, command: Parallelize) -> dict[str, Parallelize.Entry]:
    """In the module's own order, which all ranks share."""
    names = [name for name, _ in root.named_modules()]
    found: dict[str, Parallelize.Entry] = {}
    for entry in sorted(command.plan, key=lambda one: one.name):
        matches = [name for name in names if _matches(name, entry.name)]
        if not matches:
            raise invalid_argument(
                f"{entry.name!r} matches no submodule of {type(root).__name__}, "
                f"which has {names[1:20]}{' and more' * (len(names) > 20)}"
            )
        for name in matches:
            if found.setdefault(name, entry) is not entry:
                raise invalid_argument(f"{name!r} matches {found[name].name!r} and {entry.name!r}")
    return {name: found[name] for name in names if name in found}


def _matches(name: str, pattern: str) -> bool:
    parts, wanted = name.split("."), pattern.split(".")
    is_as_deep = len(parts) == len(wanted) and bool(name) == bool(pattern)
    return is_as_deep and all(map(fnmatch.fnmatchcase, parts, wanted))


def _check_layer(name: str, layer: torch.nn.Module, style: str, ranks: int, uses: Any) -> None:
    for parameter in layer.parameters():
        if is_sharded(parameter):
            raise invalid_argument(f"{name!r} is on a mesh already: parallelize once, before FSDP")
        if uses[parameter] > 1:
            raise invalid_argument(
                f"{name!r} shares a parameter, and splitting it would untie them"
            )
    if style in _SPLIT:
        size = next((one for kind, one in _SPLIT[style].items() if isinstance(layer, kind)), None)
        if size is None:
            kind = type(layer).__name__
            raise invalid_argument(
                f"{name!r} is a {kind}, but {style} takes a Linear or an Embedding"
            )
        if getattr(layer, size) % ranks:
            count = f"{getattr(layer, size)} {size}"
            raise invalid_argument(f"{name!r} has {count}, which {ranks} ranks cannot share evenly")


def _check_length(name: str, dim: int, ranks: int, layer: Any, inputs: tuple[Any, ...]) -> None:
    """The next layer would take each rank's part to be as long as its own."""
    shape = inputs[0].shape[: None if isinstance(layer, torch.nn.Embedding) else -1]
    if dim < len(shape) and shape[dim] % ranks:
        size = f"{shape[dim]} along dimension {dim}"
        raise invalid_argument(
            f"the input of {name!r} has {size}, which {ranks} ranks cannot share"
        )


def _style(entry: Parallelize.Entry) -> Any:
    from torch.distributed.tensor import parallel

    given, wanted = (placement(one) if one else None for one in (entry.input, entry.output))
    local: Any = {"use_local_output": entry.local_output} if entry.HasField("local_output") else {}
    match entry.style:
        case "colwise":
            return parallel.ColwiseParallel(input_layouts=given, output_layouts=wanted, **local)
        case "rowwise":
            return parallel.RowwiseParallel(input_layouts=given, output_layouts=wanted, **local)
        case "sequence" if wanted is None and (given is None or given.is_shard()):
            return parallel.SequenceParallel(sequence_dim=given.dim if given else 1, **local)
        case "input" if given and wanted:
            layouts = {"input_layouts": given, "desired_input_layouts": wanted}
            return parallel.PrepareModuleInput(**layouts, **local)
    raise invalid_argument(f"{entry.name!r}: the style {entry.style!r} takes no such placements")
