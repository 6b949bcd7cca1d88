"""Checks a graph's indices before the kernels that inductor generates for the CPU use them.

Such a kernel throws on an index that is out of range, and among several threads that ends the
process. It also counts a negative one from the end where PyTorch's own would refuse it.
Importing this file imports inductor, which takes seconds.
"""

from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor, fx
from torch._inductor.custom_graph_pass import CustomGraphPass, get_hash_for_files

aten = torch.ops.aten
# Their first three arguments are a tensor, a dimension and an index.
_ALONG_A_DIMENSION = (aten.gather, aten.scatter, aten.scatter_add, aten.scatter_reduce)
# By now they have become `index` or `index_put`, which take negative indices as these do not.
_REFUSING_NEGATIVES = frozenset({"index_select", "index_add", "index_copy", "index_reduce"})
_INDICES = (torch.int32, torch.int64)


def _checked(index: Tensor, size: int, wraps: bool) -> Tensor:
    if index.numel():
        least, most = torch.aminmax(index)
        if int(least) < (-size if wraps else 0) or int(most) >= size:
            raise IndexError(f"an index is out of range for a size of {size}")
    return index.clone()


_library = torch.library.Library("torchbridge", "FRAGMENT")
_library.define("checked_index(Tensor index, SymInt size, bool wraps) -> Tensor")
_library.impl("checked_index", _checked, "CPU")
_library.impl("checked_index", lambda index, size, wraps: torch.empty_like(index), "Meta")


class IndexChecks(CustomGraphPass):
    def uuid(self) -> Any:
        return get_hash_for_files((__file__,)), torch.get_num_threads() > 1

    def __call__(self, graph: fx.Graph) -> None:
        known: dict[Any, fx.Node] = {}
        for node in list(graph.nodes):
            for index, dim, wraps in _indices_of(node):
                if index.meta["val"].is_cpu and _comes_from_data(index, set()):
                    size = node.args[0].meta["val"].shape[dim]
                    key = index, str(size), wraps
                    with graph.inserting_before(node):
                        known[key] = known.get(key) or _guarded(node, index, dim, wraps)
                    node.replace_input_with(index, known[key])


def _indices_of(node: Any) -> Iterator[tuple[fx.Node, int, bool]]:
    """Each with the dimension that it indexes, and whether it may be negative."""
    op = getattr(node.target, "overloadpacket", None)
    if op is aten.embedding:
        yield node.args[1], 0, False
    elif op in _ALONG_A_DIMENSION and node.args[0].meta["val"].dim():
        yield node.args[2], node.args[1], False
    elif op in (aten.index, aten.index_put):
        written_as = getattr(node.meta.get("original_aten"), "overloadpacket", op).__name__
        wraps = written_as.rstrip("_") not in _REFUSING_NEGATIVES
        given = [(index, dim, wraps) for dim, index in enumerate(node.args[1]) if index is not None]
        # A mask shifts the dimensions, and such an op runs as PyTorch's own kernel.
        if all(index.meta["val"].dtype in _INDICES for index, _, _ in given):
            yield from given


def _comes_from_data(node: fx.Node, seen: set[fx.Node]) -> bool:
    """What counting, sorting or pooling gives is in range, or fails in the uncompiled first run."""
    seen.add(node)
    value = node.meta.get("val")
    if not isinstance(value, Tensor) or value.dtype not in _INDICES:
        return False
    if node.op != "call_function" or node.target is torch.ops.prims.convert_element_type.default:
        return True
    return any(_comes_from_data(one, seen) for one in node.all_input_nodes if one not in seen)


def _guarded(user: Any, index: fx.Node, dim: int, wraps: bool) -> fx.Node:
    def add(op: Any, *arguments: Any) -> fx.Node:
        made: fx.Node = user.graph.call_function(op, arguments)
        with index.meta["val"].fake_mode:
            made.meta["val"] = op(*fx.map_arg(arguments, lambda one: one.meta["val"]))
        return made

    if torch.get_num_threads() == 1 and wraps:
        return index
    size = user.args[0].meta["val"].shape[dim]
    size = size if isinstance(size, int) else add(aten.sym_size.int, user.args[0], dim)
    if torch.get_num_threads() > 1:
        return add(torch.ops.torchbridge.checked_index.default, index, size, wraps)
    # A negative one stays out of range when the kernel counts it from the end.
    return add(
        aten.where.self, add(aten.lt.Scalar, index, 0), add(aten.sub.Tensor, index, size), index
    )
