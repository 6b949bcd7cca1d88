"""A module that a plan does not call, a layer or a body, acts as it does when it is called."""

import sys

import pytest
import torch

from harness.places import Sort, rewrite
from harness.wire_client import arguments
from torchbridge.features.modules.forward import ClientModule
from torchbridge.features.sessions import new_session
from torchbridge.wire.commands_pb2 import EXPECT_MODULE, EXPECT_REAL, EXPECT_TENSOR, Command
from torchbridge.wire.lane_pb2 import Batch, WorkerMessage
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker import executor

INPUT, OUTER, INNER, LAYER, CODE, OTHER = range(1, 7)
ADVANCE = 20


def handle(number):
    return Value(handle=number)


def op(result, receiver, name, *positional):
    call = {"name": name, "receiver": handle(receiver), "arguments": arguments(*positional)}
    return Command(results=[result], expect=EXPECT_TENSOR, call=call)


def begin(module, results, *positional, **keywords):
    given = arguments(*positional, **keywords)
    forward = {"module": module, "inline_body": module, "arguments": given}
    return Command(results=results, forward=forward)


def finish(result, frame, value, expect=EXPECT_TENSOR, **fields):
    return Command(results=[result], expect=expect, finish=dict(frame=frame, value=value, **fields))


def released(*numbers):
    return Command(release={"handles": numbers})


def nested(middle=None, inner_end=None):
    """A frame is the index of its forward, and handles from 10 up are new at each step."""
    layer = {"module": LAYER, "arguments": arguments(handle(12))}
    return [
        begin(OUTER, [10], handle(INPUT)),
        op(11, 10, "mul", 2),
        begin(INNER, [12, 13], handle(11), 7, skip=handle(10)),
        Command(results=[14], expect=EXPECT_TENSOR, forward=layer),
        middle or op(15, 14, "add", handle(13)),
        op(16, 14, "sub", handle(13)),
        released(12, 13, 14, 15),
        inner_end or finish(16, 2, handle(16)),
        released(10, 11),
        finish(17, 0, handle(16)),
        Command(reply=True, expect=EXPECT_REAL, evaluate=handle(17)),
    ]


def moved(command, turn, first):
    def put(sort, content):
        if sort is Sort.FRAME:
            return first + content
        return content + ADVANCE * turn if sort is Sort.HANDLE and content >= 10 else content

    copy = Command.FromString(command.SerializeToString())
    rewrite(copy, put)
    return copy


def moving_places(commands):
    places = []
    for command in commands:
        rewrite(command, lambda sort, content: places.append((sort, content)) or content)
    return [at for at, (sort, one) in enumerate(places) if sort is Sort.HANDLE and one >= 10]


class Script:
    """Five steps, of which the third and the fourth run under `change`."""

    memory = None

    def __init__(self, step, is_planned, change=None, other=None):
        self.said, self.calls, self._count, self._callbacks = [], [0], 0, []
        self._batches = self._steps(step, is_planned, change)
        self.worker = worker = new_session(self)
        layer = torch.nn.Linear(1, 1).requires_grad_(False)
        layer.weight.fill_(5), layer.bias.fill_(1)
        bodies = ClientModule(worker, 1, "Outer"), ClientModule(worker, 2, "Inner")
        for at, held in enumerate([torch.tensor([3.0]), *bodies, layer], 1):
            worker.handles[at] = held
        worker.handles[CODE] = worker.values.decode(Value(function=9))
        worker.handles[OTHER] = torch.nn.Identity() if other is None else other
        sys.setprofile(self._note_call)
        try:
            executor.serve(worker)
        finally:
            sys.setprofile(None)
        assert not worker.running

    def _note_call(self, frame, event, _):
        self.calls[-1] += event == "call" and frame.f_code is ClientModule.forward.__code__

    def _steps(self, step, is_planned, change):
        for turn in range(5):
            if change and turn == 2:
                undo = change(self.worker.handles)
            if change and turn == 4:
                undo()
            commands = [moved(one, turn, self._count + 1) for one in step]
            self._count += len(commands)
            if not is_planned:
                yield Batch(commands=commands)
            elif turn:
                yield Batch(run={"advance": ADVANCE})
            else:
                yield Batch(commands=commands, keep={"moving": moving_places(commands)})
            while self._callbacks:
                # It returns what the step made before it.
                stream, value = self._callbacks.pop(), handle(14 + ADVANCE * turn)
                self._count += 1
                yield Batch(
                    commands=[{"stream": stream, "finish": {"frame": stream, "value": value}}]
                )
            self._count += 1
            yield Batch(commands=[Command(resume={})])
            self.calls.append(0)

    def receive(self):
        batch = next(self._batches, None)
        return None if batch is None else batch.SerializeToString()

    def send(self, data):
        message = WorkerMessage.FromString(data)
        if message.HasField("callback"):
            self._callbacks.append(message.callback.stream)
        if message.HasField("failure"):
            message.failure.error.ClearField("traceback")
        for measured in "memory_bytes", "running":
            message.ClearField(measured)
        self.said.append(message)
        return True

    def ending(self):
        held = {at: self.worker.handles.peek(at) for at in range(10, 6 * ADVANCE)}
        shown = {at: getattr(one, "origin", repr(one)) for at, one in held.items()}
        return self.said, {at: one for at, one in shown.items() if one != "None"}


def test_a_run_calls_no_module_without_a_hook():
    planned, plain = Script(nested(), True), Script(nested(), False)
    assert [one.reply.value.real for one in planned.said] == [28] * 5
    assert planned.ending() == plain.ending()
    assert (planned.calls[:5], plain.calls[:5]) == ([2, 0, 0, 0, 0], [2] * 5)


@pytest.mark.parametrize("module", [OUTER, INNER, LAYER])
def test_a_hook_runs_for_as_long_as_it_is_there(module):
    def hook(handles):
        return handles[module].register_forward_hook(lambda _, given, result: result + 100).remove

    planned = Script(nested(), True, hook)
    assert [one.reply.value.real for one in planned.said] == [28, 28, 128, 128, 28]
    assert planned.ending() == Script(nested(), False, hook).ending()
    assert planned.calls[4] == 0


def replacing(number, value):
    def change(handles):
        old = handles[number]
        handles.release([number]) if value is None else handles.__setitem__(number, value)
        return lambda: handles.__setitem__(number, old)

    return change


@pytest.mark.parametrize(
    ("step", "change", "failures"),
    [
        pytest.param(nested(), replacing(INPUT, torch.ones(2)), 2, id="a layer fails"),
        pytest.param(nested(), replacing(INPUT, None), 2, id="no argument"),
        pytest.param(nested(), replacing(INNER, None), 2, id="no module"),
        pytest.param(nested(), replacing(INNER, torch.nn.Identity()), 2, id="no body"),
        pytest.param(nested(), replacing(LAYER, None), 2, id="no layer"),
        pytest.param(nested(op(15, 14, "view", 9)), None, 5, id="an op fails"),
        pytest.param(nested(op(15, 14, "missing")), None, 5, id="no method"),
        pytest.param(nested(op(15, CODE, "__call__")), None, 0, id="a callback"),
        pytest.param(nested(Command(resume={})), None, 0, id="a procedure"),
        pytest.param(nested(Command(resume={})), replacing(LAYER, None), 4, id="resumed"),
        pytest.param(nested(inner_end=finish(16, 2, handle(15))), None, 5, id="released result"),
        pytest.param(nested(inner_end=finish(16, 2, handle(INPUT))), None, 0, id="older result"),
        pytest.param(
            nested(inner_end=finish(16, 2, handle(16), EXPECT_MODULE)), None, 5, id="type"
        ),
        pytest.param(
            nested(inner_end=finish(16, 2, handle(16), thrown="Oops")), None, 5, id="threw"
        ),
        pytest.param(
            nested(inner_end=finish(16, 2, Value(tuple={"items": [handle(16)]}), 0)),
            None,
            5,
            id="a tuple",
        ),
    ],
)
def test_a_run_ends_as_its_commands_do(step, change, failures):
    planned = Script(step, True, change)
    assert planned.ending() == Script(step, False, change).ending()
    assert sum(one.HasField("failure") for one in planned.said) == failures


def forward(result, module, x):
    given = {"module": module, "arguments": arguments(handle(x))}
    return Command(results=[result], expect=EXPECT_TENSOR, forward=given)


def around(middle):
    """The layer runs before and after an operation that makes 11 of 10."""
    last = Command(reply=True, expect=EXPECT_REAL, evaluate=handle(12))
    return [forward(10, LAYER, INPUT), middle, forward(12, LAYER, 11), last]


def grow_bias(handles):
    layer = handles[LAYER]
    layer.bias = torch.nn.Parameter(layer.bias + 1, requires_grad=False)


def as_hook(handles):
    return handles[OTHER].register_forward_hook(lambda *given: grow_bias(handles)).remove


def as_method(handles):
    class Meddler:
        def add(self, x):
            grow_bias(handles)
            return x

    return replacing(OTHER, Meddler())(handles)


def as_subclass(handles):
    class Meddling(torch.Tensor):
        @classmethod
        def __torch_function__(cls, function, types, positional=(), keywords=None):
            grow_bias(handles)
            return positional[1]

    return replacing(OTHER, torch.zeros(1).as_subclass(Meddling))(handles)


@pytest.mark.parametrize(
    ("middle", "change", "other"),
    [
        (forward(11, OTHER, 10), as_hook, None),
        (op(11, OTHER, "add", handle(10)), as_method, torch.zeros(1)),
        (op(11, OTHER, "add", handle(10)), as_subclass, torch.zeros(1)),
    ],
)
def test_python_code_may_change_a_layer_in_the_middle_of_a_run(middle, change, other):
    planned = Script(around(middle), True, change, other)
    assert [one.reply.value.real for one in planned.said] == [81, 81, 82, 88, 93]
    assert planned.ending() == Script(around(middle), False, change, other).ending()


def test_an_error_names_the_layer_inside_a_sequence():
    model = torch.nn.Sequential(torch.nn.ReLU(), torch.nn.Linear(2, 2), torch.nn.Tanh())
    step = around(forward(11, OTHER, 10))
    planned = Script(step, True, other=model)
    assert planned.said[-2].failure.error.message.startswith("linear: ")
    assert planned.ending() == Script(step, False, other=model).ending()
