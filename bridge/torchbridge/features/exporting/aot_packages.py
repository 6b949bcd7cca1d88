"""AOTInductor: an exported program, compiled to machine code for this kind of machine."""

import json
import math
import re
import tempfile
from pathlib import Path
from typing import IO, Any

import torch
from torch.export import ExportedProgram
from torch.export.graph_signature import InputKind

from torchbridge.features.exporting import exported
from torchbridge.pytorch import compiler, pytree
from torchbridge.wire.errors import invalid_argument, unsupported
from torchbridge.worker import expectations, payloads
from torchbridge.worker.expectations import constant_name

# Compiled code reads an input of another shape, dtype or layout as if it were right, and PyTorch's
# optional check refuses a batch of 1. So the package's metadata describes the inputs.
_INPUTS_KEY = "torchbridge_inputs_v1"


class CompiledModel(torch.nn.Module):
    def __init__(self, runner: Any) -> None:
        super().__init__()
        self._runner = runner
        # None for a package from elsewhere, which runs unchecked as it does in Python.
        self._inputs = json.loads(runner.get_metadata().get(_INPUTS_KEY, "null"))

    def forward(self, *positional: Any, **keywords: Any) -> Any:
        if self._inputs is not None:
            names = self._inputs["keywords"]
            if set(keywords) != set(names):
                raise invalid_argument(f"expected the keywords {names}, but got {list(keywords)}")
            leaves, tree = pytree.tree_flatten((positional, {key: keywords[key] for key in names}))
            if len(leaves) != len(wanted := self._inputs["leaves"]):
                raise invalid_argument(f"expected {len(wanted)} inputs, but got {len(leaves)}")
            sizes: dict[str, int] = {}
            fitted = [_fit(leaf, spec, sizes) for leaf, spec in zip(leaves, wanted, strict=True)]
            positional, keywords = pytree.tree_unflatten(fitted, tree)
            _check_relations(self._inputs, positional, keywords, sizes)
        return self._runner(*positional, **keywords)


def _check_relations(
    inputs: dict[str, Any], positional: Any, keywords: dict[str, Any], sizes: dict[str, int]
) -> None:
    """Such as that one size is twice another. They run as Python: a package is code anyway."""
    arguments = dict(zip(inputs["names"], positional, strict=False)) | keywords
    symbols = {name: size for name, size in sizes.items() if name.isidentifier()}
    derived = [
        f"{name} == {size}"
        for name, size in sizes.items()
        if name not in symbols and symbols.keys() >= set(re.findall(r"[a-z]\w*", name))
    ]
    for relation in (*derived, *inputs["guards"]):
        if not eval(relation, {"L": arguments, "math": math, "torch": torch, **symbols}):
            raise invalid_argument(f"the inputs' sizes break a rule of the export: {relation}")


def _fit(value: Any, spec: dict[str, Any], symbols: dict[str, int]) -> Any:
    """The input, laid out as the example was. `symbols` collects the dynamic sizes."""
    if "constant" in spec:
        if repr(value) != spec["constant"]:
            raise expectations.mismatch(f"{spec['constant']}, as at the export", value)
        return value
    tensor = expectations.tensor(value)
    fits = (
        (constant_name(tensor.dtype), tensor.device.type) == (spec["dtype"], spec["device"])
        and tensor.dim() == len(spec["sizes"])
        and all(
            size == symbols.setdefault(name, size) and low <= size <= (high or size)
            for size, (name, low, high) in zip(tensor.shape, spec["sizes"], strict=True)
        )
    )
    if not fits:
        shape = ", ".join(
            name if low == high else f"{name} in {low}..{high or ''}"
            for name, low, high in spec["sizes"]
        )
        wanted = f"a {spec['dtype']} tensor of shape [{shape}] on {spec['device']}"
        raise expectations.mismatch(wanted, tensor)
    order = spec["order"]
    return tensor.permute(order).contiguous().permute([order.index(at) for at in sorted(order)])


def _describe_inputs(program: ExportedProgram) -> str:
    placeholders = program.graph.find_nodes(op="placeholder")
    kinds = [spec.kind for spec in program.graph_signature.input_specs]
    traced = [
        node.meta["val"]
        for node, kind in zip(placeholders, kinds, strict=True)
        if kind == InputKind.USER_INPUT
    ]
    if program.example_inputs is None:
        raise unsupported("the program was saved without its example inputs, which compiling needs")
    examples = pytree.tree_leaves(program.example_inputs)
    leaves = [_describe(program, *pair) for pair in zip(examples, traced, strict=True)]
    signature = program.module_call_graph[0].signature
    return json.dumps(
        {
            "names": (signature and signature.forward_arg_names) or [],
            "keywords": list(program.example_inputs[1]),
            "leaves": leaves,
            "guards": compiler.size_guards(program),
        }
    )


def _describe(program: ExportedProgram, example: Any, traced: Any) -> dict[str, Any]:
    if not isinstance(example, torch.Tensor):
        return {"constant": repr(example)}
    order = list(example.dim_order())
    if not example.permute(order).is_contiguous():
        raise invalid_argument(
            f"the example that is {expectations.describe(example)} has gaps or overlaps in memory, "
            "which compiled code would expect of every input: export with a contiguous one"
        )
    return {
        "dtype": constant_name(example.dtype),
        "device": example.device.type,
        "order": order,
        "sizes": [_describe_size(program, size) for size in traced.shape],
    }


def _describe_size(program: ExportedProgram, size: Any) -> tuple[str, int, int | None]:
    """Its name, its least value, and its greatest if it has one."""
    name = str(size)
    if name.isdigit():
        return name, int(name), int(name)
    bounds = program.range_constraints.get(size.node.expr)
    if bounds is None:
        return name, 1, None
    # Export's reasoning starts at 2, but like an exported program the code takes 1.
    low = 1 if bounds.lower <= 2 else int(bounds.lower)
    return name, low, int(bounds.upper) if bounds.upper.is_Integer else None


def save(value: Any, file: Any) -> None:
    program = exported.program(value)
    settings = {"aot_inductor.metadata": {_INPUTS_KEY: _describe_inputs(program)}}
    compiler.check_cpp_compiler("AOTInductor")
    with tempfile.TemporaryDirectory(prefix="torchbridge-aoti-") as folder:
        package = Path(folder, "model.pt2")
        compiler.write_package(program, str(package), settings)
        with package.open("rb") as whole:
            payloads.copy_file(whole, file)


def load(file: IO[bytes]) -> CompiledModel:
    return CompiledModel(compiler.load_package(file))
