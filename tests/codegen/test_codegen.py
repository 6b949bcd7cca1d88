"""The generator: what it makes of a signature, and that its committed output is current."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from harness.commands import ROOT
from torchbridge.codegen import coverage, java_api, names, outputs
from torchbridge.codegen.model import Signature, UnsupportedError
from torchbridge.codegen.overloads import overloads_of
from torchbridge.codegen.schema_syntax import parse_parameters, parse_result

_DOCS = ROOT / "docs" / "api-coverage.md"
_TENSOR_OPS = Path("io/torchbridge/TensorOps.java")
# Of Scala 2 and 3, then of Kotlin. Java's own would not have compiled.
_KEYWORDS = """def enum export forSome given implicit lazy macro match object override sealed then
    trait type val var with yield as fun in is typealias typeof when"""

# By the pin, and not by the generated files: a stale header must fail these tests, not skip them.
_PINNED = re.search(r"(?m)^torch==(\d+\.\d+\.)", (ROOT / "constraints.txt").read_text())[1]
same_pytorch = pytest.mark.skipif(
    not torch.__version__.startswith(_PINNED),
    reason="the committed API was generated from another release of PyTorch",
)


def java_forms(*schemas: str) -> list[str]:
    signatures = [
        Signature("torch.f", "f", parse_parameters(schema), parse_result(schema))
        for schema in schemas
    ]
    forms = [(", ".join(o.erasure[1:]), o.has_varargs) for o in overloads_of(signatures)]
    return [form.removesuffix("[]") + "..." if varargs else form for form, varargs in forms]


def run_generator(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "torchbridge.codegen.outputs", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@same_pytorch
@pytest.mark.long
def test_the_committed_api_is_what_the_generator_writes():
    assert outputs.stale_files(ROOT, outputs.generate()) == []


@same_pytorch
@pytest.mark.long
def test_a_stale_file_fails_the_check_and_generating_repairs_it(tmp_path):
    root = tmp_path / outputs.JAVA
    assert run_generator("--output", tmp_path).returncode == 0
    (root / _TENSOR_OPS).write_text("edited")
    (root / "LeftOver.java").write_text("")

    checked = run_generator("--check", "--output", tmp_path)
    assert checked.returncode == 1
    assert f"is stale, first in {outputs.JAVA}/LeftOver.java" in checked.stderr.splitlines()[-1]
    assert (root / _TENSOR_OPS).read_text() == "edited"

    # Another process hashes strings otherwise, so this also shows that the output is stable.
    assert run_generator("--output", tmp_path).returncode == 0
    assert outputs.stale_files(tmp_path, outputs.generate()) == []


@same_pytorch
def test_the_docs_give_the_current_counts_and_skips():
    assert coverage.count_table() in _DOCS.read_text()
    assert coverage.skip_table() in _DOCS.read_text()


def test_nearly_all_of_pytorch_is_typed():
    assert [count.subject for count in coverage.counts() if count.percent < 95] == []
    classes = [count for count in coverage.counts() if count.subject.startswith("classes")]
    assert [count.percent for count in classes] == [100, 100, 100]


def test_no_public_name_is_a_keyword_of_scala_or_kotlin():
    source = "\n".join(java_api.generate().values())
    methods = set(re.findall(r"public [^(;{=]*?(\w+)\(", source))
    components = " ".join(re.findall(r"public record \w+\(([^)]*)\)", source))
    fields = set(re.findall(r"\w+", components))
    assert {"variance", "toType", "add_", "rsub"} <= methods
    assert {"values", "indices"} <= fields
    assert (methods | fields) & set(_KEYWORDS.split()) == set()


@pytest.mark.parametrize(
    ("python", "java"),
    [("masked_fill_", "maskedFill_"), ("atleast_1d", "atleast1d"), ("mT", "mT"), ("T", "T")],
)
def test_methods_take_pytorchs_names_in_camel_case(python, java):
    assert names.method_name(python) == java


def test_optional_arguments_come_in_order_and_by_name():
    forms = java_forms("f(Tensor x, int dim=0, bool keepdim=False, *, float eps=0.1) -> Tensor")
    assert forms == [
        "Tensor",
        "Tensor, long",
        "Tensor, long, boolean",
        "Tensor, Consumer",
        "Tensor, long, Consumer",
    ]


def test_scalars_are_all_longs_or_all_doubles():
    assert java_forms("f(Scalar low, Scalar high) -> Tensor") == ["long, long", "double, double"]


@pytest.mark.parametrize(
    ("schema", "expected"),
    [
        ("f(Tensor x, int[] size) -> Tensor", "Tensor, long..."),
        ("f(int high, int[] size) -> Tensor", "long, long[]"),
        ("f(int[] sizes, int dim=0) -> Tensor", "long[]"),
    ],
)
def test_a_list_is_varargs_only_with_no_number_beside_it(schema, expected):
    assert java_forms(schema)[0] == expected


def test_a_lone_optional_tensor_has_no_lambda_that_null_could_mean():
    assert java_forms("f(Tensor x, Tensor? bias=None) -> Tensor") == ["Tensor", "Tensor, Tensor"]


def test_overloads_that_java_cannot_tell_apart_must_agree_on_the_result():
    with pytest.raises(ValueError, match="different results"):
        java_forms("f(int n) -> Tensor", "f(Scalar n) -> bool")


def test_an_unknown_type_is_refused_by_name():
    with pytest.raises(UnsupportedError, match="takes a Stream"):
        parse_parameters("f(Stream s) -> ()")
