"""A plan's runs must end as the same commands do when they are sent one by one."""

import re
import struct

import torch

from fuzz import messages, sessions
from harness.places import Sort, rewrite
from torchbridge.wire.commands_pb2 import EXPECT_TENSOR, Command
from torchbridge.wire.lane_pb2 import Batch
from torchbridge.worker.failures import Cause

_KINDS = [
    *("evaluate", "get_item", "set_item", "get_attribute", "release", "resume", "enter_mode"),
    *("exit_mode", "define_module", "forward", "finish", "create_tensor", "describe", "backward"),
    *("compute_size", "choose_device", "list_devices"),
]
# Cheap whatever their arguments, or else refused.
_METHODS = ["add", "mul_", "sum", "view", "unbind", "item", "requires_grad_", "numpy", "missing"]
_FUNCTIONS = ["torch.add", "torch.stack", "torch.os", "torch.load"]
_HANDLES = range(-20, 24)


def check(data):
    # Only such commands are harmless with no guard, and they reach the variables of a step.
    is_chain = data.ConsumeBool()
    make = _link if is_chain else _command
    commands = [make(data) for _ in range(data.ConsumeIntInRange(1, 6))]
    stream = data.ConsumeIntInRange(0, 7) // 7
    for command in commands:
        command.stream = stream
    resume = Batch(commands=[Command(stream=stream, resume={})])
    client = _Client(data, commands, is_chain)
    planned, plain = [client.keep], [Batch(commands=commands)]
    for _ in range(data.ConsumeIntInRange(1, 3)):
        planned.append(resume)
        plain.append(resume)
        run, spelled_out = client.run(data, 1 + sum(len(one.commands) for one in plain))
        planned.append(run)
        plain.append(spelled_out)
        if spelled_out is None:
            break
    is_shared = not is_chain or data.ConsumeBool()
    if not is_chain and data.ConsumeIntInRange(0, 4) == 4:
        broken = data.PickValueInList(planned)
        messages.fill(getattr(broken, data.PickValueInList(["keep", "run"])), data)
        plain.append(None)
    ending = _ending(planned, is_shared)
    if None not in plain:
        expected = _ending(plain, is_shared)
        assert ending == expected, f"{planned}\nends as\n{ending}\nand not as\n{expected}"


class _Client:
    """Keeps a plan, and changes some of its places for each run."""

    def __init__(self, data, commands, is_chain):
        self._is_chain = is_chain
        self._commands = commands
        self._sorts, self._contents = [], []
        base = self._base = data.ConsumeIntInRange(0, 8)
        self._moving = set()

        def note(sort, content):
            is_odd = sort is Sort.HANDLE and data.ConsumeIntInRange(0, 8) > (7 if is_chain else 5)
            if is_odd != (is_chain and sort is Sort.HANDLE and content > sessions.MODULE):
                self._moving.add(len(self._sorts))
                self._contents.append(content - base)
            else:
                self._contents.append(content - 1 if sort is Sort.FRAME else content)
            self._sorts.append(sort)
            return content

        for command in commands:
            rewrite(command, note)
        self.keep = Batch(commands=commands, keep={"base": base, "moving": self._moving})

    def run(self, data, first):
        """The run, and its commands, or None for them if a number does not fit its field."""
        batch = Batch(run={"advance": data.ConsumeIntInRange(-3, 5)})
        self._base += batch.run.advance
        for place, sort in enumerate(self._sorts):
            changes = data.ConsumeIntInRange(0, 15) > (14 if self._is_chain else 11)
            if sort is Sort.BYTES:
                if changes:
                    self._contents[place] = data.ConsumeBytes(data.ConsumeIntInRange(0, 8))
                batch.run.uploads.append(self._contents[place])
            elif changes:
                number = self._contents[place] = messages.integer(data, 2**63)
                if sort is Sort.REAL:
                    (self._contents[place],) = struct.unpack("d", struct.pack("q", number))
                batch.run.places.append(place)
                batch.run.numbers.append(number)
        places = enumerate(self._contents)

        def put(sort, old):
            place, content = next(places)
            if sort is Sort.FRAME:
                return first + content
            return self._base + content if place in self._moving else content

        spelled_out = Batch(commands=self._commands)
        try:
            for command in spelled_out.commands:
                rewrite(command, put)
        except ValueError:
            return batch, None
        return batch, spelled_out


def _command(data):
    """Mostly well formed and with no reply, since only such commands become a plan's own steps."""
    command = messages.envelope(data)
    command.reply = data.ConsumeIntInRange(0, 3) == 3
    given = {"positional": [_operand(data) for _ in range(data.ConsumeIntInRange(0, 2))]}
    match data.ConsumeIntInRange(0, 8):
        case 0 | 1:
            name = data.PickValueInList(_METHODS)
            kind = {"call": {"name": name, "receiver": _handle(data), "arguments": given}}
        case 2:
            kind = {"call": {"name": data.PickValueInList(_FUNCTIONS), "arguments": given}}
        case 3:
            kind = {"get_item": {"receiver": _handle(data), "key": _operand(data)}}
        case 4:
            kind = {"create_tensor": messages.upload(data)}
        case 5:
            body = data.PickValueInList([0, 0, sessions.MODULE, 9])
            kind = {"forward": {"module": sessions.MODULE, "arguments": given, "inline_body": body}}
        case _:
            messages.set_kind(command, data.PickValueInList(_KINDS), data)
            return command
    command.MergeFrom(Command(**kind))
    return command


def _link(data):
    """An op on what the commands before it may have made, or a release."""
    if data.ConsumeIntInRange(0, 4) == 4:
        return Command(release={"handles": [_handle(data)["handle"] for _ in range(2)]})
    tensors = [{"handle": data.PickValueInList([1, 1, 3, 4, 5])} for _ in range(2)]
    given = {"positional": tensors[1:]}
    call = {
        "name": data.PickValueInList(["add", "mul_"]),
        "receiver": tensors[0],
        "arguments": given,
    }
    return Command(results=[data.ConsumeIntInRange(3, 5)], expect=EXPECT_TENSOR, call=call)


def _handle(data):
    return {"handle": data.ConsumeIntInRange(1, 6)}


def _operand(data, depth=0):
    match data.ConsumeIntInRange(0, 4):
        case 0:
            return {"integer": data.ConsumeIntInRange(-1, 6)}
        case 1:
            return {"real": data.ConsumeFloat()}
        case 2 if depth < 8:
            items = [_operand(data, depth + 1) for _ in range(data.ConsumeIntInRange(0, 3))]
            return {data.PickValueInList(["list", "tuple", "slice"]): {"items": items}}
    return _handle(data)


def _ending(batches, is_shared):
    held, answers, reason = sessions.serve(batches, sessions.ARGUMENT_ERRORS, is_shared, _held)
    said = []
    for answer in answers:
        # These are measured, and only now and then.
        answer.ClearField("memory_bytes")
        answer.ClearField("devices")
        if answer.HasField("failure"):
            answer.failure.error.ClearField("traceback")
        said.append(_without_addresses(str(answer)))
    return reason, said, held


def _held(session):
    held = {handle: _describe(session.handles.peek(handle)) for handle in _HANDLES}
    return len(session.handles), {key: one for key, one in held.items() if one}


def _describe(held):
    match held:
        case None:
            return None
        case Cause():
            return "lost", held.origin
        case torch.Tensor() if held.layout == torch.strided and not held.is_meta:
            return held.dtype, held.shape, held.requires_grad, bytes(held.untyped_storage())
    return _without_addresses(repr(held))


def _without_addresses(text):
    return re.sub(r"0x[0-9a-f]+", "", text)
