"""Runs batches in a session, with no process or socket around it."""

import gc
import mmap
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import torch

from torchbridge.features.sessions import new_session
from torchbridge.guard import limits
from torchbridge.wire import errors_pb2
from torchbridge.wire.lane_pb2 import WorkerMessage
from torchbridge.wire.rules import Limits, Rules
from torchbridge.worker import executor

RULES = Rules(limits=Limits(max_handles=24, max_depth=6, max_queue=40))
MEMORY_BYTES = 2 * mmap.PAGESIZE
TENSOR, MODULE = 1, 2
# What Python says of a wrong key, index, device or argument. Our own refusals have no type.
ARGUMENT_ERRORS = (
    *("", "TypeError", "ValueError", "KeyError", "IndexError", "RuntimeError"),
    *("NotImplementedError", "AttributeError", "OverflowError"),
)


class Lane:
    def __init__(self, batches):
        self.memory = memoryview(mmap.mmap(-1, MEMORY_BYTES))
        self.memory[:] = bytes(range(256)) * (MEMORY_BYTES // 256)
        self.answers = []
        self.unsent = WorkerMessage()
        self.is_read_to_its_end = False
        self._batches = (batch.SerializeToString() for batch in batches)

    def receive(self):
        batch = next(self._batches, None)
        self.is_read_to_its_end = batch is None
        return batch

    def send(self, message):
        self.answers.append(WorkerMessage.FromString(message))
        return True


def serve(batches, python_errors, is_shared=True, look=lambda session: None):
    """Returns what `look` makes of the session, its answers, and why it ended early if it did."""
    lane = Lane(batches)
    session = (
        limits.Warden(lane, RULES, lambda *_: None).session if is_shared else new_session(lane)
    )
    torch.default_generator.manual_seed(0)
    session.handles[TENSOR], session.handles[MODULE] = torch.arange(6.0), torch.nn.Linear(2, 2)
    # Modes belong to a thread, so those that an input leaves open end with it.
    with ThreadPoolExecutor(1) as thread:
        reason = thread.submit(lambda: str(executor.serve(session))).result()
    torch.set_anomaly_enabled(False)

    assert reason or lane.is_read_to_its_end, "the session ended early, and did not say why"
    for answer in lane.answers:
        if answer.HasField("failure"):
            error = answer.failure.error
            assert error.code in errors_pb2.ErrorCode.values()[1:], error
            assert error.message, error
            assert error.python_type in python_errors, error
    seen = look(session)
    _check_ranges(session, lane)
    return seen, lane.answers, reason


def _check_ranges(session, lane):
    """A range is kept while a handle's tensor lies on it, and comes back once no handle is left."""
    assert not gc.isenabled(), "a collection would hide a cycle that holds a range"
    assert _ranges_in_use(session, lane) <= _kept_ranges(session, lane), "a range came back early"
    session.handles.clear()
    assert not (kept := _kept_ranges(session, lane)), f"the ranges at {kept} never came back"


def _ranges_in_use(session, lane):
    start = torch.frombuffer(lane.memory, dtype=torch.uint8).data_ptr()
    tensors = [one for one in session.handles.held() if isinstance(one, torch.Tensor)]
    storages = [one.untyped_storage() for one in tensors if one.layout == torch.strided]
    return {one.data_ptr() - start for one in storages} & set(range(0, MEMORY_BYTES, mmap.PAGESIZE))


def _kept_ranges(session, lane):
    """As the client knows them, once it has heard the latest."""
    session.adoptions.report(lane.unsent)
    kept = Counter()
    for answer in [*lane.answers, lane.unsent]:
        kept.update(answer.kept_ranges)
        kept.subtract(answer.returned_ranges)
        assert set(kept.values()) <= {0, 1}, f"a range was kept or returned twice: {kept}"
    return set(+kept)
