"""Lists the operator schemas that PyTorch's wheel ships."""

import functools
from dataclasses import dataclass
from pathlib import Path

import torchgen  # type: ignore[import-untyped]
from torchgen.gen import parse_native_yaml  # type: ignore[import-untyped]

_VENDORS = ("cudnn", "miopen", "mkldnn", "mps_", "fbgemm", "thnn", "slow_conv", "nnpack")


@dataclass(frozen=True)
class Schema:
    name: str
    text: str
    is_function: bool
    is_method: bool
    # The Python module that binds it, such as "linalg" or "nn". Empty for torch and Tensor.
    module: str

    @property
    def is_public(self) -> bool:
        return not self.name.startswith("_") and not is_kernel(self.name)


def is_kernel(name: str) -> bool:
    """Whether an op is a derivative or one vendor's kernel, which PyTorch picks by itself."""
    return "_backward" in name or any(vendor in name for vendor in _VENDORS)


@functools.cache
def schemas_by_name() -> dict[str, list[Schema]]:
    """Every overload but the out= forms, in PyTorch's order."""
    folder = Path(torchgen.__file__).parent / "packaged" / "ATen" / "native"
    parsed = parse_native_yaml(str(folder / "native_functions.yaml"), str(folder / "tags.yaml"))
    schemas: dict[str, list[Schema]] = {}
    for function in parsed.native_functions:
        if function.func.is_out_fn() or "generated" in function.tags:
            continue
        # Named tensors, which only the older releases have.
        if "Dimname" in str(function.func):
            continue
        name = str(function.func.name.name)
        variants = {variant.name for variant in function.variants}
        schema = Schema(
            name,
            str(function.func),
            "function" in variants,
            "method" in variants,
            function.python_module or "",
        )
        schemas.setdefault(name, []).append(schema)
    return schemas
