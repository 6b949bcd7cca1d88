"""Turns Python exceptions into the errors that a client reads."""

import os
import re
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, TypeVar, cast

import torch

from torchbridge.pytorch import devices
from torchbridge.wire import errors_pb2
from torchbridge.wire.errors import BridgeError
from torchbridge.worker.handles import Indirect
from torchbridge.worker.operations.operation import Operation

_OWN_FILES = f"{Path(__file__).parents[1]}{os.sep}"
_MAX_FRAMES = 100
_MARK = "_torchbridge_cause"
_Raised = TypeVar("_Raised", bound=BaseException)

# PyTorch may name a kernel, such as addmm, where the program called linear.
_KERNEL_NAME = re.compile(r"^[a-z_0-9]+: ")
# Gloo and NCCL each raise one class for both.
_PEER_LOST = re.compile(
    r"(gloo|NCCL|nccl).*(closed by (remote )?peer|reset by peer|Broken pipe|Socket closed)"
    r"|ncclRemoteError|remote process exit|NCCL communicator was aborted"
    r"|ncclUniqueId.*Connection was likely closed",
    re.S,
)
_TIMED_OUT = re.compile(
    r"gloo.*Timed out|[Ww]ait timeout|failed to pass monitoredBarrier|Timed out after \d+ seconds"
    r"|collective operation timeout|Application timeout caused pair closure"
    r"|NCCL operation timed out|NCCL timeout",
    re.S,
)
# Not every allocator raises torch.OutOfMemoryError.
_NO_MEMORY = re.compile(
    r"^(Memory|OutOfMemory)Error\b|(CUDA error:|CUDA driver error:|MPS backend) out of memory"
    r"|_STATUS_ALLOC_FAILED|DefaultCPUAllocator: (can't allocate|not enough) memory"
)
_AS_TEXT = re.compile(r"<torchbridge error (\d+)>(.*)</torchbridge error>", re.S)


@dataclass(frozen=True)
class Cause(Indirect):
    """A failure, and the command where it began. In the handle table it is a lost result."""

    origin: int
    error: errors_pb2.Error

    def resolve(self) -> NoReturn:
        raise self.mark(BridgeError(self.error.code, self.error.message))

    def mark(self, exception: BaseException) -> BaseException:
        """Whichever command the exception later ends is then reported with this cause."""
        vars(exception)[_MARK] = self
        return exception


class BodyThrew(Exception):
    """Unwinds the Python callers of an inline body. The client has the real exception."""


class Cancelled(BaseException):
    """It is no Exception, so that users' Python code does not catch it."""

    def __init__(self, stream: int, through: int) -> None:
        self.stream = stream
        # The stream goes on by itself after the command of this number.
        self.through = through


def cause_of(exception: BaseException, operation: Operation) -> Cause:
    marked = vars(exception).get(_MARK)
    if isinstance(marked, Cause):
        return marked
    return Cause(operation.number, _describe(exception, _label(exception, operation)))


def printable(text: str) -> str:
    """Protobuf refuses lone surrogates, which Python makes of undecodable file names."""
    return text.encode(errors="backslashreplace").decode()


def as_text(error: BridgeError) -> RuntimeError:
    """For the way through PyTorch's futures, which keep only an exception's text."""
    return RuntimeError(f"<torchbridge error {error.code}>{error}</torchbridge error>")


def from_text(exception: _Raised) -> _Raised | BridgeError:
    """Undoes `as_text`, and leaves any other exception as it is."""
    found = _AS_TEXT.search(str(exception)) if type(exception) is RuntimeError else None
    if found is None or int(found[1]) not in errors_pb2.ErrorCode.values():
        return exception
    return BridgeError(cast("errors_pb2.ErrorCode", int(found[1])), found[2])


def code_of(exception: BaseException) -> errors_pb2.ErrorCode:
    if isinstance(exception, BridgeError):
        return exception.code
    return _code(f"{type(exception).__name__}: {exception}")


def _describe(exception: BaseException, operation: str) -> errors_pb2.Error:
    if isinstance(exception, Cancelled):
        exception = BridgeError(errors_pb2.ERROR_CODE_INTERRUPTED, "an interrupt cancelled it")
    exception = from_text(exception)
    text = str(exception).strip()
    kind = type(exception).__name__
    if isinstance(exception, BridgeError):
        return errors_pb2.Error(code=exception.code, message=_prefixed(operation, text))
    if type(exception) is not RuntimeError:
        text = f"{kind}: {text}" if text else kind
    elif operation:
        text = _KERNEL_NAME.sub("", text)
    code = code_of(exception)
    if code == errors_pb2.ERROR_CODE_INVALID_ARGUMENT:
        text = f"{text.splitlines()[0].rstrip('.')}. {devices.listing()}"
    frames = [
        errors_pb2.PythonFrame(
            file=printable(frame.f_code.co_filename), line=line, function=frame.f_code.co_name
        )
        for frame, line in traceback.walk_tb(exception.__traceback__)
        if not frame.f_code.co_filename.startswith(_OWN_FILES)
    ]
    return errors_pb2.Error(
        code=code,
        message=_prefixed(operation, text),
        python_type=kind,
        python_message=printable(str(exception)),
        traceback=frames[::-1][:_MAX_FRAMES],
    )


def _code(text: str) -> errors_pb2.ErrorCode:
    if _NO_MEMORY.search(text):
        return errors_pb2.ERROR_CODE_OUT_OF_MEMORY
    if devices.ABSENT.search(text):
        return errors_pb2.ERROR_CODE_INVALID_ARGUMENT
    if _PEER_LOST.search(text):
        return errors_pb2.ERROR_CODE_PEER_LOST
    if _TIMED_OUT.search(text):
        return errors_pb2.ERROR_CODE_TIMEOUT
    return errors_pb2.ERROR_CODE_PYTHON


def _prefixed(operation: str, text: str) -> str:
    named = not operation or text.startswith((f"{operation}(", f"{operation}:"))
    return printable(text if named else f"{operation}: {text}")


def _label(exception: BaseException, operation: Operation) -> str:
    callee = operation.callee
    if callee.runs_module:
        return _innermost_module(exception) or "forward"
    if callee.label is not None:
        return callee.label
    return "" if operation.effects.reads_elements else operation.kind


def _innermost_module(exception: BaseException) -> str | None:
    # Reading a frame's variables leaves a copy of them in it. In the frame that caught the
    # exception that is a cycle, which keeps the call's tensors until Python next collects.
    frames = [frame for frame, _ in traceback.walk_tb(exception.__traceback__)]
    owners = [one.f_locals.get("self") for one in frames if "self" in one.f_code.co_varnames]
    modules = [owner for owner in owners if isinstance(owner, torch.nn.Module)]
    return type(modules[-1]).__name__.lower() if modules else None
