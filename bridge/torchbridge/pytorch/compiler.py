"""Dynamo and Inductor. Importing either takes seconds, so each waits for its first use."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter
from typing import IO, Any

import torch
from torch import Tensor, fx

from torchbridge.wire.errors import unsupported

# Of an exported program: what its inputs' sizes must meet, as Python expressions over `L`.
size_guards = attrgetter("_guards_code")


def import_dynamo() -> None:
    import torch._dynamo  # noqa: F401


def inductor_modes() -> dict[str, dict[str, Any]]:
    from torch._inductor import list_mode_options

    return dict(list_mode_options())


def as_uncompiled() -> dict[str, Any]:
    """Options with which inductor draws the same random numbers, and fails on the same indices."""
    from torchbridge.pytorch.index_checks import IndexChecks

    return {"fallback_random": True, "post_grad_custom_pre_pass": IndexChecks()}


def with_inductor(
    graph: fx.GraphModule, examples: Sequence[Tensor], options: Mapping[str, Any]
) -> Callable[..., Any]:
    """Without Dynamo, so the caller must see to it that the inputs are like the examples."""
    import torch._inductor
    from torch._dynamo.utils import counters, preserve_rng_state

    settings = {
        "size_asserts": False,
        "cpp_wrapper": all(one.is_cpu for one in examples),
        **options,
    }
    with preserve_rng_state(), torch.no_grad(), torch._C._DisableAutocast():
        compiled: Callable[..., Any] = torch._inductor.compile(graph, list(examples), settings)
    counters["stats"]["unique_graphs"] += 1
    return compiled


def mark_lasting(tensors: Sequence[Tensor]) -> None:
    from torch._dynamo import mark_static_address

    for tensor in tensors:
        mark_static_address(tensor, guard=False)


def is_compile_error(error: Exception) -> bool:
    from torch._dynamo.exc import FailOnRecompileLimitHit, TorchDynamoException

    return isinstance(error, TorchDynamoException | FailOnRecompileLimitHit)


def asks_to_trace_again(error: Exception) -> bool:
    from torch._dynamo.exc import RestartAnalysis

    return isinstance(error, RestartAnalysis)


def backend_named(name: str) -> Callable[..., Any]:
    from torch._dynamo import lookup_backend

    return lookup_backend(name)


def tensor_guard(tensors: Sequence[Tensor]) -> Callable[..., bool]:
    """Tells whether others have the same types, dtypes, devices, sizes and need for gradients."""
    sizes: Any = [list(one.shape) for one in tensors]
    strides: Any = [list(one.stride()) if one.layout == torch.strided else [] for one in tensors]
    guards = torch._C._dynamo.guards.TensorGuards(
        *tensors, dynamic_dims_sizes=sizes, dynamic_dims_strides=strides
    )
    return guards.check


def write_package(program: Any, path: str, settings: dict[str, Any]) -> None:
    from torch._inductor import aoti_compile_and_package

    aoti_compile_and_package(program, package_path=path, inductor_configs=settings)


def check_cpp_compiler(user: str) -> None:
    from torch._inductor.cpp_builder import get_cpp_compiler
    from torch._inductor.exc import InvalidCxxCompiler

    try:
        get_cpp_compiler()
    except InvalidCxxCompiler:
        raise unsupported(
            f"{user} needs a C++ compiler on the worker's machine: run `apt install g++`, "
            "or name one in CXX"
        ) from None


def load_package(file: IO[bytes]) -> Any:
    # The loader uses this module without importing it.
    import torch._inductor.codecache

    return torch._inductor.aoti_load_package(file)
