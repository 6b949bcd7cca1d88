"""A plan answers a read of the loss ahead of the optimizer's update, if nothing can tell."""

import pytest
import torch

from harness.places import Sort, rewrite
from torchbridge.features.sessions import new_session
from torchbridge.pytorch import optimizers
from torchbridge.wire.commands_pb2 import EXPECT_REAL, EXPECT_TENSOR, Command
from torchbridge.wire.lane_pb2 import Batch, WorkerMessage
from torchbridge.wire.values_pb2 import Value
from torchbridge.worker import executor

WEIGHT, OPTIMIZER, LOSS, READ = 1, 2, 10, 11
STEPS, ADVANCE = 8, 20
COMMANDS, UPDATE = 6, 4


def op(result, name):
    call = {"name": name, "receiver": Value(handle=WEIGHT)}
    return Command(results=[result], expect=EXPECT_TENSOR, call=call)


def step(turn, read):
    commands = [
        op(LOSS, "norm"),
        op(READ, read),
        Command(backward={"tensor": LOSS}),
        Command(step={"optimizer": OPTIMIZER}),
        Command(reply=True, expect=EXPECT_REAL, evaluate=Value(handle=READ)),
    ]
    moving = []

    def move(sort, content):
        moving.append(sort is Sort.HANDLE and content >= LOSS)
        return content + ADVANCE * turn if moving[-1] else content

    for command in commands:
        rewrite(command, move)
    return commands, [at for at, moves in enumerate(moving) if moves]


class Loop:
    memory = None

    def __init__(self, is_planned, read="sum", before_last=None, kind=torch.optim.Adam):
        self.weight = torch.nn.Parameter(torch.tensor([3.0]))
        self.optimizer = kind([self.weight], lr=0.1)
        self.said, self.weights_at_replies, self.running_at_replies = [], [], []
        self._batches = self._steps(is_planned, read, before_last)
        worker = new_session(self)
        worker.handles[WEIGHT], worker.handles[OPTIMIZER] = self.weight, self.optimizer
        executor.serve(worker)
        self.said.append(self.weight.item())

    def _steps(self, is_planned, read, before_last):
        for turn in range(STEPS):
            if before_last and turn == STEPS - 1:
                before_last(self)
            commands, moving = step(turn, read)
            if not is_planned:
                yield Batch(commands=commands)
            elif turn:
                yield Batch(run={"advance": ADVANCE})
            else:
                yield Batch(commands=commands, keep={"moving": moving})
            yield Batch(commands=[Command(resume={})])

    def receive(self):
        batch = next(self._batches, None)
        return None if batch is None else batch.SerializeToString()

    def send(self, data):
        message = WorkerMessage.FromString(data)
        if message.HasField("reply"):
            assert message.reply.ahead == bool(message.running)
            message.reply.ClearField("ahead")
            self.said.append(message.reply)
            self.weights_at_replies.append(self.weight.item())
            self.running_at_replies.append(list(message.running))
        else:
            self.said.append(message.failure.command)
        return True


@pytest.mark.parametrize("kind", [torch.optim.SGD, torch.optim.Adam])
def test_the_reply_goes_first_and_nothing_else_differs(kind):
    planned, plain = Loop(True, kind=kind), Loop(False, kind=kind)
    assert planned.said == plain.said
    assert planned.weights_at_replies[-1] == plain.weights_at_replies[-2]
    assert planned.running_at_replies[-1] == [COMMANDS * (STEPS - 1) + UPDATE]


@pytest.mark.parametrize("read", ["squeeze", "detach", "contiguous"])
def test_a_read_of_the_weights_own_memory_waits_for_the_update(read):
    planned, plain = Loop(True, read), Loop(False, read)
    assert planned.said == plain.said
    assert planned.said[-2].value.real == planned.weight.item()


def test_the_update_is_made_though_the_read_fails():
    planned, plain = Loop(True, "diff"), Loop(False, "diff")
    assert planned.said == plain.said
    assert planned.said[-2].failed


@pytest.mark.parametrize("spoil", [lambda old: old.double(), lambda old: torch.zeros(2, 3)])
def test_an_update_that_a_new_state_spoils_fails_before_the_read(spoil):
    def replace_state(loop):
        state = loop.optimizer.state[loop.weight]
        state["exp_avg"] = spoil(state["exp_avg"])

    planned, plain = (Loop(is_planned, before_last=replace_state) for is_planned in (True, False))
    assert planned.said == plain.said
    assert planned.said[-2].failed


def test_an_update_that_finds_no_memory_still_fails_as_its_own_command(monkeypatch):
    def run_out(optimizer, work):
        raise MemoryError

    loop = Loop(True, before_last=lambda _: monkeypatch.setattr(optimizers, "_update", run_out))
    assert [loop.said[-2]] == loop.running_at_replies[-1] == [COMMANDS * (STEPS - 1) + UPDATE]
