"""Finds which reads a module's result depends on, by answering them otherwise.

The client's code cannot be seen, but its commands can. A read for a log line changes none of them.
"""

import enum
import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import torch
from google.protobuf.message import Message

from torchbridge.features import capture_facts, capture_inputs
from torchbridge.features.capture_facts import NO_LIMIT, Key, Part, Read, Reads, Span
from torchbridge.wire.commands_pb2 import Command
from torchbridge.wire.values_pb2 import Payload, Value
from torchbridge.worker import captures, payloads
from torchbridge.worker.link import SessionOver
from torchbridge.worker.session import Session
from torchbridge.worker.values import constant_name

# The parts that may vary: each within its span, or else at will. Any other is fixed.
Freedoms = dict[Key, Span | None]

# They rise, so that code with a threshold first meets a size not far above it.
_SIZES = (*range(17), *(2**power for power in (*range(5, 11), 12, 16, 20, 24, 30)))
_DIMS = range(9)
_CHOICES: dict[type, tuple[Any, ...]] = {
    bool: (False, True),
    torch.dtype: (
        *(torch.float64, torch.float32, torch.float16, torch.bfloat16, torch.complex64),
        *(torch.complex128, torch.int64, torch.int32, torch.int16, torch.int8, torch.uint8),
        torch.bool,
    ),
    torch.device: tuple(map(torch.device, ("meta", "cpu", "cuda:0", "cuda:1", "mps:0", "xpu:0"))),
    torch.layout: (torch.strided, torch.sparse_coo, torch.sparse_csr),
}
_MAX_RUNS = 400
# When these come is up to the client's collector and its lane.
_UNCOMPARED = ("release", "chunk", "resume")
_HANDLE_FIELDS = frozenset({"handle", "tensor", "module", "inline_body", "results"})


class _Ending(enum.Enum):
    SAME = enum.auto()
    # The client's code refused what it was told, and did nothing else.
    THREW = enum.auto()
    OTHER = enum.auto()


def _fields(message: Message) -> Iterator[tuple[Message, Any, Any]]:
    """Each scalar field that is set, at any depth, with its message and its content."""
    for field, content in message.ListFields():
        if field.message_type is None:
            yield message, field, content
        else:
            for inner in [content] if isinstance(content, Message) else content:
                yield from _fields(inner)


class _Run:
    """One ordinary run of the module, in which some reads get other answers."""

    def __init__(
        self, session: Session, told: Mapping[Key, Any], expected: list[bytes] | None
    ) -> None:
        self._session = session
        self._told = told
        self._expected = expected
        self.reads = Reads(session)
        self.commands: list[bytes] = []
        self.ending = _Ending.SAME
        self.on_read: Callable[[int, Read], None] = lambda number, read: None
        self._made: dict[int, int] = {}
        self._last_own = session.handles.add(None)
        session.handles.release([self._last_own])
        self._truths: dict[str, Any] = {}

    def of(self, module: Callable[[], Any]) -> "_Run":
        session = self._session
        outer, session.on_finish = session.on_finish, self._note
        try:
            with capture_inputs.intercepting(session, self._answer), torch.random.fork_rng([]):
                module()
        except SessionOver:
            raise
        except Exception:
            if self.ending is _Ending.SAME:
                self.ending = _Ending.OTHER
        else:
            if self.ending is _Ending.THREW:
                self.ending = _Ending.OTHER
        finally:
            session.on_finish = outer
        return self

    def _answer(self, command: Command, run: Callable[[], Any]) -> Any:
        self._note(command)
        # It is left to go on, since a failure could leave a cache in a field half rebuilt.
        if self.ending is not _Ending.SAME:
            self._put_back_truths(command)
            return run()
        outcome = run()
        read = self.reads.of(command, outcome)
        if read is None or not capture_facts.is_read(command):
            return outcome
        number = self.reads.number(command, read)
        self.on_read(number, read)
        truths = read.answers()
        answers = [self._told.get((number, index), one) for index, one in enumerate(truths)]
        for answer, truth in zip(answers, truths, strict=True):
            if isinstance(answer, torch.dtype | torch.device) and answer != truth:
                self._truths[constant_name(answer)] = constant_name(truth)
        return read.outcome(answers)

    def _put_back_truths(self, command: Command) -> None:
        """So that no weight and no cache is converted or moved to what it was told."""
        for message, field, content in _fields(command):
            if isinstance(message, Value) and field.name in ("dtype", "device"):
                setattr(message, field.name, self._truths.get(content, content))

    def _note(self, command: Command) -> None:
        if self.ending is not _Ending.SAME or command.WhichOneof("kind") in _UNCOMPARED:
            return
        at = len(self.commands)
        self.commands.append(self._digest(command))
        if self._expected is not None and self._expected[at : at + 1] != self.commands[at:]:
            self.ending = _Ending.THREW if command.finish.HasField("thrown") else _Ending.OTHER

    def _digest(self, command: Command) -> bytes:
        """Equal for the commands of two runs that do the same."""
        for result in command.results:
            self._made[result] = len(self._made)
        digest, copy = hashlib.blake2b(), Command()
        copy.CopyFrom(command)
        copy.ClearField("stream")
        if copy.HasField("finish"):
            copy.finish.ClearField("frame")
        elif copy.HasField("read_tensor"):
            copy.read_tensor.ClearField("window")
        elif copy.HasField("create_tensor"):
            for part in self._bytes_of(copy.create_tensor.data):
                digest.update(part)
            copy.create_tensor.ClearField("data")
        for message, field, content in _fields(copy):
            if field.name in _HANDLE_FIELDS and field.type == field.TYPE_SINT64:
                handles = [content] if isinstance(content, int) else content
                digest.update(repr([self._name(handle) for handle in handles]).encode())
                if isinstance(content, int):
                    setattr(message, field.name, 1)
                else:
                    content[:] = [1] * len(content)
        digest.update(copy.SerializeToString(deterministic=True))
        return digest.digest()

    def _bytes_of(self, payload: Payload) -> Sequence[bytes | memoryview]:
        if payload.HasField("chunks"):
            # Taking them would leave none for the command.
            return self._session.handles.peek(payload.chunks) or []
        return payloads.take(self._session, payload)

    def _name(self, handle: int) -> tuple[str, int]:
        if handle in self._made:
            return "made", self._made[handle]
        return ("given", handle - self._last_own) if handle < self._last_own else ("old", handle)


def _others(part: Part) -> list[Any]:
    """What to tell the client in place of the answer, the nearest first."""
    truth = part.answer
    if type(truth) is int:
        is_dim = [fact.measure for fact in part.facts] == ["dim"]
        return [truth + 1, max(truth - 1, 0), *(_DIMS if is_dim else _SIZES)]
    return [one for one in _CHOICES.get(type(truth), ()) if one != truth]


class Probes:
    def __init__(self, session: Session, module: Callable[[], Any]) -> None:
        self._session = session
        self._module = module
        self._first = _Run(session, {}, None).of(module)
        self.reads = self._first.reads
        self._parts = {
            (number, index): part
            for number, read in enumerate(self.reads.seen)
            for index, part in enumerate(read.parts)
        }
        self._free: Freedoms = {}
        self._runs = 0

    def freedoms(self, matters: Callable[[Key], bool]) -> Freedoms:
        """Goes round the other answers until a whole round has changed no command."""
        if self._first.ending is not _Ending.SAME:
            return {}
        parts = self._parts.items()
        self._free = {key: None for key, part in parts if matters(key) and _others(part)}
        while self._free and self._runs < _MAX_RUNS:
            if all(self._is_harmless(told) for told in self._round()):
                return self._free
        return {}

    def settle(self, restricts: Callable[[Key], bool]) -> None:
        """A last run with true answers, for the fields of the client's code. It warns at reads."""
        warned: set[int] = set()

        def warn(number: int, read: Read) -> None:
            parts = enumerate(read.parts)
            bound = [part for index, part in parts if restricts((number, index))]
            if bound and number not in warned:
                warned.add(number)
                captures.warn(
                    f"{bound[0].facts[0]} was read while the model was captured, and decides what "
                    "it does, so it will refuse inputs that would change that. Tensor.symSize "
                    "keeps a size dynamic"
                )

        last = _Run(self._session, {}, None)
        last.on_read = warn
        last.of(self._module)

    def _round(self) -> Iterator[dict[Key, Any]]:
        others = {key: _others(self._parts[key]) for key in self._free}
        for turn in range(max(map(len, others.values()))):
            yield {key: each[turn] for key, each in others.items() if turn < len(each)}
        # Each pair in opposite directions, for code that compares one with another.
        for bit in range((len(others) - 1).bit_length()):
            for side in (0, 1):
                yield {
                    key: each[-1] if place >> bit & 1 == side else each[2 % len(each)]
                    for place, (key, each) in enumerate(others.items())
                }

    def _is_harmless(self, told: Mapping[Key, Any]) -> bool:
        """If not, it narrows the freedom of whichever parts are to blame."""
        told = {key: self._clipped(key, answer) for key, answer in told.items()}
        told = {key: one for key, one in told.items() if one != self._parts[key].answer}
        if not told or (ending := self._ending(told)) is _Ending.SAME:
            return True
        harmless: dict[Key, Any] = {}
        for key, answer in told.items():
            alone = ending if len(told) == 1 else self._ending(harmless | {key: answer})
            if alone is _Ending.SAME:
                harmless[key] = answer
            else:
                self._narrow(key, answer, alone, harmless)
        if len(harmless) == len(told):
            # The code does not do the same twice.
            self._free.clear()
        return False

    def _clipped(self, key: Key, answer: Any) -> Any:
        span = self._free[key]
        return answer if span is None else min(max(answer, span[0]), span[1])

    def _narrow(self, key: Key, bad: Any, ending: _Ending, others: dict[Key, Any]) -> None:
        """Code that only refuses some sizes, as above a maximum, is left the rest."""
        part = self._parts[key]
        good = part.answer
        low, high = self._free.pop(key) or (0, NO_LIMIT)
        if not part.is_size:
            return
        while ending is not _Ending.OTHER and abs(bad - good) > 1:
            middle = (good + bad) // 2
            ending = self._ending(others | {key: middle})
            good, bad = (middle, bad) if ending is _Ending.SAME else (good, middle)
        span = (low, good) if bad > good else (good, high)
        if ending is not _Ending.OTHER and span[0] < span[1]:
            self._free[key] = span

    def _ending(self, told: Mapping[Key, Any]) -> _Ending:
        self._runs += 1
        if self._runs > _MAX_RUNS:
            return _Ending.OTHER
        return _Run(self._session, told, self._first.commands).of(self._module).ending
