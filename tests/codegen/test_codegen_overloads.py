"""Every generated method can be called as a person would write it, with no ambiguity."""

import functools
import re
import subprocess
from collections.abc import Iterator

from harness.commands import JAVAC
from torchbridge.codegen import classes, java_source
from torchbridge.codegen.class_members import constructors_of
from torchbridge.codegen.function_files import accessor_name, needs_torch
from torchbridge.codegen.functions import NAMESPACES, Form, functions_of
from torchbridge.codegen.java_members import parameter_list
from torchbridge.codegen.layer_files import forwards_of
from torchbridge.codegen.outputs import JAVA, REPOSITORY
from torchbridge.codegen.overloads import Overload, overloads_of
from torchbridge.hosts.jvm import client_class_path

_IMPORTS = ["io.torchbridge.*", "io.torchbridge.Module", "io.torchbridge.nn.*"]
_IMPORTS += ["io.torchbridge.optim.*", "java.util.*", "java.util.function.*"]
# The JVM limits the size of a method.
_CALLS_IN_A_METHOD = 200


def spellings(overload: Overload, *leading: str) -> set[str]:
    """With an int wherever a number goes, which fits the most overloads, and with exact types."""
    found = set()
    for numbers in ({"long": "1", "double": "1"}, {"long": "1L", "double": "1.5"}):
        literals = {**numbers, "boolean": "true"}
        types = [argument.type.name for argument in overload.arguments]
        endings = [[]]
        if overload.has_varargs:
            types.pop()
            endings = [[overload.arguments[-1].type.element] * count for count in (1, 2, 3)]
        for ending in endings:
            words = [literals.get(name, f"({name}) null") for name in types + ending]
            found.add(", ".join([*leading, *words, *(["o -> {}"] * overload.has_options)]))
    return found


def unmarked(parameters: str) -> str:
    """Which of them take None differs among PyTorch's versions."""
    return re.sub(r" @Nullable (?=[\[.])|@Nullable ", "", parameters)


@functools.cache
def declarations(java_class: str) -> set[tuple[str, str]] | None:
    """Names and parameters in the committed class, or None if it came from this PyTorch."""
    (path,) = (REPOSITORY / JAVA).rglob(f"{java_class}.java")
    text = path.read_text()
    if text.startswith(java_source.header()):
        return None
    text = re.sub(r"Consumer<[\w.]+> options", "Consumer<> options", text)
    found = re.findall(r"^ +public [^(;{]*?(\w+)\(([^)]*)\)", text, re.MULTILINE)
    return {
        (name, unmarked(" ".join(parameters.split())).removeprefix("Torch torch").lstrip(", "))
        for name, parameters in found
    }


def in_java(java_class: str, overloads: list[Overload]) -> list[Overload]:
    """An older PyTorch has some overloads that are gone from the one that Java's came from."""
    declared = declarations(java_class)
    return [
        each
        for each in overloads
        if declared is None
        or (each.signature.java_name, unmarked(", ".join(parameter_list(each, "")))) in declared
    ]


def all_calls() -> Iterator[str]:
    for namespace in NAMESPACES:
        owner = {
            Form.TENSOR_METHOD: "x",
            Form.TORCH_METHOD: "torch",
            Form.NAMESPACE_METHOD: f"torch.{accessor_name(namespace)}()",
            Form.STATIC: namespace.java_class,
        }[namespace.form]
        for overload in in_java(
            namespace.java_class, overloads_of(functions_of(namespace).signatures)
        ):
            leading = ["torch"] * needs_torch(namespace, overload)
            name = overload.signature.java_name
            yield from (f"{owner}.{name}({each});" for each in spellings(overload, *leading))
    for found in (*classes.layers(), *classes.optimizers(), *classes.schedulers()):
        leading = ["torch"] * (found in classes.layers())
        for overload in in_java(found.name, constructors_of(found)):
            yield from (f"new {found.name}({each});" for each in spellings(overload, *leading))
        for overload in in_java(found.name, forwards_of(found)):
            call = f"(({found.name}) null).{overload.signature.java_name}"
            yield from (f"{call}({each});" for each in spellings(overload))


def test_javac_resolves_a_call_of_every_overload(tmp_path):
    calls = sorted(all_calls())
    assert len(calls) > 5000
    lines = [*(f"import {name};" for name in _IMPORTS), "class Calls {"]
    for start in range(0, len(calls), _CALLS_IN_A_METHOD):
        body = calls[start : start + _CALLS_IN_A_METHOD]
        lines += [f"void from{start}(Torch torch, Tensor x) {{", *body, "}"]
    (tmp_path / "Calls.java").write_text("\n".join([*lines, "}"]))
    command = [JAVAC, "-nowarn", "-cp", client_class_path(), "-d", ".", "Calls.java"]
    compiled = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=150)
    assert compiled.returncode == 0, compiled.stderr
