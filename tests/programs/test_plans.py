"""Plans on the wire: they pass the same guards as any command, and a broken one is named."""

import gc
import struct
import sys
import weakref
from pathlib import Path

import pytest
import torch

import torchbridge
from harness.places import Sort, rewrite
from harness.wire_client import Ended, arguments, value
from torchbridge.features.modules.forward import ClientModule
from torchbridge.features.sessions import new_session
from torchbridge.guard.limits import Warden
from torchbridge.hosts.hosted import interrupts
from torchbridge.system import IS_PORTABLE
from torchbridge.wire import errors_pb2
from torchbridge.wire.commands_pb2 import EXPECT_REAL, EXPECT_TENSOR, Command
from torchbridge.wire.lane_pb2 import Batch, WorkerMessage
from torchbridge.wire.rules import Rules
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker import executor
from torchbridge.worker.interceptors import Interceptor
from torchbridge.worker.operations.reading import Reader


def call(name, *positional, results=(), **keywords):
    given = arguments(*positional, **keywords)
    return Command(results=results, call={"name": name, "arguments": given})


def handle(number):
    return Value(handle=number)


def send(session, **batch):
    session.send_bytes(Batch(**batch).SerializeToString())


def first_error(session):
    session.send(Command(resume={}), Command(evaluate={}, reply=True))
    error = None
    while not (message := session.receive()).HasField("reply"):
        error = message.failure.error
    return error


@pytest.fixture
def session(tuned):
    with tuned.session(client_version=torchbridge.__version__) as opened:
        yield opened


class ScriptedLink:
    memory = None

    def __init__(self, batches):
        self._batches = batches
        self.sent = []

    def receive(self):
        batch = next(self._batches, None)
        return None if batch is None else batch.SerializeToString()

    def send(self, message):
        self.sent.append(WorkerMessage.FromString(message))
        return True


def test_a_run_decodes_nothing_and_looks_up_no_name():
    upload = {"dtype": "float32", "shape": [1], "data": {"inline": struct.pack("f", 1)}}
    product = {"name": "torch.mul", "arguments": {"positional": [handle(1), value(2.0)]}}
    commands = [
        Command(results=[1], create_tensor=upload),
        Command(results=[2], expect=EXPECT_TENSOR, call=product),
        Command(reply=True, expect=EXPECT_REAL, evaluate=handle(2)),
        Command(release={"handles": [1, 2]}),
    ]
    [bits] = struct.unpack("q", struct.pack("d", 0.5))

    def batches():
        yield Batch(commands=commands, keep={"base": 2, "moving": [0, 3, 4, 6, 7, 8]})
        yield Batch(run={"advance": 2, "uploads": [struct.pack("f", 3)]})
        worker.inbox._decode = worker.values.evaluate = None
        worker.names.function = worker.names.getter = None
        changed = {"places": [5], "numbers": [bits]}
        yield Batch(run={"advance": 2, "uploads": [struct.pack("f", 5)], **changed})
        yield Batch(run={"advance": 2, "uploads": [struct.pack("f", 7)]})

    link = ScriptedLink(batches())
    worker = new_session(link)
    with torch.enable_grad():
        executor.serve(worker)
    replies = [(one.reply.command, one.done, one.reply.value.real) for one in link.sent]
    assert replies == [(3, 3, 2), (7, 7, 6), (11, 11, 2.5), (15, 15, 3.5)]
    assert len(worker.handles) == 0


def test_a_kind_that_plans_know_nothing_of_runs_in_a_step():
    step = [
        Command(set_grad={"tensor": 1, "grad": handle(2)}),
        tensor_op(10, 2, "mul_", 2),
        released(10),
    ]

    def batches():
        yield kept(step)
        worker.handles[1].grad = worker.inbox._decode = worker.values.evaluate = None
        yield Batch(run={"advance": 1})

    link = ScriptedLink(batches())
    worker = new_session(link)
    worker.handles[1], worker.handles[2] = torch.zeros(()), torch.ones(())
    executor.serve(worker)
    assert (link.sent, worker.handles[1].grad) == ([], 4)


def test_a_run_checks_the_folder_of_save_pretrained_as_its_command_does(tmp_path):
    class Model:
        def save_pretrained(self, folder):
            Path(folder).touch()

    step = [method(1, "save_pretrained", str(tmp_path / "model"))]
    link = ScriptedLink(iter([kept(step), Batch(run={})]))
    worker = new_session(link)
    worker.handles[1] = Model()
    executor.serve(worker)
    [message] = link.sent
    assert (message.failure.command, message.failure.error.code) == (2, errors_pb2.ERROR_CODE_FILE)


def test_interceptors_see_a_runs_operations_from_the_latest_down_until_they_are_removed():
    seen = []

    class Witness(Interceptor):
        def around(self, operation, proceed):
            seen.append((self, operation.number, list(operation.results)))
            return proceed()

    lower, upper = Witness(), Witness()

    def batches():
        yield kept([tensor_op(10, 1, "neg")])
        with worker.interceptors.pushed(lower), worker.interceptors.pushed(upper):
            yield Batch(run={"advance": 5})
        yield Batch(run={"advance": 5})

    worker = new_session(ScriptedLink(batches()))
    worker.handles[1] = torch.ones(())
    executor.serve(worker)
    assert seen == [(upper, 2, [15]), (lower, 2, [15])]
    assert worker.handles[20] == -1


def test_what_cannot_be_decoded_fails_alone_unless_a_plan_needs_its_places(monkeypatch):
    def exhausted(self, arguments):
        raise MemoryError

    monkeypatch.setattr(Reader, "arguments", exhausted)
    commands = [tensor_op(10, 1, "neg"), Command(resume={}), read(1)]
    link = ScriptedLink(iter([Batch(commands=commands), Batch(commands=commands, keep={})]))
    worker = Warden(link, Rules(), lambda *shown: None).session
    worker.handles[1] = torch.tensor(3.0)
    assert str(executor.serve(worker)) == "cannot decode a call: MemoryError()"
    failed, answered = link.sent
    assert "--max-memory" in failed.failure.error.message
    assert answered.reply.value.real == 3


def test_a_second_ctrl_c_stops_an_operation_but_never_its_decoding(monkeypatch):
    may_stop = []

    def press(*given):
        may_stop.append(interrupts._is_in_command(sys._getframe()))
        return [], {}

    monkeypatch.setattr(Reader, "arguments", press)
    worker = new_session(ScriptedLink(iter([kept([method(1, "__call__")]), Batch(run={})])))
    worker.handles[1] = press
    executor.serve(worker)
    assert may_stop == [False, False, True, True]


def test_a_callback_in_the_middle_of_a_run_repeats_and_skips_nothing():
    plan = [method(1, "add_", 1), method(2, "__call__"), method(1, "mul_", 2), read(1)]

    def batches():
        held = Command(results=[2], evaluate={"function": 7})
        yield Batch(commands=[call("torch.zeros", 1, results=[1]), held])
        for stream, batch in enumerate([{"commands": plan, "keep": {}}, {"run": {}}, {"run": {}}]):
            yield Batch(**batch)
            yield Batch(commands=[Command(stream=-1 - stream, finish={"frame": -1 - stream})])

    link = ScriptedLink(batches())
    executor.serve(new_session(link))
    assert [one.callback.command for one in link.sent[::2]] == [4, 9, 14]
    assert [one.reply.value.real for one in link.sent[1::2]] == [2, 6, 14]


def method(receiver, name, *positional, results=(), **fields):
    given = {"name": name, "receiver": handle(receiver), "arguments": arguments(*positional)}
    return Command(results=results, call=given, **fields)


def tensor_op(result, receiver, name, *positional):
    return method(receiver, name, *positional, results=[result], expect=EXPECT_TENSOR)


def read(number):
    return Command(reply=True, expect=EXPECT_REAL, evaluate=handle(number))


def released(*numbers):
    return Command(release={"handles": numbers})


def outcomes(batches):
    """What a worker answers, and the handles that it has left. Handle 1 is a tensor of 3."""
    link = ScriptedLink(iter(batches))
    worker = new_session(link)
    worker.handles[1] = torch.tensor(3.0)
    executor.serve(worker)
    for one in link.sent:
        one.ClearField("memory_bytes")
        if one.HasField("failure"):
            one.failure.error.ClearField("traceback")
    return link.sent, {at for at in range(400) if worker.handles.peek(at) is not None}


def handles_of(commands):
    found = []
    for command in commands:
        rewrite(command, lambda sort, content: found.append((sort, content)) or content)
    return [content if sort is Sort.HANDLE else None for sort, content in found]


def as_runs(steps):
    """Each step's commands as a run of the first's."""
    first = kept(steps[0])
    last, moving = handles_of(steps[0]), first.keep.moving
    yield first
    for index, step in enumerate(steps[1:], 1):
        yield Batch(commands=[Command(resume={})])
        now = [one - 50 * index if at in moving else one for at, one in enumerate(handles_of(step))]
        places = [at for at, number in enumerate(now) if number != last[at]]
        yield Batch(run={"advance": 50, "places": places, "numbers": [now[at] for at in places]})
        last = now


def chain(base, operand=1, second=11, dropped=10):
    first, second, third, dropped = base + 10, base + second, base + 12, base + dropped
    return [
        tensor_op(first, 1, "mul", handle(1)),
        tensor_op(second, first, "add", handle(operand)),
        released(dropped),
        tensor_op(third, second, "sub", handle(1)),
        read(third),
        released(second, third),
    ]


def long_scope(base):
    made = range(base + 10, base + 40)
    ops = [tensor_op(at, at - 1 if at > made[0] else 1, "add", handle(1)) for at in made]
    return [*ops, read(made[-1]), released(*made)]


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param([chain(0), chain(50), chain(100, operand=110), chain(150)], id="operand"),
        pytest.param([chain(0), chain(50), chain(100, second=10), chain(150)], id="rebinding"),
        pytest.param([chain(0), chain(50), chain(100, dropped=11), chain(150)], id="early release"),
        pytest.param([chain(0), chain(50), chain(100, dropped=-99)], id="released operand"),
        pytest.param([chain(0), chain(50, operand=9), chain(100), chain(150)], id="lost results"),
        pytest.param([chain(50 * at, second=11 + 2 * at) for at in range(7)], id="always changing"),
        pytest.param([long_scope(0), long_scope(50), long_scope(100)], id="long scope"),
    ],
)
def test_runs_end_as_their_commands_do_when_handles_change_roles(steps):
    resume = Command(resume={})
    plain = [Batch(commands=[resume, *step] if at else step) for at, step in enumerate(steps)]
    expected = outcomes(plain)
    replies = [one.reply for one in expected[0] if one.HasField("reply")]
    assert len(replies) == len(steps)
    assert replies[0].value.real in (9, 93)
    assert outcomes(as_runs(steps)) == expected


def test_a_result_replaces_the_lost_one_or_the_operand_that_had_its_handle():
    def lose(number):
        return Batch(commands=[tensor_op(number, 9, "neg"), Command(resume={})])

    step = [tensor_op(10, 1, "neg"), tensor_op(11, 1, "neg"), read(11), released(10, 11)]
    keep = Batch(commands=step, keep={"moving": [0, 2, 4, 5, 6]})
    run = [Batch(run={"advance": 50}), lose(110), Batch(run={"advance": 50})]
    assert outcomes([keep, *run])[1] == {1}
    sent, left = outcomes([keep, Batch(run={"advance": -9})])
    assert ([one.reply.value.real for one in sent], left) == ([-3, 3], set())


def kept(commands):
    """With the handles from 10 up as moving."""
    moving = [at for at, number in enumerate(handles_of(commands)) if number and number >= 10]
    return Batch(commands=commands, keep={"moving": moving})


def test_a_handle_that_holds_none_is_an_operand_like_any_other():
    step = [tensor_op(10, 1, "clamp", handle(2), 2), read(10), released(10)]

    def batches():
        yield kept(step)
        yield Batch(run={"advance": 1})
        worker.values.evaluate = None
        yield Batch(run={"advance": 1})

    link = ScriptedLink(batches())
    worker = new_session(link)
    worker.handles[1], worker.handles[2] = torch.tensor(3.0), None
    executor.serve(worker)
    assert [one.reply.value.real for one in link.sent] == [2, 2, 2]


@pytest.mark.parametrize("fails", [False, True])
def test_a_run_frees_what_is_released_in_a_body_or_after_its_failure(fails):
    made, alive = [], []

    def make():
        made.append(weakref.ref(tensor := torch.ones(2)))
        return tensor

    def count():
        alive.append(sum(one() is not None for one in made))

    body = {"module": 2, "inline_body": 2, "arguments": {"positional": [handle(1)]}}
    step = [
        *(tensor_op(at, 3, "__call__") for at in (10, 11)),
        Command(results=[12], forward=body),
        released(10, 11),
        method(4, "__call__"),
        *(tensor_op(at, 3, "__call__") for at in (13, 14)),
        tensor_op(15, 1, "view", 7 if fails else 1),
        Command(results=[15], finish={"frame": 3, "value": handle(15)}),
        released(12, 13, 14, 15),
        Command(resume={}),
        method(4, "__call__"),
    ]
    link = ScriptedLink(iter([kept(step), Batch(run={"advance": 50})]))
    worker = new_session(link)
    for at, held in enumerate([torch.ones(1), ClientModule(worker, 1, "Body"), make, count], 1):
        worker.handles[at] = held
    gc.disable()
    try:
        executor.serve(worker)
    finally:
        gc.enable()
    assert [one.failure.command for one in link.sent] == ([8, 20] if fails else [])
    assert (len(made), alive) == (8, [0, 0, 0, 0])


def test_a_service_counts_each_command_of_a_run_once():
    step = [tensor_op(10, 1, "neg"), tensor_op(11, 9, "neg"), released(10, 11)]
    resume = Batch(commands=[Command(resume={})])
    link = ScriptedLink(iter([kept(step), resume, Batch(run={"advance": 50}), resume]))
    counts = []
    worker = Warden(link, Rules(), lambda since, commands, *_: counts.append(commands)).session
    worker.handles[1] = torch.ones(1)
    executor.serve(worker)
    assert counts[-1] == 8


def test_a_run_is_refused_what_its_commands_would_be(session):
    tensor = session.call("torch.ones", 1)
    text = "x=__import__('os')._exit(1), y"
    private = Command(call={"name": "__reduce_ex__", "receiver": tensor})
    refusals = [
        (call("os.getpid"), errors_pb2.ERROR_CODE_FORBIDDEN, "os.getpid"),
        (private, errors_pb2.ERROR_CODE_FORBIDDEN, "__reduce_ex__"),
        (call("torch.tensor", [[[[[1]]]]]), errors_pb2.ERROR_CODE_LIMIT, "--max-depth"),
        (call("torch.neg", tensor, **{text: 1}), errors_pb2.ERROR_CODE_PYTHON, "neg"),
    ]
    # On the portable path that ends the session.
    if not IS_PORTABLE:
        refusals.append((call("torch.ones", 1 << 30), errors_pb2.ERROR_CODE_LIMIT, "--max-memory"))
    for command, code, part in refusals:
        for batch in [{"commands": [command], "keep": {}}, {"run": {}}, {"run": {}}]:
            send(session, **batch)
            error = first_error(session)
            assert (error.code, part in error.message) == (code, True), error


def test_runs_count_against_the_limit_on_handles(session):
    send(session, commands=[call("torch.ones", 1, results=[1])], keep={"base": 1, "moving": [0]})
    for _ in range(200):
        send(session, run={"advance": 1})
    assert "--max-handles 200" in first_error(session).message


ONE = [call("torch.ones", 1, results=[1])]


@pytest.mark.parametrize(
    ("batch", "reason"),
    [
        ({"run": {"plan": 1}}, "no plan 1"),
        ({"run": {"places": [2], "numbers": [0]}}, "no plan 0 with these places"),
        ({"run": {}, "commands": ONE}, "no commands"),
        ({"keep": {"plan": 256}, "commands": ONE}, "below 256"),
        ({"keep": {"moving": [1]}, "commands": ONE}, "only a plan's handles"),
        ({"keep": {}, "commands": [*ONE, Command(stream=1)]}, "of one stream"),
    ],
)
def test_a_broken_plan_ends_the_session_with_the_reason(session, batch, reason):
    send(session, commands=ONE, keep={})
    send(session, **batch)
    with pytest.raises(Ended, match=reason):
        session.receive()
