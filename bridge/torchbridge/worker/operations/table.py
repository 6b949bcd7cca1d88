"""The one table that says what each kind of command means. A feature adds its own kinds to it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from google.protobuf.unknown_fields import UnknownFieldSet

import torchbridge
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.errors import BridgeError, unsupported
from torchbridge.worker.link import SessionOver
from torchbridge.worker.operations.callees import Identity, Procedure
from torchbridge.worker.operations.operation import NO_EFFECTS, Callee, Effects, Operation
from torchbridge.worker.operations.reading import Reader, Sort
from torchbridge.worker.session import Session

# Takes the message of its kind. If it refuses that, it has read the message's places first.
_Decode = Callable[[Session, Reader, Any], Operation]
_Decoder = TypeVar("_Decoder", bound=_Decode)
_Handler = TypeVar("_Handler", bound=Callable[[Session, Any], Any])


class _Kind(NamedTuple):
    decode: _Decode
    effects: Effects
    has_places: bool


KINDS: dict[str, _Kind] = {}


def kind(name: str, has_places: bool = False, **effects: bool) -> Callable[[_Decoder], _Decoder]:
    """Adds the function that makes an operation of the Command's field `name`.

    With `has_places` its numbers may differ between a plan's runs, as KeepPlan must then say.
    """

    def add(decode: _Decoder) -> _Decoder:
        assert name not in KINDS, name
        KINDS[name] = _Kind(decode, Effects(**effects), has_places)
        return decode

    return add


def procedure(name: str, **effects: bool) -> Callable[[_Handler], _Handler]:
    """Adds a kind that no graph can hold. The function takes its message, and does its work."""

    def add(handler: _Handler) -> _Handler:
        callee = Procedure(handler)
        kind(name, **effects)(lambda session, read, message: Operation(callee, (message,)))
        return handler

    return add


def decode(session: Session, read: Reader, command: Command, number: int) -> Operation:
    results = read.places(Sort.HANDLE, command.results)
    name = command.WhichOneof("kind")
    if name is None:
        operation = Operation(Identity(), refusal=_unknown_kind(command))
    else:
        decoder, effects, has_places = KINDS[name]
        message = getattr(command, name)
        try:
            operation = decoder(session, read if has_places else session.values.reader, message)
        except Exception as refusal:
            # Such as running out of memory. A plan's places would then be miscounted.
            is_needed = effects.is_bookkeeping or read is not session.values.reader
            if is_needed and not isinstance(refusal, BridgeError):
                raise SessionOver(f"cannot decode a {name}: {refusal!r}") from None
            operation = Operation(Callee(), (message,), refusal=refusal.with_traceback(None))
        operation.kind = name
        if operation.effects is NO_EFFECTS:
            operation.effects = effects
        if session.client_may_be_newer and _has_unknown_fields(command):
            operation.refusal = _too_old(f"all the fields of this {name}")
    operation.number, operation.stream, operation.results = number, command.stream, results
    operation.expect, operation.unpack = command.expect, command.unpack
    operation.reply, operation.only_shown = command.reply, command.only_shown
    return operation


def may_be_newer(client_version: str) -> bool:
    def numbers(version: str) -> list[int]:
        return [int(part) for part in re.findall(r"\d{1,9}", version)]

    return not numbers(client_version) or numbers(client_version) > numbers(torchbridge.__version__)


def _has_unknown_fields(command: Command) -> bool:
    """Protobuf would skip a later release's option in silence. Finding one costs a copy."""
    known = Command()
    known.CopyFrom(command)
    known.DiscardUnknownFields()
    return known.ByteSize() != command.ByteSize()


def _unknown_kind(command: Command) -> BridgeError:
    if unknown := UnknownFieldSet(command):
        return _too_old(f"the command in field {unknown[0].field_number}")
    return unsupported("the command has no kind")


def _too_old(what: str) -> BridgeError:
    return unsupported(
        f"torchbridge {torchbridge.__version__} does not know {what}: "
        "upgrade the worker's Python package to the client's version"
    )
