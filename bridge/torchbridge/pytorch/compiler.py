"""Dynamo and Inductor. Importing either takes seconds, so each waits for its first use."""

from operator import attrgetter
from typing import IO, Any

from torchbridge.wire.errors import unsupported

# Of an exported program: what its inputs' sizes must meet, as Python expressions over `L`.
size_guards = attrgetter("_guards_code")


def import_dynamo() -> None:
    import torch._dynamo  # noqa: F401


def inductor_modes() -> list[str]:
    from torch._inductor import list_mode_options

    return list(list_mode_options())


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
