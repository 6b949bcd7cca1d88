"""A save that ends at any point leaves a whole checkpoint to resume from."""

import itertools
import os
import shutil

import pytest

from torchbridge.features.checkpoints import checkpoint_folders as folders


class Killed(BaseException):
    pass


def save(folder, step, content, keep=1):
    draft = folder / folders.begin(folder)
    folders.write(draft / "data", content)
    files = {"data": folders.digest(draft / "data")}
    folders.publish(draft, folders.Manifest(step, 1, {}, files))
    folders.prune(folder, step, keep)


def dying(function, calls, fatal):
    def call(*arguments, **keywords):
        if next(calls) >= fatal:
            raise Killed
        return function(*arguments, **keywords)

    return call


@pytest.mark.parametrize("step", [1, 2], ids=["the same step", "the next step"])
def test_a_save_may_end_before_any_change_to_the_disk(step, tmp_path, monkeypatch):
    found = []
    for fatal in itertools.count():
        folder = tmp_path / str(fatal)
        save(folder, 1, b"old")
        calls = itertools.count()
        with monkeypatch.context() as patch:
            for name in ("mkdir", "fsync", "rename", "unlink", "rmdir"):
                patch.setattr(os, name, dying(getattr(os, name), calls, fatal))
            try:
                save(folder, step, b"new")
                break
            except Killed:
                pass
        places = [place for _, place in folders.published(folder)]
        assert [folders.damage(place) for place in places] == [None] * len(places)
        found.append((places[0] / "data").read_bytes())
        save(folder, 3, b"later")
        assert [entry.name for entry in folder.iterdir()] == ["step-00000003"]
    assert found == sorted(found, reverse=True)
    assert set(found) == {b"old", b"new"}


def test_pruning_counts_each_step_once_and_passes_over_one_that_is_cut_off(tmp_path):
    for step in (1, 2, 3, 4):
        save(tmp_path, step, b"data", keep=9)
    shutil.copytree(tmp_path / "step-00000003", tmp_path / "step-00000003.replaced")
    (tmp_path / "step-00000004" / "data").write_bytes(b"da")
    save(tmp_path, 5, b"data", keep=3)
    assert [step for step, _ in folders.published(tmp_path)] == [5, 4, 3, 3, 2]
