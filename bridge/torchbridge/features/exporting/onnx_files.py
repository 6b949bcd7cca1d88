"""ONNX, by way of an exported program."""

import tempfile
from pathlib import Path
from typing import Any

import torch

from torchbridge.features.exporting import exported
from torchbridge.wire.errors import invalid_argument, unsupported
from torchbridge.wire.exporting_pb2 import ConvertToOnnx
from torchbridge.worker import expectations, extras, payloads
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session


class OnnxFile:
    """Stays readable after its folder is gone."""

    def __init__(self, path: Path) -> None:
        # Windows cannot remove a file that is open.
        self.content = tempfile.TemporaryFile()  # noqa: SIM115
        with path.open("rb") as source:
            payloads.copy_file(source, self.content)

    def __del__(self) -> None:
        self.content.close()


def save(value: Any, file: Any) -> None:
    onnx_file = expectations.instance(value, OnnxFile, "a file from ConvertToOnnx")
    payloads.copy_file(onnx_file.content, file)


@procedure("convert_to_onnx")
def _convert(session: Session, command: ConvertToOnnx) -> dict[str, OnnxFile]:
    program = exported.program(session.handles[command.program])
    for name in (command.file_name, command.interim_name or command.file_name):
        if name in ("", "..") or Path(name).name != name or "\0" in name:
            raise invalid_argument(f"{name!r} is not the name of a file")
    names = [*command.input_names, *command.output_names]
    if "" in names or len(set(names)) < len(names):
        raise invalid_argument(f"each input and output needs a name of its own, unlike in {names}")
    extras.require("onnx")
    extras.require("onnxscript")
    opset = command.opset_version if command.HasField("opset_version") else None
    converted: Any = torch.onnx.export(
        program,
        input_names=command.input_names[:] or None,
        output_names=command.output_names[:] or None,
        opset_version=opset,
        dynamic_shapes=exported.DIMENSION_NAMES.get(program),
        verbose=False,
    )
    # PyTorch only logs a conversion that failed.
    written = converted.model.opset_imports.get("")
    if opset not in (None, written):
        raise unsupported(f"the model cannot be converted from opset {written} to {opset}")
    with tempfile.TemporaryDirectory(prefix="torchbridge-onnx-") as folder:
        converted.save(Path(folder, command.file_name), external_data=command.external_data)
        if command.interim_name and Path(folder, f"{command.file_name}.data").exists():
            converted.save(Path(folder, command.interim_name), external_data=True)
        return {each.name: OnnxFile(each) for each in sorted(Path(folder).iterdir())}
