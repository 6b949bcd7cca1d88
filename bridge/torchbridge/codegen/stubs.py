"""Writes the Python messages in wire/ from proto/."""

import subprocess
import sys
import tempfile
from pathlib import Path


def messages(protos: Path) -> dict[str, str]:
    """Returns the text of each generated file by its name."""
    sources = sorted(str(path) for path in protos.rglob("*.proto"))
    with tempfile.TemporaryDirectory() as folder:
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{protos}"]
        subprocess.run(
            [*protoc, f"--python_out={folder}", f"--pyi_out={folder}", *sources], check=True
        )
        return {path.name: _move_to_wire(path.read_text()) for path in Path(folder).rglob("*.py*")}


def _move_to_wire(source: str) -> str:
    # protoc takes the Python package from the proto's folder, and has no option for another.
    source = source.replace("from torchbridge.v1 import", "from torchbridge.wire import")
    return source.replace("(DESCRIPTOR, 'torchbridge.v1.", "(DESCRIPTOR, 'torchbridge.wire.")
