"""torchbridge doctor"""

import importlib
import importlib.metadata
import os
import re
import subprocess
import sys
from collections.abc import Callable

from torchbridge.hosts import jvm
from torchbridge.hosts.jvm import SetupError
from torchbridge.lanes.shared_memory import SharedMemory
from torchbridge.system import files, sockets

_TORCH_VERSIONS = ((2, 11), (2, 16))
_SLOW_LANE = "sessions will use the slower gRPC lane"


def _python() -> str:
    chosen = os.environ.get("TORCHBRIDGE_PYTHON")
    if chosen and chosen != "managed":
        probe = "import grpc, torch, torchbridge"
        if _output([chosen, "-P", "-c", probe]) is None:
            raise SetupError(
                f"TORCHBRIDGE_PYTHON is {chosen}, which cannot run `{probe}`: "
                f"unset it, or set it to {sys.executable}"
            )
    return f"{sys.version.split()[0]} at {sys.executable}"


def _version_of(module: str, package: str) -> str:
    try:
        return str(importlib.import_module(module).__version__)
    except Exception as error:
        install = f"{sys.executable} -m pip install {package}"
        raise SetupError(f"cannot import {module} ({error}): run `{install}`") from error


def _optional(package: str, use: str) -> str:
    try:
        return importlib.metadata.version(package)
    except importlib.metadata.PackageNotFoundError:
        return f"only {use} needs it, and {jvm.missing_package(package)}"


def _torch() -> str:
    (_, oldest), (major, newest) = _TORCH_VERSIONS
    package = f"'torch>={major}.{oldest},<{major}.{newest + 1}'"
    version = _version_of("torch", package)
    numbers = tuple(int(number) for number in re.findall(r"\d+", version)[:2])
    if not _TORCH_VERSIONS[0] <= numbers <= _TORCH_VERSIONS[1]:
        raise SetupError(
            f"{version} is not supported: run `{sys.executable} -m pip install {package}`"
        )
    return version


def _java() -> str:
    java = jvm.find_java()
    modules = _output([java, "--list-modules"]) or ""
    version = re.search(r"^java\.base@((\d+)\S*)", modules, re.MULTILINE)
    if version is None or int(version[2]) < jvm.OLDEST_JAVA:
        raise SetupError(
            f"{java} is older than Java {jvm.OLDEST_JAVA}: set JAVA_HOME to a newer JDK"
        )
    if "jdk.compiler@" not in modules:
        raise SetupError(f"{java} has no compiler to run .java files with: install a full JDK")
    return f"{version[1]} at {java}"


def _shared_memory() -> str:
    try:
        with files.runtime_folder() as folder:
            memory = SharedMemory(folder)
            memory.view[0] = 1
            files.check_reachable(memory.path)
    except OSError as error:
        raise SetupError(f"{error}, so tensors will go through the socket") from error
    return f"{len(memory.view) >> 20} MiB a session"


def _local_socket() -> str:
    try:
        with files.runtime_folder() as folder:
            sockets.listen(folder / "00000000.sock").close()
    except OSError as error:
        raise SetupError(
            f"{error}, so {_SLOW_LANE}: set TMPDIR to a short, writable path"
        ) from error
    return f"in {files.runtime_parent()}"


def _output(command: list[str]) -> str | None:
    try:
        return subprocess.run(
            command, capture_output=True, text=True, timeout=120, check=True
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None


_CHECKS: dict[str, Callable[[], str]] = {
    "Python": _python,
    "PyTorch": _torch,
    "gRPC": lambda: _version_of("grpc", "grpcio"),
    "Java": _java,
    "Client jar": jvm.client_class_path,
    "JPype": lambda: _optional("jpype1", "an embedded JVM"),
    "py4j": lambda: _optional("py4j", "a gateway"),
    "Shared memory": _shared_memory,
    "Local socket": _local_socket,
}


def report() -> int:
    """Prints a line for each check, and returns the exit status."""
    status = 0
    for name, check in _CHECKS.items():
        try:
            print(f"ok    {name}: {check()}")
        except SetupError as error:
            print(f"FAIL  {name}: {error}")
            status = 1
    return status
