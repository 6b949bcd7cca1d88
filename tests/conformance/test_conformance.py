"""The quick part of `make conformance`, and proof that the harness notices a fault."""

import re
import subprocess

import pytest

from conformance.runner import run_suite
from conformance.verdicts import Status, Verdict, enough_passed, summary
from harness.commands import JAVAC
from torchbridge.codegen.outputs import JAVA, REPOSITORY
from torchbridge.hosts.jvm import client_class_path

_SECONDS = 400
_COMMON_ENTRIES = """add addmm arange cat clamp einsum fft.rfft gather hypot index_put linalg.svd
    masked_fill nn.functional.conv2d nn.functional.cross_entropy nn.functional.dropout
    nn.functional.layer_norm softmax special.erfcx split sum topk view where
    nn.BatchNorm1d nn.Conv1d nn.Embedding nn.GRUCell nn.Linear nn.MaxPool1d"""


@pytest.mark.long
@pytest.mark.timeout(_SECONDS + 60)
def test_a_few_samples_of_every_entry_agree_with_plain_pytorch():
    verdicts = run_suite(quick=True, timeout=_SECONDS)

    assert [each for each in verdicts if each.status in (Status.WRONG, Status.FAILED)] == []
    assert all(each.reason for each in verdicts if each.status is Status.SKIPPED)
    assert enough_passed(verdicts), summary(verdicts)


def test_a_run_that_skips_or_lacks_a_database_does_not_pass():
    ops = Verdict("op_db", "add", Status.PASSED)
    assert enough_passed([ops, Verdict("module_db", "nn.ReLU", Status.PASSED)])
    assert not enough_passed([ops, Verdict("module_db", "nn.ReLU", Status.SKIPPED)])
    assert not enough_passed([ops])


@pytest.mark.long
def test_the_harness_passes_common_entries_and_finds_two_swapped_arguments(tmp_path):
    source = (REPOSITORY / JAVA / "io" / "torchbridge" / "TorchOps.java").read_text()
    # The jar leaves JSpecify out.
    source = re.sub(r"import org\.jspecify\..*|@Nullable ", "", source)
    right = 'Op.function(this, "torch.atan2").arg("input", input).arg("other", other)'
    swapped = 'Op.function(this, "torch.atan2").arg("other", other).arg("input", input)'
    assert source.count(right) == 1
    (tmp_path / "TorchOps.java").write_text(source.replace(right, swapped))
    command = [JAVAC, "-cp", client_class_path(), "-d", ".", "TorchOps.java"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=120)

    verdicts = run_suite(
        quick=True,
        only=["atan2", *_COMMON_ENTRIES.split()],
        first_on_classpath=tmp_path,
        timeout=120,
    )

    by_name = {each.name: each for each in verdicts}
    assert by_name["atan2"].status is Status.WRONG
    assert "the result of torch atan2(Tensor, Tensor)" in by_name["atan2"].reason
    assert [each.name for each in verdicts if each.status is not Status.PASSED] == ["atan2"]
    assert summary(verdicts) == "op_db 23/24, module_db 6/6, wrong 1"
