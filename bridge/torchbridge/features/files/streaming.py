"""Streams files to and from the client, whose disk they are on."""

import pickle
import re
from typing import IO, Any

import torch

from torchbridge.features.exporting import aot_packages, exported, onnx_files, torchscript
from torchbridge.features.files import file_kinds, safetensors_files, shard_indexes
from torchbridge.features.profiling import profiles
from torchbridge.pytorch import devices, pytree
from torchbridge.wire import files_pb2 as wire
from torchbridge.wire.errors import BridgeError, bad_file, invalid_argument
from torchbridge.wire.errors_pb2 import ERROR_CODE_OUT_OF_MEMORY
from torchbridge.wire.lane_pb2 import Reply
from torchbridge.worker import expectations, payloads
from torchbridge.worker.failures import code_of
from torchbridge.worker.operations.table import procedure
from torchbridge.worker.session import Session

_CODE = (
    wire.FILE_FORMAT_TORCHSCRIPT,
    wire.FILE_FORMAT_EXPORTED_PROGRAM,
    wire.FILE_FORMAT_AOT_INDUCTOR,
)
_DATA = (wire.FILE_FORMAT_TORCH, wire.FILE_FORMAT_SAFETENSORS, wire.FILE_FORMAT_SHARD_INDEX)


@procedure("save")
def _save(session: Session, command: wire.Save) -> Reply:
    if command.format in _CODE and command.value.HasField("handle"):
        # A shared service decodes no callable, which a program is. These writers check the type.
        value = session.handles[command.value.handle]
    else:
        value = session.values.decode(command.value)
    leaves = pytree.tree_leaves(value)
    if any(map(expectations.is_partial, leaves)):
        raise invalid_argument(
            "the file would hold only this rank's shards: save Fsdp.fullStateDict, "
            "or use a Checkpointer"
        )
    file: Any = payloads.ReplyStream(session, Reply())
    match command.format:
        case wire.FILE_FORMAT_TORCH:
            torch.save(value, file)
            if any(isinstance(leaf, torch.nn.Module) for leaf in leaves):
                text = (
                    "the file holds a whole module, which torch.load refuses: save its state dict"
                )
                session.warn("UserWarning", text)
        case wire.FILE_FORMAT_TORCHSCRIPT:
            torchscript.save(value, file)
        case wire.FILE_FORMAT_SAFETENSORS:
            safetensors_files.save(value, command.metadata, file)
        case wire.FILE_FORMAT_EXPORTED_PROGRAM:
            exported.save(value, file)
        case wire.FILE_FORMAT_AOT_INDUCTOR:
            session.trust.check_code(file_kinds.title(command.format))
            aot_packages.save(value, file)
        case wire.FILE_FORMAT_ONNX:
            onnx_files.save(value, file)
        case wire.FILE_FORMAT_CHROME_TRACE:
            profiles.save_trace(value, file)
        case _:
            raise invalid_argument(f"{command.format} is no file format that this worker knows")
    reply: Reply = file.last_reply()
    return reply


@procedure("load")
def _load(session: Session, command: wire.Load) -> Any:
    name = command.display_name or "the file"
    with payloads.take_as_file(session, command.data) as file:
        if command.format not in (*_DATA, *_CODE):
            raise invalid_argument(f"{command.format} is no file format that this worker loads")
        if command.format in _CODE:
            session.trust.check_code(file_kinds.title(command.format))
        device = devices.named(command.map_location) if command.map_location else None
        file_kinds.check(file, command.format, name)
        try:
            return _read(file, command.format, device, name)
        except Exception as error:
            if isinstance(error, BridgeError) or code_of(error) == ERROR_CODE_OUT_OF_MEMORY:
                raise
            raise bad_file(f"{name} {_cause(error, command.format, file)}") from error


def _read(
    file: IO[bytes], file_format: wire.FileFormat, device: torch.device | None, name: str
) -> Any:
    match file_format:
        case wire.FILE_FORMAT_TORCHSCRIPT:
            return torchscript.load(file, device)
        case wire.FILE_FORMAT_SAFETENSORS:
            return safetensors_files.load(file, device)
        case wire.FILE_FORMAT_EXPORTED_PROGRAM:
            return exported.load(file, name)
        case wire.FILE_FORMAT_AOT_INDUCTOR:
            return aot_packages.load(file)
        case wire.FILE_FORMAT_SHARD_INDEX:
            return shard_indexes.load(file, name)
    return torch.load(file, map_location=device, weights_only=True)


def _cause(error: Exception, file_format: wire.FileFormat, file: IO[bytes]) -> str:
    text = str(error)
    if "incomplete metadata" in text:
        return safetensors_files.wrong_length(file)
    if devices.ABSENT.search(text):
        movable = file_format in (wire.FILE_FORMAT_TORCH, wire.FILE_FORMAT_TORCHSCRIPT)
        remedy = "load it with Device.CPU as mapLocation" if movable else "compile it on this kind"
        return f"holds tensors of a device that the worker lacks: {remedy}. {devices.listing()}"
    if not isinstance(error, pickle.UnpicklingError):
        return f"cannot be read as {file_kinds.title(file_format)}: {type(error).__name__}: {text}"
    # PyTorch's own text advises turning weights_only off, which a client cannot do.
    named = re.search(r"GLOBAL (\S+)", text)
    if named:
        return f"holds a {named[1]}, and only tensors and plain data are loaded"
    if file_format == wire.FILE_FORMAT_TORCH:
        protocol = file_kinds.pickle_protocol(file)
        if protocol != torch.serialization.DEFAULT_PROTOCOL:
            return (
                f"was saved with pickle protocol {protocol}, which PyTorch cannot load safely: if "
                "you trust it, load it in Python with weights_only=False and save it again "
                "without pickle_protocol"
            )
    detail = re.search(r"WeightsUnpickler error:\s*(.+)", text)
    return f"holds more than PyTorch can load safely: {detail[1] if detail else text}"
