"""Lays out Java source: files with their imports, Javadoc, and lines of a readable length."""

import functools
import re
import textwrap
from collections.abc import Iterable, Sequence

import torch

_WIDTH = 100
_IMPORTS = [
    *(
        f"io.torchbridge.{name}"
        for name in (
            *("Complex", "DType", "Device", "Generator", "Layout", "MemoryFormat", "Module"),
            *("Args", "ReturnTypes", "SymInt", "SymShape", "Tensor", "Torch", "Value"),
        )
    ),
    *(
        f"io.torchbridge.internal.{name}"
        for name in (
            *("commands.Results", "session.Handle", "session.Remote", "support.Checks"),
            *("ops.Conversions", "ops.Gradchecks", "ops.Keywords", "ops.KnownShapes", "ops.Op"),
        )
    ),
    "java.util.Arrays",
    "java.util.Collection",
    "java.util.List",
    "java.util.function.Consumer",
    "java.util.function.DoubleUnaryOperator",
    "java.util.function.IntToDoubleFunction",
    "javax.annotation.processing.Generated",
    "org.jspecify.annotations.Nullable",
]


def header() -> str:
    release = ".".join(torch.__version__.split(".")[:2])
    return f"// Generated from PyTorch {release} by torchbridge.codegen.java_api. Do not edit."


def java_file(
    package: str, body: str, first_line: str = "", importable: Iterable[str] = _IMPORTS
) -> str:
    # The mark turns off Error Prone's advice on style, and leaves its errors and NullAway on.
    body = body.replace("\npublic ", '\n@Generated("torchbridge.codegen")\npublic ', 1)
    code = re.sub(r'/\*\*.*?\*/|"[^"]*"', "", body, flags=re.DOTALL)
    used = set(re.findall(r"(?<![.\w])[A-Z]\w+", code))
    imports = [
        f"import {name};\n"
        for name in sorted(importable)
        if name.rpartition(".")[2] in used and name.rpartition(".")[0] != package
    ]
    parts = [f"{first_line or header()}\npackage {package};\n", "".join(imports), body + "\n"]
    return "\n".join(filter(None, parts))


def block(opening: str, members: Iterable[str], separator: str = "\n\n") -> str:
    inner = textwrap.indent(separator.join(members), "  ")
    return f"{opening} {{\n{inner}\n}}" if inner else f"{opening} {{}}"


def javadoc(text: str, link: str = "") -> str:
    # A link's own spaces must not become line breaks.
    return long_javadoc([text], [f'@see\0<a\0href="{link}">PyTorch</a>'] if link else [])


def long_javadoc(paragraphs: Sequence[str], tags: Sequence[str] = ()) -> str:
    first, *rest = (paragraph.strip() for paragraph in paragraphs)
    if not (rest or tags) and len(first) <= _WIDTH - 12:
        return f"/** {first} */\n"
    wrap = functools.partial(
        textwrap.wrap, width=_WIDTH - 8, break_long_words=False, break_on_hyphens=False
    )
    lines = wrap(first)
    lines += [line for paragraph in rest for line in ("", *wrap(f"<p>{paragraph}"))]
    lines += [line for tag in tags for line in wrap(tag, subsequent_indent="    ")]
    text = "".join(f" * {line}".rstrip() + "\n" for line in lines)
    return f"/**\n{text} */\n".replace("\0", " ")


def declaration(start: str, parameters: list[str]) -> str:
    line = f"{start}({', '.join(parameters)})"
    if len(line) <= _WIDTH - 6:
        return line
    # The parameters' own spaces must not become line breaks.
    joined = ", ".join(parameter.replace(" ", "\0") for parameter in parameters)
    lines = textwrap.wrap(joined + ")", _WIDTH - 10, break_long_words=False)
    return f"{start}(\n" + textwrap.indent("\n".join(lines), "    ").replace("\0", " ")


def statement(prefix: str, calls: list[str], suffix: str = ";") -> str:
    """A chain of calls, on one line where it fits."""
    line = prefix + "".join(calls) + suffix
    return line if len(line) <= _WIDTH - 4 else prefix + "\n    ".join(calls) + suffix
