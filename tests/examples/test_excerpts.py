"""A block that needs Scala, Spark or the stubs is an excerpt of a file that the tests run.

Its fence names the file, as in ```scala from=examples/scala/ScalaDigits.scala. Its lines stand
together in that file, but for their indentation, and except where a line says `// ...`.
"""

import re

import pytest

from harness.commands import ROOT

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")]
FENCE = re.compile(r"(?ms)^ *```(\w+)(?: from=(\S+))?\n(.*?)^ *```")
BLOCKS = [
    pytest.param(source, code, id=f"{page.name}-{source}")
    for page in sorted(PAGES)
    for language, source, code in FENCE.findall(page.read_text())
    if source or language == "scala"
]


def unindented(text):
    return "".join(f"\n{line.strip()}" for line in text.splitlines() if line.strip())


def test_the_docs_have_excerpts():
    assert BLOCKS


@pytest.mark.parametrize(("source", "code"), BLOCKS)
def test_an_excerpt_is_in_its_file(source, code):
    assert source, "nothing else runs a Scala block, so its fence must name a file"
    rest = unindented((ROOT / source).read_text()) + "\n"
    for part in unindented(code).split("\n// ..."):
        _, found, rest = rest.partition(part + "\n")
        assert found, f"{source} lacks these lines, or has them earlier:{part}"
        rest = "\n" + rest
