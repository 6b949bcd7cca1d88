"""Tells from its bytes what a file is, so that an error can name the damage or the right call."""

import codecs
import io
import pickle
import zipfile
from typing import IO

from torchbridge.wire import files_pb2 as wire
from torchbridge.wire.errors import bad_file

_ZIP_START = b"PK\x03\x04"
_LEGACY_START = b"\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19"
_ENCRYPTED = 1
_START_BYTES = 512
_TAR_MARK = slice(257, 262)
_READ_BYTES = 1 << 22

# What each format is called, and what opens it.
_FORMATS = {
    wire.FILE_FORMAT_TORCH: ("a file that torch.save wrote", "torch.load"),
    wire.FILE_FORMAT_TORCHSCRIPT: ("a TorchScript file", "torch.jit().load"),
    wire.FILE_FORMAT_SAFETENSORS: ("a safetensors file", "torch.safetensors().load"),
    wire.FILE_FORMAT_EXPORTED_PROGRAM: ("an exported program", "torch.exporter().load"),
    wire.FILE_FORMAT_AOT_INDUCTOR: ("an AOTInductor package", "torch.exporter().loadCompiled"),
    wire.FILE_FORMAT_ONNX: ("an ONNX model", "ONNX Runtime"),
    wire.FILE_FORMAT_SHARD_INDEX: ("an index of shards", "torch.safetensors().load"),
}
_JSON = "JSON, and holds no tensors. An index of shards loads if its name ends in .index.json"
_STRANGERS = {
    b"version https://git-lfs": "a Git LFS pointer: fetch the real file with `git lfs pull`",
    b"<!doctype html": "a web page, perhaps from a failed download",
    b"<html": "a web page, perhaps from a failed download",
    b"\x1f\x8b": "compressed with gzip: unpack it first",
    b"bzh": "compressed with bzip2: unpack it first",
    b"\xfd7zxz": "compressed with xz: unpack it first",
    b"\x28\xb5\x2f\xfd": "compressed with zstd: unpack it first",
    b"7z\xbc\xaf": "a 7z archive: unpack it first",
    b"\x89hdf": "an HDF5 file, as Keras writes",
    b"<?xml": "XML, perhaps from a failed download",
    b"gguf": "a GGUF model",
    b"\x93numpy": "a NumPy array",
}


def title(file_format: wire.FileFormat) -> str:
    return _FORMATS[file_format][0]


def check(file: IO[bytes], wanted: wire.FileFormat, name: str) -> None:
    """Raises unless the file looks whole, and of the wanted format. Leaves it at its start."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    start = file.read(_START_BYTES)
    if not start:
        raise bad_file(f"{name} is empty")
    if start.startswith(b"\x80") and _LEGACY_START in start[:64]:
        raise bad_file(
            f"{name} is in the format from before PyTorch 1.6, which cannot be loaded safely: "
            "if you trust it, load it in Python with weights_only=False and save it again"
        )
    is_json = start.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{") and 0 not in start
    if is_json and wanted == wire.FILE_FORMAT_SHARD_INDEX:
        file.seek(0)
        return
    found = _in_archive(file, name) if start.startswith(_ZIP_START) else _outside_archive(start)
    if not found:
        what = _JSON if is_json else _stranger(start)
        raise bad_file(f"{name} is {what or f'not {title(wanted)}: it begins with {start[:16]!r}'}")
    if wanted not in found:
        what, opener = _FORMATS[found[0]]
        raise bad_file(f"{name} is {what}, not {title(wanted)}: open it with {opener}")
    if wanted == wire.FILE_FORMAT_SAFETENSORS and size < 8 + int.from_bytes(start[:8], "little"):
        raise bad_file(f"{name} is cut off: it ends inside its header")
    file.seek(0)


def pickle_protocol(file: IO[bytes]) -> int:
    """Of a file that torch.save wrote. Those before 2 do not say, and count as 1."""
    with zipfile.ZipFile(file) as archive:
        entry = next(one for one in archive.namelist() if one.partition("/")[2] == "data.pkl")
        with archive.open(entry) as pickled:
            start = pickled.read(2)
    return start[-1] if start.startswith(pickle.PROTO) else 1


def _stranger(start: bytes) -> str | None:
    if start[_TAR_MARK] == b"ustar":
        return "a tar archive: unpack it first"
    if start.startswith(pickle.PROTO) and start[1:2] in (b"\2", b"\3", b"\4", b"\5"):
        return "a plain pickle, which cannot be loaded safely: write it with torch.save"
    known = (what for mark, what in _STRANGERS.items() if start.lower().lstrip().startswith(mark))
    return next(known, None)


def _outside_archive(start: bytes) -> list[wire.FileFormat]:
    if start[5:9] == b"\0\0\0{":
        return [wire.FILE_FORMAT_SAFETENSORS]
    # A protobuf that starts with the IR version, then the producer's name or the graph.
    if start[:1] == b"\x08" and start[2:3] in (b"\x12", b"\x3a"):
        return [wire.FILE_FORMAT_ONNX]
    return []


def _in_archive(file: IO[bytes], name: str) -> list[wire.FileFormat]:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        raise bad_file(f"{name} is cut off or damaged: its archive has no directory") from None
    with archive:
        for entry in archive.infolist():
            _check_sum(archive, entry, name)
        # PyTorch puts everything in one folder of any name.
        entries = {entry.partition("/")[2] for entry in archive.namelist()}
    if "constants.pkl" in entries:
        return [wire.FILE_FORMAT_TORCHSCRIPT]
    if "data.pkl" in entries:
        return [wire.FILE_FORMAT_TORCH]
    folders = {
        "models/": wire.FILE_FORMAT_EXPORTED_PROGRAM,
        "data/aotinductor/": wire.FILE_FORMAT_AOT_INDUCTOR,
    }
    found = [kind for at, kind in folders.items() if any(one.startswith(at) for one in entries)]
    if not found:
        raise bad_file(f"{name} is a zip archive that PyTorch did not write")
    return found


def _check_sum(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, name: str) -> None:
    """PyTorch writes checksums but never reads them, and would load changed weights silently."""
    if entry.flag_bits & _ENCRYPTED:
        raise bad_file(f"{name} is a zip archive with a password: unpack it first")
    # A writer may leave them out. PyTorch compresses nothing large, so nothing is inflated here.
    if not entry.CRC or entry.compress_type != zipfile.ZIP_STORED:
        return
    try:
        with archive.open(entry) as part:
            while part.read(_READ_BYTES):
                pass
    except (zipfile.BadZipFile, EOFError, RuntimeError, OSError, ValueError):
        raise bad_file(f"{name} is damaged: {entry.filename!r} fails its checksum") from None
