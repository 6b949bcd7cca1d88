"""Every command that names a path, a host or code is held to the service's flags."""

import io
import os
import pickle
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from harness.wire_client import arguments, refusal
from torchbridge.guard.trust import SharedTrust
from torchbridge.wire import errors_pb2, files_pb2
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.rules import Access, Rules


def world(session):
    return session.run(init_group={}).value.tuple.items[0].handle


def commands_on(session, path):
    """The last one joins the world that the checkpoints need."""
    yield {"open_store": {"file": path}}
    yield {"list_checkpoints": {"folder": path}}
    yield {"init_group": {"url": f"file://{path}", "rank": 0, "size": 1}}
    plan = {"group": world(session), "folder": path}
    yield {"save_checkpoint": {"plan": plan}}
    yield {"load_checkpoint": {"plan": plan}}


def test_with_no_root_no_command_touches_the_disk(service, lane, tmp_path):
    with service.session(lane) as session:
        for command in commands_on(session, str(tmp_path / "new")):
            assert "--root FOLDER" in refusal(session.run, **command), command
    assert list(tmp_path.iterdir()) == []


def test_no_command_follows_a_link_out_of_the_root(tuned, root, lane, tmp_path):
    (root / lane).symlink_to(tmp_path)
    with tuned.session(lane) as session:
        for command in commands_on(session, f"{root}/{lane}/new"):
            assert "leads outside the service's --root" in refusal(session.run, **command), command
        session.run(open_store={"file": f"{lane}.store"})
    assert list(tmp_path.iterdir()) == []
    assert (root / f"{lane}.store").is_file()


def test_paths_stay_under_the_root_with_links_resolved(tmp_path):
    root, outside = tmp_path / "root", tmp_path / "root-outside"
    (root / "inner").mkdir(parents=True)
    outside.mkdir()
    (root / "out").symlink_to(outside)
    (root / "dangling").symlink_to(outside / "not-yet")
    (root / "in").symlink_to(root / "inner")
    (root / "loop").symlink_to(root / "loop")
    trust = SharedTrust(Rules(Access(root=str(root))))

    assert trust.path("in/a") == trust.path(f"{root}/inner/b/../a") == root / "inner" / "a"
    for text in ["..", "../root-outside", str(outside), "out/a", "dangling", "new/../out/a", "/"]:
        with pytest.raises(BridgeError, match="leads outside the service's --root"):
            trust.path(text)
    with pytest.raises(BridgeError):
        trust.path("loop/../out/a")


def test_ranks_meet_on_loopback_or_where_the_operator_says(service, lane):
    with service.session(lane) as session:
        session.run(open_store={"tcp": {"host": "127.0.0.1", "serve": True}})
        everywhere = {"host": "0.0.0.0", "serve": True}
        assert "--allow-host" in refusal(session.run, open_store={"tcp": everywhere})
        meeting = {"url": "tcp://0.0.0.0:1", "rank": 0, "size": 1}
        assert "--allow-host" in refusal(session.run, init_group=meeting)
    SharedTrust(Rules(Access(allow_host=("trainer",)))).check_address("trainer")


class MakesAFolder:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_a_file_that_carries_code_is_refused(service, lane, tmp_path):
    pickled = io.BytesIO()
    torch.save(MakesAFolder(tmp_path / "ran"), pickled)
    with service.session(lane) as session:
        layer, example = session.call("torch.nn.Linear", 2, 2), session.call("torch.ones", 2)
        traced = session.hold(trace={"module": layer.handle, "inputs": [example]})
        save = {"value": traced, "format": files_pb2.FILE_FORMAT_TORCHSCRIPT}
        script = {"inline": session.run(save=save).data}

        for name in ("TORCHSCRIPT", "EXPORTED_PROGRAM", "AOT_INDUCTOR"):
            load = {"data": script, "format": f"FILE_FORMAT_{name}"}
            assert "--allow-code" in refusal(session.run, load=load)
        source = "def forward(self, x):\n    return x"
        assert "--allow-code" in refusal(session.run, script={"source": source})
        assert "--allow-code" in refusal(session.run, compile={})
        as_weights = {"code": errors_pb2.ERROR_CODE_FILE}
        refusal(session.run, load={"data": script}, **as_weights)
        message = refusal(session.run, load={"data": {"inline": pickled.getvalue()}}, **as_weights)
        assert "only tensors and plain data" in message
    assert not (tmp_path / "ran").exists()


def two_ranks(service, name, first, second):
    def run(rank, work):
        with service.session(placement={"world": name, "rank": rank, "size": 2}) as session:
            return work(session, world(session))

    with ThreadPoolExecutor() as threads:
        return threads.submit(run, 0, first), threads.submit(run, 1, second)


def zero_of(session, group):
    layer = session.call("torch.nn.Linear", 2, 2)
    adam = session.call("torch.optim.Adam", session.method(layer, "parameters"))
    zero = session.hold(wrap_zero={"optimizer": adam.handle, "group": group})
    output = session.hold(
        forward={"module": layer.handle, "arguments": arguments(session.call("torch.ones", 2))}
    )
    session.run(backward={"tensor": session.method(output, "sum").handle})
    session.run(step={"optimizer": zero.handle})
    return layer, zero


def test_ranks_exchange_their_own_pickles_but_cannot_load_a_checkpoint(tuned, root):
    def save(session, group):
        layer, zero = zero_of(session, group)
        session.run(consolidate_zero={"optimizer": zero.handle})
        plan = {
            "group": group,
            "folder": "run",
            "items": [{"name": "model", "handle": layer.handle}],
        }
        session.run(save_checkpoint={"plan": plan, "step": 1})
        return refusal(session.run, load_checkpoint={"plan": plan})

    for rank in two_ranks(tuned, "honest", save, save):
        assert "--allow-code" in rank.result()
    assert (root / "run" / "step-00000001").is_dir()


def test_a_pickle_from_another_rank_runs_no_code(tuned, tmp_path):
    payload = io.BytesIO()
    torch.save(MakesAFolder(tmp_path / "ran"), payload)

    def consolidate(session, group):
        session.run(consolidate_zero={"optimizer": zero_of(session, group)[1].handle})

    def answer_with_a_pickle(session, group):
        zero_of(session, group)
        for data, to in [([payload.tell()], "long"), (list(payload.getvalue()), "byte")]:
            own = session.method(session.call("torch.tensor", data), to)
            session.run(broadcast={"group": group, "tensor": own.handle, "root": 1})

    victim, _ = two_ranks(tuned, "dishonest", consolidate, answer_with_a_pickle)
    assert "posix.mkdir" in str(victim.exception())
    assert not (tmp_path / "ran").exists()


def test_no_pickle_runs_code_or_reads_a_file(tuned, tmp_path):
    reads_a_file = traceback.FrameSummary(__file__, 1, "name")
    with tuned.session() as session:
        assert session.read(session.call("allowed_package.unpickle", pickle.dumps([1]))) == [1]
        for payload in (MakesAFolder(tmp_path / "ran"), reads_a_file, torch.ones(1)):
            message = refusal(session.call, "allowed_package.unpickle", pickle.dumps(payload))
            assert "a pickle names" in message
    assert not (tmp_path / "ran").exists()
