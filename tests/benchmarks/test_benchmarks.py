"""The benchmark's own logic: which results fail a run, and how rounds become a row."""

import math
from xml.etree import ElementTree

import pytest

import agreement
import chart
import compare
import contenders
import figures
import machine
import rounds
from contenders import Contender
from lineup import Row, Work

LOSSES = [2.3 - step / 100 for step in range(20)]


def changed(step, factor):
    return [loss * factor if index == step else loss for index, loss in enumerate(LOSSES)]


def run(name, losses):
    """Three rounds against Python, of which only the last has the given losses."""
    theirs = iter([LOSSES, LOSSES, losses])

    def turn(contender):
        graphs = int("compiled" in contender.options)
        return rounds.Round(1, 0, 0, graphs), next(theirs) if contender.name == name else LOSSES

    return rounds.interleave([Contender("python"), Contender(name)], 3, turn, {Contender(name): 1})


@pytest.mark.parametrize(
    ("name", "losses"),
    [
        ("socket", [*LOSSES[:-1], math.nextafter(LOSSES[-1], 0)]),
        ("socket-async", LOSSES[:-1]),
        ("socket-fused", changed(1, 1.001)),
        ("socket-compiled", changed(19, 1.02)),
        ("djl", changed(5, math.nan)),
    ],
)
def test_unequal_losses_fail_the_run(name, losses):
    with pytest.raises(SystemExit, match=f"disagree in round 3: .*{name}"):
        run(name, losses)


@pytest.mark.parametrize("name", ["socket-fused", "socket-compiled", "djl"])
def test_other_kernels_may_round_differently(name):
    assert len(run(name, changed(1, 1.00001))[name]) == 3


def test_a_token_next_to_the_right_one_fails_the_run():
    tokens = [1000.0] * 10
    with pytest.raises(agreement.DisagreementError, match="result 10 is 1001"):
        agreement.check(
            {Contender("python"): tokens, Contender("socket-compiled"): [*tokens[1:], 1001.0]}
        )


def run_compiled(warm, graphs):
    """One round against a Python that has two graphs."""
    python, java = Contender("python-compiled"), Contender("socket-compiled")

    def turn(contender):
        return rounds.Round(1, 0, 0, 2 if contender.is_python else graphs), LOSSES

    return rounds.interleave([python, java], 1, turn, {python: 2, java: warm})


@pytest.mark.parametrize(
    ("warm", "graphs", "complaint"),
    [(0, 0, "no graph"), (3, 3, "3 graphs, and .* only 2"), (1, 2, "while it was timed")],
)
def test_a_wrong_count_of_graphs_fails_the_run(warm, graphs, complaint):
    with pytest.raises(SystemExit, match=f"socket-compiled has compiled {complaint}"):
        run_compiled(warm, graphs)


@pytest.mark.parametrize("graphs", [1, 2])
def test_up_to_pythons_count_of_graphs_will_do(graphs):
    assert len(run_compiled(graphs, graphs)["socket-compiled"]) == 1


def test_a_disturbed_run_writes_no_file(tmp_path, monkeypatch):
    def disturbed(work, threads):
        times = {one.name: [rounds.Round(1, 0, 0)] * 2 for one in work.contenders}
        return rounds.Measurement(times, idle_cpu=0.5)

    (tmp_path / "classes").mkdir()
    monkeypatch.setattr(contenders, "BUILD", tmp_path)
    monkeypatch.setattr(rounds, "measure", disturbed)
    monkeypatch.setattr(machine, "versions", dict)
    monkeypatch.setattr("sys.argv", ["", "--works", "conv", "--chart", str(tmp_path / "a.svg")])

    with pytest.raises(SystemExit, match="Measure again: conv"):
        compare.main()
    assert [path.name for path in tmp_path.iterdir()] == ["classes"]


def test_a_row_has_the_median_of_each_rounds_ratio():
    python, java = [1, 10, 2, 4, 8], [2, 11, 7, 5, 12]
    measurement = rounds.Measurement(
        {
            "python": [rounds.Round(time, 0, 0) for time in python],
            "socket": [rounds.Round(time, 1, 2048) for time in java],
        }
    )
    row = Row("socket", at_most=1.3)
    found = figures.of_row(Work("A & B", "mlp", (row,), 1, 0), row, measurement)

    assert figures.table([found]).splitlines()[-1] == (
        "| A & B | Java, socket | 7.00 | Python | 4.00 | 1.50 | 1.25 to 2.00 | 1.3, missed "
        "| 1 | 2,048 |"
    )
    texts = set(ElementTree.fromstring(chart.draw([found], "")).itertext())
    assert {"A & B: Java, socket", "1.50"} <= texts
